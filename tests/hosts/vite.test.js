import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { after, test } from "node:test";
import { generate, init } from "../../dist/engine.js";
import { press, shows } from "../support/page.js";
import { ENV, example, exec } from "./project.js";
import { photograph, ready, site, visit } from "./visit.js";

const folder = await example("vite");
await init();

async function stepGeneratedPuzzle(page) {
  await page.locator("sudoku-stepper[puzzle]").waitFor();
  await ready(page);
  const board = await page.evaluate(() => [...window.el.board]);
  assert.deepEqual(board, [...generate({ size: 9, seed: 7 }).cells]);
  await press(page, "Next");
  await shows(page, "counter", /^\s*1 \//);
  assert.equal(await page.evaluate(() => window.el.event.kind), "select");
}

let stopDevServer;
after(() => stopDevServer?.());

/** Resolves to the address that the server prints. */
function startDevServer() {
  const args = ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1"];
  const server = spawn(process.execPath, args, { cwd: folder, env: ENV });
  const exited = once(server, "exit");
  stopDevServer = () => server.kill() && exited;
  return new Promise((resolve, reject) => {
    let output = "";
    server.stderr.on("data", (text) => (output += text));
    server.stdout.on("data", (text) => {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text)) ?? [];
      if (url) resolve(url);
    });
    exited.then(() => reject(new Error(`Vite stopped:\n${output}`)));
  });
}

test("Vite's build works", async (t) => {
  await exec(folder, "npm", ["run", "build"]);
  const page = await visit(t, await site(join(folder, "dist")));
  await stepGeneratedPuzzle(page);
  await photograph(page, "vite");
});

test("Vite's dev server works", { timeout: 120_000 }, async (t) => {
  await stepGeneratedPuzzle(await visit(t, await startDevServer()));
});
