import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pythonChecks } from "../tools/python.js";
import { attempt } from "../tools/shell.js";

test("a new Python file must pass Ruff, its formatter and mypy", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-python-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const good = "def double(number: int) -> int:\n    return 2 * number\n";
  const samples = {
    good: [good, [true, true, true]],
    unused: [`import os\n\n\n${good}`, [false, true, true]],
    cramped: [good.replace("2 * ", "2*"), [true, false, true]],
    untyped: [good.replace(": int) -> int", ")"), [true, true, false]],
  };
  for (const [name, [text, expected]] of Object.entries(samples)) {
    const file = join(folder, `${name}.py`);
    writeFileSync(file, text);
    const passes = ([program, ...args]) => attempt(program, args, { stdio: "ignore" });
    assert.deepEqual(pythonChecks([file]).map(passes), expected, name);
  }
});
