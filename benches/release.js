// The released script that start-up is compared with, built from this repository's history.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CACHE, outputOf, run } from "../tools/shell.js";

export const RELEASE = "c86c25f";

/** @returns {string} The folder that holds its sudoku-stepper.js. */
export function releasedDist() {
  const folder = join(CACHE, `release-${RELEASE}`);
  if (!existsSync(join(folder, "dist", "custom-elements.json"))) {
    mkdirSync(folder, { recursive: true });
    outputOf("tar", ["-x"], { cwd: folder, input: outputOf("git", ["archive", RELEASE]) });
    run("npm", ["run", "build"], { cwd: folder });
  }
  return join(folder, "dist");
}
