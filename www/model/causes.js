// The engine's errors are in English, and carry what it takes to say them in other words.
import { symbol } from "../wording/words.js";

/**
 * @param {import("../errors.js").SudokuError} error
 * @param {import("./model.js").WidgetInput} input
 * @returns {import("../errors.js").SudokuError} A copy, as this widget would say it now.
 */
export function reworded(error, { words, registry: { whole } }) {
  const { code, reason = code, line, clashes: [clash, ...others] = [] } = error;
  const message = words.reword(`cause.${reason}`, error.message, {
    found: 0,
    ...error,
    place: line ? words.reword("cause.place", "", error) : "",
    ...(clash && {
      cells: words.list([clash.first, clash.second].map((cell) => words.cell(cell))),
      digit: symbol(clash.digit),
      unit: words.say(clash.unit, { ...clash.first }),
      more: others.length ? words.say("cause.more", { count: others.length + 1 }) : "",
    }),
  });
  return Object.assign(new Error(), error, {
    message:
      whole && code === "parse"
        ? words.say("error.lacksForm", { message, file: whole.file })
        : message + boxHint(error, words),
  });
}

/**
 * Oblong boxes may lie either way, and givens that clash only within boxes suggest the other.
 * @param {import("../errors.js").SudokuError} error
 * @param {import("../wording/words.js").Words} words
 */
function boxHint({ box = "", clashes }, words) {
  const [cols, rows] = box.split("x");
  const isLikely = box && rows !== cols && clashes?.every(({ unit }) => unit === "box");
  return isLikely ? ` ${words.say("cause.otherBox", { rows, cols })}` : "";
}
