// A teacher sets homework, a student does it, and the teacher marks the class's files.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { DIST } from "../../tools/bundle.js";
import { audit } from "../support/audit.js";
import { downloaded, site } from "../support/browser.js";
import { ASSIGNED, PROGRAMS, TYPED, mutate } from "../support/programs.js";
import {
  CLASSIC,
  attributes,
  eventually,
  newTab,
  open,
  press,
  save,
  says,
  started,
  stepper,
} from "./page.js";

const HOME = await site(DIST);
const JS = PROGRAMS["textbook.js"];
const BOASTS = `${JS}\nfunction solveAll(board) {\n  solve(board);\n  return true;\n}\n`;
const NO_UNDO = mutate("textbook.js", "      board[row][col] = 0;\n", "");
const STARTER = "function solve(board) {\n  return true;\n}\n";
const TASK = "Write solve(board).\n\nUse <b>backtracking</b> & recursion.";
const PUZZLES = `${ASSIGNED.solvable}\n${ASSIGNED.unsolvable}`;

const fileOf = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
const zipOf = (files) =>
  fileOf(
    "class.zip",
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );
const add = (page, ...files) => page.locator("#class-files").setInputFiles(files);
/** Each row's cells, joined. A group's heading is a row too. */
const table = (page) =>
  page
    .locator("#mark tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.slice(0, 28)).join("|")),
    );

async function setting(t, address = `${HOME}#homework`, options) {
  const page = await open(t, address, options);
  await page.locator("#code [part~=language]").selectOption("javascript");
  await page.locator(".cm-content").fill(STARTER);
  await page.getByLabel("The task").fill(TASK);
  await page.getByLabel("Your puzzles").fill(PUZZLES);
  return page;
}

async function offered(page, button, label = button) {
  await press(page, "#homework", button);
  const text = await page.getByLabel(label, { exact: true }).inputValue();
  await press(page, "#share", "Close");
  return text;
}

/** A real drop, of files or folders on the disk. */
async function drop(page, target, files) {
  const session = await page.context().newCDPSession(page);
  await target.evaluate((one) => one.scrollIntoView());
  const { x, y } = await target.boundingBox();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: x + 9,
      y: y + 9,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

test("a student gets the task, sees which puzzles pass, and downloads their program", async (t) => {
  const page = await setting(t);
  await page.getByLabel("Help that a student").selectOption("symptom");
  await page.reload();
  await says(page, "#homework", /2 puzzles, 1 with no solution/);
  await audit(page);
  const link = await offered(page, "Get the link", "Link");
  await page.getByLabel("The task").fill("Corrected.");
  await page.locator(".cm-content").fill(`// Corrected.\n${STARTER}`);
  await page.getByLabel("The function that must").fill("solveAll");
  const corrected = await offered(page, "Get the link", "Link");
  await press(page, "#code", "New");
  await page.getByLabel("Your puzzles").fill("2.433412.3...234");
  const other = await offered(page, "Get the link", "Link");

  await page.goto(link);
  assert.equal(await page.locator("[part=task] p").innerText(), TASK);
  await press(page, "main", "Run");
  await says(page, ".assigned", /passes 0 of the task's 2 puzzles/);
  await page.locator(".cm-content").fill(BOASTS);
  await press(page, "main", "Run");
  await says(
    page,
    "[part=report]",
    /reports success on a puzzle that has no solution.*passes 1 of/,
  );
  assert.equal(await page.locator("[part=help]").count(), 0);
  await page.getByRole("button", { name: /^Puzzle 2: not passed/ }).press("Enter");
  await eventually(() => page.evaluate(() => window.el.board.slice(0, 3).join()), "5,3,1");
  await audit(page);
  await page.reload();
  assert.equal(
    `${await downloaded(page, () => press(page, "main", "Download my program"))}`,
    BOASTS,
  );

  await page.goto("about:blank");
  await page.goto(corrected);
  await says(page, "[part=task]", /Corrected/);
  assert.equal(await page.evaluate(() => window.el.code), BOASTS);
  // A whole new program is still held to the teacher's function, and no menu offers another.
  await page.locator(".cm-content").fill(PROGRAMS["tables.js"]);
  await press(page, "main", "Run");
  await says(page, "[part=report]", /nothing by the name that was chosen: solveAll$/);

  await page.goto(other);
  await says(page, "[part=task]", /passes every puzzle/);
  assert.deepEqual(await page.evaluate(() => [window.el.code, window.el.board.length]), ["", 16]);
  await page.evaluate(() => Object.assign(window.el, { language: "rust", code: "fn main() {}" }));
  assert.equal(
    `${await downloaded(page, () => press(page, "main", "Download my program"))}`,
    "fn main() {}",
  );
});

test("puzzles that can't be used are named, and nothing is handed out until they are mended", async (t) => {
  const page = await setting(t);
  await press(page, "#homework", "Add a puzzle");
  await press(page, "#homework", "Add one with no solution");
  await says(page, "#homework", /4 puzzles, 2 with no solution/);
  await page.getByLabel("Your puzzles").fill(CLASSIC.replace("3", "5"));
  await says(page, "#homework", /givens of puzzle 1 clash/);
  for (const [text, problem] of [
    [`${CLASSIC}\n${CLASSIC.slice(2)}`, /Line 2.*79 cells/],
    [`${CLASSIC}\n2.433412.3...234`, /Puzzle 2 has another size/],
    [`${CLASSIC}\n`.repeat(21), /21 puzzles, and the limit is 20/],
  ]) {
    await page.getByLabel("Your puzzles").fill(text);
    await says(page, "#homework", problem);
    assert.equal(await page.getByRole("button", { name: "Get the link" }).isEnabled(), false);
    const { passed, findings } = await stepper(page, "#code").evaluate((one) => one.run());
    assert.deepEqual([passed, problem.test(findings[0].message)], [false, true]);
  }
});

test("on a public address, a tag and an iframe need nothing hosted", async (t) => {
  const [PUBLIC, BLOG] = ["https://stepper.example/tool/", "https://blog.example/"];
  let post = "";
  // Both hosts are answered here, as GitHub Pages would answer.
  async function prepare(page) {
    const headers = { "access-control-allow-origin": "*" };
    await page.route(`${PUBLIC}**`, (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({
        path: join(DIST, pathname.slice("/tool/".length) || "index.html"),
        headers,
      });
    });
    await page.route(BLOG, (route) =>
      route.fulfill({ body: post, contentType: "text/html; charset=utf-8" }),
    );
  }
  const page = await setting(t, `${PUBLIC}#homework`, { prepare });
  const [tag, iframe] = [await offered(page, "Tag"), await offered(page, "Iframe")];
  await page.goto(`${PUBLIC}#embed`);
  assert.match(
    await page.getByLabel("The tag").inputValue(),
    /^<script src="https:\/\/stepper.example\/tool\/sudoku-stepper.js">/,
  );

  post = `<!doctype html>${tag}${iframe}`;
  await page.goto(BLOG);
  assert.match(await page.evaluate(() => window.el.id), /^homework-\w+$/);
  assert.deepEqual(await attributes(stepper(page, "body")), {
    mode: "code",
    language: "javascript",
    task: TASK,
    puzzles: PUZZLES,
  });
  const report = await page.evaluate(
    (code) => Object.assign(window.el, { code }).run(),
    PROGRAMS["textbook.py"],
  );
  assert.deepEqual([report.passed, report.puzzles.length, report.placements], [true, 2, 96]);
  assert.equal(await page.frameLocator("iframe[title]").locator("[part=task] p").innerText(), TASK);
});

test("a class is marked and grouped, survives a reload, and a row opens at the failing step", async (t) => {
  const page = await setting(t);
  await page.getByRole("link", { name: "mark the files" }).click();
  await add(
    page,
    zipOf({
      "Ana/s.js": JS,
      "Bo/s.js": NO_UNDO,
      "<i>Cy</i>.js": `// Cy\n${NO_UNDO}`,
      "Di/s.js": BOASTS,
      "Ed/s.py": "import pygame",
      "李明/s.py": PROGRAMS["textbook.py"],
      "Flo/s.js": "function solve( {",
      "Gil/Solution.java": TYPED["judge.java"],
      "__MACOSX/._s.py": "\0",
    }),
  );
  await says(page, "#mark h2", /^2 of 6 marked programs passed/);
  const rows = await table(page);
  assert.deepEqual(rows, [
    "Doesn’t undo a guess 2",
    "<i>Cy</i>.js|No|8 of 17|1 of 2|It gives up on 1 at (1,2), b|24|37",
    "Bo/s.js|No|8 of 17|1 of 2|It gives up on 1 at (1,2), b|23|37",
    "Reports success where there ",
    "Di/s.js|No|68 of 69|1 of 2|It reports success on a puzz|33|96",
    "Stops with an error 1",
    "Flo/s.js|No|0 of 0|0 of 2|The program can't be read. S|1|0",
    "Passed 2",
    "Ana/s.js|Yes|69 of 69|2 of 2|||96",
    "李明/s.py|Yes|69 of 69|2 of 2|||96",
    "Not run 3",
    "__MACOSX/._s.py||||It is a system’s or a tool’s||",
    "Ed/s.py||||It needs a package that is n||",
    "Gil/Solution.java||||It runs only on your own com||",
  ]);
  await audit(page);
  const csv = `${await save(page, "Save CSV", "#mark")}`.trim().split("\r\n");
  assert.equal(csv.length, 10);
  assert.ok(csv.includes('"class/李明/s.py","yes",69,69,2,2,"Passed",,,96'));
  await page.reload();
  await eventually(() => table(page), rows);
  const tab = await newTab(page, "#mark");
  await eventually(() => table(tab), rows);

  await page.getByRole("button", { name: "Bo/s.js" }).press("Enter");
  await says(page, "[part=report]", /leaves it on the board/);
  await says(page, "[part=caption]", /left over/);
  await audit(page);
  await page.goBack();
  await press(page, "#mark", "Clear");
  await eventually(() => table(tab), []);
  await press(page, "#notice", "Undo");
  await eventually(() => table(tab), rows);

  await page.getByLabel("Homework", { exact: true }).selectOption("none");
  await says(page, "#mark", /8 marks from other puzzles/);

  // A homework whose puzzles have been corrected is still the one to mark against.
  await page.goto(`${HOME}#homework`);
  await page.getByLabel("Your puzzles").fill(CLASSIC);
  const later = await newTab(page, "#mark");
  await says(later, "#mark", /8 marks from other puzzles/);
  assert.notEqual(await later.getByLabel("Homework", { exact: true }).inputValue(), "none");
});

test("marking can be cancelled and taken up again, and a hang costs only its own row", async (t) => {
  const page = await open(t, `${HOME}#mark`);
  await add(
    page,
    fileOf("a.js", JS),
    fileOf("b.js", "function solve(board) { board[0][2] = 1; for (;;); }"),
    fileOf("c.js", JS),
  );
  await says(page, "#mark table", /Passed 1/);
  await press(page, "#mark", "Cancel");
  await page.reload();
  await started(page);
  await page.getByRole("button", { name: "Mark the other 2" }).dblclick();
  await says(page, "#mark h2", /^2 of 3 marked/);
  await add(page, fileOf("a.js", JS), fileOf("c.js", NO_UNDO));
  await says(page, "#mark h2", /^2 of 4 marked/);
  assert.deepEqual(
    (await table(page))
      .map((row) => row.split("|")[0])
      .filter((name) => name.includes(".js"))
      .sort(),
    ["a.js", "b.js", "c.js", "c.js (2)"],
  );
});

test("several files or a folder, dropped even on the editor, are marked, and no drop is cut short in silence", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-class-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "a.js": JS,
    "b.js": NO_UNDO,
    "week/Zoë/s.js": JS,
    "one.txt": CLASSIC,
    "two.txt": CLASSIC,
  };
  mkdirSync(join(folder, "week/Zoë"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  const paths = (...names) => names.map((name) => join(folder, name));

  const page = await setting(t);
  await drop(page, page.locator(".cm-content"), paths("a.js", "b.js"));
  await says(page, "#mark h2", /^1 of 2 marked/);
  await drop(page, page.locator("h1"), paths("week"));
  await says(page, "#mark table", /Passed 2 a\.js.* week\/Zoë\/s\.js/);
  await page.goBack();
  await eventually(() => stepper(page, "#code").evaluate(({ code }) => code), STARTER);
  await page.goto(`${HOME}#own`);
  await drop(page, page.locator("h1"), paths("one.txt", "two.txt"));
  await says(page, "#notice", /only “one.txt” was opened/);
});
