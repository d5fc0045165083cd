// Builds afresh, writes a release's files to release/, and tests each as its user would meet it.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { chromiumPath } from "./browsers.js";
import { BUILD } from "./build-wasm.js";
import { DIST } from "./bundle.js";
import { ROOT, filesIn, run } from "./shell.js";

const RELEASE = join(ROOT, "release");
/** What a page of the user's own may need, but for the two runtimes. */
const SCRIPTS = /^(sudoku-stepper(-core|-code)?\.js|locales\/.*|sandbox\.html|NOTICES\.txt)$/;

const { name, version, engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/**
 * @param {string} part
 * @param {(path: string) => boolean} isWanted Of a path in dist/.
 */
function writeZip(part, isWanted) {
  const paths = filesIn(DIST).map((file) => relative(DIST, file).replaceAll(sep, "/"));
  const files = paths.filter(isWanted).map((path) => [path, readFileSync(join(DIST, path))]);
  writeFileSync(
    join(RELEASE, `${name}-${part}-${version}.zip`),
    zipSync(Object.fromEntries(files)),
  );
}

/** @param {string} cwd */
const pack = (cwd) =>
  run("npm", ["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", RELEASE], {
    cwd,
  });

/** They are a package of their own, since they are twenty times the size of the rest and most users need neither. */
function packRuntimes() {
  const folder = join(BUILD, "runtimes");
  rmSync(folder, { recursive: true, force: true });
  for (const path of ["python", "clang", "NOTICES.txt"])
    cpSync(join(DIST, path), join(folder, path), { recursive: true });
  cpSync(join(ROOT, "tools/copy-runtimes.js"), join(folder, "copy.js"));
  const manifest = {
    name: `${name}-runtimes`,
    version,
    description: `Python and Clang for ${name} ${version}, and a command that copies them beside its scripts.`,
    license: "SEE LICENSE IN NOTICES.txt",
    type: "module",
    bin: "copy.js",
    engines,
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  pack(folder);
  rmSync(folder, { recursive: true });
}

function writeChecksums() {
  const lines = readdirSync(RELEASE).map((file) => {
    const hash = createHash("sha256").update(readFileSync(join(RELEASE, file)));
    return `${hash.digest("hex")}  ${file}\n`;
  });
  writeFileSync(join(RELEASE, "SHA256SUMS"), lines.join(""));
}

// An earlier build may have left files that this one no longer writes.
for (const folder of [DIST, RELEASE]) rmSync(folder, { recursive: true, force: true });
run(process.execPath, ["tools/build.js"]);
mkdirSync(RELEASE);
writeZip("site", (path) => !path.startsWith("types/"));
writeZip("scripts", (path) => SCRIPTS.test(path));
pack(ROOT);
packRuntimes();
writeChecksums();
run(process.execPath, ["--test", "--test-reporter=spec", "tests/release/files.slow.js"], {
  env: { ...process.env, CHROMIUM: chromiumPath() },
});
console.log(`release/ has:\n${readdirSync(RELEASE).join("\n")}`);
