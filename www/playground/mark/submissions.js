// Turns what a teacher hands over, as a course platform exports it, into one submission for each file.
import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { toText } from "../../engine/arguments.js";
import { failure } from "../../errors.js";
import { guessLanguage, languageOfFile } from "../../runner/catalogue.js";
import { messageOf } from "../message.js";

/**
 * @typedef {{ path: string, size: number, read: () => Promise<Blob> }} Source A file that has yet to be read.
 * @typedef {{ path: string, code: string, language: string } | { path: string, reason: string }} Submission
 *   `reason` says why it can't be run.
 */

export const LIMITS = { files: 5000, bytes: 50e6, programBytes: 500e3, zipDepth: 2 };

/** The files that macOS, Windows, git and editors leave about. */
const STRAY = /(^|\/)(__MACOSX\/|__pycache__\/|node_modules\/|\.[^./]|(Thumbs\.db|desktop\.ini)$)/i;
/** A program may have been saved as plain text, or in a notebook. */
const MAY_HOLD_CODE = /\.(txt|ipynb)$|(^|\/)[^./]*$/i;
const ZIP_OPTIONS = /** @type {const} */ ({
  useWebWorkers: false,
  checkSignature: true,
  // Nothing is written to a disk, so no name can do harm.
  filenameValidation: "tolerant",
});

/** @param {string} name */
export const isZip = (name) => /\.zip$/i.test(name);

/** @type {(file: File, path?: string) => Source} */
export const sourceOf = (file, path = file.webkitRelativePath || file.name) => ({
  path,
  size: file.size,
  read: async () => file,
});

/** Counts what is to be read, so that too much is refused before any of it is. */
class Allowance {
  /** @param {{ files: number, bytes: number }} used */
  constructor(used) {
    this.used = { ...used };
  }

  /** @param {number} bytes Those of one more file. */
  spend(bytes) {
    if (++this.used.files > LIMITS.files)
      throw failure(
        "too-large",
        `That makes more than ${LIMITS.files.toLocaleString("en")} files.`,
      );
    if ((this.used.bytes += bytes) > LIMITS.bytes)
      throw failure(
        "too-large",
        `That makes more than ${LIMITS.bytes / 1e6} MB of programs, once unpacked.`,
      );
  }
}

/**
 * Why a file is not worth reading.
 * @param {Source} source
 */
function refusalOf({ path, size }) {
  if (STRAY.test(path)) return "It is a system’s or a tool’s own file.";
  if (isZip(path)) return "It is a zip inside too many others.";
  if (/\.(rar|7z|tar|gz|tgz)$/i.test(path)) return "Only a zip can be unpacked here.";
  if (!languageOfFile(path) && !MAY_HOLD_CODE.test(path))
    return "It is not a program in a language that runs here.";
  if (size > LIMITS.programBytes)
    return `It is over the limit of ${LIMITS.programBytes / 1000} KB for one program.`;
}

/**
 * @param {Source} zip
 * @param {string} folder Put before each name.
 * @returns {AsyncGenerator<Source>}
 */
async function* entriesOf(zip, folder) {
  const reader = new ZipReader(new BlobReader(await zip.read()), ZIP_OPTIONS);
  for await (const entry of reader.getEntriesGenerator()) {
    // Some Windows programs write a path with backslashes.
    const path = folder + entry.filename.replaceAll("\\", "/");
    if (!entry.directory)
      yield { path, size: entry.uncompressedSize, read: () => entry.getData(new BlobWriter()) };
  }
}

/**
 * @param {Iterable<Source> | AsyncIterable<Source>} sources
 * @param {Allowance} allowance
 * @param {number} depth How many zips they are in.
 * @returns {AsyncGenerator<Source | Submission>}
 */
async function* unpacked(sources, allowance, depth) {
  for await (const source of sources) {
    const { path, size } = source;
    if (!isZip(path) || STRAY.test(path) || depth === LIMITS.zipDepth) {
      const reason = refusalOf(source);
      allowance.spend(reason ? 0 : size);
      yield reason ? { path, reason } : source;
      continue;
    }
    // A zip on the disk is read in pieces. One inside another has to be unpacked whole.
    allowance.spend(depth ? size : 0);
    try {
      const before = allowance.used.files;
      yield* unpacked(entriesOf(source, `${path.slice(0, -4)}/`), allowance, depth + 1);
      if (allowance.used.files === before) yield { path, reason: "The zip is empty." };
    } catch (error) {
      if (Object(error).code === "too-large") throw error;
      yield { path, reason: `The zip can’t be opened. ${messageOf(error)}` };
    }
  }
}

/** @param {string} json A Jupyter notebook's. Its lines for the shell, and its magics, are no Python. */
function codeOfNotebook(json) {
  /** @type {{ cells: { cell_type: string, source: string | string[] }[] }} */
  const { cells } = JSON.parse(json);
  const texts = cells.flatMap((cell) =>
    cell.cell_type === "code" ? [cell.source].flat().join("") : [],
  );
  return texts.join("\n\n").replace(/^[%!].*/gm, "");
}

/**
 * @param {Source} source
 * @returns {Promise<Submission>}
 */
async function submissionOf({ path, read }) {
  try {
    const text = toText(await (await read()).arrayBuffer());
    const code = /\.ipynb$/i.test(path) ? codeOfNotebook(text) : text;
    const language = languageOfFile(path) ?? guessLanguage(code);
    if (!code.trim()) return { path, reason: "It is empty." };
    if (code.includes("\0")) return { path, reason: "It is not text." };
    return language
      ? { path, code, language }
      : { path, reason: "It does not look like a program." };
  } catch (error) {
    return { path, reason: `It can’t be read. ${messageOf(error)}` };
  }
}

/**
 * @param {Iterable<Source> | AsyncIterable<Source>} sources
 * @param {{ files: number, bytes: number }} [used] By the submissions that are there already.
 * @returns {Promise<Submission[]>}
 * @throws If they are past the limits.
 */
export async function readSubmissions(sources, used = { files: 0, bytes: 0 }) {
  const listed = [];
  for await (const one of unpacked(sources, new Allowance(used), 0)) listed.push(one);
  const submissions = [];
  for (const one of listed) {
    const submission = "read" in one ? await submissionOf(one) : one;
    // A Mac writes é as two characters.
    submissions.push({ ...submission, path: one.path.normalize() });
  }
  return submissions;
}
