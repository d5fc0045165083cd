import { pythonPlain } from "../../build/listings.js";
import { TOPICS } from "../../build/keys.js";
import { OPTIONS_OF_ANY_MODE } from "../../build/options.js";
import * as engine from "../engine/for-element.js";
import { parseSimple } from "../engine/simple-reader.js";
import { PLAIN_FIGURE } from "./plain.js";

/** @type {import("../model/registry.js").Build} */
export const CORE = {
  rank: 0,
  engine,
  parse: parseSimple,
  features: [...PLAIN_FIGURE, { name: "library", languages: [pythonPlain] }],
  whole: { file: "sudoku-stepper.js", topics: TOPICS, options: OPTIONS_OF_ANY_MODE },
};
