import { quote } from "../errors.js";

/** @import { Puzzle } from "../engine.js" */

/** Parses a widget's puzzle once, good or bad, however often its other attributes change. */
export class PuzzleMemo {
  /** @type {{ text: string, parse: unknown, puzzle?: Puzzle, error?: unknown } | undefined} */
  #last;

  /**
   * @param {import("./settings.js").Plan} plan
   * @param {import("./model.js").WidgetInput} input
   * @returns {Puzzle & { box: string }}
   */
  read({ puzzle: text, box }, { registry: { engine, parse } }) {
    if (this.#last?.text !== text || this.#last.parse !== parse) {
      try {
        this.#last = { text, parse, puzzle: parse(text) };
      } catch (error) {
        this.#last = { text, parse, error };
      }
    }
    const { puzzle, error } = this.#last;
    if (!puzzle) throw error;
    try {
      return { ...puzzle, box: engine.boxOf({ size: puzzle.size, box: box ?? puzzle.box }) };
    } catch (error) {
      const { size } = puzzle;
      throw Object.assign(Object(error), {
        reason: "box",
        text: quote(box),
        expected: size,
        usual: engine.boxOf({ size }),
      });
    }
  }
}
