#!/usr/bin/env node
// The command of the package sudoku-stepper-runtimes, in which it lies beside python/ and clang/.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RUNTIMES = ["python", "clang"];

const [folder, ...wanted] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || !wanted.every((name) => RUNTIMES.includes(name))) {
  console.error("Usage: sudoku-stepper-runtimes FOLDER [python] [clang]");
  console.error("Copies the runtimes into FOLDER, which should be where your scripts are served.");
  process.exit(2);
}
for (const name of wanted.length ? wanted : RUNTIMES) {
  const from = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
  cpSync(from(name), join(folder, name), { recursive: true });
  cpSync(from("NOTICES.txt"), join(folder, name, "NOTICES.txt"));
  console.log(`Wrote ${join(folder, name)}`);
}
