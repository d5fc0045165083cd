// The shelf, the place and the notices hold the page's state. Whichever changes, the page is drawn again.

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export const watch = (watcher) => void watchers.push(watcher);

export function changed() {
  for (const watcher of watchers) watcher();
}
