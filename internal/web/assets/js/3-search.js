// Fields that look something up at each pause in the typing: a search, or the names to suggest.
(() => {
  let pause = 0;

  /** @param {HTMLInputElement} field @param {string} address answers with options */
  async function suggest(field, address) {
    const typed = field.value;
    const answer = await fetch(address + "?q=" + encodeURIComponent(typed));
    const options = await answer.text();
    if (answer.ok && field.list && field.value === typed) field.list.innerHTML = options;
  }

  document.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const address = field.closest("[data-suggests]")?.getAttribute("data-suggests");
    if (!address && !field.hasAttribute("data-as-you-type")) return;
    clearTimeout(pause);
    pause = setTimeout(() => (address ? suggest(field, address) : field.dispatchEvent(new Event("change", { bubbles: true }))), 200);
  });
})();
