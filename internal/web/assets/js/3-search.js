// A search field that looks again at each pause in the typing.
(() => {
  let pause = 0;
  document.addEventListener("input", (event) => {
    const field = /** @type {Element} */ (event.target);
    if (!field.hasAttribute("data-as-you-type")) return;
    clearTimeout(pause);
    pause = setTimeout(() => field.dispatchEvent(new Event("change", { bubbles: true })), 200);
  });
})();
