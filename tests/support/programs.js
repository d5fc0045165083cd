// Solvers in each style that learners write, all of them correct.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../code/programs/", import.meta.url);

export const PROGRAMS = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [file, readFileSync(new URL(file, FOLDER), "utf8")]),
);

export const languageOf = (file) => (file.endsWith(".py") ? "python" : "javascript");

/** A program with one mistake put in. */
export function mutate(file, right, wrong) {
  if (!PROGRAMS[file].includes(right)) throw new Error(`${file} has no ${right}`);
  return PROGRAMS[file].replace(right, wrong);
}

/** A program for 9×9, rewritten for another size with square boxes. */
export const resized = (code, size) =>
  code.replace(/\b9\b/g, size).replace(/\b3\b/g, Math.sqrt(size));

/** The number of the first line that holds this text. */
export const lineWith = (code, text) =>
  code.split("\n").findIndex((line) => line.includes(text)) + 1;
