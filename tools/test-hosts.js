// Every example and every install check, the slow ones too. Arguments pick files by name.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath } from "./browsers.js";
import { ROOT, attempt } from "./shell.js";

const HOSTS = join("tests", "hosts");
const all = readdirSync(join(ROOT, HOSTS)).filter((file) => /\.(test|slow)\.js$/.test(file));
const names = all.map((file) => file.split(".")[0]);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`Unknown check "${unknown}". Use any of: ${names.join(", ")}.`);
  process.exit(1);
}

const files = all.filter((_, at) => !wanted.length || wanted.includes(names[at]));
const args = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
const passed = attempt(process.execPath, [...args, ...files.map((file) => join(HOSTS, file))], {
  env: { ...process.env, CHROMIUM: chromiumPath() },
  stdio: "inherit",
});
process.exitCode = passed ? 0 : 1;
