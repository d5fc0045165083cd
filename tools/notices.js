// Writes dist/NOTICES.txt, and heads every other file with what is in it and where the notices are.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import { WASM_BUILDS } from "./build-wasm.js";
import { DIST } from "./bundle.js";
import { ROOT, outputOf } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

/** @typedef {{ name: string, licence: string, text: string }} Component */

const NOTICES = "NOTICES.txt";
const OWN_LICENCE = readFileSync(join(ROOT, "LICENSE"), "utf8").trim();

/** A toolchain need not come with its licence files. The terms are those of any MIT licence. */
const RUST_LIBRARY = {
  name: "the Rust standard library",
  licence: "MIT",
  text: `Copyright (c) The Rust Project Contributors\n\n${OWN_LICENCE.slice(OWN_LICENCE.indexOf("Permission"))}`,
};

/** @type {Map<string, Component>} All that any file has included, by name. */
const included = new Map();
/** @type {Map<string, Component[]>} By Cargo feature. */
const crates = new Map();

/**
 * Where a package offers MIT or another licence, we take MIT.
 * @param {string} name
 * @param {string} offered
 * @param {string} folder
 * @returns {Component}
 */
function component(name, offered, folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const takesMit = /\bMIT\b/.test(offered) && !offered.includes("AND");
  const mit = files.filter((file) => takesMit && /mit/i.test(file));
  const texts = (mit.length ? mit : files).map((file) =>
    readFileSync(join(folder, file), "utf8").trim(),
  );
  if (!texts.length) throw new Error(`${name} has no licence file.`);
  return { name, licence: takesMit ? "MIT" : offered, text: texts.join("\n\n") };
}

/**
 * The crates that are linked into a build. Those that only run in the compiler are left out.
 * @param {string} feature
 */
function cratesOf(feature) {
  const cargo = (/** @type {string[]} */ ...args) =>
    outputOf("cargo", [...args, "-q", "--locked", `--features=${feature}`], {
      env: rustEnv(),
    }).toString();
  const tree = cargo(
    "tree",
    `--target=${WASM_TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  /** @type {{ name: string, version: string, license: string, manifest_path: string, source: unknown }[]} */
  const packages = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`),
  ).packages;
  const linked = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => component(name, license, dirname(manifest_path)));
}

/**
 * @param {string} input A file that went into a bundle.
 * @returns {Component[]}
 */
function componentsOf(input) {
  const [folder, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
  if (folder) {
    const { license } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    return [component(name, license, join(ROOT, folder))];
  }
  const [, feature] =
    Object.entries(WASM_BUILDS).find(([build]) => input === `build/${build}/wasm.js`) ?? [];
  if (!feature) return [];
  if (!crates.has(feature)) crates.set(feature, [...cratesOf(feature), RUST_LIBRARY]);
  return crates.get(feature) ?? [];
}

/**
 * Heads a file of dist/ with its notice.
 * @param {string} path
 * @param {string[]} [inputs] The files that were bundled into it.
 */
export function addNotice(path, inputs = []) {
  const components = new Map(inputs.flatMap(componentsOf).map((one) => [one.name, one]));
  for (const [name, one] of components) included.set(name, one);
  const where = relative(dirname(path), join(DIST, NOTICES)).replaceAll("\\", "/");
  const includes = components.size ? ` Includes ${[...components.keys()].join(", ")}.` : "";
  const notice = `Sudoku Stepper, MIT licence.${includes} Licences and notices: ${where}.`;

  const text = readFileSync(path, "utf8");
  const headed = {
    ".json": () => JSON.stringify({ $comment: notice, ...JSON.parse(text) }, null, 2),
    // Nothing may push the charset out of the first kilobyte.
    ".html": () => `${text}<!-- ${notice} -->\n`,
  }[extname(path)];
  writeFileSync(path, headed?.() ?? `/*! ${notice} */\n${text}`);
}

/** @param {Component} one What is copied into dist/ as it is. */
export function addComponent(one) {
  included.set(one.name, one);
}

export function writeNotices() {
  const own = { name: "Sudoku Stepper", licence: "MIT", text: OWN_LICENCE };
  const sections = [own, ...included.values()].map(
    ({ name, licence, text }) => `${name} (${licence})\n${"-".repeat(72)}\n${text}\n`,
  );
  writeFileSync(join(DIST, NOTICES), sections.join("\n\n"));
}
