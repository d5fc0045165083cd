/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The text of one of our scripts. A page on file:// may run a file but not read it, so the build
 * wraps each text in a script that hands it to its own tag.
 * @param {"element" | "reader"} name
 * @returns {Promise<string>}
 */
export function loadSource(name) {
  const src = `playground-${name}.js`;
  const script = Object.assign(document.createElement("script"), { src, source: "" });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.source);
    script.onerror = () => reject(new Error(`The file ${src} could not be loaded.`));
    document.head.append(script);
  }).finally(() => script.remove());
}
