// This page's runtimes: one for each language, shared by its widgets and kept warm.
import { Line, Trouble } from "../../runner/line.js";
import { fetchPython, hasPackage } from "../../runner/python-files.js";
import { openSandbox } from "../../runner/sandbox.js";

const SCRIPT =
  /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript)?.src ||
  import.meta.url;

/** @type {Map<string, Line>} */
const lines = new Map();

/**
 * @param {string} language
 * @param {{ python: string | null, sandbox: string | null }} addresses
 * @param {{ signal: () => AbortSignal, onDownload: (share: number) => void }} watcher
 * @returns {import("../../runner/program.js").Workplace}
 */
export function workplaceFor(language, { python, sandbox }, { signal, onDownload }) {
  if (language !== "python" && language !== "javascript") throw new Trouble("language");
  const key = `${language} ${sandbox}`;
  const line = lines.get(key) ?? new Line(language, () => openSandbox(language, sandbox));
  lines.set(key, line);
  const folder = () =>
    python
      ? new URL(python.replace(/\/?$/, "/"), document.baseURI)
      : new URL("python/", SCRIPT || document.baseURI);
  return {
    line,
    hasPackage,
    supply: async (part) =>
      language === "python" ? fetchPython(part, folder(), onDownload, signal()) : {},
  };
}
