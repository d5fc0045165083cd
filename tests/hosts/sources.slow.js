// The two ways to get the product that compile it afresh.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../tools/shell.js";
import { rustEnv } from "../../tools/toolchain.js";
import { emptyFolder, exec, install } from "./project.js";
import { stepWalkthrough, visit } from "./visit.js";

test("the last commit installs from a git URL, and builds itself", async (t) => {
  const commit = (await exec(ROOT, "git", ["rev-parse", "HEAD"])).trim();
  const repository = pathToFileURL(ROOT.replace(/[\\/]$/, ""));
  const folder = await install(emptyFolder(), `git+${repository}#${commit}`);

  const program = `import "sudoku-stepper";
    import { init, solve } from "sudoku-stepper/engine";
    await init();
    console.log(solve("12343412432121..").status);`;
  assert.equal(await exec(folder, "node", ["--input-type=module", "-e", program]), "unique\n");
  const types = join(folder, "node_modules/sudoku-stepper/dist/types/index.d.ts");
  assert.match(readFileSync(types, "utf8"), /SudokuStepper/);

  const file = join(folder, "index.html");
  const script = "node_modules/sudoku-stepper/dist/sudoku-stepper.js";
  writeFileSync(file, `<!doctype html><script src="${script}"></script><sudoku-stepper>`);
  await stepWalkthrough(await visit(t, pathToFileURL(file).href));
});

test("the packaged crate is used from another Rust project", async () => {
  const folder = emptyFolder();
  const env = { PATH: rustEnv().PATH, CARGO_TARGET_DIR: join(folder, "target") };
  await exec(ROOT, "cargo", ["package", "--locked", "--allow-dirty"], { env });
  const packages = join(folder, "target/package");
  const crate = readdirSync(packages).find((name) => name.endsWith(".crate"));
  await exec(folder, "tar", ["-xzf", join(packages, crate)]);

  const user = join(folder, "user");
  mkdirSync(join(user, "src"), { recursive: true });
  writeFileSync(
    join(user, "Cargo.toml"),
    `[package]
    name = "user"
    edition = "2024"
    [dependencies]
    sudoku-stepper = { path = "../${crate.replace(/\.crate$/, "")}" }`,
  );
  writeFileSync(
    join(user, "src/main.rs"),
    `use sudoku_stepper::{Error, Search, Strategy};
    fn main() -> Result<(), Error> {
        let puzzle = "2.433412.3...234".parse()?;
        println!("{}", Search::new(&puzzle, Strategy::Backtracking.into())?.count());
        Ok(())
    }`,
  );
  assert.equal(await exec(user, "cargo", ["run", "-q"], { env }), "46\n");
});
