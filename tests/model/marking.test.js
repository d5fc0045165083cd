// Reading a class's files, and its table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import "../support/figure.js";
import { PROGRAMS } from "../support/programs.js";

const { LIMITS, readSubmissions, sourceOf } =
  await import("../../www/playground/mark/submissions.js");
const { csvOf, groupsOf, markOf } = await import("../../www/playground/mark/table.js");
const { publicFolder } = await import("../../www/playground/ui/page.js");

const PY = PROGRAMS["textbook.py"];
const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, one]) => [path, bytesOf(one)])));
const read = (files, used) =>
  readSubmissions(
    Object.entries(files).map(([name, content]) => sourceOf(new File([content], name))),
    used,
  );
const brief = (all) =>
  Object.fromEntries(all.map(({ path, language, reason }) => [path, language ?? reason]));

/** Changes each entry of a zip's directory. */
function patched(bytes, change) {
  const view = new DataView(bytes.buffer);
  for (let at = 0; at < bytes.length - 4; at++)
    if (view.getUint32(at, true) === 0x02014b50) change(view, at);
  return bytes;
}

test("every file of an export is a program or has its reason", async () => {
  const notebook = JSON.stringify({
    cells: [
      { cell_type: "markdown", source: "# Title" },
      { cell_type: "code", source: ["%time\n", PY] },
    ],
  });
  const files = {
    "李明/solver.py": PY,
    "Jose\u0301\\Solver.JS": "let a;",
    "Ana/work.zip": zip({ "a.cpp": "int a;", "more.zip": zip({ "b.py": PY }) }),
    "Ben/solver.py.txt": PY,
    "Ben/notes.txt": "It was hard.",
    "Cy/s.ipynb": notebook,
    "Cy/report.pdf": "%PDF",
    "Di/s.rar": "Rar!",
    "Di/empty.py": " \n",
    "Di/binary.py": "\0\u0001",
    "Ed/cut.zip": zip({ "a.py": PY }).slice(0, 60),
    "Ed/huge.py": "#".repeat(LIMITS.programBytes + 1),
    "__MACOSX/李明/._solver.py": "\0",
  };
  const all = await read({ "c.zip": zip(files), "none.zip": zip({}) });
  assert.deepEqual(brief(all), {
    "c/李明/solver.py": "python",
    "c/José/Solver.JS": "javascript",
    "c/Ana/work/a.cpp": "cpp",
    "c/Ana/work/more.zip": "It is a zip inside too many others.",
    "c/Ben/solver.py.txt": "python",
    "c/Ben/notes.txt": "It does not look like a program.",
    "c/Cy/s.ipynb": "python",
    "c/Cy/report.pdf": "It is not a program in a language that runs here.",
    "c/Di/s.rar": "Only a zip can be unpacked here.",
    "c/Di/empty.py": "It is empty.",
    "c/Di/binary.py": "It is not text.",
    "c/Ed/cut.zip": "The zip can’t be opened. End of central directory not found.",
    "c/Ed/huge.py": "It is over the limit of 500 KB for one program.",
    "c/__MACOSX/李明/._solver.py": "It is a system’s or a tool’s own file.",
    "none.zip": "The zip is empty.",
  });
  assert.equal(all.find(({ path }) => path.endsWith(".ipynb")).code, `\n${PY}`);
});

test("a name in UTF-8 is read though the zip doesn't say so, as a Mac's doesn't", async () => {
  const unflagged = patched(zip({ "Иван.py": PY }), (view, at) => view.setUint16(at + 8, 0));
  assert.deepEqual(
    (await read({ "c.zip": unflagged })).map(({ path }) => path),
    ["c/Иван.py"],
  );
});

test("a program that was saved as UTF-16, or with a byte order mark, reads as a clean one", async () => {
  const all = await read({ "a.py": Buffer.from(`\uFEFF${PY}`, "utf16le"), "b.py": `\uFEFF${PY}` });
  assert.deepEqual(
    all.map(({ code }) => code),
    [PY, PY],
  );
});

test("too many files, or too much once unpacked, is refused before anything is read", async () => {
  const unread = (count, size) =>
    Array.from({ length: count }, (_, at) => ({
      path: `${at}.py`,
      size,
      read: () => assert.fail("It was read."),
    }));
  await assert.rejects(readSubmissions(unread(5001, 1)), /more than 5,000 files/);
  await assert.rejects(
    readSubmissions(unread(2, 1), { files: 4999, bytes: 0 }),
    /more than 5,000 files/,
  );
  await assert.rejects(readSubmissions(unread(101, 500e3)), /more than 50 MB/);
  const bomb = patched(zip({ "inner.zip": "x" }), (view, at) => view.setUint32(at + 24, 4e9, true));
  await assert.rejects(read({ "c.zip": bomb }), /more than 50 MB/);
});

test("a zip that understates a file's size costs only that file", async () => {
  const lying = patched(zip({ "a.py": "#".repeat(5e6) }), (view, at) =>
    view.setUint32(at + 24, 100, true),
  );
  const [bad, good] = await read({ "c.zip": lying, "b.py": PY });
  assert.match(bad.reason, /^It can’t be read/);
  assert.equal(good.code, PY);
});

const finding = (kind, severity = "fault") => ({
  kind,
  severity,
  message: `A "${kind}", here.`,
  line: 7,
});
const rowOf = (path, ...findings) => ({
  path,
  code: "",
  mark: markOf(
    {
      passed: !findings.length,
      checked: path !== "g",
      trials: { count: 9, solved: 8 },
      puzzles: [{ passed: true }, { passed: false }],
      placements: 40,
      findings,
    },
    "{}",
  ),
});

test("the class is grouped by its first fault, the commonest first", () => {
  const rows = [
    rowOf("a"),
    rowOf("b", finding("bad-check")),
    rowOf("c10", finding("puzzle", "note"), finding("no-undo")),
    rowOf("c9", finding("no-undo"), finding("error", "note")),
    rowOf("d", finding("no-board", "note")),
    rowOf("h", finding("error", "note")),
    rowOf("g", finding("error", "note")),
    { path: "e", code: "" },
    { path: "f", reason: "It is empty." },
  ];
  assert.deepEqual(
    groupsOf(rows).map(({ key, rows }) => `${key}: ${rows.map(({ path }) => path)}`),
    [
      "no-undo: c9,c10",
      "bad-check: b",
      "error: h",
      "unsure: d",
      "passed: a",
      "waiting: e",
      "notRun: f,g",
    ],
  );
});

test("names and messages stay text in a spreadsheet", () => {
  assert.equal(
    csvOf([{ path: "b.pdf", reason: "-1, +2" }, rowOf('=HYPERLINK("x").py', finding("no-undo"))]),
    "\uFEFFfile,passed,puzzles_solved,puzzles_tried,yours_passed,yours_set,group,finding,line,placements\r\n" +
      `"'=HYPERLINK(""x"").py","no",8,9,1,2,"Doesn’t undo a guess","A ""no-undo"", here.",7,40\r\n` +
      `"b.pdf",,,,,,"Not run","'-1, +2",,\r\n`,
  );
  for (const path of ["+a.py", "@a.py", " =a.py", "00123", "1-2", "1e5", "TRUE"])
    assert.ok(csvOf([rowOf(path)]).includes(`\n"'${path}",`), path);
  assert.ok(csvOf([rowOf("00123/a.py")]).includes('\n"00123/a.py",'));
});

test("only an address that others can reach goes into a tag", () => {
  const folderOf = (address) => publicFolder(new URL(address));
  assert.equal(folderOf("https://example.org/a/b/index.html?x#embed"), "https://example.org/a/b/");
  assert.equal(folderOf("http://10.example.org/"), "http://10.example.org/");
  const hosts = [
    "localhost:8080",
    "127.0.0.1",
    "[::1]",
    "0.0.0.0",
    "192.168.1.4",
    "172.20.0.2",
    "10.1.1.1",
    "laptop",
    "laptop.local",
  ];
  for (const host of hosts) assert.equal(folderOf(`http://${host}/`), "", host);
  assert.equal(folderOf("file:///a/index.html"), "");
});
