// The time from a zoom of the flame chart to its finished picture, on the scanned long run.
import { median } from "./time-travel.js";

const PLACES = 8;
/** From the whole run down to a few steps, each a sixteenth of the last. */
const ZOOMS = 7;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} embed The address of embed.html.
 */
export async function measureFlame(browser, embed) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  await page.goto(`${embed}?lesson=billion`);
  await page.getByText("of 1,452,681,015").waitFor();
  const times = await page.locator(".zoomable").evaluate(
    async (chart, [places, zooms]) => {
      const { left, width } = chart.getBoundingClientRect();
      const drawn = async () => {
        do await new Promise(requestAnimationFrame);
        while (chart.getAttribute("aria-busy") === "true");
      };
      const times = [];
      for (let place = 0; place < places; place++) {
        const pinch = {
          ctrlKey: true,
          deltaY: -80,
          clientX: left + (width * (place + 0.5)) / places,
        };
        for (let zoom = 0; zoom <= zooms; zoom++) {
          await drawn();
          const start = performance.now();
          const events = zoom
            ? [0, 1].map(() => new WheelEvent("wheel", pinch))
            : [new KeyboardEvent("keydown", { key: "0" })];
          for (const event of events) chart.dispatchEvent(event);
          await drawn();
          if (zoom || place) times.push(performance.now() - start);
        }
      }
      return times;
    },
    [PLACES, ZOOMS],
  );
  await page.close();
  return {
    zooms: times.length,
    "median, ms": median(times),
    "worst, ms": Math.max(...times),
  };
}
