// Writes the type declarations and the custom-elements manifest.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD } from "./build-wasm.js";
import { DIST } from "./bundle.js";
import { run } from "./shell.js";

const TYPES = join(DIST, "types");

/** What JSDoc can't say: the tag, the events, and the properties that mirror attributes. */
async function elementDeclarations() {
  const { ATTRIBUTES, FLAGS } = await import("../www/element/settings.js");
  const properties = ATTRIBUTES.map(
    (name) => `    ${name}: ${FLAGS.includes(name) ? "boolean" : "string | null"};`,
  );
  return `import { SudokuStepper } from "./www/index.js";
import type { StepEvent, SudokuError } from "./www/engine.js";

export { SudokuStepper };
export type { Strings } from "./www/wording/words.js";

export interface StepDetail {
  position: number;
  event: StepEvent | null;
  frame: number | null;
}

declare module "./www/element/element.js" {
  interface SudokuStepper {
${properties.join("\n")}
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-stepper": SudokuStepper;
  }
  interface GlobalEventHandlersEventMap {
    "sudoku-step": CustomEvent<StepDetail>;
    "sudoku-end": CustomEvent<StepDetail>;
    "sudoku-error": CustomEvent<Pick<SudokuError, "code" | "message" | "line" | "column" | "cells">>;
  }
}
`;
}

export async function buildTypes() {
  run("npx", ["tsc", "-p", "tools/tsconfig.types.json"]);
  mkdirSync(join(TYPES, "build"), { recursive: true });
  copyFileSync(join(BUILD, "glue.d.ts"), join(TYPES, "build", "glue.d.ts"));
  writeFileSync(join(TYPES, "index.d.ts"), await elementDeclarations());
  run("npx", ["cem", "analyze", "--quiet", "--config", "tools/manifest.config.js"]);
}
