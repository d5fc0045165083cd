// Finds or installs the browsers that tests and benchmarks drive.
import { chromium } from "playwright-core";
import { attempt, isExecutable, which } from "./shell.js";

/**
 * Installs a Debian package, where that is possible without asking for a password.
 * @param {string[]} packages
 */
export function aptInstall(...packages) {
  if (!which("apt-get") || process.getuid?.() !== 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"]);
  attempt("apt-get", ["install", "-yqq", ...packages], { env });
}

/** Chromium with no window of its own runs the tests faster. */
const HEADLESS_SHELL = "chromium-headless-shell";

function findChromium() {
  const mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const onPath = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome"].map(which);
  const places = [process.env.CHROMIUM, ...onPath, mac, chromium.executablePath()];
  return places.find((path) => path && isExecutable(path));
}

export function chromiumPath() {
  if (!process.env.CHROMIUM && !which(HEADLESS_SHELL))
    aptInstall(HEADLESS_SHELL, "fonts-dejavu-core");
  if (!findChromium()) aptInstall("chromium", "fonts-dejavu-core");
  if (!findChromium()) attempt("npx", ["playwright-core", "install", "chromium"]);
  const path = findChromium();
  if (!path) throw new Error("Chromium is needed. Install it, or set CHROMIUM to its path.");
  return path;
}

export function launchChromium() {
  const executablePath = chromiumPath();
  // The headless shell crashes where wasm reads outside its memory, as a learner's C may. Chromium itself traps.
  const checks = executablePath.includes(HEADLESS_SHELL)
    ? ["--js-flags=--wasm-enforce-bounds-checks"]
    : [];
  return chromium.launch({ executablePath, args: ["--disable-quic", ...checks] });
}
