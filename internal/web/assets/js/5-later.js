// Parts of a page that take a moment to work out. They load apart from any tap, and a newer request cancels an older one.
//
//   data-later="URL"     loads URL, and again whenever the page gives it another
//   data-from="form-id"  sends that form with it, and loads again as the form changes
//   data-into="id"       on a button or a file field: sends its form to that part at once
(() => {
  /** @type {{process(element: Element): void}} */
  const htmx = Reflect.get(window, "htmx");
  const typingPause = 150;
  const savedFight = "fight " + location.pathname;

  /** @type {WeakMap<Element, AbortController>} */
  const running = new WeakMap();
  /** @type {WeakMap<Element, string>} */
  const asked = new WeakMap();
  /** @type {Set<HTMLElement>} */
  const busy = new Set();

  /** @param {string} selector */
  const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

  /** @param {HTMLElement} part @param {boolean} on */
  function setBusy(part, on) {
    if (on) busy.add(part);
    else busy.delete(part);
    part.setAttribute("aria-busy", String(on));
  }

  /** Marks what a part shows as out of date, and drops any request for it.
   * @param {HTMLElement} part */
  function outdate(part) {
    running.get(part)?.abort();
    const mine = new AbortController();
    running.set(part, mine);
    setBusy(part, true);
    return mine.signal;
  }

  /** @param {HTMLElement} part @param {AbortSignal} signal @param {FormData} [form] @returns {Promise<boolean>} whether it loaded */
  async function load(part, signal, form) {
    let text = "Scarbook did not answer.";
    let ok = false;
    try {
      const response = await fetch(part.dataset.later ?? "", form ? { method: "POST", body: form, signal } : { signal });
      [text, ok] = [await response.text(), response.ok];
    } catch {
      // Either it was cancelled, or the text above says what happened.
    }
    if (signal.aborted) return false;
    if (ok) fill(part, text);
    else complain(part, text);
    setBusy(part, false);
    return ok;
  }

  /** @param {HTMLElement} part @param {string} html */
  function fill(part, html) {
    const open = [...part.querySelectorAll("details[id]")].map((fold) => /** @type {const} */ ([fold.id, fold.hasAttribute("open")]));
    const focused = part.contains(document.activeElement) ? document.activeElement?.id : "";
    part.innerHTML = html;
    for (const [id, was] of open) document.getElementById(id)?.toggleAttribute("open", was);
    if (focused) document.getElementById(focused)?.focus();
    htmx.process(part);
    const file = part.querySelector("[data-file]")?.textContent;
    if (file) remember(file);
  }

  /** @param {HTMLElement} part @param {string} text */
  function complain(part, text) {
    const fault = Object.assign(document.createElement("p"), { className: "callout bad fault", role: "alert", textContent: text });
    part.querySelector(":scope > .fault")?.remove();
    part.prepend(fault);
    if (part.id === "lab") fault.scrollIntoView({ block: "nearest" });
  }

  /** Keeps the Odds page's fight through a reload, and shows it as a file unless someone is editing that.
   * @param {string} file */
  function remember(file) {
    sessionStorage.setItem(savedFight, file);
    if (location.search) history.replaceState(null, "", location.pathname); // or a reload would start afresh
    const shown = document.getElementById("lab-text");
    if (shown instanceof HTMLTextAreaElement && shown.value === shown.defaultValue) shown.value = shown.defaultValue = file;
  }

  /** @param {HTMLElement} part */
  function formOf(part) {
    const form = document.getElementById(part.dataset.from ?? "");
    if (form instanceof HTMLFormElement) return new FormData(form);
    if (part.id !== "lab") return undefined;
    const resume = new FormData();
    const from = new URLSearchParams(location.search).get("from");
    if (from) resume.set("from", from);
    else resume.set("resume", sessionStorage.getItem(savedFight) ?? "");
    return resume;
  }

  /** Loads parts one after another, so that the first is not slowed by the rest. After a fault, the rest stay out of date.
   * @param {HTMLElement[]} parts @param {number} pause */
  async function refresh(parts, pause) {
    const signals = parts.map(outdate);
    await new Promise((resolve) => setTimeout(resolve, pause));
    let sound = true;
    for (const [i, part] of parts.entries()) {
      if (signals[i].aborted) continue;
      if (sound) sound = (await load(part, signals[i], formOf(part))) || signals[i].aborted;
      else setBusy(part, false);
    }
  }

  function scan() {
    for (const part of busy) {
      if (!part.isConnected) running.get(part)?.abort();
      if (!part.isConnected) busy.delete(part);
      else if (!part.hasAttribute("aria-busy")) setBusy(part, true); // a live update took it off
    }
    const due = all("[data-later]").filter((part) => asked.get(part) !== part.dataset.later);
    for (const part of due) asked.set(part, part.dataset.later ?? "");
    for (const part of due.filter((part) => !part.dataset.from)) refresh([part], 0);
    refresh(due.filter((part) => part.dataset.from), 0);
  }
  new MutationObserver(scan).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-later", "aria-busy"] });
  scan();

  /** @param {HTMLButtonElement | HTMLInputElement} control */
  function send(control) {
    const part = document.getElementById(control.dataset.into ?? "");
    if (!part || !control.form) return;
    const form = new FormData(control.form);
    form.set("do", control.dataset.do ?? "");
    if (control instanceof HTMLInputElement) control.value = ""; // so that the same file can be picked again
    load(part, outdate(part), form);
  }

  /** @type {WeakMap<Element, string>} */
  const typed = new WeakMap();

  /** @param {Event} event */
  function changed(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const now = field.value + field.checked; // leaving a field repeats its last change
    if (field.dataset.into) return event.type === "change" ? send(field) : undefined;
    if (!field.form?.id || field.closest("[data-idle]") || typed.get(field) === now) return;
    typed.set(field, now);
    const only = field.closest("[data-only]")?.getAttribute("data-only");
    refresh(all(`[data-from="${CSS.escape(field.form.id)}"]`).filter((part) => !only || part.id === only), typingPause);
  }
  document.addEventListener("input", changed);
  document.addEventListener("change", changed);

  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button[data-into]");
    if (button instanceof HTMLButtonElement) send(button);
  });
})();
