// The files in a drop, those inside its folders too.
import { isZip, sourceOf } from "./submissions.js";

/** @import { Source } from "./submissions.js" */

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Source>}
 */
async function* filesUnder(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield sourceOf(await new Promise(file.file.bind(file)), entry.fullPath.slice(1));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A folder gives up its entries a hundred at a time.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length;)
    for (const one of some) yield* filesUnder(one);
}

/**
 * It has to be called while the drop is being handled, since the browser then takes its files away.
 * @param {DataTransfer} transfer
 */
export function droppedIn({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  async function* walk() {
    for (const entry of entries) yield* filesUnder(entry);
  }
  return {
    hasFolder,
    /** Whether it is more than one plain file. */
    isBatch: hasFolder || files.length > 1 || isZip(files[0]?.name ?? ""),
    sources: hasFolder ? walk() : [...files].map((file) => sourceOf(file)),
  };
}
