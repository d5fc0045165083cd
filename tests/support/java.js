import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a downloaded file with the real JDK, as a learner would, and returns the text of the file that it writes. */
export function runJava(text) {
  const cwd = mkdtempSync(join(tmpdir(), "java-"));
  try {
    writeFileSync(join(cwd, "SudokuRun.java"), text);
    execFileSync("java", ["SudokuRun.java"], { cwd, stdio: "pipe", timeout: 300_000 });
    return readFileSync(join(cwd, "sudoku-run.json"), "utf8");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
