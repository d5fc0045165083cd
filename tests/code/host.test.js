// What a runtime gives a program, and that no run leaves anything for the next.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { PROGRAMS, literalOf } from "../support/programs.js";
import { judge, kindsOf } from "../support/runner.js";

const outputOf = async (language, code) => {
  const { output, findings } = await judge(language, code);
  assert.deepEqual(
    findings.map(({ kind }) => kind),
    ["no-board"],
    JSON.stringify(findings),
  );
  return output;
};

test("what one Python program does to a module, the next doesn't see", async () => {
  const probe = `import collections, decimal, json, logging, math, os.path, random, sys
digits = [1, 2, 3, 4]
random.shuffle(digits)
logging.warning("once")
print(digits, random.Random(1).choice(digits), math.pi, json.dumps(1), os.path.join("a", "b"), hasattr(collections, "mine"), sys.getrecursionlimit(), len([]), decimal.Decimal(1) / 3, os.environ.get("A"))`;
  const before = await outputOf("python", probe);
  await outputOf(
    "python",
    `import builtins, collections, decimal, json, logging, math, os, random, sys
random.shuffle = random.Random.choice = json.dumps = os.path.join = collections.mine = builtins.len = [1]
del math.pi
decimal.getcontext().prec, os.environ["A"] = 2, "b"
logging.disable(logging.CRITICAL)
sys.setrecursionlimit(5000)`,
  );
  assert.match(before, /^WARNING:root:once\n/);
  assert.equal(await outputOf("python", probe), before);
});

test("a JavaScript program that adds to a prototype for good is run afresh for each puzzle", async () => {
  const code = `Object.defineProperty(Array.prototype, "last", { value() {} });\n${PROGRAMS["textbook.js"].replace(/\b9\b/g, 4).replace(/\b3\b/g, 2)}`;
  const { passed, findings } = await judge("javascript", code, { puzzle: PUZZLES.backtrack });
  assert.deepEqual([passed, findings], [true, []]);
});

test("every source of random numbers gives the same in each run", async () => {
  const programs = {
    python: `import numpy, os, random, secrets
random.seed()
print(random.random(), random.Random().random(), random.SystemRandom().random(), os.urandom(4), secrets.randbelow(10**9), numpy.random.default_rng().random(), numpy.random.rand())`,
    javascript:
      "console.log(Math.random(), crypto.getRandomValues(new Uint32Array(2)).join(), crypto.randomUUID());",
  };
  for (const [language, code] of Object.entries(programs))
    assert.equal(await outputOf(language, code), await outputOf(language, code));
});

test("timers fire in the order of their times, after promises", async () => {
  const javascript = `setTimeout(() => console.log("d"), 900);
const beat = setInterval(() => { console.log("c"); clearInterval(beat); }, 50);
setInterval(() => {}, 99).unref();
setTimeout(() => console.log("b"));
Promise.resolve().then(() => 0).then(() => process.stderr.write("a\\n"));`;
  const python = `import asyncio
from concurrent.futures import ThreadPoolExecutor
async def say(text, seconds):
    await asyncio.sleep(seconds)
    print(text)
async def main():
    await asyncio.gather(say("d", 900), say("c", 50), say("b", 0))
with ThreadPoolExecutor() as pool:
    print(pool.submit(str, "a").result())
asyncio.run(main())`;
  assert.equal(await outputOf("javascript", javascript), "a\nb\nc\nd\n");
  assert.equal(await outputOf("python", python), "a\nb\nc\nd\n");
});

test("what a runtime lacks is named, and is no fault", async () => {
  const driver = `\nsolve(${literalOf(PUZZLES.classic)})\n`;
  for (const [language, file, use, name] of [
    ["python", "textbook.py", 'import subprocess\nsubprocess.Popen("clear")', /processes/],
    ["python", "textbook.py", "import os\nos.startfile('a')", /startfile/],
    [
      "python",
      "textbook.py",
      "import threading, time\ndef spin():\n    while True: time.sleep(1)\nthreading.Thread(target=spin).start()",
      /side by side/,
    ],
    ["javascript", "textbook.js", "process.memoryUsage();", /process\.memoryUsage/],
    ["javascript", "textbook.js", 'require("fs").watch("a");', /fs\.watch/],
  ]) {
    const report = await judge(language, `${PROGRAMS[file]}${use}${driver}`);
    assert.deepEqual(
      [report.entry, report.passed, kindsOf(report)],
      ["solve", false, [["entry", "note"]]],
      use,
    );
    assert.match(report.findings[0].message, name);
  }
});

test("a hoard of typed arrays, or a list that grows by its index, is stopped", async () => {
  for (const code of [
    "for (const all = []; ; ) all.push(new Float64Array(1e6));",
    "const list = []; for (let i = 0; ; ) list[i++] = i;",
  ])
    assert.match((await judge("javascript", code)).findings[0].message, /too much memory/);
});

test("Python's clocks advance between any two readings", async () => {
  const code =
    "import time\nprint(all(clock() < clock() for clock in [time.time, time.perf_counter] * 500))";
  assert.equal(await outputOf("python", code), "True\n");
});
