// Which of a program's functions may be its solver, from who calls whom. Names put them in order.
import { isMisspelling } from "./spelling.js";

/**
 * @import { Argument, Call, Outline, Routine } from "./protocol.js"
 *
 * @typedef {object} Entry
 * @property {string} id As the `entry` attribute names it.
 * @property {string} name The routine's, or nothing for the script.
 * @property {boolean} takesBoard
 * @property {boolean} hasMadeUpArgument Whether it, or its class, takes something that we can't name.
 * @property {boolean} isJudges Whether it is the `solveSudoku(board)` that an online judge calls.
 * @property {(size: number) => Call | null} call Null for the whole script.
 */

const SOLVES = /solv|solu|resol|backtr|sudoku|search|brute|dfs/i;
const HELPS =
  /^(is|has|can)([A-Z_]|solv)|print|show|display|draw|valid|check|possible|safe|test|^main$|^_|solved$|gener|creat|remov|pars|read|load/i;
const BOARD =
  /board|grid|puzzle|sudoku|matrix|^(bo|brd|mat|arr|table|data|input|field|rows|cells)$/i;
const PLACE =
  /^([ijkrcxyn]|row|col|column|pos|position|index|idx|start|depth|cell|count|step)\d?$|row|col/i;
const SIZE = /^(N|size|dim|side)$/;
const BOX_SIZE = /^(box|block|sub_?grid)_?(size|rows|cols|width|height|[hw])$/i;
const DIGITS = /^(symbols|digits|numbers|nums|values|options|choices)$/i;
const JUDGES_NAME = "solveSudoku";
const MOST_ENTRIES = 6;

/** @param {string} name */
const isSolver = (name) => SOLVES.test(name) && !HELPS.test(name);

/** @param {string} param Of those that are not a place, a size or the digits, one is taken for the board. */
const isUnknown = (param) => ![PLACE, SIZE, BOX_SIZE, DIGITS].some((kind) => kind.test(param));

/** @type {Entry} */
export const SCRIPT = {
  id: "script",
  name: "",
  takesBoard: false,
  isJudges: false,
  hasMadeUpArgument: false,
  call: () => null,
};

export class CallGraph {
  /** @param {Outline} outline */
  constructor({ routines, calls }) {
    const known = routines.map(({ name }) => name);
    this.routines = routines.map((routine) => ({
      ...routine,
      meant: routine.calls.flatMap((call) =>
        known.includes(call) ? [] : known.filter((name) => isMisspelling(call, name)),
      ),
    }));
    this.topCalls = calls;
    /** @type {Map<string, Set<string>>} Routines that share a name count as one. */
    this.reach = new Map(routines.map(({ name }) => [name, new Set()]));
    for (const [name, reached] of this.reach) {
      const calledBy = (/** @type {string} */ caller) =>
        routines
          .flatMap((one) => (one.name === caller ? one.calls : []))
          .filter((one) => this.reach.has(one));
      for (const callee of calledBy(name)) reached.add(callee);
      for (const callee of reached) for (const next of calledBy(callee)) reached.add(next);
    }
    const names = (this.names = [...this.reach.keys()]);
    this.recursive = names.filter((name) => this.reach.get(name)?.has(name));
    /** Those that start a search, and may then say how it went. */
    this.wrappers = routines.flatMap(({ name, calls }) =>
      name !== "main" && calls.some((one) => this.recursive.includes(one)) ? name : [],
    );
    /** Those that call themselves, or assign to an element or a field. */
    const changers = [...this.recursive, ...this.#storers];
    /** Those that may change a board. */
    this.solvers = names.filter((name) => SOLVES.test(name) || this.#mayLeadTo(name, changers));
  }

  /**
   * @param {string} name
   * @param {string[]} goals
   */
  #leadsTo(name, goals) {
    return goals.some((goal) => goal === name || this.reach.get(name)?.has(goal));
  }

  /**
   * Whether one entry calls another, however indirectly.
   * @param {Entry} caller
   * @param {Entry} callee
   */
  calls(caller, { name }) {
    if (caller === SCRIPT) return this.topCalls.some((top) => this.#leadsTo(top, [name]));
    return caller.name !== name && this.#mayLeadTo(caller.name, [name]);
  }

  /**
   * As `#leadsTo`, but a call of `slove` counts as one of `solve`.
   * @param {string} name
   * @param {string[]} goals
   */
  #mayLeadTo(name, goals) {
    const meant = this.routines.flatMap((one) => (one.name === name ? one.meant : []));
    return [name, ...meant].some((one) => this.#leadsTo(one, goals));
  }

  /** Whether the top level starts a search, or leaves no function that could be the solver uncalled. */
  get hasDriver() {
    const searches = this.recursive.filter((name) => this.#leadsTo(name, this.#storers));
    const startsSearch = this.topCalls.some((top) => this.#leadsTo(top, searches));
    return startsSearch || this.entries.every((entry) => this.calls(SCRIPT, entry));
  }

  get #storers() {
    return this.routines.filter(({ stores }) => stores).map(({ name }) => name);
  }

  /** @param {Routine} routine */
  #scoreOf({ name, calls, stores, params }) {
    const isInner = [...this.reach].some(
      ([caller, reached]) =>
        reached.has(name) && isSolver(caller) && !this.#leadsTo(name, [caller]),
    );
    const scores = [
      [name === JUDGES_NAME, 30],
      // C++ and Java may have several of that name.
      [name === JUDGES_NAME && params.length === 1, 4],
      [isSolver(name), 4],
      [/solve/i.test(name), 1],
      [this.#leadsTo(name, this.recursive), 4],
      // Among a page's many functions, the search is the one that writes and calls itself.
      [stores && calls.includes(name) && !isInner, 3],
      [HELPS.test(name), -6],
      [isInner, -5],
      [calls.length > 0, 0.5],
    ];
    return scores.reduce((sum, [holds, score]) => sum + Number(holds) * Number(score), 0);
  }

  /**
   * The functions that can be called from outside, the likeliest first.
   * @returns {Entry[]}
   */
  get entries() {
    const callable = this.routines.filter(
      ({ name, isNested }) => !isNested && this.solvers.includes(name),
    );
    const scored = callable.map((routine) => ({ routine, score: this.#scoreOf(routine) }));
    // Of two alike, the later is more often the caller.
    scored.reverse().sort((one, other) => other.score - one.score);
    return scored.slice(0, MOST_ENTRIES).map(({ routine }) => this.#entryOf(routine));
  }

  /**
   * @param {Routine} routine
   * @returns {Entry}
   */
  #entryOf({ name, owner, ownerParams, params, optional }) {
    const given = params.length || !BOARD.test(optional[0] ?? "") ? params : optional.slice(0, 1);
    const skipped = [...this.reach.keys()].filter((one) => this.#leadsTo(one, [name]));
    const reaches = this.reach.get(name) ?? new Set();
    // A script that calls the search itself has its own kind of board, and is no judge's entry.
    const isBypassed =
      !this.topCalls.includes(name) &&
      this.topCalls.some((one) => reaches.has(one) && this.recursive.includes(one));
    const isJudged = name === JUDGES_NAME && params.length === 1 && !isBypassed;
    return {
      id: owner && owner !== name && !/^(module|exports)/.test(owner) ? `${owner}.${name}` : name,
      name,
      isJudges: isJudged,
      hasMadeUpArgument:
        [...(owner === name ? [] : (ownerParams ?? [])), ...given].filter(isUnknown).length > 1,
      takesBoard: [ownerParams ?? [], given].some((names) =>
        argumentsFor(names, 0).includes("board"),
      ),
      call: (size) => ({
        name,
        owner,
        ownerArgs: ownerParams && argumentsFor(ownerParams, size),
        args: argumentsFor(given, size),
        skipped,
        isJudged,
      }),
    };
  }
}

/**
 * @param {string[]} params
 * @param {number} size
 * @returns {Argument[]}
 */
function argumentsFor(params, size) {
  const board =
    params.find((name) => BOARD.test(name) && !BOX_SIZE.test(name)) ??
    params.find((name) => !PLACE.test(name) && !SIZE.test(name));
  const numberFor = (/** @type {string} */ name) =>
    SIZE.test(name) ? size : BOX_SIZE.test(name) ? Math.floor(Math.sqrt(size)) : 0;
  return params.map((name) =>
    name === board ? "board" : DIGITS.test(name) ? "digits" : numberFor(name),
  );
}
