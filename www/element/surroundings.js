// What happens round a widget. All is asked of the window that holds it, which may not be ours.

/** A widget opens its run this far from the screen, so that scrolling finds it drawn. */
const NEAR = "200px";
/** No event tells of an ancestor's transform or of a new font, so a widget on screen looks. */
const LOOK_EVERY_MS = 250;

/** @typedef {Window & typeof globalThis} View */

/**
 * The little that a widget watches even while it sleeps.
 * @param {HTMLElement} host
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {object} on
 * @param {() => void} on.near
 * @param {() => void} on.children
 * @param {() => void} on.parsed The whole page is in.
 * @param {() => void} on.stored Another tab may have changed the storage.
 * @param {(event: Event) => void} on.print
 */
export function watchPlace(host, view, signal, on) {
  const nearness = new view.IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && on.near(),
    { rootMargin: NEAR },
  );
  nearness.observe(host);
  const children = new view.MutationObserver((records) => {
    if (records.some(({ type, target }) => type !== "attributes" || target !== host)) on.children();
  });
  children.observe(host, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["at"],
  });
  view.addEventListener("DOMContentLoaded", on.parsed, { signal });
  // A page that Back brings out of the browser's cache has missed the storage events meanwhile.
  for (const type of ["storage", "pageshow"]) view.addEventListener(type, on.stored, { signal });
  view.addEventListener("beforeprint", on.print, { signal });
  signal.addEventListener("abort", () => [nearness, children].forEach((one) => one.disconnect()));
}

/**
 * What a widget watches once it is drawn.
 * @param {HTMLElement} host
 * @param {View} view
 * @param {AbortSignal} signal
 * @param {object} on
 * @param {(isVisible: boolean) => void} on.visibility
 * @param {() => void} on.look Its size, colours or font may have changed.
 * @param {() => void} on.fonts A font has loaded.
 * @param {(isPrinting: boolean) => void} on.medium
 */
export function watchLook(host, view, signal, on) {
  const page = view.document;
  let isOnScreen = false;
  let timer = 0;
  const report = () => {
    const isVisible = isOnScreen && !page.hidden;
    view.clearInterval(timer);
    if (isVisible) timer = view.setInterval(on.look, LOOK_EVERY_MS);
    on.visibility(isVisible);
  };
  const screen = new view.IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    report();
  });
  screen.observe(host);
  // A tick later: drawing may change the size, and doing so inside the callback is an error.
  const size = new view.ResizeObserver(() =>
    view.requestAnimationFrame(() => signal.aborted || on.look()),
  );
  size.observe(host);

  page.addEventListener("visibilitychange", report, { signal });
  page.fonts.addEventListener("loadingdone", on.fonts, { signal });
  // The swatches have a transition, so any change of colour ends in this event.
  host.shadowRoot?.addEventListener("transitionend", on.look, { signal });
  view.addEventListener("afterprint", () => on.medium(false), { signal });
  const paper = view.matchMedia("print");
  paper.addEventListener("change", () => on.medium(paper.matches), { signal });
  if (paper.matches) queueMicrotask(() => on.medium(true));
  signal.addEventListener("abort", () => {
    view.clearInterval(timer);
    for (const observer of [screen, size]) observer.disconnect();
  });
}
