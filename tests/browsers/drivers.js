// Firefox and WebKit behind one small interface: goto, evaluate, click, press, close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { aptInstall } from "../../tools/browsers.js";
import { which } from "../../tools/shell.js";

/** Each gives null if its browser is missing and can't be installed. */
export const DRIVERS = { Firefox: firefox, WebKit: webkit };

async function firefox(preferences) {
  const find = () => process.env.FIREFOX ?? which("firefox-esr") ?? which("firefox");
  if (!find()) aptInstall("firefox-esr");
  if (!find()) return null;
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find(),
    timeout: 120_000,
    extraPrefsFirefox: preferences,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 900 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (code, argument) => page.evaluate(code, argument),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const WEBDRIVER_KEYS = { ArrowRight: "\ue014", End: "\ue010" };

async function webkit() {
  const isThere = () => which("WebKitWebDriver") && which("xvfb-run") && which("xauth");
  if (!isThere()) aptInstall("--no-install-recommends", "webkit2gtk-driver", "xvfb", "xauth");
  if (!isThere()) return null;
  const port = await freePort();
  const args = ["-a", "-s", "-screen 0 1200x1100x24", "WebKitWebDriver", `--port=${port}`];
  // The tests have no GPU.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore", env });
  const stop = () => process.kill(-driver.pid);

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const perform = (type, ...actions) =>
    send("/actions", { actions: [{ type, id: type, actions }] });

  try {
    for (let tries = 0; tries < 300 && !(await send("/status").catch(() => null)); tries++)
      await sleep(100);
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { width: 1000, height: 1000 });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send("/url", { url }),
    evaluate: (code, argument = null) =>
      send("/execute/sync", { script: `return (${code})(arguments[0])`, args: [argument] }),
    click: (x, y) =>
      perform(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press(key) {
      const value = WEBDRIVER_KEYS[key] ?? key;
      return perform("key", { type: "keyDown", value }, { type: "keyUp", value });
    },
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
