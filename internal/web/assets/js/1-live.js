// Keeps the page in step with the server: the stream of views, and taps that count once.
(() => {
  /**
   * @typedef {object} Exchange The part of an htmx request context that we use.
   * @property {HTMLElement} sourceElement
   * @property {{method: string, headers: Record<string, string>}} request
   * @property {{status: number, headers: Headers}} [response]
   * @property {{redirect?: string}} [hx]
   * @property {string} [text]
   * @property {(url: string, init: RequestInit) => Promise<Response>} [fetch]
   *
   * @typedef {object} Detail
   * @property {Exchange} ctx
   * @property {{fragment: DocumentFragment}[]} tasks
   * @property {{attempt: number}} [connection]
   * @property {number} [status]
   */

  /** @type {{swap(ctx: {text: string, target: Element, sourceElement: Element, swap: string}): Promise<void>}} */
  const htmx = Reflect.get(window, "htmx");
  const retryAfter = [300, 700, 1500, 3000, 5000];
  let tapsOut = 0;
  let viewDue = true;
  let newest = 0;

  /** @param {string} id */
  const byID = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} name @param {(detail: Detail, event: Event) => void} listener */
  const on = (name, listener) =>
    document.addEventListener(name, (event) => listener(/** @type {CustomEvent<Detail>} */ (event).detail, event));

  function showBusy() {
    document.documentElement.toggleAttribute("data-busy", tapsOut > 0 || (viewDue && byID("stream") !== null));
  }

  /** @param {string} text what went wrong; "" takes the notice down */
  function notify(text) {
    byID("notice-text").textContent = text;
    byID("overrule").replaceChildren();
    byID("notice").hidden = text === "";
  }

  /** Repeats a request that got no answer. Its Idempotency-Key makes that safe.
   * @param {string} url @param {RequestInit} init */
  async function fetchPatiently(url, init) {
    for (const pause of retryAfter) {
      try {
        return await fetch(url, init);
      } catch {
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return fetch(url, init);
  }

  /** Opens a new stream for the address that the window shows. */
  function reconnect() {
    const old = byID("stream");
    const stream = document.createElement("div");
    stream.id = old.id;
    stream.setAttribute("hx-sse:connect", location.pathname + location.search);
    viewDue = true;
    showBusy();
    htmx.swap({ text: stream.outerHTML, target: old, sourceElement: document.body, swap: "outerHTML" });
  }

  /** Shows the same page with another query, keeping all that is typed or open.
   * @param {string} url */
  function look(url) {
    history.replaceState(null, "", url);
    reconnect();
  }

  on("htmx:config:request", ({ ctx }) => {
    if (ctx.request.method === "GET") return;
    // crypto.randomUUID is missing on a home network, which has no TLS.
    ctx.request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
    if (!ctx.sourceElement.hasAttribute("data-once")) ctx.fetch = fetchPatiently;
  });

  on("htmx:before:request", ({ ctx }) => {
    if (ctx.request.method === "GET") return;
    tapsOut++;
    showBusy();
  });

  // The answer to a tap and the stream can cross; the older view loses.
  on("htmx:before:swap", ({ tasks }, event) => {
    const stamp = Number(tasks[0]?.fragment.querySelector("[data-stamp]")?.getAttribute("data-stamp") ?? NaN);
    if (stamp < newest) event.preventDefault();
    else if (stamp) newest = stamp;
  });

  on("htmx:finally:request", ({ ctx }) => {
    const status = ctx.response?.status ?? 0;
    if (ctx.request.method === "GET") {
      if (status !== 200 && ctx.sourceElement === byID("stream")) lost(status, () => setTimeout(reconnect, 2000));
      return;
    }
    if (ctx.hx?.redirect) return;
    if (status === 0) notify("Scarbook did not answer. Check the log before you tap again.");
    else if (status >= 400) refused(ctx);
    else accepted(ctx.sourceElement);
    tapsOut--;
    showBusy();
  });

  /** @param {Exchange} ctx */
  function refused(ctx) {
    if (ctx.response?.headers.get("Content-Type")?.startsWith("text/plain")) notify(ctx.text ?? "");
    else if (ctx.response?.status === 409) byID("notice").hidden = false; // the server has filled it in, with a way to overrule
    else notify("That was refused. Reload the page and try again.");
  }

  /** @param {HTMLElement} source the form or button whose command was done */
  function accepted(source) {
    notify("");
    const form = source instanceof HTMLButtonElement ? source.form : source.closest("form");
    if (form && !form.hasAttribute("data-keep")) form.reset();
  }

  /** @param {number} status @param {() => void} [retry] */
  function lost(status, retry) {
    if ([401, 403, 404].includes(status)) return location.reload();
    byID("offline").hidden = false;
    retry?.();
  }

  on("htmx:sse:error", ({ status }) => lost(status ?? 0));
  on("htmx:sse:after:connection", () => (newest = 0)); // a server that restarted may have another clock
  on("htmx:sse:after:message", () => {
    byID("offline").hidden = true;
    viewDue = false;
    showBusy();
  });

  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("[data-dismiss]")) notify("");
    const link = target.closest("a[data-look]");
    if (link instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      look(link.href);
    }
  });

  /** @param {HTMLFormElement} form @param {HTMLElement | null} submitter */
  function lookAt(form, submitter) {
    const query = new URLSearchParams();
    for (const [key, value] of new FormData(form, submitter)) {
      if (key !== "_command") query.append(key, String(value));
    }
    look("?" + query);
  }

  document.addEventListener("change", (event) => {
    const form = /** @type {HTMLInputElement} */ (event.target).form;
    if (form?.hasAttribute("data-look")) lookAt(form, null);
  });

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.hasAttribute("data-look") || form.hasAttribute("hx-post")) return;
    event.preventDefault();
    lookAt(form, event.submitter);
  });

  showBusy();
})();
