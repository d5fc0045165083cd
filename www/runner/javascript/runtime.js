// JavaScript, run by the engine that this is running in.
import { syntaxFailure } from "./errors.js";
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
        return send({ type: "refusal", failure: syntaxFailure(error) });
      }
      return send({ type: "outline", outline: outlineOf(tree, source) });
    }
    if (request.type !== "run") return;
    const { job } = request;
    const plan = JSON.stringify([
      job.variant,
      job.call,
      Object.keys(job.swaps),
      job.solvers,
      job.grid,
      job.traceFrom === null,
      job.operations === null,
      job.watchesCalls,
    ]);
    try {
      const { variant } = job;
      if (rewritten?.plan !== plan)
        rewritten = {
          plan,
          ...instrument(variant ? parseProgram(variant) : tree, variant ?? source, job),
        };
    } catch (error) {
      if (!job.variant) throw error;
      return send({ type: "end", end: { stop: "error", failure: syntaxFailure(error) } });
    }
    send({ type: "sites", sites: rewritten.sites });

    seedRandom();
    [run, allocated] = [new Run(job, rewritten.sites, send), 0];
    const end = await run.execute(rewritten.body, hearRejections, onAllocate);
    run = undefined;
    send({ type: "end", end: { ...end, isSpent: !restoreRealm() } });
  };
}
