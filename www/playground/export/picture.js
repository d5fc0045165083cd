// Paints a widget's board, code and caption on one canvas, from its public parts.

/** @import { Stepper } from "../ui/stepper.js" */

const MARGIN = 22;
const GAP = 24;
const CODE = { size: 14, line: 22, gutter: 38, padding: 10 };
const CAPTION = { size: 16, line: 23 };
const FOOT = 16;
const LANE_TITLE = 24;

/**
 * @param {Stepper} stepper
 * @param {string} name
 * @returns {HTMLElement[]}
 */
const parts = (stepper, name) =>
  /** @type {HTMLElement[]} */ ([
    ...(stepper.shadowRoot?.querySelectorAll(`[part~=${name}]`) ?? []),
  ]);

/**
 * Given `room`, the size is the same all through a run.
 * @param {Stepper} stepper
 * @param {number} [room] The lines kept for the caption. By default, as many as this one needs.
 */
export function pictureOf(stepper, room) {
  const boards = /** @type {HTMLCanvasElement[]} */ (parts(stepper, "board"));
  const lines = parts(stepper, "line");
  const look = getComputedStyle(parts(stepper, "widget")[0]);
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );

  const side = boards[0].getBoundingClientRect().width;
  const titleHeight = boards.length > 1 ? LANE_TITLE : 0;
  const codeFont = lines.length
    ? `${CODE.size}px ${getComputedStyle(codeOf(lines[0])).fontFamily}`
    : "";
  pen.font = codeFont;
  const longest = Math.max(
    0,
    ...lines.map((line) => pen.measureText(codeOf(line).textContent ?? "").width),
  );
  const codeWidth = lines.length ? Math.max(CODE.gutter + longest + 2 * CODE.padding, 400) : 0;
  const boardsWidth = boards.length * (side + GAP) - GAP;
  const inner = Math.max(boardsWidth + (codeWidth && GAP + codeWidth), 520);
  const stage = Math.max(side + titleHeight, lines.length * CODE.line + 2 * CODE.padding);

  const captionFont = `${CAPTION.size}px ${look.fontFamily}`;
  pen.font = captionFont;
  const caption = wrap(pen, wordsIn(parts(stepper, "caption")[0]), inner);
  const captionLines = room ?? caption.length;
  const [width, height] = [
    inner + 2 * MARGIN,
    stage + captionLines * CAPTION.line + FOOT + 3 * MARGIN - 8,
  ];

  // The board's own resolution, so that it is copied and not resampled.
  const scale = boards[0].width / side;
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  pen.fillStyle = look.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const left = MARGIN + (codeWidth ? 0 : (inner - boardsWidth) / 2);
  const top = MARGIN + titleHeight + (stage - titleHeight - side) / 2;
  const xOf = (/** @type {number} */ at) => left + at * (side + GAP);
  boards.forEach((board, at) =>
    pen.drawImage(board, Math.round(xOf(at) * scale), Math.round(top * scale)),
  );

  pen.scale(scale, scale);
  pen.textBaseline = "middle";
  pen.fillStyle = look.color;
  pen.font = `600 14px ${look.fontFamily}`;
  parts(stepper, "lane").forEach((lane, at) =>
    pen.fillText(lane.innerText.split("\n")[0], xOf(at), MARGIN + 8),
  );
  pen.font = codeFont;
  paintCode(pen, lines, look.color, [MARGIN + boardsWidth + GAP, MARGIN, codeWidth, stage]);

  pen.font = captionFont;
  const captionTop = stage + 2 * MARGIN + 4;
  if (caption.length > captionLines)
    caption[captionLines - 1].splice(-1, 1, { text: "…", colour: look.color });
  caption
    .slice(0, captionLines)
    .forEach((row, at) => paintRow(pen, row, MARGIN, captionTop + at * CAPTION.line));

  pen.font = `12px ${look.fontFamily}`;
  pen.globalAlpha = 0.7;
  pen.fillStyle = look.color;
  pen.fillText(parts(stepper, "counter")[0].innerText.trim(), MARGIN, height - MARGIN);
  return canvas;
}

/** @param {HTMLElement} line */
const codeOf = (line) => /** @type {HTMLElement} */ (line.querySelector("code"));

/** @typedef {{ text: string, colour: string }} Run */

/**
 * @param {HTMLElement} element
 * @returns {Run[]}
 */
function runsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const runs = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { color } = getComputedStyle(/** @type {Element} */ (node.parentElement));
    runs.push({ text: node.textContent ?? "", colour: color });
  }
  return runs;
}

/** @param {HTMLElement} element */
function wordsIn(element) {
  return runsIn(element).flatMap(({ text, colour }) =>
    (text.replace(/\s+/g, " ").match(/\S{1,40}| /g) ?? []).map((text) => ({ text, colour })),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Run[]} words
 * @param {number} width
 */
function wrap(pen, words, width) {
  /** @type {Run[][]} */
  const rows = [[]];
  let used = 0;
  for (const word of words) {
    const needed = pen.measureText(word.text).width;
    // A comma or a full stop may hang in the margin.
    if (used + needed > width && /[\p{L}\p{N}]/u.test(word.text)) {
      rows.push([]);
      used = 0;
    }
    if (used === 0 && word.text === " ") continue;
    rows[rows.length - 1].push(word);
    used += needed;
  }
  return rows;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Run[]} runs
 * @param {number} x
 * @param {number} y
 */
function paintRow(pen, runs, x, y) {
  for (const { text, colour } of runs) {
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
    x += pen.measureText(text).width;
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLElement[]} lines
 * @param {string} ink
 * @param {[x: number, y: number, width: number, height: number]} box
 */
function paintCode(pen, lines, ink, box) {
  const [x, y, width, height] = box;
  /** @type {(alpha: number, paint: () => void) => void} */
  const inInk = (alpha, paint) => {
    Object.assign(pen, { globalAlpha: alpha, fillStyle: ink });
    paint();
    pen.globalAlpha = 1;
  };
  pen.beginPath();
  pen.roundRect(...box, 8);
  inInk(0.04, () => pen.fill());
  lines.forEach((line, at) => {
    const top = y + (height - lines.length * CODE.line) / 2 + at * CODE.line;
    const middle = top + CODE.line / 2 + 1;
    const isActive = line.part.contains("active-line");
    pen.fillStyle = getComputedStyle(line).backgroundColor;
    pen.fillRect(x, top, width, CODE.line);
    if (isActive) inInk(0.85, () => pen.fillRect(x, top, 3, CODE.line));
    pen.textAlign = "right";
    inInk(isActive ? 1 : 0.5, () => pen.fillText(String(at + 1), x + CODE.gutter - 8, middle));
    pen.textAlign = "left";
    paintRow(pen, runsIn(codeOf(line)), x + CODE.gutter + 4, middle);
  });
}

/**
 * @param {Stepper} stepper
 * @returns {Promise<Blob>}
 */
export function pngOf(stepper) {
  return new Promise((resolve, reject) => {
    pictureOf(stepper).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the picture.")),
    );
  });
}
