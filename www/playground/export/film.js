// Encodes canvases as a GIF. Each picture stores only the pixels that differ from the one before.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { breathe } from "../work/slices.js";

const KEEP_PREVIOUS = 1;

export class Film {
  #encoder = GIFEncoder();
  /** @type {Uint32Array | null} */
  #previous = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} delayMs
   * @param {AbortSignal} signal
   */
  async add(canvas, delayMs, signal) {
    const { width, height } = canvas;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    const previous = this.#previous;
    this.#previous = pixels;

    // The first pixel always counts as changed, so that there is a palette.
    const changed = new Uint32Array(pixels.length);
    const places = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++) {
      if (at && previous && previous[at] === pixels[at]) continue;
      changed[count] = pixels[at];
      places[count++] = at;
    }
    const rgba = new Uint8Array(changed.buffer.slice(0, count * 4));
    await breathe(signal);
    const palette = quantize(rgba, 255);
    await breathe(signal);
    const colours = applyPalette(rgba, palette);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const index = new Uint8Array(pixels.length).fill(transparentIndex);
    for (let at = 0; at < count; at++) index[places[at]] = colours[at];
    await breathe(signal);
    const options = { palette, delay: delayMs, transparent: previous !== null, transparentIndex };
    this.#encoder.writeFrame(index, width, height, { ...options, dispose: KEEP_PREVIOUS });
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
