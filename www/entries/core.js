import { pythonPlain } from "../../build/listings.js";
import { TOPICS } from "../../build/keys.js";
import * as engine from "../engine/for-element.js";
import { parseSimple } from "../engine/simple-reader.js";
import { PLAIN_FIGURE } from "./plain.js";

/** @type {import("../element/registry.js").Build} */
export const CORE = {
  engine,
  parse: parseSimple,
  features: [...PLAIN_FIGURE, { name: "library", languages: [pythonPlain] }],
  whole: { file: "sudoku-stepper.js", topics: TOPICS },
};
