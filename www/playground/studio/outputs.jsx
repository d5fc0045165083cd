// What the author takes away: a tag, an iframe, a file, a picture, an animation or the events.
import { useState } from "preact/hooks";
import { failure } from "../../errors.js";
import { MOST_PICTURES, gifOf } from "../export/gif.js";
import { pngOf } from "../export/picture.js";
import { MOST_EVENTS, traceOf } from "../export/trace.js";
import { modeOf } from "../figure.js";
import { writeFigureLink } from "../formats/link.js";
import { iframeSnippet, offlinePage, tagSnippet } from "../formats/snippets.js";
import { hasFrames } from "../lessons.js";
import { messageOf } from "../message.js";
import { showTab, tabOf } from "../place.js";
import {
  CopyButton,
  action,
  checkbox,
  jobButtons,
  listing,
  message,
  segments,
} from "../ui/controls.jsx";
import { showLink } from "../ui/dialog.jsx";
import { download } from "../../views/download.js";
import { loadSource } from "../ui/files.js";
import { useJob } from "../ui/hooks.js";
import { count } from "../ui/numbers.jsx";
import { publicFolder } from "../ui/page.js";
import { abortable } from "../work/job.js";

const TITLES = { tag: "Tag", iframe: "Iframe", file: "One file", png: "Picture" };
/** A search by hand has no steps until its reader makes them. */
const OF_STEPS = { gif: "Animation", events: "Events" };

const WITHOUT_CAPTIONS =
  "The preview is without its captions. Pin the new one, or go back to the captions, first.";

/**
 * @param {object} props
 * @param {import("../../embed/query.js").Figure} props.figure
 * @param {import("../ui/stepper.jsx").Stepper} props.preview
 * @param {boolean} props.lacksCaptions Whether the preview leaves them out, and so can't vouch for the figure.
 */
export function Outputs({ figure: { attributes, captions, code }, preview, lacksCaptions }) {
  const figure = { attributes, captions, code };
  const titles = modeOf(attributes) === "hand" ? TITLES : { ...TITLES, ...OF_STEPS };
  const output = tabOf("output", Object.keys(titles));
  // What was saved, or refused, is of this figure and this output only.
  const job = /** @type {import("../work/job.js").Job<string>} */ (
    useJob([output, JSON.stringify(figure)])
  );
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const [byFrame, setByFrame] = useState(true);
  const fault = preview.error
    ? `Mend the figure first. ${preview.error.message}`
    : lacksCaptions && output !== "png" && WITHOUT_CAPTIONS;
  const onProgress = (/** @type {number} */ done, total = 0) => setProgress({ done, total });

  /**
   * @param {string} label
   * @param {string} name
   * @param {(signal: AbortSignal) => Promise<Blob>} make
   * @param {boolean} [isOfFigure]
   */
  function saveButton(label, name, make, isOfFigure = true) {
    const start = () => {
      onProgress(0);
      job.start(async (signal) => {
        if (isOfFigure) await abortable(preview.ready, signal);
        if (isOfFigure && preview.error) throw failure("option", "Nothing was saved.");
        const blob = await make(signal);
        signal.throwIfAborted();
        download(name, blob);
        return `Saved ${name}, ${count(Math.ceil(blob.size / 1000))} KB.`;
      });
    };
    const cancel = () => job.cancel("Cancelled.");
    const options = isOfFigure ? { enabled: !fault } : { kind: "" };
    const bar = progress.total ? { max: progress.total, value: progress.done } : {};
    return [
      jobButtons(label, job, { start, cancel, ...options }),
      job.running && <progress key={String(progress.total)} aria-label="Saving" {...bar} />,
    ];
  }

  /** @type {(label: string, text: string) => import("preact").VNode} */
  const copyButton = (label, text) => (
    <CopyButton label={label} text={text} kind="primary" enabled={!fault} />
  );
  const script = async () => new Blob([await loadSource("element")], { type: "text/javascript" });
  const page = async () =>
    new Blob([offlinePage(figure, await loadSource("element"))], { type: "text/html" });
  const share = () =>
    showLink(
      "Share this figure",
      "The link opens the whole figure here, to be watched or changed.",
      () => `#${writeFigureLink(figure)}`,
    );
  const tag = tagSnippet(figure, publicFolder());
  const followsReader =
    !attributes.theme &&
    "It is light or dark as the reader’s system is, whatever the page round it.";
  const isCaptioned = captions.length > 0 || (hasFrames(attributes.lesson) && !attributes.range);

  /** @type {Record<string, () => import("preact").ComponentChildren>} */
  const views = {
    tag: () => [
      <div class="row">
        {copyButton("Copy tag", tag)}
        {action("Share a link", share, !fault)}
        {saveButton("Download the script", "sudoku-stepper.js", script, false)}
      </div>,
      <p class="hint">
        {publicFolder()
          ? "Paste this where the figure goes. It loads the script from this site."
          : "Put the script beside your page, and paste this where the figure goes."}
      </p>,
      !fault && listing("The tag", tag),
    ],
    iframe() {
      let snippet;
      try {
        snippet = iframeSnippet(figure, location.href, preview.offsetHeight);
      } catch (error) {
        return message("alert", `This figure has no iframe. ${messageOf(error)}`);
      }
      return [
        <p class="hint">
          For a site that won’t load our script. The few lines after the iframe keep its height
          right. Without them it fits only at this width, and is cut off or scrolls on a phone.{" "}
          {followsReader}{" "}
          {!publicFolder() &&
            "This copy is on your machine: put its folder on a web server, and change the address to match."}
        </p>,
        !fault && listing("The iframe", snippet),
        <div class="row">{copyButton("Copy iframe", snippet)}</div>,
      ];
    },
    file: () => [
      <p class="hint">
        One HTML file with everything inside. Mail it or hand it out: it works with no network.
      </p>,
      <div class="row">{saveButton("Download HTML", "sudoku-figure.html", page)}</div>,
    ],
    png: () => [
      <p class="hint">The preview as it stands now, without its buttons.</p>,
      <div class="row">
        {saveButton("Save PNG", "sudoku-step.png", (signal) => pngOf(preview, signal))}
      </div>,
    ],
    gif: () => [
      <p class="hint">
        {`A GIF from the first step shown to the last, with the panels, and up to ${MOST_PICTURES} pictures.`}
      </p>,
      isCaptioned &&
        checkbox("Every step, with the usual captions in place of these", !byFrame, (isOn) =>
          setByFrame(!isOn),
        ),
      <div class="row">
        {saveButton("Save GIF", "sudoku-steps.gif", (signal) =>
          gifOf(figure, isCaptioned && byFrame, signal, onProgress),
        )}
      </div>,
    ],
    events: () => [
      <p class="hint">
        {`JSON Lines for your own tools: a header, then the events from the first step shown to the last, up to ${count(MOST_EVENTS)}.`}{" "}
        {modeOf(attributes) === "race" && "Of a race, you get the first strategy."}
      </p>,
      <div class="row">
        {saveButton("Save JSON Lines", "sudoku-events.jsonl", (signal) =>
          traceOf(figure, signal, onProgress),
        )}
      </div>,
    ],
  };

  const problems = [fault, job.error && messageOf(job.error)];
  return (
    <div id="outputs">
      {segments("output", "What to take", titles, output, (tab) => showTab("output", tab))}
      <div key={output} class="stack">
        {views[output]()}
      </div>
      {message("alert", problems.filter(Boolean).join(" "))}
      {message("status", job.result ?? "")}
    </div>
  );
}
