// A first guess at which line of an author's solver runs each event, from the shapes that solvers have
// in any language. The author corrects it.

const STORE = /\w\[(\w+)\]\[(\w+)\]\s*=(?!=)\s*([^;#/]+)/;
const BLANK = /^(0|-1|None|null|nil|[A-Z_]{4,}|(['"])[.0 _-]?\2)$/;
const LOOP = /^\s*(for|while)\b|\.(each|forEach)\b/;
const KEYWORD = /^(if|for|while|switch|return|elif|else|range|not|and|or|catch|len|str)$/;
const HEADER =
  /^\s*(?:[\w<>[\]&*:]+\s+)+(\w+)\s*(?:=\s*(?:function\s*)?)?\(|^\s*(\w+)\s*\(.*\)\s*\{/;

/** @param {string} line */
const callsIn = (line) =>
  [...line.matchAll(/(\w+[?!]?)\s*\(/g)]
    .map(([, name]) => name)
    .filter((name) => !KEYWORD.test(name));

/** @param {string} line */
const indentOf = (line) => line.search(/\S/);

/**
 * @param {string[]} text The listing's lines.
 * @returns {{ lines: Record<string, string>, names: Record<string, string> }} By mark, and by name.
 */
export function guessMarks(text) {
  const lines = text.map((line) => line.slice(0, 200).replace(/(\/\/|#).*/, ""));
  /** @type {(from: number, step: 1 | -1, holds: (line: string, at: number) => unknown) => number} */
  const seek = (from, step, holds) => {
    for (let at = from; at >= 0 && at < lines.length; at += step)
      if (holds(lines[at], at)) return at;
    return -1;
  };
  const storeIn = (/** @type {string} */ line) =>
    STORE.exec(line)
      ?.slice(1)
      .map((part) => part.trim());
  const headerOf = (/** @type {number} */ inner) =>
    seek(inner, -1, (line) => nameIn(line) && indentOf(line) < indentOf(lines[inner]));
  const recursionAfter = (/** @type {number} */ store) => {
    const name = nameIn(lines[headerOf(store)] ?? "");
    return name
      ? seek(store, 1, (line, at) => at <= store + 8 && callsIn(line).includes(name))
      : -1;
  };
  const isWrite = (/** @type {string} */ line) =>
    !/^(true|false)$/i.test(storeIn(line)?.[2] ?? "true") && !BLANK.test(storeIn(line)?.[2] ?? "");

  const recursive = seek(0, 1, (line, at) => isWrite(line) && recursionAfter(at) >= 0);
  const lock = recursive >= 0 ? recursive : seek(0, 1, isWrite);
  const [row, col, value] = storeIn(lines[lock] ?? "") ?? [];
  if (!value) return { lines: {}, names: {} };

  const [call, recurse] = [headerOf(lock), recursionAfter(lock)];
  const isInside = (/** @type {number} */ at) => at > call && headerOf(at) === call;
  const loop = seek(lock, -1, (line) => LOOP.test(line));
  const digit = value
    .match(/[a-z_]\w*/gi)
    ?.findLast((name) => new RegExp(`\\b${name}\\b`).test(lines[loop]));
  const clash = seek(lock, -1, (line, at) => at > loop && /\b(if|unless)\b/.test(line));
  const returns =
    (/** @type {RegExp} */ truth) => (/** @type {string} */ line, /** @type {number} */ at) =>
      truth.test(line) && isInside(at) && (at < recurse || at > recurse + 1);
  const deadend = seek(lock, 1, returns(/\breturn\s+(false|none|null|0)|^\s*false\s*$/i));
  const beforeLoop = (/** @type {RegExp} */ pattern) =>
    seek(call + 1, 1, (line, at) => at < loop && pattern.test(line));
  const found = {
    call,
    select: beforeLoop(
      new RegExp(`\\b(${row}|${col})\\b.*[=(]|[=(].*\\b(${row}|${col})\\b|=.*\\(`),
    ),
    "filter-column": beforeLoop(new RegExp(`\\[(?!${row}\\])\\w+\\]\\[${col}\\]`)),
    "filter-row": beforeLoop(new RegExp(`\\[${row}\\]\\[(?!${col}\\])\\w+\\]`)),
    "filter-box": beforeLoop(new RegExp(`\\[(?!${row}\\])[^\\]]+\\]\\[(?!${col}\\])[^\\]]+\\]`)),
    solved: seek(call + 1, 1, returns(/\breturn\s+(true|1\b)|^\s*true\s*$/i)),
    try: loop,
    clash,
    lock,
    recurse,
    backtrack: seek(lock, 1, (line, at) => BLANK.test(storeIn(line)?.[2] ?? "") && isInside(at)),
    deadend,
    exhausted: deadend,
  };
  const names = { row, col, digit, fits: callsIn(lines[clash] ?? "")[0] };
  return {
    lines: Object.fromEntries(
      Object.entries(found).flatMap(([mark, at]) => (at < 0 ? [] : [[mark, String(at + 1)]])),
    ),
    names: Object.fromEntries(
      Object.entries(names).flatMap(([name, own]) => (own && own !== name ? [[name, own]] : [])),
    ),
  };
}

/**
 * The name of the function that a line begins.
 * @param {string} line
 */
function nameIn(line) {
  const [, typed, bare] = HEADER.exec(line) ?? [];
  const isStatement =
    /^\s*(if|for|while|return|else|elif|\})\b|;\s*$/.test(line) ||
    (line.includes("=") && !/function|=>|^\s*def\b/.test(line));
  return isStatement || KEYWORD.test(typed ?? bare ?? "if") ? undefined : (typed ?? bare);
}
