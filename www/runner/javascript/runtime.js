// JavaScript, run by the engine that this is running in.
import { instrument } from "./instrument.js";
import { outlineOf } from "./outline.js";
import { watchRejections } from "./rejections.js";
import { LONGEST_LIST, Run } from "./run.js";
import { parseProgram } from "./syntax.js";

/**
 * @import { Runtime } from "../protocol.js"
 * @import { Node } from "./syntax.js"
 */

/** A list this short costs nothing, however many are made. */
const SHORT_LIST = 10_000;
const MOST_CELLS_IN_LONG_LISTS = 10 * LONGEST_LIST;

/** @returns {Runtime} It takes over the realm that it runs in. */
export function javascriptRuntime() {
  let source = "";
  /** @type {Node} */
  let tree;
  /** @type {{ plan: string } & ReturnType<typeof instrument> | undefined} */
  let rewritten;
  /** @type {Run | undefined} */
  let run;
  let cells = 0;
  watchLongLists((length) => {
    if ((cells += length) > MOST_CELLS_IN_LONG_LISTS) run?.halt("error", undefined, "memory");
  });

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
    ]);
    if (rewritten?.plan !== plan) rewritten = { plan, ...instrument(tree, source, job) };
    send({ type: "sites", sites: rewritten.sites });

    const globals = new Set(Object.keys(globalThis));
    [run, cells] = [new Run(job, rewritten.sites, send), 0];
    const end = await run.execute(rewritten.body, hearRejections);
    run = undefined;
    // A variable that was never declared would carry over to the next run.
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    send({ type: "end", end });
  };
}

/**
 * Tells of each long list before it takes its memory.
 * @param {(length: number) => void} onList
 */
function watchLongLists(onList) {
  const { from, prototype } = Array;
  const { fill } = prototype;
  const note = (/** @type {any} */ list) => list?.length > SHORT_LIST && onList(list.length);
  Object.assign(prototype, {
    /** @type {(this: unknown[], ...args: [any]) => unknown} */
    fill(...args) {
      note(this);
      return fill.apply(this, args);
    },
  });
  Object.assign(Array, {
    /** @type {(this: unknown, ...args: [any]) => unknown} */
    from(...args) {
      note(args[0]);
      return Reflect.apply(from, this, args);
    },
  });
}
