// The baseline for start-up: an element that only draws a 4×4 on a canvas, with a caption and a button.
const [CELLS, CELL_PX] = ["2 433412 3   234", 60];

customElements.define(
  "sudoku-stepper",
  class extends HTMLElement {
    connectedCallback() {
      const side = 4 * CELL_PX;
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      const next = Object.assign(document.createElement("button"), { textContent: "Next" });
      this.attachShadow({ mode: "open" }).append(canvas, "A puzzle with five blanks.", next);
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.font = `${CELL_PX / 2}px system-ui`;
      for (const [at, digit] of [...CELLS].entries()) {
        const [x, y] = [(at % 4) * CELL_PX, Math.floor(at / 4) * CELL_PX];
        context.strokeRect(x, y, CELL_PX, CELL_PX);
        context.fillText(digit, x + CELL_PX / 3, y + (2 * CELL_PX) / 3);
      }
      // The benchmark waits for this event.
      this.dispatchEvent(new Event("sudoku-step", { bubbles: true }));
    }
  },
);
