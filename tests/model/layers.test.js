// The layers of www/, as docs/architecture.md draws them. An import of a type counts like any other.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "node:test";
import { ROOT, filesIn } from "../../tools/shell.js";
import { STRINGS } from "../../www/wording/strings.js";
import { REGISTRY } from "../support/figure.js";

/** From the bottom up. A file may import from its own layer and from those below it. */
const LAYERS = [
  "errors.js scheduler.js storage options",
  "engine engine.js",
  "wording",
  "canvas lessons listings locales runner",
  "tracks strategies",
  "player",
  "model",
  "views styles",
  "features",
  "entries",
  "element headless.js",
  "index.js core.js code.js",
  "embed",
  "playground",
].map((layer) => layer.split(" "));
/** The pages reach these only through the public element, or through headless.js. */
const INSIDE_THE_ELEMENT = "tracks strategies player model features entries element".split(" ");

const WWW = join(ROOT, "www");
const nameOf = (path) => relative(WWW, path).replaceAll(sep, "/");
const folderOf = (name) => name.split("/")[0];
const levelOf = (name) => LAYERS.findIndex((layer) => layer.includes(folderOf(name)));
const featureOf = (name) => /^features\/(\w+)\//.exec(name)?.[1];

const FILES = filesIn(WWW)
  .filter((path) => /\.jsx?$/.test(path))
  .map((path) => ({ path, name: nameOf(path), text: readFileSync(path, "utf8") }));
const IMPORTS = FILES.flatMap(({ path, name, text }) =>
  [...text.matchAll(/(?:from |import\(? ?)"(\.[^"]*)"/g)]
    .map(([, target]) => ({ from: name, to: nameOf(join(dirname(path), target)) }))
    .filter(({ to }) => !to.startsWith("../build/")),
);
const offences = (isWrong) => IMPORTS.filter(isWrong).map(({ from, to }) => `${from} → ${to}`);

test("every file has a layer, and imports from none above it", () => {
  assert.deepEqual(
    FILES.filter(({ name }) => levelOf(name) < 0).map(({ name }) => name),
    [],
  );
  assert.ok(
    IMPORTS.some(({ from, to }) => from === "player/player.js" && to === "tracks/track.js"),
  );
  assert.deepEqual(
    offences(({ from, to }) => levelOf(to) > levelOf(from)),
    [],
  );
});

test("no feature imports another, and only its own feature knows the runner", () => {
  assert.deepEqual(
    offences(
      ({ from, to }) => featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to),
    ),
    [],
  );
  const mayRun = (name) => /^(runner|features\/code|element|playground)\//.test(name);
  assert.deepEqual(
    offences(({ from, to }) => folderOf(to) === "runner" && !mayRun(from)),
    [],
  );
});

test("the pages import nothing from inside the element", () => {
  const isPage = (name) => ["playground", "embed"].includes(folderOf(name));
  assert.deepEqual(
    offences(({ from, to }) => isPage(from) && INSIDE_THE_ELEMENT.includes(folderOf(to))),
    [],
  );
});

test("no feature says another's words", () => {
  const keysIn = (text) => [...text.matchAll(/"(\w+\.[\w.-]+)"(:?)/g)];
  const features = FILES.filter(({ name }) => featureOf(name));
  const owners = new Map(
    features.flatMap(({ name, text }) =>
      keysIn(text).flatMap(([, key, colon]) => (colon ? [[key, featureOf(name)]] : [])),
    ),
  );
  assert.equal(owners.get("why.givens"), "why");
  const borrowed = features.flatMap(({ name, text }) =>
    keysIn(text)
      .filter(([, key]) => key in REGISTRY.strings && !(key in STRINGS) && owners.has(key))
      .filter(([, key]) => owners.get(key) !== featureOf(name))
      .map(([, key]) => `${name} says ${key}`),
  );
  assert.deepEqual(borrowed, []);
});
