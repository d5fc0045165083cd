// The build's own promises.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import stylelint from "stylelint";
import { BUDGETS } from "../tools/build-scripts.js";
import { WASM_BUILDS } from "../tools/build-wasm.js";
import { DIST } from "../tools/bundle.js";
import { ROOT, commandFor, filesIn, outputOf, works } from "../tools/shell.js";

const read = (file) => readFileSync(join(DIST, file), "utf8");

test("each script is within its size budget", () => {
  for (const [script, budget] of Object.entries(BUDGETS)) {
    const bytes = gzipSync(read(script)).length;
    assert.ok(bytes <= budget, `${script} is ${bytes} bytes gzipped.`);
  }
});

/** The wasm that a script of dist/ carries, as gzip in base64. */
const wasmIn = (script) =>
  gunzipSync(Buffer.from(/"(H4sI[\w+/=]{1000,})"/.exec(read(script))[1], "base64"));

const SCRIPTS = {
  core: "sudoku-stepper-core.js",
  engine: "sudoku-stepper.js",
  code: "sudoku-stepper-code.js",
};

for (const build of Object.keys(WASM_BUILDS)) {
  test(`the wasm of ${SCRIPTS[build]} can run format!`, async () => {
    const glue = await import(`../build/${build}/glue_bg.js`);
    const imports = { "./glue_bg.js": glue };
    const { instance } = await WebAssembly.instantiate(wasmIn(SCRIPTS[build]), imports);
    glue.__wbg_set_wasm(instance.exports);
    instance.exports.__wbindgen_start();
    assert.throws(() => glue.boxOf(6, "3x3"), {
      code: "option",
      message: `A box of 3x3 doesn't fit a 6×6 board. Use "2x3".`,
    });
  });

  test(`the wasm of ${SCRIPTS[build]} names no folder of its builder`, () => {
    const wasm = wasmIn(SCRIPTS[build]);
    for (const folder of [join(ROOT, "src"), join(homedir(), ".cargo")])
      assert.ok(!wasm.includes(folder), folder);
  });
}

test("every file of dist/ points to the notices, which cover what it names", () => {
  const notices = read("NOTICES.txt");
  const isOurs = (path) =>
    basename(path) !== "NOTICES.txt" && !["python", "clang"].includes(basename(dirname(path)));
  for (const file of filesIn(DIST).filter(isOurs)) {
    const notice = /MIT licence\.(?: Includes (.*?)\.)? Licences and notices: (\S+\.txt)/;
    const [, names, path] = notice.exec(readFileSync(file, "utf8")) ?? assert.fail(file);
    assert.ok(existsSync(join(dirname(file), path)), file);
    for (const name of names?.split(", ") ?? []) assert.ok(notices.includes(`\n${name} (`), name);
  }
  assert.match(read("sudoku-stepper-core.js"), /Includes .*serde.*talc.*wasm-bindgen.*preact/);
  assert.match(read("sudoku-stepper-code.js"), /Includes .*codemirror.*acorn/);
  assert.match(notices, /Pyodide, in python\/ \(MPL-2.0\)/);
  assert.match(notices, /Clang, LLD and libc\+\+, in clang\/ \(Apache-2.0/);
  assert.match(read("playground.js"), /Includes .*gifenc/);
  assert.match(notices, /gifenc \(MIT\)\n-+\n[^]{0,80}Copyright/);
});

test("the check of the styles refuses what a promised browser lacks", async () => {
  for (const code of ["a:has(b) { top: 0 }", "a { contain-intrinsic-inline-size: auto 1px }"]) {
    const { errored } = await stylelint.lint({ code, codeFilename: join(ROOT, "www/sample.css") });
    assert.ok(errored, code);
  }
});

test(
  "npm starts without a shell, as it must on Windows",
  { skip: !process.env.npm_execpath },
  () => {
    for (const program of ["npm", "npx"])
      assert.match(String(outputOf(...commandFor(program, ["--version"], true))), /^\d+\./);
  },
);

test("a program that is there but fails is not taken for a toolchain", (t) => {
  assert.ok(works(process.execPath));
  if (process.platform === "win32") return t.skip("There is no `false` to stand in for a stub");
  assert.ok(!works("false"));
});
