// What the last run showed: its outcome, its findings, what was run, and what it printed.
import { feedsFor } from "../../runner/discover.js";
import { button, coloured } from "../../views/parts.jsx";
import { panel } from "../panel.jsx";
import { distinct, tell } from "./findings.js";

/**
 * @import { Take } from "../../runner/take.js"
 * @import { Key, Words } from "../../wording/words.js"
 * @import { Desk, Verdict } from "./desk.js"
 * @import { Told } from "./findings.js"
 */

/** Of a longer output, this much is shown from each end. */
const OUTPUT_SHOWN = 6000;

/** @type {import("../feature.js").View<unknown>} */
export const report = ({ scene: { words, settings } }) => {
  const desk = /** @type {Desk} */ (settings.desk);
  const { verdict } = desk;
  const told = verdict ? tell(verdict, words) : [];
  const output = desk.take?.ending.output;
  return [
    <div part="report" class={verdict ? "panel report" : "report"}>
      <div role="status" aria-busy={Boolean(desk.progress)}>
        {verdict && [
          headline(desk, verdict, told, words),
          distinct(told).map((one) =>
            finding(
              desk,
              verdict,
              told.filter(({ kind }) => kind === one.kind),
              words,
            ),
          ),
        ]}
      </div>
      {verdict && desk.shownRun > 0 && (
        <p class="note">
          {words.say("own.elsewhere")}{" "}
          {button(words.say("own.back"), () => desk.show(0, 0), { kind: "link" })}
        </p>
      )}
      {verdict && setupMenus(desk, verdict, words)}
    </div>,
    output && panel("output", words.say("own.output"), printed(output, words)),
  ];
};

/** @param {Told[]} told */
const hasFault = (told) => told.some(({ severity }) => severity === "fault");

/**
 * @param {Verdict} verdict
 * @param {Words} words
 */
export function outcome(verdict, words) {
  const { result, terms, trouble } = verdict;
  const isFaulty = hasFault(tell(verdict, words));
  const isSolved = result.outcome === "solved";
  const key = trouble
    ? "own.outcome.notRun"
    : terms.reads === "answer"
      ? /** @type {const} */ (`own.outcome.answer.${isSolved ? "right" : "wrong"}`)
      : isSolved && isFaulty
        ? "own.outcome.solved.only"
        : /** @type {const} */ (`own.outcome.${result.outcome}`);
  return <b class={isFaulty ? "clash" : isSolved ? "solved" : ""}>{words.say(key)}</b>;
}

/**
 * @param {Desk} desk
 * @param {Verdict} verdict
 * @param {Told[]} told
 * @param {Words} words
 */
function headline(desk, verdict, told, words) {
  const { tried, solved } = verdict.result;
  return (
    <p class="headline">
      {outcome(verdict, words)}{" "}
      {solved > 0 && !hasFault(told) && (
        <span class="muted">{words.say("own.tally", { solved, tried })}</span>
      )}{" "}
      {desk.isEdited && <span class="muted">{words.say("own.edited")}</span>}
    </p>
  );
}

/**
 * @param {Desk} desk
 * @param {Verdict} verdict
 * @param {Told[]} sightings One finding, in each run that shows it.
 * @param {Words} words
 */
function finding(desk, { result, terms, trouble }, sightings, words) {
  const { severity, sentence, quote, line, kind } =
    sightings.find(({ run }) => run === desk.shownRun) ?? sightings[0];
  const isOnShow = sightings.some(({ run }) => run === desk.shownRun);
  const emptyIn = (/** @type {number} */ run) =>
    /** @type {Take} */ (result.takes.get(run)).puzzle.cells.filter((digit) => !digit).length;
  const canShow =
    !trouble && terms.reads !== "answer" && !["puzzle", "no-board", "judge"].includes(kind);
  const links = sightings.map(({ run, position }) => {
    const label = words.say(run ? "own.show.smallest" : "own.show", {
      count: emptyIn(run),
      position,
    });
    return button(label, () => desk.point(run, position));
  });
  return (
    <div class={`finding ${severity}`}>
      <p>
        {!isOnShow && `${words.say("own.onAnother")} `}
        {line && terms.reads === "program" && <b>{`${words.say("own.atLine", { line })} `}</b>}
        {coloured(sentence)} {quote && <code translate={false}>{quote}</code>}
      </p>
      {canShow && <div class="choices">{links}</div>}
    </div>
  );
}

/**
 * @param {Desk} desk
 * @param {Verdict} verdict
 * @param {Words} words
 */
function setupMenus(desk, { result: { setup, choices } }, words) {
  const isChosen = desk.terms.entry || desk.terms.feed;
  const chooseAgain =
    isChosen &&
    button(words.say("own.setup.again"), () => desk.choose("entry", ""), { kind: "link" });
  if (!setup || !choices) return chooseAgain;
  /** @type {(name: "entry" | "feed", chosen: string, options: [id: string, title: string][]) => import("preact").VNode} */
  const menu = (name, chosen, options) => (
    <label>
      {words.say(`own.setup.${name}`)}{" "}
      <select
        value={chosen}
        // Boards are listed by their lines in the text that was run.
        disabled={name === "feed" && desk.isEdited}
        onChange={({ currentTarget }) => desk.choose(name, currentTarget.value)}
      >
        {options.map(([id, title]) => (
          <option value={id}>{title}</option>
        ))}
      </select>
    </label>
  );
  const entries = choices.entries.map(
    ({ id }) =>
      /** @type {[string, string]} */ ([id, id === "script" ? words.say("own.setup.script") : id]),
  );
  const feeds = feedsFor(setup.entry, choices.feeds).map(({ id }) => {
    const [form, value, name] = id.split(":");
    return /** @type {[string, string]} */ ([
      id,
      words.say(/** @type {Key} */ (`own.feed.${form}`), { value, name }),
    ]);
  });
  return (
    <div class="setup note">
      {menu("entry", setup.entry.id, entries)}
      {setup.feed && menu("feed", setup.feed.id, feeds)}
      {chooseAgain}
    </div>
  );
}

/**
 * @param {string} output
 * @param {Words} words
 */
function printed(output, words) {
  const count = output.length - 2 * OUTPUT_SHOWN;
  const parts =
    count > 0
      ? [
          output.slice(0, OUTPUT_SHOWN),
          words.say("own.output.cut", { count }),
          output.slice(-OUTPUT_SHOWN),
        ]
      : [output];
  // eslint-disable-next-line no-control-regex -- A terminal's colours.
  const text = parts.join("\n").replace(/\u001b\[[\d;]*[a-z]/gi, "");
  return (
    <pre tabIndex={0} translate={false}>
      {text}
    </pre>
  );
}
