// JavaScript, run by the engine that this is running in.
import { instrument } from "./instrument.js";
import { MOST_BYTES, watchLongLists } from "./memory.js";
import { rememberRealm, seedRandom } from "./realm.js";
import { outlineOf } from "./outline.js";
import { watchRejections } from "./rejections.js";
import { Run } from "./run.js";
import { parseProgram } from "./syntax.js";

/**
 * @import { Runtime } from "../protocol.js"
 * @import { Node } from "./syntax.js"
 */

/** @returns {Runtime} It takes over the realm that it runs in. */
export function javascriptRuntime() {
  let source = "";
  /** @type {Node} */
  let tree;
  /** @type {{ plan: string } & ReturnType<typeof instrument> | undefined} */
  let rewritten;
  /** @type {Run | undefined} */
  let run;
  let allocated = 0;
  /** @param {number} bytes */
  function onAllocate(bytes) {
    if ((allocated += bytes) > MOST_BYTES) run?.halt("error", undefined, "memory");
  }
  watchLongLists(onAllocate);
  const restoreRealm = rememberRealm();
  const hearRejections = watchRejections((reason) => run?.fail(reason));

  return async (request, send) => {
    if (request.type === "start") return send({ type: "ready" });
    if (request.type === "load") {
      [source, rewritten] = [request.source, undefined];
      try {
        tree = parseProgram(source);
      } catch (error) {
        const { message, loc } = /** @type {any} */ (error);
        const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
        return send({
          type: "refusal",
          failure: { cause: "syntax", text, line: loc?.line ?? null },
        });
      }
      return send({ type: "outline", outline: outlineOf(tree, source) });
    }
    const { job } = request;
    const plan = JSON.stringify([
      job.call,
      Object.keys(job.swaps),
      job.solvers,
      job.grid,
      job.traceFrom === null,
      job.operations === null,
      job.watchesCalls,
    ]);
    if (rewritten?.plan !== plan) rewritten = { plan, ...instrument(tree, source, job) };
    send({ type: "sites", sites: rewritten.sites });

    seedRandom();
    [run, allocated] = [new Run(job, rewritten.sites, send), 0];
    const end = await run.execute(rewritten.body, hearRejections, onAllocate);
    run = undefined;
    send({ type: "end", end: { ...end, isSpent: !restoreRealm() } });
  };
}
