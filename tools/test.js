// Every check and every test. `npm test` has built dist/ by now.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, chromiumPath } from "./browsers.js";
import { WASM_BUILDS } from "./build-wasm.js";
import { CACHE, ROOT, attempt, which, works } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

const env = rustEnv();
if (which("rustup") && !attempt("cargo", ["clippy", "--version"], { env, stdio: "ignore" })) {
  attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
}
// Found once here, so that tests running side by side never both install it.
env.CHROMIUM = chromiumPath();
const TOOLS = { pandoc: "pandoc", python3: "python3", "g++": "g++", javac: "default-jdk-headless" };
for (const [program, debian] of Object.entries(TOOLS)) if (!works(program)) aptInstall(debian);

const testFiles = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".test.js"))
  .map((file) => join("tests", file));
const deny = "-- -D warnings";
const bindgen = "--manifest-path=tools/bindgen/Cargo.toml";
const fuzz = "--manifest-path=fuzz/Cargo.toml --target-dir=target";
// Clippy links nothing, so libFuzzer need not be compiled.
env.CUSTOM_LIBFUZZER_PATH = "./libunused.a";

const commands = [
  "cargo fmt --check",
  `cargo fmt --check ${bindgen}`,
  `cargo clippy -q --locked --all-targets ${deny}`,
  ...Object.values(WASM_BUILDS).map(
    (feature) =>
      `cargo clippy -q --locked --lib --features=${feature} --target=${WASM_TARGET} ${deny}`,
  ),
  `cargo clippy -q --locked ${bindgen} ${deny}`,
  "cargo fmt --check --manifest-path=fuzz/Cargo.toml",
  `cargo clippy -q --locked ${fuzz} ${deny}`,
  "npx eslint .",
  "npx stylelint www/**/*.css",
  "npx prettier --check .",
  "npx tsc",
  "cargo test -q --locked",
  `node --test --test-concurrency=2 --test-reporter=spec ${testFiles.join(" ")}`,
];

const failed = commands.filter((command) => {
  console.log(`\n> ${command.slice(0, 100)}`);
  const [program, ...args] = command.split(" ");
  const target = command.includes(bindgen) ? { CARGO_TARGET_DIR: join(CACHE, "bindgen") } : {};
  return !attempt(program, args, { env: { ...env, ...target }, stdio: "inherit" });
});
for (const command of failed) console.error(`Failed: ${command.slice(0, 100)}`);
process.exitCode = failed.length ? 1 : 0;
