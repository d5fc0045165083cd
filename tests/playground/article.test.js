import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "../support/browser.js";
import {
  CLASSIC,
  activity,
  attributes,
  eventually,
  follow,
  open,
  openOptions,
  pick,
  press,
  save,
  says,
  stepper,
  view,
} from "./page.js";
import { audit } from "../support/audit.js";
import { ROOT } from "../../tools/shell.js";

test("under a sub-path, it opens on the walkthrough with Next in view", async (t) => {
  const home = await site(ROOT);
  const page = await open(t, `${home}dist/`, { viewport: { width: 1280, height: 720 } });
  const next = await page.locator("#start").getByRole("button", { name: "Next" }).boundingBox();
  assert.ok(next.y + next.height <= 720, `Next ends at ${next.y + next.height}`);
  await press(page, "#start", "Next");
  await says(page, "#start [part~=counter]", /^2 \/ 7$/);

  await page.locator("[data-bound=classic]").scrollIntoViewIfNeeded();
  await says(
    page,
    "[data-bound=classic]",
    /51 empty cells 951 ≈ 4\.6 × 1048 Tries it really took 37,652/,
  );
});

test("each activity has a link, and can be done on the user's own puzzle", async (t) => {
  const page = await open(t);
  const expected = {
    race: { mode: "race", strategy: "backtracking candidates mrv propagation" },
    predict: { mode: "predict" },
    why: { panels: "code why" },
    "no-box": { bug: "no-box" },
  };
  for (const [lesson, settings] of Object.entries(expected)) {
    const section = settings.bug ? "#bugs" : lesson === "race" ? "#figure-race" : "#activities";
    await follow(page, lesson);
    await eventually(() => stepper(page, section).getAttribute("lesson"), lesson);
    await press(page, section, "Do this on your own puzzle");
    const plain = {
      puzzle: CLASSIC,
      strategy: "backtracking",
      pick: "first",
      find: "first",
      mode: "step",
      panels: "code",
      speed: "auto",
    };
    assert.deepEqual(await attributes(stepper(page, "#own-run")), { ...plain, ...settings });
    assert.ok(await page.locator("#own-run [part~=error]").isHidden());
  }
});

test("a quiz outlasts a look at another tab, and a reload", async (t) => {
  const page = await open(t, "#predict");
  const quiz = () =>
    stepper(page, "#activities").evaluate((one) => [one.position, one.score?.right]);
  await press(page, "#activities", "Next");
  await press(page, "#activities", "Lock");
  await eventually(quiz, [3, 1]);
  await pick(page, "#activities", "By hand");
  await press(page, "#activities", "1");
  await pick(page, "#activities", "Predict");
  await says(page, "#activities [part~=caption]", /^Right/);
  assert.deepEqual(await quiz(), [3, 1]);

  await page.reload();
  await eventually(quiz, [3, 1]);
});

test("by hand, neither Share nor Embed offers what only the reader's moves could give", async (t) => {
  const page = await open(t, "#hand");
  await press(page, "#activities", "1");
  await press(page, "#activities", "Share");
  await says(page, "#share", /opens this lesson at its start, without your moves/);
  assert.doesNotMatch(await page.getByLabel("Link").inputValue(), /[#&]step=/);
  await press(page, "#share", "Close");

  await press(page, "#activities", "Embed or save");
  await openOptions(page);
  await says(page, "#studio-options .checks", /^Panels Search tree$/);
  await page.getByRole("checkbox", { name: "Search tree", checked: true }).uncheck();
  await page.locator("#preview [part=tree]").waitFor({ state: "detached" });
  await page.getByRole("checkbox", { name: "Search tree" }).check();
  await pick(page, "#outputs", "Picture");
  assert.equal(await page.getByRole("radio", { name: /Animation|Events/ }).count(), 0);

  // The copy that is photographed is laid out in the page for a moment.
  await page.evaluate(() => {
    const { remove } = Element.prototype;
    Element.prototype.remove = function () {
      if (this.matches(".film-set"))
        window.pictured = [...this.shadowRoot.querySelectorAll("button, label, [part=tree]")]
          .filter((one) => one.checkVisibility())
          .map((one) => one.getAttribute("part"));
      remove.call(this);
    };
  });
  await save(page, "Save PNG");
  assert.deepEqual(await page.evaluate(() => window.pictured), ["tree"]);
});

test("a language picked in one figure is used by all, at the same step", async (t) => {
  const page = await open(t);
  await press(page, "#start", "Next");
  await page.locator("#recursion figure").scrollIntoViewIfNeeded();
  await page.locator("#recursion [part~=language]").selectOption("rust");
  await says(page, "#start [part~=code]", /fn solve/);
  await says(page, "#start [part~=counter]", /^2 \/ 7$/);
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 320],
]) {
  test(`axe finds nothing, and nothing overflows: ${colorScheme}, ${width} px`, async (t) => {
    const page = await open(t, "", { colorScheme, viewport: { width, height: 800 } });
    const check = async (scope) => {
      await audit(page, scope, { preload: false });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };

    await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await check("html");

    await view(page, "Your puzzle");
    await page
      .getByLabel("Puzzle text")
      .fill("..343412..434321\n1234341243212143\n12343412432121.#\n2.433412.3...234");
    await press(page, "#source", "Load");
    await page.locator(".shelf > button").click();
    await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
    await check("html");

    await page.locator("#editor [role=gridcell]").first().press("3");
    for (const name of ["Presets", "Generate", "Blank"]) {
      await pick(page, "#source", name);
      await check(".edit-pane");
    }
    await press(page, "#editor", "Undo");
    for (const name of ["Race", "Bug lab"]) {
      await activity(page, name);
      await check("#own-run");
    }
    await press(page, "#own-run", "Share");
    await check("#share");
    await press(page, "#share", "Close");

    await view(page, "Embed");
    await page.locator("#pin").click();
    await page.locator(".shelf > button").click();
    await press(page, "#captions", "Remove caption 1");
    await page.locator("#pin").click();
    await check("html");
    for (const name of ["Iframe", "Animation"]) {
      await pick(page, "#outputs", name);
      await check("#outputs");
    }
  });
}

test("by keyboard alone: from the top to a puzzle of one's own, and its link", async (t) => {
  const page = await open(t);
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press(key);
      if (await target.evaluate((element) => element.matches(":focus"))) return;
    }
    assert.fail(`Tab never reached ${target}`);
  };
  const button = (scope, name) => page.locator(scope).getByRole("button", { name, exact: true });

  await tabTo(page.getByRole("link", { name: "Your puzzle", exact: true }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByLabel("Puzzle text"));
  await page.keyboard.type("..343412..434321");
  await page.keyboard.press("Control+Enter");
  await says(page, "#verdict", /Several solutions/);
  await tabTo(page.getByRole("gridcell", { name: "Row 0, column 0" }), "Shift+Tab");
  await page.keyboard.type("1");
  await says(page, "#verdict", /One solution/);
  await tabTo(page.getByRole("radio", { name: "Edit" }), "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await tabTo(page.getByLabel("Activity"));
  await page.keyboard.press("ArrowDown");
  await tabTo(button("#own-run", "Share"));
  await page.keyboard.press("Enter");
  assert.match(
    await page.getByLabel("Link").inputValue(),
    /#puzzle=1\.343412\.\.434321&.*mode=race/,
  );
  await page.keyboard.press("Escape");
  assert.ok(await button("#own-run", "Share").evaluate((element) => element.matches(":focus")));

  await tabTo(page.locator(".shelf > button"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(button(".shelf", "Delete Pasted 4×4"));
  await page.keyboard.press("Enter");
  await says(page, ".shelf > button:focus", /\(0\)/);
  await tabTo(button("#notice", "Undo"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await says(page, ".shelf > button", /\(1\)/);
});

test("the tree's cue for the wrong guess shows that branch faded", async (t) => {
  const page = await open(t, "#tree");
  await page.locator("#tree sudoku-cue").click();
  await eventually(() => stepper(page, "#tree").evaluate((one) => one.position), 28);
  assert.deepEqual(await page.locator("#tree .node.failed").allTextContents(), ["1", "2"]);
});
