// How much of the figure shows, and how much of the screen it takes: `bare`, `fit` and full screen.
import { button, icon } from "../../views/parts.jsx";
import bare from "./bare.css";
import fit from "./fit.css";
import phone from "./phone.css";

/** @import { Feature } from "../../model/feature.js" */

const FLAG = /** @type {const} */ ({ usual: "false", isFlag: true });
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** @param {Event} event */
async function toggleFullScreen({ target }) {
  const widget = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest(".widget"));
  const outer = /** @type {HTMLElement} */ (widget.parentElement);
  if (outer.matches(":fullscreen")) return outer.ownerDocument.exitFullscreen();
  await outer.requestFullscreen();
  // So that Space plays, and doesn't press this button again.
  widget.focus();
}

/** @type {import("../../model/feature.js").View} */
const view = ({ scene: { words } }) =>
  button(icon(CORNERS), toggleFullScreen, { name: words.say("fullScreen"), kind: "quiet full" });

/** @type {Feature[]} */
export const SCREEN = [
  {
    name: "bare",
    options: { bare: { ...FLAG, description: "Only the board, and the panels that are named." } },
    styles: [phone, bare, fit],
    isOn: ({ options }) => options.bare === "true",
    amendSettings: (settings, { attribute }) =>
      attribute("panels") === null ? { ...settings, panels: [] } : settings,
  },
  {
    name: "fit",
    options: {
      fit: {
        ...FLAG,
        description: "Fills the height that it is given, and scales its text to suit.",
      },
    },
    isOn: ({ options }) => options.fit === "true",
  },
  {
    name: "full-screen",
    words: { fullScreen: "Full screen" },
    isOn: () => Boolean(globalThis.document?.fullscreenEnabled),
    views: {
      bar: (props) => props.scene.hasFrameSlider && view(props),
      menu: view,
    },
  },
];
