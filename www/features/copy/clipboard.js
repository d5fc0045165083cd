/**
 * @param {string} text
 * @param {Document} page
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyText(text, page) {
  try {
    await page.defaultView?.navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http pages and most iframes have no clipboard API, but still allow a copy command.
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    page.addEventListener("copy", supply, true);
    const copied = page.execCommand("copy");
    page.removeEventListener("copy", supply, true);
    return copied;
  }
}
