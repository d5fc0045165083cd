// Reads the page's colours and fonts from the swatches, since a canvas can't use CSS.
import { TONES } from "../canvas/board-painter.js";

/** @import { Palette } from "../canvas/board-painter.js" */

/**
 * @param {ShadowRoot} root
 * @param {string} name
 */
function swatch(root, name) {
  const element = root.querySelector(`.swatches .${name}`);
  return element && getComputedStyle(element);
}

/**
 * Red, green, blue and alpha, each from 0 to 1. They are not read back from a canvas, which a
 * browser that resists fingerprinting answers with noise.
 * @param {string} colour As `rgb()` or `color(srgb)`.
 */
function channelsOf(colour = "") {
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const full = colour.startsWith("rgb") ? 255 : 1;
  return { red: red / full, green: green / full, blue: blue / full, alpha };
}

/**
 * Light text means a dark page, however the page came by it.
 * @param {ShadowRoot} root
 */
function pageTheme(root) {
  const { color = "", backgroundColor: mixed } = swatch(root, "page") ?? {};
  const { red, green, blue } = channelsOf(color.startsWith("rgb") ? color : mixed);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.55 ? "dark" : "light";
}

/**
 * Sets the theme, and reads what the boards are then to be painted in.
 * @param {ShadowRoot} root
 * @param {string} theme
 * @returns {Palette | undefined} Nothing while the widget sleeps, or is in no page.
 */
export function applyTheme(root, theme) {
  const outer = root.querySelector(".swatches")?.parentElement;
  if (!outer?.isConnected) return;
  const shown = theme === "auto" ? pageTheme(root) : theme;
  if (outer.dataset.theme !== shown) outer.dataset.theme = shown;
  // A ground that the page shows through is no colour to write in.
  const ground = channelsOf(swatch(root, "paper")?.backgroundColor);
  outer.toggleAttribute("data-see-through", ground.alpha < 1);
  const colours = TONES.map((tone) => [tone, swatch(root, tone)?.color]);
  return { font: swatch(root, "ink")?.fontFamily, ...Object.fromEntries(colours) };
}
