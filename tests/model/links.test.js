// A link or an address opens as what was shared, or is refused.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import "../support/figure.js";
import { PROGRAMS } from "../support/programs.js";

const { readAddress, writeAddress } = await import("../../www/embed/address.js");
const { parse } = await import("../../www/engine.js");
const links = await import("../../www/playground/formats/link.js");
const { toProgram } = await import("../../www/playground/formats/program.js");
const { toSettings } = await import("../../www/playground/settings.js");

const programLink = (code) =>
  links.writeProgramLink({ program: toProgram({ code }), view: { detail: "lines" } });
const FIGURE = {
  attributes: { puzzle: PUZZLES.backtrack, lines: "lock:2" },
  captions: [{ at: "lock", text: "Ein Schlüssel & 鍵" }],
  code: PROGRAMS["textbook.py"],
};
const openAddress = (address) => readAddress(new URL(address, "https://example.org/"));

/** Every text that is one character away from this one, or is only its start. */
function* damaged(text, from) {
  for (let at = from; at < text.length; at++) {
    yield text.slice(0, at);
    yield text.slice(0, at) + text.slice(at + 1);
    for (const other of "12a_=&") yield text.slice(0, at) + other + text.slice(at + 1);
  }
}

test("no cut or changed link opens as anything but what was shared", () => {
  const [puzzle] = parse(PUZZLES.backtrack);
  const run = { language: "rust", view: { tab: "tree" }, step: 21 };
  const all = [
    [links.readLink, programLink(PROGRAMS["textbook.py"]), 0],
    [links.readLink, links.writeFigureLink(FIGURE), 0],
    [links.readLink, links.writeLink({ ...run, lesson: "mrv" }), 0],
    [links.readLink, links.writeLink({ ...run, puzzle, settings: toSettings({ find: "all" }) }), 0],
    [openAddress, writeAddress(FIGURE), "embed.html?v=2".length],
  ];
  for (const [read, whole, from] of all) {
    const shared = read(whole);
    let refusals = 0;
    for (const text of damaged(whole, from)) {
      let opened;
      try {
        opened = read(text);
      } catch (error) {
        assert.ok(error.code, error.stack);
        refusals++;
        continue;
      }
      assert.deepEqual(opened, shared, text);
    }
    assert.ok(refusals > 7 * (whole.length - from));
  }
  assert.deepEqual(openAddress(writeAddress(FIGURE)), FIGURE);
});

test("an attribute can be added to a packed address by hand", () => {
  const address = writeAddress(FIGURE).replace("#", "&theme=dark#");
  assert.deepEqual(openAddress(address).attributes, { ...FIGURE.attributes, theme: "dark" });
});

test("a link is written only if it will open", () => {
  const log = "0 1 1\n".repeat(666_666);
  assert.equal(links.readLink(programLink(log)).program.code, log);
  assert.throws(() => programLink(`${log}0 1 0\n`), { code: "too-large", message: /4 MB/ });
  const noise = randomBytes(800_000).toString("hex");
  assert.throws(() => programLink(noise), { code: "too-large", message: /1 MB/ });
});
