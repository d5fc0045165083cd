// What Node or a page would give a program: a console, input, timers and a few modules.
import inspect from "object-inspect";
import { Missing } from "./errors.js";
import { watchedBuffers } from "./memory.js";

/** @param {unknown} value */
const textOf = (value) => (typeof value === "string" ? value : inspect(value));

/**
 * Calling a member that is not supplied is then the runtime's lack, and no error of the program's.
 * @template {object} T
 * @param {string} name
 * @param {T} members
 */
const partOf = (name, members) =>
  new Proxy(members, {
    get: (_, key) =>
      key in members ||
      typeof key === "symbol" ||
      /^(then|browser|isTTY|columns|__esModule)$/.test(key)
        ? Reflect.get(members, key)
        : () => {
            throw new Missing("unavailable", `${name}.${key}`);
          },
  });

/** @type {(holds: unknown, message?: string) => void} */
function ok(holds, message = "An assertion failed.") {
  if (!holds) throw new Error(message);
}

/** @type {(one: unknown, other: unknown, message?: string) => void} */
const alike = (one, other, message) => ok(JSON.stringify(one) === JSON.stringify(other), message);
/** The parts of Node's module that solvers use. */
const makeAssert = () =>
  partOf(
    "assert",
    Object.assign(ok.bind(null), { ok, strictEqual: alike, deepStrictEqual: alike }),
  );

/**
 * @param {object} run
 * @param {import("./timers.js").Timers} run.timers
 * @param {(bytes: number) => void} run.onAllocate
 * @param {string | null} run.input
 * @param {boolean} run.isMain
 * @param {(text: string) => void} run.print
 * @param {() => void} run.onPrompt Called when it asks for a line that there isn't.
 * @param {() => never} run.exit
 */
export function makeHost({ timers, onAllocate, input, isMain, print, onPrompt, exit }) {
  const { setTimeout } = timers.functions;
  const lines = input?.trimEnd().split("\n") ?? [];
  function prompt(question = "") {
    if (!lines.length) onPrompt();
    const line = lines.shift() ?? "";
    print(`${question}${line}\n`);
    return line;
  }
  function readFileSync(/** @type {unknown} */ path) {
    if (input === null) throw new Missing("input", String(path));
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
    async *[Symbol.asyncIterator]() {
      yield* (events.line ?? events.data)().flat();
    },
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
  const ignored = ["clearLine", "cursorTo", "moveCursor", "clearScreenDown"].map((name) => [
    name,
    () => {},
  ]);
  const screen = partOf("process.stdout", {
    ...Object.fromEntries(ignored),
    write: (/** @type {unknown} */ text) => print(String(text)),
  });
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  /** @param {number[]} since */
  function hrtime([seconds, rest] = [0, 0]) {
    const elapsed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  const process = partOf("process", {
    argv: ["node", "solver.js", ...(input === null ? [] : [input.trim()])],
    env: {},
    exit,
    stdin: partOf("process.stdin", {
      ...stream({ data: () => [[input ?? ""]], end: () => [[]] }),
      fd: 0,
    }),
    stdout: screen,
    stderr: screen,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    /** @type {(task: Function, ...args: unknown[]) => void} */
    nextTick: (task, ...args) => queueMicrotask(() => task(...args)),
    cwd: () => ".",
    on() {},
  });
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
      ...Object.fromEntries(ignored),
      createInterface: () =>
        stream({ line: () => lines.splice(0).map((line) => [line]), close: () => [[]] }),
    },
    assert: makeAssert(),
    "prompt-sync": () => prompt,
    console,
    perf_hooks: { performance },
    util: { inspect, format: (/** @type {unknown[]} */ ...values) => values.map(textOf).join(" ") },
    os: { EOL: "\n" },
    path: Object.fromEntries(
      ["join", "resolve"].map((name) => [
        name,
        (/** @type {string[]} */ ...parts) => parts.join("/"),
      ]),
    ),
    process,
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const key = String(name).replace(/^node:/, "");
    if (key.endsWith(".json") && input?.startsWith("[")) return JSON.parse(input);
    if (!Object.hasOwn(modules, key)) throw new Missing("package", name);
    return typeof modules[key] === "function" ? modules[key] : partOf(key, Object(modules[key]));
  }
  require.main = isMain ? module : null;

  const files = {
    module,
    exports: module.exports,
    require,
    __dirname: ".",
    __filename: "solver.js",
  };
  // `readline` and `print` are what the judges that run a bare engine offer.
  const talk = { console, prompt, alert: log, readline: () => lines.shift(), print: log };
  return {
    ...talk,
    process,
    global: globalThis,
    ...files,
    ...timers.functions,
    ...watchedBuffers(onAllocate),
  };
}
