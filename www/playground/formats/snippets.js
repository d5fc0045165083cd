// A figure as HTML for someone else's page.
import { writeAddress } from "../../embed/address.js";
import { HEIGHT_MESSAGE } from "../../embed/query.js";
import { PROGRAM_FIELDS } from "./program.js";

/** @import { Figure } from "../../embed/query.js" */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** @param {string} text */
const escape = (text) => text.replace(/[&<>"]/g, (char) => ENTITIES[char]);

/** @param {Figure} figure */
function tag({ attributes, captions, code }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escape(value).replace(/\r?\n/g, "&#10;")}"` : name,
  );
  const frames = captions.map(
    ({ at, text }) => `\n  <sudoku-frame at="${escape(at)}">${escape(text)}</sudoku-frame>`,
  );
  // Markdown ends a block of HTML at a blank line.
  const pre = code
    ? `\n<pre>${escape(code.trimEnd()).replace(/\r?\n(?=[ \t]*\r?\n)/g, "&#10;")}</pre>`
    : "";
  const inside = pre + frames.join("");
  return `<sudoku-stepper ${written.join(" ")}>${inside}${inside && "\n"}</sudoku-stepper>`;
}

/** @type {(name: string, folder: string) => string} */
const script = (name, folder) => `<script src="${escape(folder)}${name}"></script>`;

/**
 * @param {Figure} figure
 * @param {string} [folder] The address of the scripts' folder, if they are not beside the author's page.
 */
export function tagSnippet(figure, folder = "") {
  const names = [
    "sudoku-stepper.js",
    ...(figure.attributes.mode === "code" ? ["sudoku-stepper-code.js"] : []),
  ];
  return [...names.map((name) => script(name, folder)), tag(figure)].join("\n");
}

/**
 * @param {import("./link.js").ProgramLink} link
 * @returns {Figure}
 */
export function exerciseOf({ program, view }) {
  // The element drops the blank lines at the top of a `<pre>`, so a board's line counts from after them.
  const blankLines = /^\s*/.exec(program.code)?.[0].match(/\r\n?|\n/g)?.length ?? 0;
  const feed = program.feed.replace(/^line:(\d+)$/, (_, line) => `line:${line - blankLines}`);
  const chosen = PROGRAM_FIELDS.map((name) => [name, { ...program, feed }[name]]).filter(
    ([, value]) => value && value !== "program",
  );
  const id = (program.task || program.puzzles) &&
    "id" in program && { id: `homework-${program.id}` };
  const attributes = { ...id, mode: "code", ...Object.fromEntries(chosen), ...view };
  return { attributes, captions: [], code: program.code.replace(/^\s*[\r\n]/, "") };
}

/**
 * @param {Figure} figure
 * @param {string} base The playground's address.
 * @param {number} height In pixels, for where the script that follows the height is stripped.
 * @throws If its address would be too long to open.
 */
export function iframeSnippet(figure, base, height) {
  const src = new URL(writeAddress(figure), base).href;
  return `<iframe src="${escape(src)}" title="Sudoku Stepper" height="${height}" style="width: 100%; border: 0" allow="clipboard-write; fullscreen"></iframe>
<script>
  addEventListener("message", ({ source, data }) => {
    if (data?.type !== "${HEIGHT_MESSAGE}") return;
    for (const frame of document.querySelectorAll("iframe"))
      if (frame.contentWindow === source) frame.height = data.height;
  });
</script>`;
}

/**
 * A whole page that needs no other file.
 * @param {Figure} figure
 * @param {string} source The text of sudoku-stepper.js.
 */
export function offlinePage(figure, source) {
  // Either of these would change where the HTML parser thinks the script ends.
  const inline = source.replace(/<(?=!--|\/script)/gi, "\\x3C");
  const scheme = ["light", "dark"].includes(figure.attributes.theme)
    ? figure.attributes.theme
    : "light dark";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>Sudoku Stepper</title>
<link rel="icon" href="data:,">
<main style="max-width: 900px; margin: 2rem auto">
${tag(figure)}
</main>
<script>${inline}</script>
</html>
`;
}
