import { readFileSync } from "node:fs";
import { init } from "../../dist/engine.js";

export * from "../../dist/engine.js";
export { PUZZLES } from "../../www/lessons/puzzles.js";

await init();

export const vector = (name) =>
  readFileSync(new URL(`../vectors/${name}`, import.meta.url), "utf8");
export const LONG_RUN = JSON.parse(vector("long-run.json"));
export const line = (cells) => Array.from(cells, (digit) => ".123456789ABCDEFG"[digit]).join("");
