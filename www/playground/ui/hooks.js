import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { Job } from "../work/job.js";

/** For state that is kept outside the component. */
export function useRedraw() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  return () => redraw(null);
}

/**
 * A job that belongs to these inputs, and ends when they change or the view goes.
 * @template T
 * @param {unknown[]} inputs
 * @param {import("../work/job.js").Work<T>} [work] Started at once.
 * @returns {Job<T>}
 */
export function useJob(inputs, work) {
  const redraw = useRedraw();
  const job = useMemo(() => /** @type {Job<T>} */ (new Job(redraw)), inputs);
  useLayoutEffect(() => {
    if (work) job.start(work);
    return () => job.cancel();
  }, [job]);
  return job;
}

/**
 * Listens to the whole page while a view is in it.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {(event: DocumentEventMap[Type]) => void} listener
 */
export function usePageListener(type, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const stop = new AbortController();
    document.addEventListener(type, (event) => latest.current(event), { signal: stop.signal });
    return () => stop.abort();
  }, [type]);
}
