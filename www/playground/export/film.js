// Encodes canvases as a GIF. Each picture stores only the pixels that differ from the one before.
import { GIFEncoder, applyPalette, quantize } from "gifenc";
import { breathe } from "../../scheduler.js";

const KEEP_PREVIOUS = 1;
/** The palette's first entry, which lets the picture before show through. */
const UNCHANGED = 0;
const MOST_FLAT_COLOURS = 64;
const FLAT_RUN = 12;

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
    await breathe(signal);

    const flat = flatColours(pixels);
    const palette = [0, ...flat.keys()].map((colour) =>
      [...bytesOf(Uint32Array.of(colour))].slice(0, 3),
    );
    const index = new Uint8Array(pixels.length).fill(UNCHANGED);
    /** @type {number[]} The changed pixels that have no entry yet: edges of lines and letters. */
    const edges = [];
    for (let at = 0; at < pixels.length; at++) {
      if (previous && previous[at] === pixels[at]) continue;
      const entry = flat.get(pixels[at]);
      if (entry) index[at] = entry;
      else edges.push(at);
    }
    await breathe(signal);

    if (edges.length) {
      const rgba = bytesOf(Uint32Array.from(edges, (at) => pixels[at]));
      const blended = quantize(rgba, 256 - palette.length);
      applyPalette(rgba, blended).forEach(
        (entry, at) => (index[edges[at]] = palette.length + entry),
      );
      palette.push(...blended);
      await breathe(signal);
    }
    this.#encoder.writeFrame(index, width, height, {
      palette,
      delay: delayMs,
      transparent: previous !== null,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS,
    });
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}

/** @param {Uint32Array} colours */
const bytesOf = (colours) => new Uint8Array(colours.buffer);

/**
 * The colours that fill the most area, each with its entry in the palette. They are kept exact:
 * quantizing would merge pale tints, and leave ghosts where a highlight had been.
 * @param {Uint32Array} pixels
 */
function flatColours(pixels) {
  /** @type {Map<number, number>} */
  const areas = new Map();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const colour = pixels[start];
    while (end < pixels.length && pixels[end] === colour) end++;
    if (end - start >= FLAT_RUN) areas.set(colour, (areas.get(colour) ?? 0) + end - start);
  }
  const largest = [...areas].sort((one, other) => other[1] - one[1]).slice(0, MOST_FLAT_COLOURS);
  return new Map(largest.map(([colour], at) => [colour, at + 1]));
}
