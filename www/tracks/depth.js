/** @import { StepEvent } from "../engine.js" */

/**
 * Whether it follows from a lock, before that lock's call begins.
 * @param {StepEvent | null | undefined} event
 */
export const isInferred = (event) => event?.kind === "strike" || event?.kind === "wipeout";

/**
 * The depth of the call that is running.
 * @param {StepEvent | null | undefined} event
 */
export const callDepth = (event) => Math.max(0, (event?.depth ?? 0) - Number(isInferred(event)));
