// The part of the engine that every build of the element has.
export { boxOf } from "./puzzles.js";
export { eventOrderVersion } from "./run.js";
export { init, isLoaded } from "./wasm.js";
