import { pythonLanguage } from "@codemirror/lang-python";
import { PYTHON_FILES } from "../../../build/runner.js";
import { downloadAll } from "../download.js";
import { dialect } from "./dialect.js";

/** @type {import("../languages.js").Adapter} */
export const python = {
  syntax: pythonLanguage,
  dialect,
  indent: "    ",
  isIndentSyntax: true,
  startMs: 90_000,
  isKeptWarm: true,
  hasPackage: (name) => name !== "python" && Object.hasOwn(PYTHON_FILES, name),
  fetch: (part, download) => downloadAll(PYTHON_FILES[part], download),
};
