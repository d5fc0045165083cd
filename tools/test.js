// Runs the checks and the tests, on the dist/ that has just been built. With --quick, only those that
// need no browser, no other compiler and no build of the Rust tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, chromiumPath } from "./browsers.js";
import { WASM_BUILDS } from "./build-wasm.js";
import { pythonChecks, pythonFiles } from "./python.js";
import { CACHE, ROOT, attempt, which, works } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

const isQuick = process.argv.includes("--quick");
const env = rustEnv();
if (which("rustup") && !attempt("cargo", ["clippy", "--version"], { env, stdio: "ignore" })) {
  attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
}
if (!isQuick) {
  // Found once here, so that tests running side by side never both install it.
  env.CHROMIUM = chromiumPath();
  const tools = {
    pandoc: "pandoc",
    python3: "python3",
    "g++": "g++",
    javac: "default-jdk-headless",
  };
  for (const [program, debian] of Object.entries(tools)) if (!works(program)) aptInstall(debian);
}

const testFiles = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.js") && (!isQuick || /^(engine|model)\b/.test(file)))
  .map((file) => join("tests", file));
const deny = "-- -D warnings";
const bindgen = "--manifest-path=tools/bindgen/Cargo.toml";
const fuzz = "--manifest-path=fuzz/Cargo.toml --target-dir=target";
// Clippy links nothing, so libFuzzer need not be compiled.
env.CUSTOM_LIBFUZZER_PATH = "./libunused.a";

const QUICK_CHECKS = [
  "cargo fmt --check",
  "npx eslint .",
  "npx stylelint www/**/*.css",
  "npx prettier --check .",
  "npx tsc",
];
const RUST_CHECKS = [
  `cargo clippy -q --locked --all-targets ${deny}`,
  ...Object.values(WASM_BUILDS).map(
    (feature) =>
      `cargo clippy -q --locked --lib --features=${feature} --target=${WASM_TARGET} ${deny}`,
  ),
  `cargo fmt --check ${bindgen}`,
  `cargo clippy -q --locked ${bindgen} ${deny}`,
  "cargo fmt --check --manifest-path=fuzz/Cargo.toml",
  `cargo clippy -q --locked ${fuzz} ${deny}`,
  "cargo test -q --locked",
];
const commands = [
  ...[...QUICK_CHECKS, ...(isQuick ? [] : RUST_CHECKS)].map((command) => command.split(" ")),
  ...pythonChecks(pythonFiles()),
  ["node", "--test", "--test-concurrency=2", "--test-reporter=spec", ...testFiles],
];

const titleOf = (/** @type {string[]} */ command) => command.join(" ").slice(0, 100);
const failed = commands.filter((command) => {
  console.log(`\n> ${titleOf(command)}`);
  const [program, ...args] = command;
  const target = args.includes(bindgen) ? { CARGO_TARGET_DIR: join(CACHE, "bindgen") } : {};
  return !attempt(program, args, { env: { ...env, ...target }, stdio: "inherit" });
});
for (const command of failed) console.error(`Failed: ${titleOf(command)}`);
process.exitCode = failed.length ? 1 : 0;
