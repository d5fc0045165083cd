import { LESSON_PRESETS } from "../../headless.js";
import { OPTIONS } from "../../options/schema.js";
import { BUGS, PANELS, THEMES } from "../choices.js";
import { LESSONS } from "../lessons.js";
import { checkbox, checkboxes, menu, numberField } from "../ui/controls.jsx";
import { setAttributes, startFigure } from "./figures.js";

const UNCHOSEN = "?";
const SUBJECTS = {
  [UNCHOSEN]: "Choose…",
  "": "Your open puzzle",
  ...Object.fromEntries(
    Object.entries(LESSONS).map(([name, title]) => [
      name,
      name in BUGS ? `Bug lab: ${title}` : title,
    ]),
  ),
};

/** @param {import("../../embed/query.js").Figure} figure */
export function optionsView({ attributes }) {
  const preset = LESSON_PRESETS[attributes.lesson]?.attributes ?? {};
  /** @param {keyof typeof OPTIONS} name */
  const usual = (name) => preset[name] ?? OPTIONS[name].usual;
  /** @param {keyof typeof OPTIONS} name */
  const valueOf = (name) => attributes[name] ?? usual(name);
  /** @type {(name: keyof typeof OPTIONS) => (value: string) => void} */
  const set = (name) => (value) => setAttributes({ [name]: value === usual(name) ? null : value });
  /** @type {(label: string, name: "step" | "speed", hint: string) => import("preact").VNode} */
  const number = (label, name, hint) =>
    numberField(
      label,
      attributes[name] ?? "",
      (text) => setAttributes({ [name]: text || null }),
      hint,
    );
  /** @type {(label: string, name: "autoplay" | "loop") => import("preact").VNode} */
  const flag = (label, name) =>
    checkbox(label, name in attributes, (isOn) => setAttributes({ [name]: isOn ? "" : null }));

  const [from = "", to = ""] = valueOf("range").split("-");
  /** @param {string[]} ends */
  const setRange = (...ends) =>
    set("range")(ends.some(Boolean) ? ends.map((end) => end.replaceAll("-", "")).join("-") : "");
  // By hand there is no run to cut or to play, and the tree takes the place of the code.
  const isHand = valueOf("mode") === "hand";
  const panels = isHand
    ? checkboxes(
        "Panels",
        { tree: PANELS.tree },
        valueOf("panels").replace("code", "tree"),
        set("panels"),
      )
    : checkboxes("Panels", PANELS, valueOf("panels"), set("panels"));
  return (
    <>
      <div class="row">
        {menu("Start a new figure from", SUBJECTS, UNCHOSEN, startFigure)}
        {menu("Theme", THEMES, valueOf("theme"), set("theme"))}
        {menu("Count rows from", { 0: "0", 1: "1" }, valueOf("origin"), set("origin"))}
        {!isHand && [
          numberField("First step shown", from, (text) => setRange(text, to), "0"),
          numberField("Last step shown", to, (text) => setRange(from, text), "the end"),
        ]}
      </div>
      {attributes.lesson && attributes.range && (
        <p class="hint">
          A lesson’s captions are of its whole run, so a part of it gets the usual ones.
        </p>
      )}
      {valueOf("mode") !== "race" && panels}
      <details hidden={isHand}>
        <summary>Where it starts, and how it plays</summary>
        <div class="row">
          {number("Open at step", "step", "0")}
          {number("Steps a second", "speed", "2")}
          {flag("Play by itself", "autoplay")}
          {flag("Loop", "loop")}
        </div>
      </details>
    </>
  );
}
