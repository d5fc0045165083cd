import { loadScript } from "../ui/files.js";

/** @type {Promise<unknown> | undefined} */
let loading;
export let hasCodeMode = false;

/** The editor and the runtimes are large, so they are fetched only when they are wanted. */
export async function loadCodeMode() {
  if (hasCodeMode) return;
  loading ??= loadScript("sudoku-stepper-code.js");
  await loading.finally(() => (loading = undefined));
  hasCodeMode = true;
}
