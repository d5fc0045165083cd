// The samples here are frozen: people keep links, files and profiles. Add samples; change none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { site } from "../support/browser.js";
import {
  INKALA,
  SMALL,
  attributes,
  board,
  clipboard,
  editing,
  eventually,
  follow,
  load,
  open,
  openOptions,
  own,
  pick,
  position,
  press,
  save,
  says,
  shelved,
  stepper,
  view,
} from "./page.js";

const TALL = "1.....................4............2";
const PUZZLE_LINK = `#puzzle=${TALL}&box=3x2&strategy=mrv&find=all&panels=code+stack&language=java&step=1234&order=1&v=1`;
const LESSON_LINK = "#lesson=no-stop&language=python&step=17&order=1&v=1";
const BUG_LINK = "#puzzle=2.433412.3...234&bug=no-undo&language=cpp&step=9&order=1&v=1";
const RACE_LINK =
  "#puzzle=2.433412.3...234&strategy=candidates+mrv&mode=race&language=python&step=20&order=1&v=1";
const PREDICT_LINK = "#puzzle=2.433412.3...234&mode=predict&language=rust&step=12&order=1&v=1";
const SAVED = `{"version":1,"puzzle":"${TALL}","box":"3x2","undo":[{"puzzle":"2.433412.3...234"}],"text":"my notes","settings":{"strategy":"candidates","find":"all","mode":"step","bug":"","panels":"code tree"},"language":"cpp","captions":[{"at":"lock","text":"First <lock>"}]}`;
const EMBED =
  "embed.html?v=1&puzzle=2.433412.3...234&strategy=candidates&version=1&frame=0%3AStart%3A+%3Cb%3Ehere%3C%2Fb%3E&frame=backtrack%3AUndone";
const FIGURE_LINK =
  "#figure=NYtBCoQwDEVP024KwSZd6CKLHkVqhDLRSnUc8PQWcXaf_9472dvte10qjBCIgkcgAEAKVvMqO6dR1VD0Tkv6tIH2lLrnsrZyruMi_IL4GDaVSXiS2S0tN9gbHBo0XXTuV_Pxv7p4Aw&v=2";
const PROGRAM_LINK = `#reads=log&language=java&puzzle=${SMALL}&code=M1AwVDAEAA&v=2`;
const CHECKED_LINK =
  "#puzzle=2.433412.3...234&panels=code+stack+stats+tree&language=python&detail=lines&tab=tree&step=9&order=1&check=12gvhz1&v=3";
const CHECKED_PROGRAM_LINK =
  "#reads=log&language=python&puzzle=2.433412.3...234&panels=stack&code=M1AwVDAEAA&check=0wqetmp&v=3";
const PACKED_EMBED =
  "embed.html?v=2#figure=KyitqspJtTXSMzE2NjE00jPW09MzMjZRK0stKs7Mz7M1VEsrSsxNtc3JT85WNXZ01AYxAA&check=1ndt0qv";
/** The keys are those of `embed.html?mode=hand`, `?mode=predict` and `?lesson=mend` at the root of a site. */
const WORK = {
  "sudoku-stepper.work.1.1tedlaz":
    '{"code":"# mine","choices":{"language":null,"entry":null,"feed":null}}',
  "sudoku-stepper.work.1.1og1162":
    '[["try","reader",1,0,1,2],["clash","reader",0,0,1,2],["try","reader",1,0,1,1],["lock","reader",0,0,1,1]]',
  "sudoku-stepper.work.1.1rc4uh7": '[{"step":2,"given":{"clashes":false}}]',
};
const DOCUMENTS = {
  "sudoku-stepper.document.a": `{"version":2,"kind":"puzzle","name":"Tall","updated":1798000000000,"board":{"puzzle":"${TALL}","box":"3x2"},"undo":[{"puzzle":"2.433412.3...234"}],"redo":[],"text":"my notes","settings":{"strategy":"mrv","find":"first","mode":"step","bug":"","panels":"code"}}`,
  "sudoku-stepper.document.b": `{"version":2,"kind":"figure","name":"Locks","updated":1798000000000,"attributes":{"puzzle":"2.433412.3...234","range":"10-22","theme":"dark","version":"1"},"captions":[{"at":"lock","text":"A lock"}]}`,
  "sudoku-stepper.document.c": `{"version":2,"kind":"program","name":"My log","updated":1798000000000,"code":"0 1 1","reads":"log","language":"java","box":"","puzzle":"2.433412.3...234","entry":"","feed":""}`,
  "sudoku-stepper.language": "rust",
};
const TRACE = `{"format":"sudoku-stepper-trace","version":1,"order":1,"puzzle":"2.433412.3...234","box":"2x2","strategy":"backtracking","find":"first","bug":null,"from":2,"to":3}
{"step":2,"kind":"try","row":0,"col":1,"digit":1,"depth":0}
{"step":3,"kind":"lock","row":0,"col":1,"digit":1,"depth":0}
`;

const codeIn = (page) => stepper(page, "#code").evaluate((one) => one.code);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function reloadWith(page, json) {
  await page.evaluate((json) => localStorage.setItem("sudoku-stepper", json), json);
  await page.reload();
}

test("links of version 1 open at their step, and Share writes them again with a check", async (t) => {
  const links = [
    [LESSON_LINK, "#bugs", 17],
    [BUG_LINK, "#own-run", 9],
    [RACE_LINK, "#own-run", 20],
    [PREDICT_LINK, "#own-run", 12],
    [PUZZLE_LINK, "#own-run", 1234],
  ];
  const page = await open(t, LESSON_LINK);
  for (const [link, figure, step] of links) {
    await follow(page, link);
    await eventually(() => position(page, figure), step);
    const isInView = ({ y }) => y > 0 && y < 360;
    await eventually(async () => isInView(await stepper(page, figure).boundingBox()), true);
    await press(page, figure, "Share");
    await press(page, "#share", "Copy link");
    assert.equal(new URL(await clipboard(page)).hash.replace(/check=\w{7}&v=3$/, "v=1"), link);
    await press(page, "#share", "Close");
  }
  assert.deepEqual(await attributes(stepper(page, "#own-run")), {
    puzzle: TALL,
    box: "3x2",
    strategy: "mrv",
    pick: "first",
    find: "all",
    mode: "step",
    panels: "code stack",
    speed: "auto",
    language: "java",
  });
  await pick(page, "#own", "Edit");
  await press(page, "#editor", "Undo");
  assert.equal(await board(page), SMALL, "the puzzle from before a link is kept");
  assert.equal(new URL(page.url()).hash, "#own", "a reload must not undo that");
});

test("a damaged or newer link is refused by name, and loses nothing", async (t) => {
  const page = await editing(t);
  await load(page, INKALA);
  await eventually(() => board(page), INKALA);
  const before = await stored(page);
  const refusals = [
    [PUZZLE_LINK.slice(0, -14), /cut short/],
    [PUZZLE_LINK.replace("v=1", "v=4"), /newer Sudoku Stepper/],
    [own(SMALL.slice(1)), /\b15\b/],
    [own(SMALL, "&step=-1"), /step is "-1"/],
    [own(SMALL, "&step=99999999999999999999"), /step is "9+"/],
    [own(SMALL, "&strategy=<img src=x>"), /strategy is "<img src=x>"/],
    [own(SMALL, "&bug=no-box&find=all"), /needs find=first/],
    [own(SMALL, "&stpe=3"), /unknown field, "stpe"/],
    ["#lesson=constructor&v=1", /lesson is "constructor"/],
  ];
  for (const [link, message] of refusals) {
    await follow(page, link);
    await says(page, "#notice", message);
    assert.deepEqual(await stored(page), before);
  }
  await follow(page, own(SMALL, "&step=9&order=2"));
  await says(page, "#notice", /opens at the start/);
  assert.equal(await stepper(page, "#own-run").getAttribute("puzzle"), SMALL);
  assert.equal(await position(page, "#own-run"), 0);
  for (const [step, end] of [
    [5, "."],
    [6, ")."],
    [7, "%3E"],
    [8, "。"],
  ]) {
    await follow(page, own(SMALL, `&step=${step}`) + end);
    await eventually(() => position(page, "#own-run"), step);
  }
});

test("saved state of version 1 opens whole: its puzzle, undo list, text, settings, language and captions", async (t) => {
  const page = await editing(t);
  await reloadWith(page, SAVED);
  await page.reload();
  await eventually(() => board(page), TALL);
  assert.deepEqual(await shelved(page), ["My puzzle"]);
  assert.equal(await page.getByLabel("Puzzle text").inputValue(), "my notes");
  await pick(page, "#own", "Watch");
  const run = {
    puzzle: TALL,
    box: "3x2",
    strategy: "candidates",
    find: "all",
    panels: "code tree",
    language: "cpp",
  };
  const usual = { mode: "step", pick: "first", speed: "auto" };
  assert.deepEqual(await attributes(stepper(page, "#own-run")), { ...run, ...usual });
  await pick(page, "#own", "Edit");
  await press(page, "#editor", "Undo");
  assert.equal(await board(page), SMALL);

  await view(page, "Embed");
  assert.equal(await page.getByLabel("Text of caption 1").inputValue(), "First <lock>");
  assert.deepEqual(await attributes(stepper(page, "#preview")), { ...run, version: "1" });
});

test("links of version 2 open, with their figure or their program", async (t) => {
  const page = await open(t, FIGURE_LINK);
  await says(page, "#preview [part~=caption]", /^A lock$/);
  await says(page, "#preview [part~=active-line]", /write\(\)/);
  await follow(page, PROGRAM_LINK);
  await eventually(() => codeIn(page), "0 1 1");
  await press(page, "#code", "Replay");
  await eventually(() => stepper(page, "#code").evaluate((one) => one.length), 1);
});

test("links of version 3 and embed addresses of version 2 open", async (t) => {
  const page = await open(t, CHECKED_LINK);
  await says(page, "#own-run [part~=tabs] [aria-pressed=true]", /Search tree/);
  assert.equal(await position(page, "#own-run"), 9);
  await follow(page, CHECKED_PROGRAM_LINK);
  await eventually(() => codeIn(page), "0 1 1");
  await page.goto(new URL(PACKED_EMBED, page.url()).href);
  await says(page, "[part~=caption]", /^A lock$/);
});

test("a reader's moves, answers and code of version 1 open", async (t) => {
  const page = await open(t, `${await site(DIST)}embed.html`);
  await page.evaluate((all) => void Object.assign(localStorage, all), WORK);
  const read = async (query, member) => {
    await page.goto(new URL(query, page.url()).href);
    return stepper(page, "main").evaluate(
      (one, member) => one.ready.then(() => one[member]),
      member,
    );
  };
  assert.deepEqual(await read("?mode=hand", "stats"), {
    tries: 2,
    clashes: 1,
    locks: 1,
    backtracks: 0,
  });
  assert.equal((await read("?mode=predict", "score")).right, 1);
  assert.equal(await read("?lesson=mend", "code"), "# mine");
});

test("documents of version 2 open", async (t) => {
  const page = await editing(t);
  await page.evaluate((all) => void Object.assign(localStorage, all), DOCUMENTS);
  await page.reload();
  await eventually(() => board(page), TALL);
  await pick(page, "#own", "Watch");
  await says(page, "[part~=code]", /fn solve[^]*fewest/);
  await view(page, "Embed");
  await says(page, "#preview [part~=caption]", /^A lock$/);
  assert.equal(await position(page, "#preview"), 11);
  await view(page, "Your code");
  await eventually(() => codeIn(page), "0 1 1");
  assert.deepEqual(await stored(page), DOCUMENTS);
});

test("what can't be read is left as it is, and said so even on arrival by a link", async (t) => {
  const page = await open(t, own(SMALL, "&step=3&order=2"));
  for (const [json, message] of [
    [SAVED.replace('"version":1', '"version":3'), /newer/],
    [SAVED.slice(0, 50), /damaged/],
  ]) {
    await reloadWith(page, json);
    await says(page, "#notice", message);
    await says(page, "#notice", /opens at the start/);
    assert.equal((await stored(page))["sudoku-stepper"], json);
  }
  assert.ok((await shelved(page)).includes("Saved work that can’t be opened"));
  assert.equal(String(await save(page, "Download", ".shelf")), SAVED.slice(0, 50));
});

test("an embed address of version 1 opens, with its captions as text", async (t) => {
  const page = await open(t, `${EMBED}&onclick=alert(1)`);
  await says(page, "[part~=caption]", /^Start: <b>here<\/b>$/);
  assert.deepEqual(await attributes(stepper(page, "main")), {
    puzzle: SMALL,
    strategy: "candidates",
    version: "1",
  });
  await press(page, "main", "Next");
  await says(page, "[part~=caption]", /^Undone$/);
  await page.goto(page.url().replace("v=1", "v=3"));
  await says(page, "[role=alert]", /format "3"/);
});

test("a trace of version 1 is written as it always was", async (t) => {
  const page = await open(t, own(SMALL));
  await view(page, "Embed");
  await pick(page, "#outputs", "Events");
  await openOptions(page);
  await page.getByLabel("First step shown").fill("2");
  await page.getByLabel("Last step shown").fill("3");
  const lines = (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  assert.deepEqual(lines(String(await save(page, "Save JSON Lines"))), lines(TRACE));
});
