// Writes the type declarations and the custom-elements manifest.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { BUILD } from "./build-wasm.js";
import { DIST } from "./bundle.js";
import { addNotice } from "./notices.js";
import { filesIn, run } from "./shell.js";

const TYPES = join(DIST, "types");

/** What JSDoc can't say: the tag, the events, and the properties that mirror attributes. */
async function elementDeclarations() {
  const { ATTRIBUTES } = await import("../www/options/attributes.js");
  const properties = Object.entries(ATTRIBUTES).map(
    ([name, { isFlag }]) => `    ${name}: ${isFlag ? "boolean" : "string | null"};`,
  );
  return `import { SudokuStepper } from "./www/index.js";
import type { Report } from "./www/runner/report.js";
import type { StepEvent, SudokuError } from "./www/engine.js";

export { SudokuStepper };
export type { Report };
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
    "sudoku-edit": CustomEvent<{ code: string }>;
    "sudoku-report": CustomEvent<Report>;
    "sudoku-error": CustomEvent<Pick<SudokuError, "code" | "message" | "line" | "column" | "cells">>;
  }
}
`;
}

/** The compiler declares every module, though users reach only a few. */
function dropUnreached() {
  const entries = ["index.d.ts", "www/engine.d.ts"].map((file) => join(TYPES, file));
  const program = ts.createProgram(entries, { types: [], noLib: true });
  for (const file of filesIn(TYPES)) if (!program.getSourceFile(file)) rmSync(file);
}

export async function buildTypes() {
  run("npx", ["tsc", "-p", "tools/tsconfig.types.json"]);
  mkdirSync(join(TYPES, "build", "engine"), { recursive: true });
  copyFileSync(join(BUILD, "engine", "glue.d.ts"), join(TYPES, "build", "engine", "glue.d.ts"));
  writeFileSync(join(TYPES, "index.d.ts"), await elementDeclarations());
  dropUnreached();
  run("npx", ["cem", "analyze", "--quiet", "--config", "tools/manifest.config.js"]);
  for (const path of [...filesIn(TYPES), join(DIST, "custom-elements.json")]) addNotice(path);
}
