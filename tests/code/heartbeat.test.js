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
  wrappers: [],
  ms: 60_000,
  limit: 100,
  routines: [],
  watchesCalls: false,
  operations: null,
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

test("a beat that falls while a run is being stopped doesn't make it look finished", async () => {
  const pyodide = await loadPyodide(PYODIDE_OPTIONS);
  const { setInterruptBuffer } = pyodide;
  const SIGINT = 2;
  let pollsLeft = Infinity;
  const beat = {
    get 0() {
      return --pollsLeft === 0 ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer = () => setInterruptBuffer(beat);
  const runtime = pythonRuntime(async () => pyodide);
  // Finding the line to stop at takes several polls, on so deep a stack.
  const source = `board = [0] * 16
def dive(depth):
    if depth:
        dive(depth - 1)
    board[0] = 1
dive(300)`;
  await runtime({ type: "start", files: {} }, () => {});
  await runtime({ type: "load", source }, () => {});
  for (let polls = 1; polls <= 8; polls++) {
    let end;
    pollsLeft = Infinity;
    await runtime({ type: "run", job: { ...JOB, limit: 1, operations: 1e9 } }, (reply) => {
      if (reply.type === "batch" && reply.changes.length) pollsLeft = polls;
      end = reply.end;
    });
    assert.deepEqual([end.stop, end.line], ["outOfBudget", 5], `after ${polls} polls`);
  }
});
