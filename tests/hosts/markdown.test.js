// The tag as people type it in Markdown, through the real converters.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { autop } from "@wordpress/autop";
import markdownIt from "markdown-it";
import { works } from "../../tools/shell.js";
import { open, press, shows, text } from "../support/page.js";
import { errorsHeard } from "../support/browser.js";

const CONVERTERS = {
  pandoc: (input) => execFileSync("pandoc", { input, encoding: "utf8" }),
  "markdown-it": (input) => markdownIt({ html: true }).render(input),
  WordPress: autop,
};

const FRAMES = [
  '<sudoku-frame at="0">Start.</sudoku-frame>',
  '<sudoku-frame at="end">All <b>done</b>.</sudoku-frame>',
];
const OPENING = '<sudoku-stepper puzzle="2.433412.3...234"';
const article = (...parts) =>
  ["Before.", ...parts, "</sudoku-stepper>", "After.", "<pre>not the figure's</pre>"].join("\n\n");

for (const [name, convert] of Object.entries(CONVERTERS)) {
  const skip =
    name === "pandoc" && !process.env.CI && !works("pandoc") && "pandoc is not installed";
  test(`blank lines inside the tag do no harm in ${name}`, { skip }, async (t) => {
    const code = name === "WordPress" ? "<pre>one\n\ntwo</pre>" : "```python\none\n\ntwo\n```";
    const articles = [
      [article(`${OPENING}>`, ...FRAMES), /def solve/],
      [article(`${OPENING}>`, FRAMES.join("\n")), /def solve/],
      [article(`${OPENING} lines="call:3">`, code, ...FRAMES), /^3two$/],
      [article(`${OPENING}\n  lines="call:3">`, ...FRAMES, code), /^3two$/],
    ];
    for (const [markdown, line] of articles) {
      const page = await open(t, convert(markdown));
      await shows(page, "counter", "1 / 2");
      assert.equal(await text(page, "caption"), "Start.");
      assert.match(await text(page, "active-line"), line);
      await press(page, "Next");
      assert.equal(await text(page, "caption"), "All done.");
      const outside = await page.evaluate(() => (window.el.remove(), document.body.innerText));
      assert.equal(
        outside.replace(/\s+/g, " ").trim(),
        "Before. After. not the figure's",
        markdown,
      );
      assert.deepEqual(await errorsHeard(page), []);
      await page.close();
    }
  });
}

test("a frame that can't be gathered is reported, with what to change", async (t) => {
  await shows(
    await open(t, autop(article(`${OPENING}>`, "Some prose.", ...FRAMES))),
    "error",
    "Remove the blank lines",
  );
  const page = await open(t, autop(article(`${OPENING}>`, ...FRAMES)), {
    script: "sudoku-stepper-core.js",
  });
  await shows(page, "error", "Remove the blank lines");
});
