/**
 * Watches what happens round a widget, until the returned function is called.
 * @param {HTMLElement} host
 * @param {object} on
 * @param {(isVisible: boolean) => void} on.visibility
 * @param {() => void} on.appearance Its size, colours or fonts may have changed.
 * @param {() => void} on.children
 * @param {() => void} on.print
 */
export function watchSurroundings(host, on) {
  const stop = new AbortController();
  const { signal } = stop;
  let isOnScreen = false;
  const report = () => on.visibility(isOnScreen && !document.hidden);

  const screen = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    report();
  });
  screen.observe(host);
  // A frame later: drawing may change the size, and doing so inside the callback is an error.
  const size = new ResizeObserver(() =>
    requestAnimationFrame(() => signal.aborted || on.appearance()),
  );
  size.observe(host);
  const children = new MutationObserver((records) => {
    if (records.some(({ type, target }) => type !== "attributes" || target !== host)) on.children();
  });
  children.observe(host, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["at"],
  });

  document.addEventListener("visibilitychange", report, { signal });
  document.fonts.addEventListener("loadingdone", on.appearance, { signal });
  // Zooming changes the pixel ratio and not always the size.
  addEventListener("resize", on.appearance, { signal });
  addEventListener("beforeprint", on.print, { signal });
  // The swatches have a transition, so any change of colour ends in this event.
  host.shadowRoot?.addEventListener("transitionend", on.appearance, { signal });

  return () => {
    stop.abort();
    for (const observer of [screen, size, children]) observer.disconnect();
  };
}
