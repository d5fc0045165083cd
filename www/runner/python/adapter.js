import { pythonLanguage } from "@codemirror/lang-python";
import { RUNTIME_FILES } from "../../../build/runner.js";
import { downloadAll } from "../download.js";
import { dialect } from "./dialect.js";

/** @type {import("../languages.js").Adapter} */
export const python = {
  syntax: pythonLanguage,
  grammar: dialect,
  dialect,
  indent: "    ",
  isIndentSyntax: true,
  worker: "python",
  folder: "python",
  startMs: 90_000,
  isKeptWarm: true,
  hasPackage: (name) => name === "numpy" && name in RUNTIME_FILES,
  fetch: (part, download) => downloadAll(RUNTIME_FILES[part], download),
};
