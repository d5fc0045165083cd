// The files in release/, each used outside the checkout with no Rust on the PATH. `npm run release` runs this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { ROOT, which } from "../../tools/shell.js";
import { emptyFolder, exec } from "../hosts/project.js";
import { stepWalkthrough } from "../hosts/visit.js";
import { says, started } from "../playground/page.js";
import { pressIn, site, visit } from "../support/browser.js";
import { PROGRAMS, TYPED } from "../support/programs.js";

const RELEASE = join(ROOT, "release");
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const fileOf = (part, ending) => join(RELEASE, `sudoku-stepper-${part}${version}.${ending}`);

/** A PATH that has Node, npm and a shell, and nothing else. */
const env = { PATH: emptyFolder() };
for (const name of ["node", "npm", "npx", "sh"])
  symlinkSync(realpathSync(which(name)), join(env.PATH, name));

function unzip(part, folder) {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(fileOf(`${part}-`, "zip"))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}

/** The one line in docs/your-code.md. */
const getRuntimes = (project, ...args) =>
  exec(project, "npx", ["--yes", `file:${fileOf("runtimes-", "tgz")}`, ...args], { env });

/** Opens a page of the user's own in a folder that has the scripts, and runs these programs there. */
async function tryScripts(t, folder, programs) {
  const scripts = ["", "-code"].map((build) => `<script src="sudoku-stepper${build}.js"></script>`);
  const head = `<!doctype html><meta charset="utf-8">${scripts.join("")}`;
  writeFileSync(join(folder, "figure.html"), `${head}<sudoku-stepper></sudoku-stepper>`);
  writeFileSync(join(folder, "code.html"), `${head}<sudoku-stepper mode="code"></sudoku-stepper>`);
  const address = await site(folder);
  await stepWalkthrough(await visit(t, `${address}figure.html`));
  const page = await visit(t, `${address}code.html`);
  for (const [language, code] of Object.entries(programs)) {
    const { passed, length } = await page.evaluate(
      (program) => Object.assign(window.el, program).run(),
      { language, code },
    );
    assert.deepEqual([passed, length], [true, 8365], language);
  }
}

test("there is no Rust on the PATH that these tests use", async () => {
  await assert.rejects(
    exec(ROOT, "sh", ["-c", "cargo --version || rustc --version"], { env }),
    /not found/,
  );
});

test("every file has its checksum", () => {
  const sums = readFileSync(join(RELEASE, "SHA256SUMS"), "utf8").trim().split("\n");
  const files = readdirSync(RELEASE).filter((file) => file !== "SHA256SUMS");
  const hashOf = (file) =>
    createHash("sha256")
      .update(readFileSync(join(RELEASE, file)))
      .digest("hex");
  assert.equal(files.length, 4);
  assert.deepEqual(
    sums,
    files.map((file) => `${hashOf(file)}  ${file}`),
  );
});

test("the site works under any path", async (t) => {
  const root = emptyFolder();
  unzip("site", join(root, "cs 101/año/stepper"));
  const address = `${await site(root)}cs 101/año/stepper/`;
  await stepWalkthrough(await visit(t, `${address}embed.html`));
  const page = await visit(t, `${address}#code`);
  await started(page);
  await pressIn(page.locator(".examples"), "Python");
  await pressIn(page.locator("#code"), "Run");
  await says(page, "[part=report]", /Solved\. It solved 67 of the 67/);
});

test("the scripts work alone, and run Python once it is beside them", async (t) => {
  const folder = emptyFolder();
  unzip("scripts", folder);
  await tryScripts(t, folder, { javascript: PROGRAMS["textbook.js"] });
  await getRuntimes(folder, ".", "python");
  assert.equal(existsSync(join(folder, "clang")), false);
  await tryScripts(t, folder, { python: PROGRAMS["textbook.py"] });
});

test("the tarball installs, and one line puts Python and Clang beside its scripts", async (t) => {
  const project = emptyFolder();
  writeFileSync(join(project, "package.json"), "{}");
  await exec(project, "npm", ["install", fileOf("", "tgz")], { env });
  cpSync(join(project, "node_modules/sudoku-stepper/dist"), join(project, "public"), {
    recursive: true,
  });
  await getRuntimes(project, "public");
  await tryScripts(t, join(project, "public"), {
    python: PROGRAMS["textbook.py"],
    cpp: TYPED["judge.cpp"],
  });
});
