/**
 * Finds things on the page by their words.
 * @param {"tap" | "fill" | "value" | "text"} action
 * @param {string[]} scopes the labels of the regions to look in, outermost first
 * @param {string} words
 * @param {string} value what to fill in
 * @returns {{fault?: string, text?: string, x?: number, y?: number}}
 */
function find(action, scopes, words, value) {
  /** @param {string | null | undefined} text */
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

  /** @param {HTMLElement} element */
  function nameOf(element) {
    const label = /** @type {HTMLInputElement} */ (element).labels?.[0];
    const heading = element.matches("details, fieldset") ? element.querySelector("summary, legend") : null;
    return tidy(element.getAttribute("aria-label") ?? heading?.textContent ?? label?.innerText ?? element.innerText);
  }

  /** Prefers the whole name to its start, and its start to its middle.
   * @param {HTMLElement} root @param {string} selector @param {string} wanted */
  function best(root, selector, wanted) {
    const shown = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))].filter((e) => e.checkVisibility());
    const [names, lower] = [shown.map((e) => nameOf(e).toLowerCase()), wanted.toLowerCase()];
    const places = [names.indexOf(lower), names.findIndex((n) => n.startsWith(lower)), names.findIndex((n) => n.includes(lower))];
    return shown[places.find((i) => i >= 0) ?? -1];
  }

  let root = document.body;
  for (const scope of scopes) {
    root = best(root, ":is(section, article, form, nav, aside, div, li, tr, ol, ul)[aria-label], details, fieldset", scope);
    if (!root) return { fault: `no part of the page is called "${scope}"` };
  }
  if (action === "text") return { text: tidy(root.innerText) };

  if (action === "tap") {
    const control = best(root, "button:enabled, a[href], summary, label:has([type=radio], [type=checkbox])", words);
    if (!control) return { fault: `nothing to tap says "${words}"` };
    for (const block of /** @type {const} */ (["nearest", "center", "start"])) {
      control.scrollIntoView({ block, inline: "nearest" });
      const box = control.getClientRects()[0];
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (!control.contains(document.elementFromPoint(x, y))) continue;
      if (control.matches("a:not([data-look], [download], [href^='#'])")) Reflect.set(window, "leaving", true);
      return { x, y };
    }
    return { fault: `"${words}" is covered by something else` };
  }

  const field = /** @type {HTMLInputElement} */ (best(root, "input:not([type=radio], [type=checkbox]), textarea, select", words));
  if (!field) return { fault: `no field is called "${words}"` };
  if (action === "value") return { text: field.value };
  if (field instanceof HTMLSelectElement) {
    const option = [...field.options].find((o) => o.value === value) ?? [...field.options].find((o) => o.text.startsWith(value));
    if (!option) return { fault: `"${words}" has no option "${value}"` };
    value = option.value;
  }
  field.focus();
  field.value = value;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  return {};
}
