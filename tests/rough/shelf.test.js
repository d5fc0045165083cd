// A seeded random user with two tabs, links, reloads, Back, double clicks and a full storage. Nothing that
// they type may go out of reach, unless they delete it. ROUGH_ACTIONS and ROUGH_SEED give a longer or another run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import {
  board,
  cell,
  eventually,
  follow,
  newTab,
  open,
  own,
  pick,
  press,
  says,
  started,
} from "../playground/page.js";
import { fillStorage, freeStorage, site } from "../support/browser.js";
import { generate, line } from "../support/engine.js";
import { seeded } from "../support/random.js";

const ACTIONS = Number(process.env.ROUGH_ACTIONS ?? 400) / 4;
const below = seeded(Number(process.env.ROUGH_SEED ?? 1));
const oneOf = (list) => list[below(list.length)];
const newPuzzle = () => line(generate({ size: oneOf([4, 6]), seed: below(1e9) }).cells);

/** Each document on the shelf, as the boards and texts that opening it and undoing reach. */
const reachable = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(".document."))
      .map(([, json]) => JSON.parse(json))
      .flatMap(({ board, undo = [], redo = [], text, code, task, name, captions = [] }) => [
        ...[board, ...undo, ...redo].map((one) => one?.puzzle),
        ...captions.map((caption) => caption.text),
        text,
        code,
        task,
        name,
      ]),
  );

test(`${ACTIONS} random actions in two tabs lose nothing`, async (t) => {
  const first = await open(t, `${await site(DIST)}#own`);
  await started(first);
  const tabs = [first, await newTab(first)];
  const typed = new Set();
  const handedIn = [];
  let tries = 0;
  const forget = (...values) => values.forEach((value) => typed.delete(value));
  const toDesk = async (page) => {
    if (!(await page.locator("#own").count())) await follow(page, "own");
    await pick(page, "#own", "Edit");
  };
  const toSource = async (page, name) => (await toDesk(page), pick(page, "#source", name));
  const toShelf = async (page) => {
    await toDesk(page);
    if (!(await page.locator(".shelf ul").count())) await page.locator(".shelf > button").click();
  };
  /** Whatever this takes away, the user meant to. */
  async function deleting(page, work) {
    const before = await reachable(page);
    await work();
    const after = await reachable(page);
    forget(...before.filter((value) => !after.includes(value)));
  }

  const actions = {
    async type(page) {
      await toDesk(page);
      const isUndone = await page.getByRole("button", { name: "Redo" }).isEnabled();
      const [before, type] = [
        await board(page),
        () => cell(page, below(16)).press(String(1 + below(4))),
      ];
      // Typing after Undo gives up what was undone, as in any editor.
      await (isUndone ? deleting(page, type) : type());
      if ((await board(page)) !== before) typed.add(await board(page));
    },
    async paste(page, count) {
      await toSource(page, "Paste");
      const [puzzle, box] = [newPuzzle(), page.getByLabel("Puzzle text")];
      await deleting(page, () => box.fill(`# Note ${count}\n${puzzle}`));
      await press(page, "#source", "Load");
      await eventually(() => board(page), puzzle);
      typed.add(puzzle).add(`# Note ${count}\n${puzzle}`);
    },
    async note(page, count) {
      await toSource(page, "Paste");
      await deleting(page, () => page.getByLabel("Puzzle text").fill(`Half typed ${count}`));
      typed.add(`Half typed ${count}`);
    },
    async preset(page) {
      await toSource(page, "Presets");
      await page.locator(".presets button").nth(below(4)).click();
    },
    async undo(page) {
      await toDesk(page);
      await cell(page, 0).press(oneOf(["ControlOrMeta+Z", "ControlOrMeta+Z", "ControlOrMeta+Y"]));
    },
    async rename(page, count) {
      await toDesk(page);
      await deleting(page, () => page.getByLabel("Name", { exact: true }).fill(`Name ${count}`));
      typed.add(`Name ${count}`);
    },
    async choose(page) {
      await toShelf(page);
      const all = await page.locator(".shelf .open").all();
      await all[below(all.length || 1)]?.click();
    },
    async remove(page) {
      await toShelf(page);
      const all = await page.getByRole("button", { name: /^Delete / }).all();
      const remove = async () => {
        await all[below(all.length)].click({ clickCount: 1 + below(2) });
        assert.equal(await page.getByRole("button", { name: /^Delete / }).count(), all.length - 1);
      };
      if (all.length && below(2)) await deleting(page, remove);
      else if (all.length) await remove().then(() => press(page, "#notice", "Undo"));
    },
    async caption(page, count) {
      await follow(page, `lesson=classic&step=${count}&v=1`);
      await press(page, "#figure-billion", "Embed or save");
      if (await page.locator(".pinned").count()) await page.locator("#pin").click();
      await page.getByRole("button", { name: /^Pin a caption/ }).click();
      await page.locator(".pinned input:focus").fill(`Caption ${count}`);
      typed.add(`Caption ${count}`);
    },
    async program(page, count) {
      await follow(page, "code");
      if (below(2)) await press(page, "#code", "New");
      const code = `function solve(board) { board[0][2] = ${count}; }`;
      await deleting(page, () => page.locator(".cm-content").fill(code));
      typed.add(code);
      // Whatever comes next may cut the run short.
      await press(page, "#code", "Run");
    },
    async homework(page, count) {
      await follow(page, "homework");
      await deleting(page, () => page.getByLabel("The task").fill(`Task ${count}`));
      typed.add(`Task ${count}`);
      await page.getByRole("button", { name: "Add a puzzle" }).click({ clickCount: 1 + below(2) });
    },
    /** Whatever comes next may cut the marking short, and no file may be lost by that. */
    async mark(page, count) {
      await follow(page, "mark");
      const buffer = Buffer.from(`function solve(board) { board[0][2] = ${count}; }`);
      await page
        .locator("#class-files")
        .setInputFiles({ name: `${count}.js`, mimeType: "", buffer });
      handedIn.push(`${count}.js`);
      const names = () => page.locator("#mark [scope=row]").allTextContents();
      await eventually(async () => (await names()).sort(), handedIn.sort());
    },
    async blank(page) {
      await toSource(page, "Blank");
      await page
        .locator("#source")
        .getByRole("button", { name: "4×4" })
        .click({ clickCount: 1 + below(2) });
    },
    async byHand(page) {
      await follow(page, "hand");
      await says(page, "#figure-hand .tally", new RegExp(`^${tries} tr`));
      const digits = await page.locator("#figure-hand .digits button:not([aria-disabled])").all();
      if (!digits.length) return press(page, "#figure-hand", "Back out");
      await oneOf(digits).click();
      tries++;
    },
    /** Both tabs add to their programs while there is no room, and then there is. */
    async fullStorage(_, count) {
      const codes = tabs.map(
        (_, at) => `// Tab ${at}, while full, at ${count}. ${"x".repeat(99 + 2 * count)}`,
      );
      for (const tab of tabs)
        await follow(tab, "code").then(() => tab.locator(".cm-content").waitFor());
      await deleting(first, async () => {
        await fillStorage(first);
        for (const [at, tab] of tabs.entries()) {
          await eventually(() => tab.evaluate(() => Object.keys(localStorage).join()), /filler/);
          await tab.locator(".cm-content").fill(codes[at]);
          await says(tab, "#notice", /won’t store/);
        }
        // Only the other tab hears that there is room. Its write is then what tells the first.
        await freeStorage(first);
        await eventually(async () => (await reachable(first)).includes(codes[1]), true);
        await eventually(async () => (await reachable(first)).includes(codes[0]), true);
      });
      for (const code of codes) typed.add(code);
    },
    async language(page) {
      await follow(page, "start");
      await page.locator("#start [part~=language]").selectOption(oneOf(["cpp", "java", "rust"]));
    },
    link: (page) => follow(page, own(newPuzzle(), "&strategy=mrv&language=rust&step=2")),
    reload: (page) => page.reload().then(() => started(page)),
    back: (page) => page.evaluate(() => window.navigation.canGoBack && void history.back()),
    forward: (page) => page.evaluate(() => history.forward()),
  };

  // The shelf and the field for a name appear with the first piece of work.
  await actions.paste(first, -1);
  const history = [];
  let namesLeft = [];
  for (let count = 0; count < ACTIONS; count++) {
    // Each has its turn before any has another, so that a short run meets them all.
    if (!namesLeft.length) namesLeft = Object.keys(actions);
    const [[name], page] = [namesLeft.splice(below(namesLeft.length), 1), oneOf(tabs)];
    history.push(name);
    await page.bringToFront();
    await actions[name](page, count);
    await page
      .evaluate(() => new Promise((resolve) => setTimeout(requestAnimationFrame, 30, resolve)))
      .catch(() => {});
    await started(page);
    const kept = await reachable(page);
    assert.deepEqual(
      [...typed].filter((value) => !kept.includes(value)),
      [],
      `After ${history.slice(-6)}`,
    );
    if (await page.locator("#notice .undo").count()) await press(page, "#notice .undo", "Dismiss");
  }
  assert.ok(typed.size > ACTIONS / 10);

  await toShelf(first);
  const puzzles = await first.evaluate(() =>
    Object.values(localStorage).filter((json) => json.includes('"kind":"puzzle"')),
  );
  assert.equal(await first.locator(".shelf .open").count(), puzzles.length, "each is on the list");
});
