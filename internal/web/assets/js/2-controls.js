// Steppers, the keypad, and one-key commands.
(() => {
  /** @param {HTMLInputElement} field @param {number} by */
  function step(field, by) {
    const now = Number((field.value || field.placeholder).replace("−", "-")) || 0;
    const least = Number(field.dataset.min ?? -Infinity);
    const most = Number(field.dataset.max ?? Infinity);
    field.value = String(Math.min(Math.max(now + by, least), most));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {string} text @param {string} key a digit, "sign" or "erase" */
  function typed(text, key) {
    if (key === "erase") return text.slice(0, -1);
    if (key === "sign") return text.startsWith("-") ? text.slice(1) : "-" + text;
    return text + key;
  }

  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { step: by, digit, opens } = button.dataset;
    const field = button.closest(".stepper, .keypad")?.querySelector("input");
    if (field && by) step(field, Number(by));
    if (field && digit) field.value = typed(field.value, digit);
    if (opens) /** @type {HTMLDialogElement} */ (document.getElementById(opens)).showModal();
    if (button.hasAttribute("data-print")) print();
  });

  // On a phone the tabs scroll sideways.
  const tab = document.querySelector(".tabs [aria-current]");
  tab?.parentElement?.scrollBy(tab.getBoundingClientRect().left - innerWidth / 2, 0);

  let digits = "";
  let pause = 0;

  /** Types a face of the first die on show. A 1 on a d20 waits a moment for a second digit.
   * @param {string} digit */
  function typeFace(digit) {
    const pad = document.querySelector(".prompt [data-sides], .prompt .keypad");
    if (!pad) return;
    if (pad.matches(".keypad")) return pad.querySelector("input")?.focus();
    const enter = () => {
      /** @type {HTMLElement | null} */ (pad.querySelector(`[data-face="${digits}"]`))?.click();
      digits = "";
    };
    clearTimeout(pause);
    digits += digit;
    if (Number(digits) * 10 > Number(pad.getAttribute("data-sides"))) enter();
    else pause = setTimeout(enter, 700);
  }

  /** @type {Record<string, number>} */
  const arrows = { ArrowLeft: -1, ArrowRight: 1 };

  /** @param {Element} from @param {number} by */
  function moveAmongCards(from, by) {
    const cards = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fighter[tabindex]"))];
    const at = cards.findIndex((card) => card.contains(from));
    cards.at(at < 0 ? Math.min(by, 0) : (at + by) % cards.length)?.focus();
  }

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
    if (target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
    if (/^\d$/.test(event.key)) return typeFace(event.key);
    if (event.key in arrows && !target.matches("input")) return moveAmongCards(target, arrows[event.key]);
    const key = CSS.escape(event.key);
    const control = document.querySelector(`[data-key="${key}"]`) ?? target.closest(".fighter")?.querySelector(`[data-card-key="${key}"]`);
    if (control instanceof HTMLElement) {
      event.preventDefault();
      control.click();
    }
  });
})();
