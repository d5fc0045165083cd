// For a language that can't run in a browser. The learner runs one file that makes every run the judge may
// ask for, and the judge is then answered from what that file wrote.
import { puzzlesOfTrials } from "../engine/recording.js";
import { Trouble } from "./connection.js";
import { waysInto } from "./ways.js";

/**
 * @import { Channel } from "./connection.js"
 * @import { RunOptions } from "./examine.js"
 * @import { Program } from "./program.js"
 * @import { Job, Runtime } from "./protocol.js"
 *
 * @typedef {object} Offline
 * @property {string} file The name of the one to download.
 * @property {string} command What runs it.
 * @property {string} results The name of the file that it writes.
 * @property {(source: string, ways: { job: Job, isMain: boolean }[][]) => string} write
 * @property {(source: string, results: string) => void} accept It throws a Trouble for another file.
 * @property {(source: string) => boolean} has
 * @property {() => Runtime} runtime It runs none of the learner's code, so it needs no sandbox.
 */

const MOST_RESULT_BYTES = 200e6;
const LIMITS = { ms: 0, limit: 0, operations: null, watchesCalls: false };

/**
 * @param {Offline} offline
 * @param {string} source
 * @param {string | Blob} [results] What the learner's run wrote, if they have just given it.
 * @returns {Promise<Trouble | undefined>} Why the program can't be judged yet.
 */
export async function acceptResults(offline, source, results) {
  if (!results) return offline.has(source) ? undefined : new Trouble("offline");
  try {
    offline.accept(source, await new Blob([results]).slice(0, MOST_RESULT_BYTES).text());
  } catch (error) {
    return /** @type {Trouble} */ (error);
  }
}

/**
 * @param {Program} program
 * @param {RunOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<string>} The text of the file to download.
 */
export async function offlineFile(program, options, signal) {
  const reading = await program.read(signal);
  const { ways, setups } =
    "failure" in reading ? { ways: [], setups: [] } : waysInto(reading, options);
  const jobs = setups.map((setup, at) => {
    const own = setup.feed?.own;
    const isChosen = options.puzzle.size === ways[at].size && (options.isChosen || !own);
    const trials = puzzlesOfTrials(isChosen ? options.puzzle : ways[at]);
    const assigned = options.assigned.filter(({ size }) => setup.feed && size === ways[at].size);
    const mains = [...(isChosen ? [options.puzzle] : []), ...(own ? [own] : []), ...assigned].map(
      (puzzle) => ({
        puzzle,
      }),
    );
    // The small puzzles come first, so that a program that hangs on them isn't given long on the others.
    const all = [...trials.slice(0, 4), ...mains, ...(setup.feed ? trials.slice(4) : [])];
    return all.map((one) => ({
      job: program.jobFor(setup, one, LIMITS),
      isMain: mains.includes(one),
    }));
  });
  return /** @type {Offline} */ (program.workplace.adapter.offline).write(program.source, jobs);
}

/**
 * @param {Runtime} runtime
 * @returns {Channel}
 */
export function channelTo(runtime) {
  /** @type {Channel["port"]} */
  const port = {
    onmessage: null,
    postMessage(request) {
      const send = (/** @type {unknown} */ data) =>
        Reflect.apply(port.onmessage ?? Boolean, port, [{ data }]);
      runtime(request, send).catch((error) =>
        send({ type: "refusal", failure: { cause: "lost", text: `${error}` } }),
      );
    },
  };
  return { port, close() {} };
}
