// The main paths in the browsers that the other tests don't use.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { DIST } from "../../tools/bundle.js";
import { eventually, site } from "../support/browser.js";
import { LONG_RUN, PUZZLES, line } from "../support/engine.js";
import { ASSIGNED, PROGRAMS, TYPED } from "../support/programs.js";
import { DRIVERS } from "./drivers.js";

const folder = mkdtempSync(join(tmpdir(), "sudoku-browsers-"));
after(() => rmSync(folder, { recursive: true }));
cpSync(DIST, folder, { recursive: true });
writeFileSync(
  join(folder, "core.html"),
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types 'none'">
  <script src="sudoku-stepper-core.js"></script><sudoku-stepper></sudoku-stepper>`,
);
writeFileSync(
  join(folder, "mend.html"),
  `<!doctype html><meta charset="utf-8"><script src="sudoku-stepper.js"></script>
  <script src="sudoku-stepper-code.js"></script><sudoku-stepper lesson="mend"></sudoku-stepper>`,
);
const HOME = await site(folder);

/** Runs in the page. */
function helpers() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  window.el = document.querySelector("sudoku-stepper");
  window.find = ([selector, text = ""]) =>
    [window.el.shadowRoot, document]
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .find((one) => one.textContent.includes(text));
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`the main paths in ${name}`, async (t) => {
    const browser = await start();
    assert.ok(browser || !process.env.CI, `${name} is missing`);
    if (!browser) return t.skip(`${name} is not installed`);
    t.after(browser.close);

    async function visit(address, steps) {
      await browser.goto(HOME + address);
      const isDrawn = () =>
        Boolean(
          document.querySelector(
            ".masthead [aria-current], main > sudoku-stepper, body > sudoku-stepper",
          ),
        );
      await eventually(() => browser.evaluate(isDrawn), true);
      await browser.evaluate(helpers);
      await browser.evaluate(() => window.el.ready);
      await steps();
      assert.deepEqual(await browser.evaluate(() => window.faults), []);
    }
    const shows = (selector, pattern, ms) =>
      eventually(
        () =>
          browser.evaluate(
            (one) => window.find([one])?.textContent.replace(/\s+/g, " ") ?? "",
            selector,
          ),
        pattern,
        ms,
      );
    async function click(...query) {
      // The page scrolls to its place a tick after it arrives.
      await browser.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => resolve(null))),
      );
      const middle = await browser.evaluate((query) => {
        const target = window.find(query);
        target.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, query);
      await browser.click(...middle);
    }
    const hasClashInk = () =>
      browser.evaluate(() => {
        const canvas = window.find(["canvas"]);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some(
          (red, at) => at % 4 === 0 && red > 170 && data[at + 1] < 60 && data[at + 3] > 200,
        );
      });

    await visit("index.html", async () => {
      assert.equal(await hasClashInk(), false);
      await click("button", "Next");
      await shows("[part=caption]", /1 clashes/);
      await eventually(hasClashInk, true);
      await browser.press("ArrowRight");
      await shows("[part=counter]", /3 \/ 7/);
      await shows("[part~=active-line]", /fits/);
    });
    await visit(`embed.html?speed=10000&puzzle=${PUZZLES.classic}`, async () => {
      await click("[aria-label=Play]");
      await eventually(() => browser.evaluate(() => window.el.position > 1000), true);
      await browser.press("End");
      await shows("[part=counter]", /87,827 \/ 87,827/);
    });
    await visit(`embed.html?panels=code+tree+stats+heat&puzzle=${LONG_RUN.puzzle}`, async () => {
      await shows("[part=counter]", /1,452,681,015/);
      for (const { position, board } of LONG_RUN.marks) {
        assert.equal(
          line(
            await browser.evaluate(
              (to) => window.el.seek(to).then(() => [...window.el.board]),
              position,
            ),
          ),
          board,
        );
      }
      await click("[part=timeline]");
      await shows("[part=counter]", /^ ?7[23]\d,\d{3},\d{3} /);
    });
    await visit("core.html", async () => {
      await click("button", "Next");
      await eventually(hasClashInk, true);
    });
    await visit("mend.html", async () => {
      for (const language of ["python", "javascript"]) {
        await browser.evaluate((name) => (window.el.language = name), language);
        await shows("[part=report]", /^$/);
        await click("button", "Run");
        await shows("[part=report]", /leaves it on the board/);
        await click("button", "See it with");
        await shows("[part~=active-line]", /\[col\] = digit/);
      }
      await click("button", "Which line?");
      await shows("[part=help]", /nothing takes back/);
      await click("button", "Show the fix");
      await shows(".diff", /digit <= 9/);
      const stopped = () => {
        window.el.code = "for (;;);";
        return window.el.run({ seconds: 0.2 }).then(({ outcome }) => outcome);
      };
      assert.equal(await browser.evaluate(stopped), "timeout");
      const marked = (code) =>
        Object.assign(window.el, { code })
          .run()
          .then(({ passed }) => passed);
      for (const file of ["textbook.py", "textbook.js"])
        assert.equal(await browser.evaluate(marked, `\`\`\`\n${PROGRAMS[file]}\`\`\``), true, file);
    });
    await visit("mend.html?compiled", async () => {
      const start = (code) => void Object.assign(window.el, { storage: "none", code }).run();
      await browser.evaluate(start, TYPED["judge.cpp"]);
      await shows("[part=report]", /Solved/, 180_000);
    });
    await visit("mend.html?typed", async () => {
      await click(".cm-line", "return True");
      await browser.press("7");
      await shows(".draft", /Back to the starter code/);
    });
    await visit("mend.html?typed", async () => {
      await shows(".cm-content", /7/);
      await click("button", "Back to the starter code");
      await shows(".draft", /My earlier code/);
    });
    await visit("index.html?marking", async () => {
      const choose = (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], "class.zip"));
        const picker = Object.assign(document.querySelector("#class-files"), {
          files: transfer.files,
        });
        picker.dispatchEvent(new Event("change"));
      };
      await browser.evaluate(() => void (location.hash = "mark"));
      await shows("#mark h1", /Mark homework/);
      await browser.evaluate(choose, [
        ...zipSync({ "李明/a.js": strToU8(PROGRAMS["textbook.js"]), "b.js": strToU8("(") }),
      ]);
      await shows("#mark h2", /1 of 2 marked programs passed/);
      await browser.goto(`${HOME}index.html?again#mark`);
      await browser.evaluate(helpers);
      await eventually(
        () => browser.evaluate(() => document.querySelector("#mark table")?.textContent ?? ""),
        /李明\/a\.jsYes/,
      );
    });
    await visit(
      `embed.html?mode=code&language=javascript&puzzles=${ASSIGNED.unsolvable}`,
      async () => {
        await browser.evaluate(
          (code) => void Object.assign(window.el, { code }).run(),
          PROGRAMS["textbook.js"],
        );
        await shows(".assigned", /passes 1 of the task's 1 puzzle/);
      },
    );
    await visit("blog.html", async () => {
      await click("sudoku-cue", "round the box");
      await shows("[part~=active-line]", /^38 ?int top/);
      const seen = () => [
        getComputedStyle(window.find(["[part~=active-line] code span", "int"])).color,
        window.find(["[part=caption]"]).textContent,
      ];
      assert.deepEqual(await browser.evaluate(seen), [
        "rgb(255, 180, 107)",
        "The box strikes out 6 and 9. That leaves 1, 2 and 4.",
      ]);
      await click("sudoku-cue", "the signature");
      const slotted = () =>
        window.find(["[part=caption] slot"])?.assignedElements()[0].offsetHeight > 0;
      await eventually(() => browser.evaluate(slotted), true);
    });
    await visit("embed.html?lang=es-MX", async () => {
      await click("button", "Seguir");
      await shows("[part=caption]", /el 1 choca: la columna 2/);
      await browser.evaluate(() => void (document.documentElement.lang = "en"));
      await shows("[part=caption]", /1 clashes: column 2/);
    });
    await visit("embed.html?mode=hand", async () => {
      await click(".digits button", "1");
      await browser.press("2");
      await shows("[part=caption]", /2 clashes at \(2,0\)/);
      await click(".node.current circle");
      await shows("[part=caption]", /1 fits at \(0,1\)/);
    });
    await visit("embed.html?mode=hand", () => shows(".tally", /2 tries/));
    await visit(`embed.html?panels=code+tree&detail=lines&puzzle=${PUZZLES.classic}`, async () => {
      await click("button", "Next");
      await shows("[part~=active-line]", /first_empty/);
      await shows(".flames", /✓ 4 at \(0,2\)/);
      await click(".zoomable");
      await browser.press("+");
      await shows(".lanes-of-tree + p", /Steps [1-9][\d,]+ to/);
    });
    await visit("embed.html?lesson=arc-consistency", async () => {
      await click("button", "Next");
      await shows("[part=queue]", /4 waiting.*\(2,2\) → \(2,3\)/s);
    });
    await visit("embed.html?mode=predict", async () => {
      for (const label of ["Next", "Lock", "Next"]) await click("button", label);
      await click("tr:nth-child(4) td:nth-of-type(3)");
      await click(".answer");
      await shows("[part=score]", /2 of/);
    });
    await visit(`embed.html?panels=debug&puzzle=${PUZZLES.classic}`, async () => {
      // Each cell of the text twin lies over its cell of the canvas.
      const offsets = await browser.evaluate(() => {
        const board = window.find(["canvas"]).getBoundingClientRect();
        const side = (0.94 * board.width - 2) / 9;
        return [0, 4, 8].flatMap((line) => {
          const { x, y } = window
            .find(["table"])
            .rows[line + 1].cells[line + 1].getBoundingClientRect();
          return [x - board.x, y - board.y].map((edge) =>
            Math.abs(edge - 0.06 * board.width - line * side),
          );
        });
      });
      assert.ok(Math.max(...offsets) < 6, `${offsets}`);
    });
    await visit("embed.html?lesson=race&step=154", () => shows("[part=chart]", /68 tries/));
    await visit(`index.html#puzzle=${PUZZLES.backtrack}&step=22&v=1`, async () => {
      await eventually(
        () => browser.evaluate(() => document.querySelector("#own-run sudoku-stepper").position),
        22,
      );
      await click("#own-run label", "Edit");
      await shows("#verdict", /One solution/);
      await shows("#counts", /Arc consistency \+ MRV\s*6\s*5\s*17/);
      await click("#editor [role=gridcell]");
      await browser.press("4");
      await shows("#verdict", /clash/);
      await click("a", "Learn");
      await browser.evaluate(() => history.back());
      await shows("#verdict", /clash/);
    });
    await visit("index.html?again#lesson=why&step=21&v=1", async () => {
      await click("#activities summary", "Share or reuse");
      await click("#activities button", "Embed or save");
      await eventually(() => browser.evaluate(() => Boolean(window.find(["#outputs"]))), true);
      await click("#outputs label", "Picture");
      await browser.evaluate(() => {
        HTMLAnchorElement.prototype.click = async function () {
          const picture = await createImageBitmap(await (await fetch(this.href)).blob());
          const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          pen.drawImage(picture, 0, 0);
          const inked = (left, top) =>
            pen
              .getImageData(left * picture.width, top * picture.height, 200, 100)
              .data.filter((byte) => byte < 120).length > 200;
          window.inked = {
            board: inked(0.1, 0.1),
            code: inked(0.55, 0.15),
            panel: inked(0.03, 0.7),
          };
        };
      });
      await click("button", "Save PNG");
      await eventually(() => browser.evaluate(() => window.inked ?? null), {
        board: true,
        code: true,
        panel: true,
      });
    });
  });
}

test("the theme follows the page in a Firefox that resists fingerprinting", async (t) => {
  const browser = await DRIVERS.Firefox({ "privacy.resistFingerprinting": true });
  assert.ok(browser || !process.env.CI, "Firefox is missing");
  if (!browser) return t.skip("Firefox is not installed");
  t.after(browser.close);
  await browser.goto(`${HOME}core.html`);
  const themes = await browser.evaluate(async () => {
    const found = [];
    for (const color of Array(5).fill(["#eee", "#222", "oklch(0.95 0 0)", "lab(20 0 0)"]).flat()) {
      const widget = document.createElement("sudoku-stepper");
      widget.style.color = color;
      document.body.append(widget);
      await widget.ready;
      found.push(widget.shadowRoot.querySelector("[data-theme]").dataset.theme);
    }
    return found;
  });
  assert.deepEqual(themes, Array(10).fill(["dark", "light"]).flat());
});
