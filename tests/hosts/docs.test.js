// The authors' docs: the recipes stand in the examples, the samples run, and the tables are whole.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/shell.js";
import { ATTRIBUTES } from "../../www/options/attributes.js";
import { REGISTRY } from "../support/figure.js";
import { allReady, open, part, press, set, shows, text } from "../support/page.js";
import { errorsHeard } from "../support/browser.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const [guide, reference, recipes] = ["embedding", "reference", "recipes"].map((page) =>
  read(`docs/${page}.md`),
);
const sections = Object.fromEntries(
  (reference + guide).split(/^#+ /m).map((section) => [section.split("\n")[0], section]),
);
const blocks = (markdown) =>
  [...markdown.matchAll(/^(.*)\n\n```(\w+)\n([^]*?)\n```$/gm)].map(([, lead, language, code]) => ({
    lead,
    language,
    code,
  }));

function sourceOf(path) {
  if (!path.endsWith(".ipynb")) return read(path);
  const { cells } = JSON.parse(read(path));
  return cells.map(({ source }) => source.join("")).join("\n");
}

test("each recipe stands in the example that it links to, and each example has one", () => {
  const unindented = (code) => `\n${code.replace(/^ +/gm, "")}\n`;
  const examples = new Set();
  for (const { lead, code } of blocks(recipes).filter(({ language }) => language !== "sh")) {
    const [, path, example] = /\(\.\.\/(examples\/(\w+)\/\S+)\):$/.exec(lead) ?? [];
    assert.ok(path, `No example is named for:\n${code}`);
    assert.ok(unindented(sourceOf(path)).includes(unindented(code)), `${path} lacks:\n${code}`);
    examples.add(example);
  }
  const folders = readdirSync(join(ROOT, "examples"), { withFileTypes: true });
  const names = folders.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  assert.deepEqual([...examples].sort(), names.sort());

  const { name, version } = JSON.parse(read("package.json"));
  assert.ok(recipes.includes(`/${name}-${version}.tgz`));
});

/** What each section's HTML sample must do. */
const SAMPLES = {
  "A first figure": (page) => shows(page, "caption", "1 clashes at (2,2)"),
  async Attributes(page) {
    await page.waitForFunction(() => window.el.playing && window.el.position > 10);
    await shows(page, "counter", "/ 40");
    await part(page, "stack").waitFor();
  },
  async "Your captions"(page) {
    await shows(page, "counter", "1 / 4");
    await press(page, "Next");
    assert.match(await text(page, "caption"), /only a guess/);
    const { row, col, digit } = await page.evaluate(() => window.el.event);
    assert.deepEqual([row, col, digit], [2, 0, 1]);
  },
  async "Your listing"(page) {
    await shows(page, "active-line", "if ok(");
    await shows(page, "variables", "n = 1 ok → false");
  },
  async Cues(page) {
    await press(page, "the first guess");
    await page.waitForFunction(() => window.el.position === 6 && window.el.highlight === "row:2");
  },
  async Members(page) {
    await page.locator("#kind", { hasText: "start" }).waitFor();
    await press(page, "Show the first backtrack");
    await page.locator("#kind", { hasText: "backtrack" }).waitFor();
    assert.equal(await page.evaluate(() => window.el.stats.backtracks), 1);
  },
  async Styling(page) {
    const style = (element) => ({ ...getComputedStyle(element) });
    const { borderRadius, fontFamily } = await part(page, "widget").evaluate(style);
    assert.deepEqual([borderRadius, fontFamily], ["0px", "Georgia, serif"]);
    const next = await page.getByRole("button", { name: "Next", exact: true }).evaluate(style);
    assert.equal(next.backgroundColor, "rgb(0, 128, 128)");
  },
  async Translation(page) {
    await allReady(page);
    await shows(page, "caption", "Versuche 1 in (0,1).");
    assert.deepEqual(
      (await page.getByRole("button", { name: /Seguir|Weiter|Suivant/ }).allInnerTexts()).map(
        (name) => name.trim(),
      ),
      ["Seguir", "Weiter", "Suivant"],
    );
  },
  async Iframe(page) {
    await shows(page.frameLocator("iframe"), "code", "fn solve");
    await page.waitForFunction(() => {
      const frame = document.querySelector("iframe");
      return frame.height > 300 && frame.contentDocument.body.scrollHeight <= frame.height;
    });
  },
};

for (const [heading, section] of Object.entries(sections)) {
  for (const { code } of blocks(section).filter(({ language }) => language === "html")) {
    test(`the sample under "${heading}" runs`, async (t) => {
      const page = await open(t, code);
      await SAMPLES[heading](page);
      const errors = await errorsHeard(page);
      assert.deepEqual(errors, []);
    });
  }
}

test("the sample of members shows the opening step even if it runs late", async (t) => {
  const [{ code }] = blocks(sections.Members);
  const late = code.replace('<script type="module">', "$& await window.el.ready;");
  await SAMPLES.Members(await open(t, late));
});

test("the policy on show is enough", async (t) => {
  const [name, policy] = blocks(sections["Content Security Policy"])[0].code.split(": ");
  // The addition is for the test page's own icon.
  const headers = { [name]: `${policy}; img-src data:` };
  const page = await open(t, "<sudoku-stepper></sudoku-stepper>", { headers });
  await press(page, "Next");
  await shows(page, "counter", "2 / 7");
});

/** The names in the first column of the tables with this heading, here and in the page on your code. */
function listed(heading) {
  const pages = reference + read("docs/your-code.md");
  const tables = pages.match(new RegExp(`^\\| ${heading} +\\|.*\\n(\\|.*\\n)+`, "gm"));
  const cells = tables
    .join("")
    .split("\n")
    .map((row) => row.split("|")[1] ?? "");
  return [...new Set(cells.flatMap((cell) => cell.match(/(?<=`)[\w-]+/g) ?? []))].sort();
}

test("the tables name every attribute, lesson, member, event and CSS property", () => {
  const [element] = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations;
  const unique = (names) => [...new Set(names)].sort();
  const namesOf = (list) => unique(list.map(({ name }) => name));
  assert.deepEqual(listed("attribute"), unique(Object.keys(ATTRIBUTES)));
  assert.deepEqual(listed("lesson"), unique(Object.keys(REGISTRY.lessons)));
  assert.deepEqual(listed("member"), namesOf(element.members));
  assert.deepEqual(listed("event"), namesOf(element.events));
  assert.deepEqual(listed("property"), unique(read("dist/index.js").match(/--sudoku-[\w-]+/g)));
});

test("the tables name every panel and part", async (t) => {
  const page = await open(t, `<sudoku-stepper panels="?"></sudoku-stepper>`);
  const [, panels] = /one of: (.*)\./.exec(await text(page, "error"));
  assert.deepEqual(listed("panel"), panels.split(", ").sort());

  const parts = new Set();
  for (const lesson of ["no-undo", "race", "predict", "hand"]) {
    await set(page, { lesson, panels: lesson === "race" ? "" : panels });
    if (lesson === "no-undo") await press(page, "Open the flame chart");
    const lists = await page.locator("[part]").evaluateAll((all) => all.map((at) => [...at.part]));
    for (const name of lists.flat()) parts.add(name);
  }
  assert.deepEqual(listed("part"), [...parts].sort());
});
