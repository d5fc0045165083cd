// The two tutorials: their code is run, and it does what their figures and their prose say.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runAlone, skipWithout } from "../listings/toolchains.js";
import { errorsHeard, visit } from "../support/browser.js";
import { PUZZLES, Solver, line, solve } from "../support/engine.js";
import { HOME, allReady } from "../support/page.js";
import { audit } from "../support/audit.js";

const codeOf = (page, id) => page.locator(`#${id}`).evaluate((one) => one.code ?? one.textContent);
const locksOf = (puzzle, options) =>
  [...new Solver(puzzle, options)].flatMap(({ kind, row, col, digit }) =>
    kind === "lock" ? `${row} ${col} ${digit}` : [],
  );

async function read(t, name, options) {
  const page = await visit(t, `${HOME}${name}.html`, options);
  await allReady(page);
  return page;
}

test(
  "the guide's twelve lines place the figure's digits",
  { skip: skipWithout("python") },
  async (t) => {
    const page = await read(t, "guide");
    const code = await codeOf(page, "first");
    assert.equal(code.trimEnd().split("\n").length, 12);
    const logged = code.replace("= num", "= num; print(r, c, num)");
    const grid = JSON.stringify(
      PUZZLES.backtrack.match(/.{4}/g).map((row) => [...row].map((one) => +one || 0)),
    );
    const printed = await runAlone(
      "python",
      `${await codeOf(page, "helpers")}\n${logged}\nsolve(${grid})`,
    );
    assert.deepEqual(printed.trim().split("\n"), locksOf(PUZZLES.backtrack));
  },
);

test(
  "the blog's solver works by value, fails by reference, and is mended",
  { skip: skipWithout("cpp") },
  async (t) => {
    const page = await read(t, "blog");
    const rows = PUZZLES.classic.match(/.{9}/g).map((row) => `{'${[...row].join("','")}'}`);
    const run = async (code) => {
      const logged = code.replace(
        "= ch;",
        "= ch; std::cout << r << ' ' << c << ' ' << ch << '\\n';",
      );
      const main = `int main() { Board board = {${rows}}; std::cout << solve(board); }`;
      return (
        await runAlone(
          "cpp",
          `#include <iostream>\n#include <set>\n#include <vector>\n${logged}\n${main}`,
        )
      ).split("\n");
    };
    const strategy = "candidates";
    const solved = [
      ...locksOf(PUZZLES.classic, { strategy }),
      ...line(solve(PUZZLES.classic).solution).match(/.{9}/g),
      "1",
    ];
    const shared = await codeOf(page, "shared");
    assert.deepEqual(await run(await codeOf(page, "copied")), solved);
    assert.deepEqual(await run(shared), [
      ...locksOf(PUZZLES.classic, { strategy, bug: "no-undo" }),
      "0",
    ]);
    assert.deepEqual(
      await run(shared.replace(/return false;\n}\n$/, `${await codeOf(page, "mend")} $&`)),
      solved,
    );
  },
);

for (const [name, colorScheme, width] of [
  ["guide", "light", 700],
  ["guide", "dark", 320],
  ["blog", "dark", 700],
  ["blog", "light", 320],
]) {
  test(`each cue of the ${name} works, and axe finds nothing: ${colorScheme}, ${width} px`, async (t) => {
    const page = await read(t, name, { colorScheme, viewport: { width, height: 800 } });
    const cues = await page.locator("sudoku-cue").all();
    assert.ok(cues.length >= 5);
    for (const cue of cues) {
      const [shown, wanted] = await cue.evaluate(async (one) => {
        const { figure } = one;
        const at = one.getAttribute("at");
        await figure.seek(at ?? 1);
        const place = figure.position;
        await figure.seek(1);
        await one.act();
        return [
          [figure.position, figure.getAttribute("highlight")],
          [place, one.getAttribute("highlight")],
        ];
      });
      assert.deepEqual(shown, wanted);
    }
    await audit(page);
    assert.deepEqual(await errorsHeard(page), []);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test("on a phone either way up, the guide's board leaves the active sentence clear", async (t) => {
  for (const [width, height] of [
    [375, 667],
    [667, 375],
  ]) {
    const page = await read(t, "guide", { viewport: { width, height } });
    for (const cue of await page.locator("sudoku-cue[scroll]").all()) {
      await cue.evaluate((one) =>
        scrollBy(0, one.getBoundingClientRect().top - innerHeight / 2 + 20),
      );
      const [words, board] = [await cue.boundingBox(), await page.locator("#second").boundingBox()];
      assert.ok(words.y >= board.y + board.height || words.x >= board.x + board.width);
      assert.ok(board.y >= 0 && board.y + board.height <= height, JSON.stringify(board));
    }
  }
});
