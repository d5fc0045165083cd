// The shelf, the place and the notices hold the page's state. Whichever changes, the page is drawn again.

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export const watch = (watcher) => void watchers.push(watcher);

let isDrawing = false;
let isStale = false;

/** Drawing may remove a focused field, which fires its change event. That change waits for the drawing to end. */
export function changed() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      for (const watcher of watchers) watcher();
    }
  } finally {
    isDrawing = false;
  }
}
