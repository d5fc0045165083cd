// What Node or a page would give a program: a console, input, a few modules, and timers that don't wait.
import inspect from "object-inspect";

/** Thrown by `require`, with the module's name as its message. */
export class MissingPackage extends Error {}

/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? value : inspect(value));

/**
 * @param {object} run
 * @param {string | null} run.input
 * @param {boolean} run.isMain
 * @param {(text: string) => void} run.print
 * @param {() => void} run.onPrompt
 * @param {() => never} run.exit
 */
export function makeHost({ input, isMain, print, onPrompt, exit }) {
  /** @type {Map<number, () => void>} */
  const timers = new Map();
  let lastTimer = 0;
  /** @type {(repeats: boolean) => (task: Function, ms?: number, ...args: unknown[]) => number} */
  const timer =
    (repeats) =>
    (task, _, ...args) => {
      const id = ++lastTimer;
      timers.set(id, function fire() {
        if (repeats) timers.set(id, fire);
        task(...args);
      });
      return id;
    };
  const [setTimeout, setInterval] = [timer(false), timer(true)];
  const clearTimeout = (/** @type {number} */ id) => void timers.delete(id);

  const lines = input?.trimEnd().split("\n") ?? [];
  function prompt(question = "") {
    onPrompt();
    const line = lines.shift() ?? "";
    print(`${question}${line}\n`);
    return line;
  }
  function readFileSync(/** @type {unknown} */ path) {
    if (input === null) throw new Error(`There is no file ${path} here.`);
    return input;
  }
  const log = (/** @type {unknown[]} */ ...values) => print(`${values.map(textOf).join(" ")}\n`);
  /** @param {unknown} rows */
  const table = (rows) =>
    Array.isArray(rows) ? rows.forEach((row) => log(...[row].flat())) : log(rows);
  const printers = { log, info: log, warn: log, error: log, debug: log, dir: log, table };
  const console = new Proxy(printers, {
    get: (known, name) => Reflect.get(known, name) ?? (() => {}),
  });

  /** @param {Record<string, () => unknown[][]>} events The calls that each event's listener gets. */
  const stream = (events) => ({
    /** @type {(event: string, listener: Function) => object} */
    on(event, listener) {
      const isLast = event === "end" || event === "close";
      const deliver = () => events[event]?.().forEach((args) => listener(...args));
      setTimeout(isLast ? () => setTimeout(deliver) : deliver);
      return this;
    },
    /** @type {(question: string, answer: Function) => void} */
    question: (question, answer) => void setTimeout(() => answer(prompt(question))),
    ...Object.fromEntries(
      ["close", "resume", "pause", "setEncoding"].map((name) => [name, () => {}]),
    ),
  });
  const process = {
    argv: ["node", "solver.js", ...(input === null ? [] : [input.trim()])],
    env: {},
    exit,
    stdin: stream({ data: () => [[input ?? ""]], end: () => [[]] }),
    stdout: { write: (/** @type {unknown} */ text) => print(String(text)) },
    hrtime: () => [0, 0],
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: {
      readFileSync,
      /** @type {(path: unknown, ...rest: any[]) => void} */
      readFile: (path, ...rest) => void setTimeout(() => rest.at(-1)(null, readFileSync(path))),
      writeFileSync() {},
      existsSync: () => input !== null,
    },
    readline: {
      createInterface: () =>
        stream({ line: () => lines.splice(0).map((line) => [line]), close: () => [[]] }),
    },
    "prompt-sync": () => prompt,
    console,
    perf_hooks: { performance },
    process,
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const key = String(name).replace(/^node:/, "");
    if (key.endsWith(".json") && input?.startsWith("[")) return JSON.parse(input);
    if (!Object.hasOwn(modules, key)) throw new MissingPackage(name);
    return modules[key];
  }
  require.main = isMain ? module : null;

  const waits = { setTimeout, setInterval, clearTimeout, clearInterval: clearTimeout };
  const soon = { setImmediate: setTimeout, requestAnimationFrame: setTimeout };
  const files = { module, exports: module.exports, require, __dirname: "." };
  // `readline` and `print` are what the judges that run a bare engine offer.
  const talk = { console, prompt, alert: log, readline: () => lines.shift(), print: log };
  return { timers, names: { ...talk, process, ...files, ...waits, ...soon } };
}

/** The same numbers in every run, so that a run repeats. */
export function seededRandom() {
  let state = 1;
  return () => ((state = (state * 48_271) % 0x7fff_ffff) - 1) / 0x7fff_fffe;
}
