// Every check and every test. `npm test` has built dist/ by now.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, chromiumPath } from "./browsers.js";
import { CACHE, ROOT, attempt, which } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

const env = rustEnv();
if (which("rustup") && !attempt("cargo", ["clippy", "--version"], { env, stdio: "ignore" })) {
  attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
}
// Found once here, so that tests running side by side never both install it.
env.CHROMIUM = chromiumPath();
const LISTING_TOOLS = { python3: "python3", "g++": "g++", javac: "default-jdk-headless" };
for (const [program, debian] of Object.entries(LISTING_TOOLS))
  if (!which(program)) aptInstall(debian);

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
  `cargo clippy -q --locked --lib --features=wasm --target=${WASM_TARGET} ${deny}`,
  `cargo clippy -q --locked ${bindgen} ${deny}`,
  "cargo fmt --check --manifest-path=fuzz/Cargo.toml",
  `cargo clippy -q --locked ${fuzz} ${deny}`,
  "npx eslint .",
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
