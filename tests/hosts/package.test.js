// The tarball, installed in an empty project.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/shell.js";
import { emptyFolder, exec, install } from "./project.js";
import { ready, site, stepWalkthrough, visit } from "./visit.js";

const folder = await install(emptyFolder());
const [, OLDEST] = /TypeScript (\d+\.\d+) or later/.exec(
  readFileSync(join(ROOT, "docs/recipes.md"), "utf8"),
);
await install(folder, `typescript@${OLDEST}`);
const installed = join(folder, "node_modules/sudoku-stepper");
const readJson = (file) => JSON.parse(readFileSync(join(installed, file), "utf8"));

/** What a module prints. It fails if the process doesn't end by itself. */
const node = (program) =>
  exec(folder, process.execPath, ["--input-type=module", "-e", program], { timeout: 60_000 });

test("the engine works in Node", async () => {
  const output = await node(`
    import { init, Solver, generate, parse, solve } from "sudoku-stepper/engine";
    await init();
    const [puzzle] = parse("2.433412.3...234");
    console.log([...new Solver(puzzle)].length, solve(generate({ size: 9, seed: 7 })).status);`);
  assert.equal(output, "46 unique\n");
});

test("the element imports on a server, twice, and lets the process end", async () => {
  const output = await node(`
    const globals = () => Object.getOwnPropertyNames(globalThis);
    const first = await import("sudoku-stepper");
    const second = await import(import.meta.resolve("sudoku-stepper") + "?again");
    console.log(first.SudokuStepper !== second.SudokuStepper, second.SudokuStepper.strings.next);
    console.log((await import("sudoku-stepper/core")).SudokuStepper.strings.play);
    console.log(globals().filter((name) => /^(window|document|HTMLElement|customElements)$/.test(name)));`);
  assert.equal(output, "true Next\nPlay\n[]\n");
});

test("a translation imports on a server, and reaches the element where there is one", async () => {
  const output = await node(`
    await import("sudoku-stepper/locales/zh");
    const element = { addLocale: ({ next }) => console.log(next) };
    globalThis.customElements = { whenDefined: async () => element };
    await import("sudoku-stepper/locales/es");`);
  assert.equal(output, "Seguir\n");
});

const RIGHT_USE = `
  import "sudoku-stepper/locales/es";
  import { SudokuStepper, type StepDetail } from "sudoku-stepper";
  import { SudokuStepper as Core } from "sudoku-stepper/core";
  import { init, parse, solve, Solver, type StepEvent } from "sudoku-stepper/engine";

  await init();
  const [puzzle] = parse("2.433412.3...234");
  const event: StepEvent | null = new Solver(puzzle, { strategy: "mrv" }).step();
  if (event?.kind === "clash") console.log(event.conflicts[0].unit, solve(puzzle).status);

  SudokuStepper.strings = Core.strings = { next: "Weiter" };
  const element = document.createElement("sudoku-stepper");
  element.puzzle = "12343412432121..";
  element.loop = true;
  element.error?.message.trim();
  await element.seek(element.position + 1);
  element.addEventListener("sudoku-step", ({ detail }) => detail satisfies StepDetail);
  element.addEventListener("sudoku-error", ({ detail }) => detail.message.trim());`;

const WRONG_USES = [
  `new Solver("", { strategy: "guesswork" });`,
  `new Solver("").step()?.conflicts;`,
  `solve("").status === "solved";`,
  `SudokuStepper.strings = { nxet: "Weiter" };`,
  `document.createElement("sudoku-stepper").seek([3]);`,
  `document.createElement("sudoku-stepper").position = 3;`,
  `document.addEventListener("sudoku-step", ({ detail }) => detail.position.trim());`,
];

for (const [version, home, module, resolution] of [
  [OLDEST, folder, "nodenext", "nodenext"],
  ["ours", ROOT, "esnext", "bundler"],
]) {
  test(`strict TypeScript (${version}, ${resolution}) takes right uses and refuses each wrong one`, async () => {
    const imports = `import { SudokuStepper } from "sudoku-stepper"; import { Solver, solve } from "sudoku-stepper/engine";`;
    writeFileSync(join(folder, "right.ts"), RIGHT_USE);
    writeFileSync(join(folder, "wrong.ts"), [imports, ...WRONG_USES].join("\n"));
    const args = [
      join(home, "node_modules/typescript/bin/tsc"),
      ...["--strict", "--noEmit", "--target", "es2022", "--module", module],
      ...["--moduleResolution", resolution, "right.ts", "wrong.ts"],
    ];
    const report = await exec(folder, process.execPath, args).catch((error) => error.stdout);
    const places = report.match(/^\S.*?(?=,\d+\): error|: )/gm);
    const expected = WRONG_USES.map((_, at) => `wrong.ts(${at + 2}`);
    assert.deepEqual(places, expected, report);
  });
}

test("the manifest lists the attributes and members of the real element", async (t) => {
  const [{ path, declarations }] = readJson(readJson("package.json").customElements).modules;
  const [{ tagName, attributes, members }] = declarations;
  writeFileSync(
    join(installed, "test.html"),
    `<!doctype html><script type="module" src="${path}"></script><${tagName}></${tagName}>`,
  );
  const page = await visit(t, `${await site(installed)}test.html`);
  await ready(page);
  const [observed, own] = await page.evaluate(() => [
    window.el.constructor.observedAttributes,
    Object.getOwnPropertyNames(window.el.constructor.prototype),
  ]);
  const names = (list) => [...new Set(list.map(({ name }) => name))].sort();
  assert.deepEqual(names(attributes), observed.toSorted());
  const isMember = (name) => !observed.includes(name) && !/^constructor$|Callback$/.test(name);
  assert.deepEqual(names(members.filter((member) => !member.static)), own.filter(isMember).sort());
});

test("dist/ works as a static site under a sub-path", async (t) => {
  const dist = `${await site(folder)}node_modules/sudoku-stepper/dist/`;
  const playground = await visit(t, dist);
  await stepWalkthrough(playground);
  // The playground's own script adds this menu.
  await playground.getByText("Share or reuse").first().waitFor();
  await stepWalkthrough(await visit(t, `${dist}embed.html?lesson=walkthrough`));
});
