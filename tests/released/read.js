// Reads the public names of a built checkout. After a release, this renews names.json:
//   node tests/released/read.js > tests/released/names.json
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import ts from "typescript";
import { ROOT } from "../../tools/shell.js";

const isOurs = (owner) => /^class/.test(owner) && owner.name !== "HTMLElement";
const membersOf = (owner) => [
  ...Object.getOwnPropertyNames(owner.prototype),
  ...[Object.getPrototypeOf(owner)].filter(isOurs).flatMap(membersOf),
];

/** Each key, and each value that its sentence takes, as in `try {digit}`. */
const wordingOf = (strings) =>
  Object.entries(strings).flatMap(([key, sentence]) => [
    key,
    ...new Set([...sentence.matchAll(/\{(\w+)/g)].map(([, name]) => `${key} {${name}}`)),
  ]);

function typesIn(file) {
  const program = ts.createProgram([file], { types: [], noLib: true });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

export async function publicNames() {
  const json = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
  const load = (path) => import(pathToFileURL(join(ROOT, path)));
  const { exports, scripts } = json("package.json");
  const [element, engine] = await Promise.all(
    [".", "./engine"].map((name) => load(exports[name].default)),
  );
  const { SudokuStepper } = element;
  const [{ events }] = json("dist/custom-elements.json").modules[0].declarations;
  const script = readFileSync(join(ROOT, "dist/sudoku-stepper.js"), "utf8");
  await engine.init();
  return {
    commands: Object.keys(scripts),
    files: readdirSync(join(ROOT, "dist")),
    "package exports": Object.keys(exports),
    "element exports": Object.keys(element),
    "element types": typesIn(join(ROOT, exports["."].types)),
    "engine exports": Object.keys(engine),
    "engine types": typesIn(join(ROOT, exports["./engine"].types)),
    Solver: [...membersOf(engine.Solver), ...Object.keys(new engine.Solver(".".repeat(16)))],
    Prover: membersOf(engine.Prover),
    PuzzleGenerator: membersOf(engine.PuzzleGenerator),
    members: membersOf(SudokuStepper),
    attributes: SudokuStepper.observedAttributes,
    events: events.map(({ name }) => name),
    "custom properties": [...new Set(script.match(/--sudoku-[\w-]+/g))],
    wording: wordingOf(SudokuStepper.strings),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await publicNames(), null, 2));
