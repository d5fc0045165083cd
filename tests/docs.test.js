// The manual's samples run, and its links lead somewhere. Rust samples are doctests, and
// the authors' pages have tests/hosts/docs.test.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/shell.js";
import { open, press, shows } from "./support/page.js";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs")).map((file) => `docs/${file}`),
].filter((file) => file.endsWith(".md"));
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const samples = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map(
    ([, code]) => code,
  );

test("the API's samples give the values that they show", () => {
  const all = samples("docs/api.md", "js");
  assert.ok(all.length >= 3);
  for (const sample of all) {
    const checked = sample.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, sample);
    assert.doesNotMatch(checked, /→/);
    const input = `import assert from "node:assert/strict";\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input });
  }
});

test("the README's snippet shows the walkthrough", async (t) => {
  await shows(await open(t, samples("README.md", "html")[0]), "counter", "1 / 7");
});

test("the exercise's snippet runs, and tells its page", async (t) => {
  const page = await open(t, samples("docs/your-code.md", "html")[0], { script: "" });
  await press(page, "Run");
  await page.locator("output", { hasText: "Not yet" }).waitFor();
});

test("every link and every named file exists", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${page}: ${link}`);
    }
    for (const [, path] of read(page).matchAll(/`((?:src|www|tests|tools|benches)\/[\w./-]+)`/g)) {
      assert.ok(existsSync(join(ROOT, path)), `${page}: ${path}`);
    }
  }
});
