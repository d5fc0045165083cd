// Reads the public names of a built checkout. After a release, this renews names.json with those
// that the user docs show:
//   node tests/released/read.js > tests/released/names.json
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOT } from "../../tools/shell.js";

const isOurs = (owner) => /^class/.test(owner) && owner.name !== "HTMLElement";
const membersOf = (owner) => [
  ...Object.getOwnPropertyNames(owner.prototype),
  ...[Object.getPrototypeOf(owner)].filter(isOurs).flatMap(membersOf),
];

export async function publicNames() {
  const json = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
  const load = (path) => import(pathToFileURL(join(ROOT, path)));
  const { exports, scripts } = json("package.json");
  const [{ SudokuStepper }, engine] = await Promise.all(
    ["./code", "./engine"].map((name) => load(exports[name].default)),
  );
  const [{ events }] = json("dist/custom-elements.json").modules[0].declarations;
  const script = readFileSync(join(ROOT, "dist/sudoku-stepper.js"), "utf8");
  await engine.init();
  return {
    commands: Object.keys(scripts),
    files: readdirSync(join(ROOT, "dist")),
    "package exports": Object.keys(exports).map((name) => name.replace(".", "sudoku-stepper")),
    "engine exports": Object.keys(engine),
    Solver: [...membersOf(engine.Solver), ...Object.keys(new engine.Solver(".".repeat(16)))],
    Prover: membersOf(engine.Prover),
    PuzzleGenerator: membersOf(engine.PuzzleGenerator),
    members: membersOf(SudokuStepper),
    attributes: SudokuStepper.observedAttributes,
    events: events.map(({ name }) => name),
    "custom properties": [...new Set(script.match(/--sudoku-[\w-]+/g))],
    wording: Object.keys(SudokuStepper.strings),
  };
}

/** Those of the names that stand in this Markdown as code. */
export function documented(names, markdown) {
  const code = markdown.match(/```[^]*?```|`[^`\n]+`/g).join(" ");
  const isShown = (name) =>
    new RegExp(`(?<![\\w-])${name.replace(/[.*]/g, "\\$&")}(?![\\w-])`).test(code);
  const kept = Object.entries(names).map(([kind, all]) => [
    kind,
    [...new Set(all)].filter(isShown),
  ]);
  return Object.fromEntries(kept);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pages = readdirSync(join(ROOT, "docs")).filter((file) =>
    /(?<!architecture)\.md$/.test(file),
  );
  const markdown = pages.map((page) => readFileSync(join(ROOT, "docs", page), "utf8")).join("\n");
  console.log(JSON.stringify(documented(await publicNames(), markdown), null, 2));
}
