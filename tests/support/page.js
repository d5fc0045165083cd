// Pages that hold the built script, and ways to read and work a widget.
import { DIST } from "../../tools/bundle.js";
import { pressIn, site, visit } from "./browser.js";

export const HOME = await site(DIST);

export const widget = (attributes = "", inside = "") =>
  `<sudoku-stepper ${attributes}>${inside}</sudoku-stepper>`;

/** Opens a page with this body, and waits for its first widget. */
export async function open(
  t,
  body,
  { head = "", script = "sudoku-stepper.js", headers, wait = true, ...options } = {},
) {
  const url = `${HOME}test.html`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    ${script && `<script src="${script}"></script>`}${head}<main>${body}</main></html>`;
  const prepare = (page) =>
    page
      .context()
      .route(`${url}*`, (route) =>
        route.fulfill({ contentType: "text/html", body: html, headers }),
      );
  const page = await visit(t, url, { viewport: { width: 900, height: 900 }, prepare, ...options });
  if (wait) await page.evaluate(() => window.el?.ready);
  return page;
}

export const allReady = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll("sudoku-stepper")].map((one) => one.ready)),
  );

export const part = (page, name) => page.locator(`[part~=${name}]`);
/** With whatever of the page's it shows through a slot. */
export const text = (page, name) =>
  part(page, name).evaluate((one) => {
    const slotted = one.querySelector("slot")?.assignedElements()[0];
    return (slotted?.innerText ?? one.textContent).trim().replace(/\s+/g, " ");
  });
export const press = (page, name) => pressIn(page, name);
export const openMenu = (page) => page.getByLabel("More controls").click();
export const position = (page) => page.evaluate(() => window.el.position);
export const seek = (page, to) => page.evaluate((n) => window.el.seek(n), to);
export const styleOf = (locator, name) =>
  locator.evaluate((one, name) => getComputedStyle(one)[name], name);
/** Sets members, such as `code`, and runs the program. */
export const runCode = (page, members, options) =>
  page.evaluate(
    ([members, options]) => Object.assign(window.el, members).run(options),
    [members, options],
  );
export const cell = (page, row, col) =>
  page
    .locator("table tr")
    .nth(row + 1)
    .locator("td")
    .nth(col);

/** Waits until a part's text matches. */
export const shows = (page, name, pattern) =>
  part(page, name).filter({ hasText: pattern }).waitFor();

/** Sets attributes together; null removes one. */
export function set(page, attributes) {
  return page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) {
      if (value === null) window.el.removeAttribute(name);
      else window.el.setAttribute(name, value);
    }
    return window.el.ready;
  }, attributes);
}

/** For each tone, how many of a cell's canvas pixels are solidly of it. */
export function inkIn(page, row, col) {
  return page.evaluate(
    ([row, col]) => {
      const root = window.el.shadowRoot;
      const canvas = root.querySelector("canvas");
      const whole = canvas.getBoundingClientRect();
      const box = root.querySelector("table").rows[row + 1].cells[col + 1].getBoundingClientRect();
      const area = [box.x - whole.x + 3, box.y - whole.y + 3, box.width - 6, box.height - 6];
      const { data } = canvas
        .getContext("2d")
        .getImageData(...area.map((n) => (n * canvas.width) / whole.width));
      const counts = {};
      for (const tone of ["ink", "try", "clash", "lock", "backtrack"]) {
        const rgb = getComputedStyle(root.querySelector(`.swatches .${tone}`)).color.match(/\d+/g);
        counts[tone] = 0;
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 3] > 200 && rgb.every((value, i) => Math.abs(value - data[at + i]) < 12))
            counts[tone]++;
        }
      }
      return counts;
    },
    [row, col],
  );
}

/** The tones that a cell is drawn in. */
export async function tonesIn(page, row, col) {
  return Object.entries(await inkIn(page, row, col)).flatMap(([tone, count]) =>
    count > 8 ? tone : [],
  );
}

/** Counts wasm instances, animation frames and slices of work. */
export const SPY = `<script>
  window.spy = { memories: [], ticks: 0 };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...args) =>
    instantiate(...args).then((instance) => (spy.memories.push(instance.exports.memory), instance));
  for (const [owner, name] of [[window, "requestAnimationFrame"], [MessagePort.prototype, "postMessage"]]) {
    const original = owner[name];
    owner[name] = function (...args) { spy.ticks++; return original.apply(this, args); };
  }
</script>`;
