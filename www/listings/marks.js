// A mark ties a line of a listing to the events that run it. docs/listings.md lists them.

export const EVENT_MARKS = [
  "select",
  "filter-column",
  "filter-row",
  "filter-box",
  "try",
  "clash",
  "lock",
  "force",
  "backtrack",
  "unforce",
  "deadend",
  "solved",
  "exhausted",
  "strike",
  "wipeout",
];

/** Those that an author can give: also the start, the chief lines between events, and a signature that copies the board. */
export const MARKS = ["call", ...EVENT_MARKS, "full", "recurse", "success", "by-value"];

/** @type {Record<string, string>} The marks of a forced digit's events. */
const FORCED = { lock: "force", backtrack: "unforce" };

/**
 * The mark of the line that an event runs.
 * @param {{ kind: string, unit?: string | null, reason?: string | null } | null} event Null at the start.
 * @returns {string}
 */
export function markOf(event) {
  if (!event) return "call";
  if (event.kind === "filter") return `filter-${event.unit}`;
  return event.reason ? FORCED[event.kind] : event.kind;
}

/**
 * The events that run a line with this mark.
 * @param {string} mark
 */
export function queryOf(mark) {
  const [name, unit] = mark.split("-");
  const forcedKind = Object.keys(FORCED).find((kind) => FORCED[kind] === name);
  const query = { kind: forcedKind ?? name, forced: Boolean(forcedKind), unit };
  return /** @type {import("../engine.js").Query} */ (query);
}
