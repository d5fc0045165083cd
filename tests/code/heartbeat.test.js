// Python's runtime interrupts itself by the clock, to see whether a program should be stopped.
import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";
import { loadPyodide } from "pyodide";
import { LIMITS } from "../../www/runner/protocol.js";

register("../support/source-hooks.js", import.meta.url);
const { PYODIDE_OPTIONS, pythonRuntime } = await import("../../www/runner/python/runtime.js");

const JOB = {
  cells: Array(16).fill(0),
  call: null,
  board: [],
  asArray: false,
  swaps: {},
  input: null,
  solvers: [],
  recursive: [],
  ms: 60_000,
  limit: 100,
  stopsAtLimit: false,
  traceFrom: null,
};

test("a machine that stalls as a run begins still runs it", async () => {
  const pyodide = await loadPyodide(PYODIDE_OPTIONS);
  const { setInterruptBuffer } = pyodide;
  pyodide.setInterruptBuffer = (buffer) => {
    setInterruptBuffer(buffer);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * LIMITS.heartbeatMs);
  };
  const runtime = pythonRuntime(async () => pyodide);
  const replies = [];
  for (const request of [
    { type: "start", files: {} },
    { type: "load", source: "print(sum(n for n in range(1000)))" },
    { type: "run", job: JOB },
  ])
    await runtime(request, (reply) => replies.push(reply));
  assert.equal(replies.at(-1).end.stop, "finished");
  assert.equal(replies.map(({ output }) => output ?? "").join(""), "499500\n");
});
