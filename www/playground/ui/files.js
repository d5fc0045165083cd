/**
 * The text of one of our scripts. A page on file:// may run a file but not read it, so the build
 * wraps each text in a script that hands it to its own tag.
 * @param {"element" | "reader"} name
 * @returns {Promise<string>}
 */
export async function loadSource(name) {
  return Reflect.get(await loadScript(`playground-${name}.js`), "source");
}

/**
 * @param {string} src
 * @returns {Promise<HTMLScriptElement>} Once it has run.
 */
export function loadScript(src) {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(`The file ${src} could not be loaded.`));
    document.head.append(script);
  }).finally(() => script.remove());
}
