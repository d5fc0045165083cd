// CPython, through Pyodide, with the recorder that is written in Python beside this file.
import { LIMITS } from "../protocol.js";
import boards from "./boards.py";
import errors from "./errors.py";
import host from "./host.py";
import instrument from "./instrument.py";
import isolation from "./isolation.py";
import lineage from "./lineage.py";
import main from "./main.py";
import outline from "./outline.py";
import reach from "./reach.py";
import recorder from "./recorder.py";
import run from "./run.py";
import stand_ins from "./stand_ins.py";
import tracer from "./tracer.py";
import variants from "./variants.py";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { End, Reply, Runtime } from "../protocol.js"
 */

const MODULES = {
  boards,
  errors,
  host,
  instrument,
  isolation,
  lineage,
  main,
  outline,
  reach,
  recorder,
  run,
  stand_ins,
  tracer,
  variants,
};
const FOLDER = "/home/pyodide/sudoku_stepper";
const SIGINT = 2;
/** CPython looks for a signal once in so many calls and turns of loops. */
const OPERATIONS_PER_POLL = 50;
const POLLS_PER_BEAT = 2000;
/** Reading the clock at every poll would cost more than the operations between two. */
const POLLS_PER_LOOK = 4;
/** Wasm memory never shrinks, so a runtime that has grown past this is replaced. */
const MOST_BYTES_KEPT = 500e6;

/** Makes the hashes of strings, and so the order of sets, the same in every run. */
export const PYODIDE_OPTIONS = { env: { PYTHONHASHSEED: "0" } };

/**
 * @param {(files: Record<string, ArrayBuffer>) => Promise<PyodideAPI>} startPyodide
 * @returns {Runtime}
 */
export function pythonRuntime(startPyodide) {
  /** @type {PyodideAPI} */
  let pyodide;
  /** @type {any} main.py */
  let python;
  let source = "";

  return async (request, send) => {
    if (request.type === "start") {
      pyodide ??= await startPyodide(request.files);
      python ??= install(pyodide);
      for (const [name, bytes] of Object.entries(request.files)) {
        if (!name.endsWith(".whl")) continue;
        pyodide.unpackArchive(bytes, "wheel", { extractDir: "/home/pyodide" });
        // Now, so that the time it takes is not the program's.
        pyodide.runPython("import numpy.random");
      }
      send({ type: "ready" });
    } else if (request.type === "load") {
      source = request.source;
      send(JSON.parse(python.load(source)));
    } else if (request.type === "run") {
      send({ type: "end", end: execute(pyodide, python, [source, request.job], send) });
    }
  };
}

/** @param {PyodideAPI} pyodide */
function install(pyodide) {
  pyodide.FS.mkdir(FOLDER);
  for (const [name, text] of Object.entries(MODULES))
    pyodide.FS.writeFile(`${FOLDER}/${name}.py`, text);
  // A run changes the working folder, through which NumPy would otherwise be found.
  pyodide.runPython("import os, sys; sys.path.append(os.getcwd())");
  return pyodide.pyimport("sudoku_stepper.main");
}

/**
 * @param {PyodideAPI} pyodide
 * @param {any} python
 * @param {[source: string, job: import("../protocol.js").Job]} work
 * @param {(reply: Reply) => void} send
 * @returns {End}
 */
function execute(pyodide, python, [source, job], send) {
  const sendSites = (/** @type {string} */ sites) =>
    send({ type: "sites", sites: JSON.parse(sites) });
  function startHeartbeat() {
    const { buffer, operations } = heartbeat(job.operations ?? Infinity);
    pyodide.setInterruptBuffer(buffer);
    return operations;
  }
  /** @type {(changes: { toJs(): Int16Array | Uint8Array }, output: string, ...numbers: number[]) => void} */
  const sendBatch = (packed, output, total, operations, idleOperations, ...stack) => {
    const changes = Int16Array.from(packed.toJs());
    send({ type: "batch", changes, output, total, operations, idleOperations, stack });
  };

  const texts = [job, LIMITS].map((value) => JSON.stringify(value));
  const end = JSON.parse(python.run(source, ...texts, sendSites, sendBatch, startHeartbeat));
  pyodide.setInterruptBuffer(new Uint8Array(1));
  const { length } = /** @type {any} */ (pyodide)._module.HEAP8;
  return { ...end, isSpent: length > MOST_BYTES_KEPT };
}

/**
 * CPython polls this buffer for signals, so the polls are a count of its operations that costs nothing.
 * A sandbox has no shared memory through which the page could raise a signal. The buffer raises its
 * own, by the count or by the clock, and run.py decides whether to stop.
 * @param {number} budget The operations allowed. A small budget is spent long before the first beat.
 */
function heartbeat(budget) {
  const pollsPerBeat = Math.min(
    POLLS_PER_BEAT,
    POLLS_PER_LOOK * Math.ceil((budget + 1) / OPERATIONS_PER_POLL / POLLS_PER_LOOK),
  );
  let polls = 0;
  let due = performance.now() + LIMITS.heartbeatMs;
  const buffer = {
    get 0() {
      if (++polls % POLLS_PER_LOOK) return 0;
      if (polls % pollsPerBeat && performance.now() < due) return 0;
      due = performance.now() + LIMITS.heartbeatMs;
      return SIGINT;
    },
    set 0(_) {},
  };
  const operations = () => polls * OPERATIONS_PER_POLL;
  return { buffer: /** @type {Uint8Array} */ (/** @type {unknown} */ (buffer)), operations };
}
