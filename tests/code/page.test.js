// `mode="code"` in Chromium: the exercise as an author embeds it, and the sandbox's guards.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { host } from "../playground/page.js";
import { eventually, visit } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import {
  HOME,
  open,
  part,
  position,
  press,
  runCode,
  seek,
  set,
  shows,
  text,
  widget,
} from "../support/page.js";
import { PROGRAMS, lineWith, mutate } from "../support/programs.js";
import { audit } from "../support/audit.js";

const ADD_ON = '<script src="sudoku-stepper-code.js"></script>';
const [PY, JS] = [PROGRAMS["textbook.py"], PROGRAMS["textbook.js"]];
const tag = (attributes = "", inside = "") =>
  `<h1>Exercise</h1>${widget(`mode="code" ${attributes}`, inside)}`;
const exercise = (t, attributes, inside, options) =>
  open(t, tag(attributes, inside), { head: ADD_ON, ...options });
const run = (page, language, code, options) => runCode(page, { language, code }, options);
const line = (page) => page.evaluate(() => window.el.line);

test("beside the board, the editor fills its box", async (t) => {
  const page = await exercise(t, 'language="javascript"');
  const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
  assert.ok((await heightOf(".cm-editor")) > 0.7 * (await heightOf(".code")));
});

test("a reader runs the starter, goes to its fault, mends it, and the page hears", async (t) => {
  const broken = mutate("textbook.js", "digit <= 9", "digit < 9");
  const starter = broken.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replace(/^/gm, "    ");
  const page = await exercise(t, 'language="javascript"', `<pre>\n${starter}</pre>`);
  assert.equal(await page.evaluate(() => window.el.code), broken);
  await page.evaluate(() => {
    window.outcomes = [];
    addEventListener("sudoku-report", ({ detail }) => window.outcomes.push(detail.outcome));
  });
  await press(page, "Run");
  await shows(page, "report", /Not solved.*without writing 9/);
  await press(page, "See it with 2 empty cells");
  await shows(page, "caption", /without writing 9/);
  assert.equal(await page.evaluate(() => window.el.board.filter((digit) => !digit).length), 1);

  await page.locator(".cm-content").fill(JS);
  await shows(page, "report", /before your last edit/);
  assert.equal(await line(page), null);
  await page.keyboard.press("ControlOrMeta+Enter");
  await eventually(() => page.evaluate(() => window.outcomes), ["wrong", "solved"]);
  assert.equal(await page.evaluate(() => window.el.code), JS);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0, "the editor is no trap");
});

test("Python is fetched once from beside the script, and its run plays like any", async (t) => {
  const page = await exercise(t, 'panels="stack tree heat stats"');
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const report = await run(page, "python", `${PY}\nprint("<b>x</b>")`);
  assert.deepEqual([report.outcome, report.length, report.findings], ["solved", 8365, []]);
  assert.equal(await part(page, "output").locator("pre").textContent(), "<b>x</b>\n");

  await seek(page, 2);
  assert.equal(await text(page, "caption"), "2 is written at (0,3).");
  assert.equal(await text(page, "variables"), "row = 0 col = 3 digit = 2");
  assert.match(await text(page, "active-line"), /\[col\] = digit/);
  assert.match(await text(page, "stack"), /\(0,2\).*\(0,3\)|\(0,3\).*\(0,2\)/);
  await page.getByLabel("Every line").check();
  const lines = [];
  for (; (await position(page)) === 2; lines.push(await line(page)))
    await page.evaluate(() => window.el.next());
  assert.ok(lines.includes(lineWith(PY, "[row][i]")) && lines.length > 20);

  assert.equal((await run(page, "python", PROGRAMS["array.py"])).outcome, "solved");
  const fetched = asked.filter((url) => url.startsWith("http"));
  assert.deepEqual(fetched, [...new Set(fetched)]);
  assert.ok(fetched.length > 3 && fetched.every((url) => url.startsWith(`${HOME}python/`)));
});

test("a program reaches neither the network, nor the page, nor its storage", async (t) => {
  let contacts = 0;
  const server = createServer((_, response) => response.end("secret")).listen(0, "127.0.0.1");
  server.on("connection", () => contacts++);
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const own = `http://127.0.0.1:${server.address().port}/`;
  // A page that is really served, since Chromium keeps any other from loopback anyway.
  const page = await visit(t, `${HOME}embed.html?mode=code`, { expectErrors: true });
  await part(page, "editor").waitFor();

  const tries = {
    request: `const one = new XMLHttpRequest(); one.open("GET", "${own}", false); one.send();`,
    database: `indexedDB.open("a");`,
    cache: `caches.open("a");`,
    storage: `globalThis.localStorage.length;`,
    page: `globalThis.parent.document.title;`,
  };
  const script = Object.entries(tries).map(
    ([name, code]) => `try { ${code} } catch { console.log("${name} refused"); }`,
  );
  script.push("console.log(globalThis.origin);");
  // These would go on after the run, while Python starts.
  script.push(
    `fetch("${own}", { mode: "no-cors" }).catch(() => {});`,
    `import("${own}a.js").catch(() => {});`,
    `new WebSocket("${own.replace("http", "ws")}");`,
  );
  const { output, outcome } = await run(page, "javascript", script.join("\n"));
  assert.equal(output, `${Object.keys(tries).join(" refused\n")} refused\nnull\n`);
  assert.equal(outcome, "no-board");
  const python = await run(
    page,
    "python",
    `import js\none = js.XMLHttpRequest.new()\none.open("GET", "${own}", False)\none.send()`,
  );
  assert.equal(python.outcome, "error");
  assert.equal(contacts, 0);
  await page.evaluate((own) => fetch(own, { mode: "no-cors" }), own);
  assert.ok(contacts > 0, "the page itself does reach that server");
});

const RUNAWAYS = {
  javascript: [
    ["for (;;);", "timeout", /stopped/],
    ["/(a+)+b/.test('a'.repeat(99));", "timeout", /stopped|still running/],
    ["(function deeper() { deeper(); deeper(); })();", "error", /call stack/],
    ["for (;;) console.log('x'.repeat(9999));", "timeout", /printing more than 8,000,000/],
    ["(async () => { await 0; missing(); })();", "error", /missing is not defined/],
    ["new Uint8Array(2 ** 45);", "error", /too much memory/],
    ["for (const all = []; ; ) all.push(Array(1e6).fill(0));", "error", /too much memory/],
  ],
  python: [
    ["while True: pass", "timeout", /stopped/],
    ["sum(range(10 ** 15))", "timeout", /stopped|still running/],
    ["(lambda f: f(f))(lambda f: f(f))", "error", /RecursionError/],
    ["while True: print('x' * 9999)", "timeout", /printing more than 8,000,000/],
    ["hoard = [bytearray(10 ** 9) for _ in range(99)]", "error", /too much memory/],
  ],
};

for (const [language, runaways] of Object.entries(RUNAWAYS)) {
  test(`runaway ${language} is stopped, its steps stay, and the next run works`, async (t) => {
    const page = await exercise(t, `entry="script" puzzle="${PUZZLES.backtrack}"`);
    const start = "board = [[2,0,4,3],[3,4,1,2],[0,3,0,0],[0,2,3,4]]\nboard[0][1] = 1;\n";
    for (const [code, outcome, message] of runaways) {
      const seconds = /stopped/.test(message.source) ? 0.5 : 20;
      const report = await run(page, language, `${start}${code}\n`, { seconds });
      assert.deepEqual([report.outcome, report.length], [outcome, 1], code);
      assert.match(report.findings.map((one) => one.message).join(" "), message);
      await seek(page, 1);
      assert.equal(await page.evaluate(() => window.el.board[1]), 1);
    }
    await set(page, { entry: null, puzzle: null });
    assert.equal((await run(page, language, language === "python" ? PY : JS)).outcome, "solved");
  });
}

test("Stop keeps the steps so far", async (t) => {
  const page = await exercise(t, `puzzle="${PUZZLES.billion}"`);
  const running = run(page, "javascript", JS, { seconds: 600 });
  await page.getByText(/Running: [1-9]/).waitFor();
  await press(page, "Stop");
  const { outcome, length, findings } = await running;
  assert.deepEqual([outcome, findings[0].severity], ["timeout", "note"]);
  await seek(page, Infinity);
  assert.ok(length > 0 && (await position(page)) === length);
});

test("from a file, JavaScript runs and Python says what it needs", async (t) => {
  const scripts = ["sudoku-stepper.js", "sudoku-stepper-code.js"];
  const page = await host(t, {
    "page.html": `<!doctype html><meta charset="utf-8"><script src="${scripts[0]}"></script>${ADD_ON}${tag()}`,
    ...Object.fromEntries(scripts.map((name) => [name, readFileSync(join(DIST, name))])),
  });
  assert.equal((await run(page, "javascript", JS)).outcome, "solved");
  assert.match((await run(page, "python", PY)).findings[0].message, /Serve the folder/);
});

test("what is missing is named: the script, Python's files, or the sandbox's page", async (t) => {
  await shows(await open(t, tag()), "error", /sudoku-stepper-code\.js/);

  const policy = "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'";
  const options = { headers: { "content-security-policy": policy }, expectErrors: true };
  const page = await exercise(t, 'python="elsewhere"', "", options);
  assert.match((await run(page, "python", PY)).findings[0].message, /missing.*\/elsewhere\/py/);
  assert.match((await run(page, "javascript", JS)).findings[0].message, /sandbox attribute/);
  await set(page, { sandbox: "sandbox.html" });
  assert.equal((await run(page, "javascript", JS)).outcome, "solved");
});

for (const [colorScheme, width] of [
  ["light", 900],
  ["dark", 320],
]) {
  test(`axe finds nothing in a program, a log or an answer: ${colorScheme}, ${width} px`, async (t) => {
    const head = `${ADD_ON}<meta name="color-scheme" content="light dark">`;
    const page = await exercise(t, "", "", { head, colorScheme, viewport: { width, height: 900 } });
    const texts = {
      program: `${mutate("textbook.js", "r < top + 3", "r < top")}\nconsole.log("Hello");`,
      log: `${PUZZLES.backtrack}\n0 1 2\n2 0 1\n2 2 4`,
      answer: `${PUZZLES.backtrack}\n\n2243341243211234`,
    };
    for (const [reads, code] of Object.entries(texts)) {
      await set(page, { reads });
      assert.equal((await run(page, "javascript", code)).findings[0].kind, "bad-check");
      await seek(page, 2);
      await audit(page, "html", { iframes: false });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
