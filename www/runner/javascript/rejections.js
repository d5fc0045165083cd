// An async function that nobody awaits tells of its error only in a later task.

/** For a browser that tells of none. */
const LONGEST_WAIT_MS = 50;

/**
 * @param {(reason: unknown) => void} onRejection
 * @returns {() => Promise<void>} Waits until every rejection so far has been told of.
 */
export function watchRejections(onRejection) {
  const marker = Symbol("They come in order, so this one is the last");
  let onMarker = () => {};
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    if (event.reason === marker) onMarker();
    else onRejection(event.reason);
  });
  return () =>
    new Promise((resolve) => {
      onMarker = resolve;
      Promise.reject(marker);
      setTimeout(resolve, LONGEST_WAIT_MS);
    });
}
