// Makes the runs that show which cells a program's check looks at. See `CheckProbe` in the crate.
import { newCheckProbe } from "../../engine/recording.js";

/**
 * @import { Cell } from "../../engine.js"
 * @import { RecordedRun } from "../recorded-run.js"
 * @import { Fix, Subject } from "./search.js"
 *
 * @typedef {{ cell: Cell, seen: Cell[], peers: Cell[] }} Coverage What a check for one cell looks at, and what it should.
 */

const LIMITS = { ms: 2000, limit: 100, operations: 200_000, watchesCalls: false };

/**
 * @param {Pick<Subject, "program" | "result">} subject
 * @param {Cell} cell
 * @param {AbortSignal} signal
 * @returns {Promise<Coverage | null>}
 */
async function probe({ program, result }, cell, signal) {
  const { connection } = program.workplace;
  const probing = newCheckProbe(/** @type {RecordedRun} */ (result.runs.get(0)).recording, cell);
  try {
    for (let puzzle; (puzzle = probing.request());) {
      const request = { puzzle };
      const run = await connection.inTurn(
        () => program.run(result.setups[result.way], request, LIMITS, new AbortController().signal),
        signal,
      );
      probing.add(run.recording);
      run.free();
    }
    const seen = probing.seen();
    return seen && { cell, seen, peers: probing.peers() };
  } finally {
    probing.free();
  }
}

/** @param {Coverage | null} coverage */
const isExact = (coverage) =>
  coverage && JSON.stringify(coverage.seen) === JSON.stringify(coverage.peers);

/**
 * Null unless the check is what the fix mends. The probe's boards are no real puzzles, so it is
 * believed only where it finds the fixed check exact.
 * @param {Subject} subject
 * @param {Fix} fix
 * @param {AbortSignal} signal
 */
export async function coverageOf(subject, fix, signal) {
  const seen = subject.result.findings.map((one) => one.seen)[0];
  if (seen?.what !== "badCheck" && seen?.what !== "digitSkipped") return null;
  const before = await probe(subject, seen.cell, signal);
  if (!before || isExact(before)) return null;
  const after = await probe({ program: fix.program, result: fix.proof }, seen.cell, signal);
  return isExact(after) ? before : null;
}
