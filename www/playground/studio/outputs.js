// What the author takes away: a tag, an iframe, a file, a picture, an animation or the events.
import { html, nothing } from "lit-html";
import { failure } from "../../errors.js";
import { MOST_PICTURES, gifOf } from "../export/gif.js";
import { pngOf } from "../export/picture.js";
import { readRange } from "../export/range.js";
import { MOST_EVENTS, traceOf } from "../export/trace.js";
import { iframeSnippet, offlinePage, tagSnippet } from "../formats/snippets.js";
import { messageOf } from "../message.js";
import { solverOptions } from "../settings.js";
import { checkbox, copyButton, listing, message, numberField, segments } from "../ui/controls.js";
import { download, loadSource } from "../ui/files.js";
import { isPrivateAddress } from "../ui/mount.js";
import { count } from "../ui/numbers.js";
import { Job, abortable } from "../work/slices.js";
import { draft, draftFigure, draftRun, isCaptioned } from "./draft.js";

const TITLES = {
  tag: "Tag",
  iframe: "Iframe",
  file: "One file",
  png: "Picture",
  gif: "Animation",
  events: "Events",
};

/**
 * @param {import("../ui/stepper.js").Stepper} preview
 * @param {() => void} draw
 */
export function outputsView(preview, draw) {
  const job = new Job(draw);
  const chosen = { output: "tag", from: "", to: "", byFrame: true };
  /** @type {[done: number, total: number | null]} */
  let progress = [0, null];
  let outcome = "";

  /** @param {Partial<typeof chosen>} change */
  const choose = (change) => {
    Object.assign(chosen, change);
    outcome = "";
    job.error = null;
    draw();
  };

  /** @param {typeof progress} counts */
  const onProgress = (...counts) => {
    progress = counts;
    draw();
  };

  /**
   * While the file is being made, the same button cancels.
   * @param {string} label
   * @param {string} name
   * @param {(signal: AbortSignal) => Promise<Blob>} make
   * @param {string} [kind]
   */
  function saveButton(label, name, make, kind = "primary") {
    const save = () => {
      progress = [0, null];
      outcome = "";
      job.start(async (signal) => {
        // The preview starts only once it is seen or asked for.
        await abortable(preview.ready, signal);
        if (draft.fault) throw failure("option", "Mend what the preview reports first.");
        const blob = await make(signal);
        signal.throwIfAborted();
        download(name, blob);
        outcome = `Saved ${name}, ${count(Math.ceil(blob.size / 1000))} KB.`;
      });
    };
    const cancel = () => {
      outcome = "Cancelled.";
      job.cancel();
    };
    const [done, total] = progress;
    const bar = total
      ? html`<progress aria-label="Saving" max=${total} value=${done}></progress>`
      : html`<progress aria-label="Saving"></progress>`;
    return html`<button class=${kind} @click=${job.running ? cancel : save}>
        ${job.running ? "Cancel" : label}
      </button>
      ${job.running ? bar : nothing}`;
  }

  const rangeFields = () =>
    html`${numberField("From step", chosen.from, (from) => choose({ from }), "0")}
    ${numberField("To step", chosen.to, (to) => choose({ to }), "the end")}`;
  const range = () => readRange(chosen.from, chosen.to);

  const script = async () => new Blob([await loadSource("element")], { type: "text/javascript" });
  const page = async () =>
    new Blob([offlinePage(draftFigure(), await loadSource("element"))], { type: "text/html" });
  /** @param {AbortSignal} signal */
  const gif = (signal) =>
    gifOf(
      draftFigure(),
      { range: range(), byFrame: chosen.byFrame && isCaptioned() },
      signal,
      onProgress,
    );
  /** @param {AbortSignal} signal */
  const events = (signal) =>
    traceOf(draftRun().puzzle, solverOptions(draftRun().settings), range(), signal, onProgress);

  /** @type {Record<string, () => unknown>} */
  const views = {
    tag() {
      const snippet = tagSnippet(draftFigure());
      return html`<p class="hint">
          Put the script beside your page, and paste this where the figure goes.
        </p>
        ${listing("The tag", snippet)}
        <div class="row">
          ${copyButton("Copy tag", () => snippet, "primary")}
          ${saveButton("Download the script", "sudoku-stepper.js", script, "")}
        </div>`;
    },
    iframe() {
      const snippet = iframeSnippet(draftFigure(), location.href, preview.offsetHeight);
      return html`<p class="hint">
          For a site that won’t run your scripts. The few lines after the iframe keep its height
          right, and may be left out.
          ${isPrivateAddress() ? "This copy is on your machine: put its folder on a web server, and change the address to match." : nothing}
        </p>
        ${listing("The iframe", snippet)}
        <div class="row">${copyButton("Copy iframe", () => snippet, "primary")}</div>`;
    },
    file: () =>
      html`<p class="hint">
          One HTML file with everything inside. Mail it or hand it out: it works with no network.
        </p>
        <div class="row">${saveButton("Download HTML", "sudoku-figure.html", page)}</div>`,
    png: () =>
      html`<p class="hint">The board, the code and the caption, as the preview shows them now.</p>
        <div class="row">${saveButton("Save PNG", "sudoku-step.png", () => pngOf(preview))}</div>`,
    gif: () =>
      html`<p class="hint">
          A GIF of the board, the code and the caption, with up to ${MOST_PICTURES} pictures.
        </p>
        <div class="row">
          ${rangeFields()}
          ${isCaptioned() ? checkbox("Only the captioned steps", chosen.byFrame, (byFrame) => choose({ byFrame })) : nothing}
        </div>
        <div class="row">${saveButton("Save GIF", "sudoku-steps.gif", gif)}</div>`,
    events: () =>
      html`<p class="hint">
          JSON Lines for your own tools: a header, then up to ${count(MOST_EVENTS)} events, one a
          line.
          ${draftRun().settings.mode === "race" ? "Of a race, you get the first strategy." : nothing}
        </p>
        <div class="row">${rangeFields()}</div>
        <div class="row">${saveButton("Save JSON Lines", "sudoku-events.jsonl", events)}</div>`,
  };

  /** @param {string} output */
  const show = (output) => {
    job.cancel();
    choose({ output });
  };
  const problem = () => [draft.fault, job.error && messageOf(job.error)].filter(Boolean).join(" ");
  return () =>
    html`<h3>Take it with you</h3>
      ${segments("output", "What to take", TITLES, chosen.output, show)} ${views[chosen.output]()}
      ${message("alert", problem())} ${message("status", outcome)}`;
}
