// Wasm's memory never shrinks, so its size after a call is the most that the call needed, gaps and all.
import assert from "node:assert/strict";
import { test } from "node:test";

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  // Node has wasm of its own.
  if (instance.exports.run_step) memory = instance.exports.memory;
  return instance;
};

for (const [piece, piecesPerPuzzle] of [
  ["12343412432121..\n", 1],
  ["12..\n", 4],
  ["53..7....\n", 9],
]) {
  test(`reading lines of ${piece.trim()} takes at most eight times their room`, async () => {
    const { init, read } = await import(`../../dist/engine.js?${piecesPerPuzzle}`);
    await init();
    const puzzles = Math.floor(2 ** 21 / piece.length / piecesPerPuzzle);
    const text = piece.repeat(puzzles * piecesPerPuzzle);
    const before = memory.buffer.byteLength;
    assert.equal(read(text).entries.length, puzzles);
    const times = (memory.buffer.byteLength - before) / text.length;
    assert.ok(times > 1 && times <= 8, `${times} times`);
  });
}
