// Messages about the whole page. Each has a topic, so that one never hides another.
import { changed } from "./changes.js";
import { shelf } from "./shelf/index.js";

/**
 * @typedef {"engine" | "link" | "undo" | "unreadable" | "unstored"} Topic
 * @typedef {{ message: string, undo?: () => void }} Notice
 */

/** @type {Map<Topic, Notice>} */
const posted = new Map();
/** @type {Map<Topic, string>} The last message of each topic that the user has dismissed. */
const dismissed = new Map();

/**
 * @param {Topic} topic
 * @param {string} message Empty to take the topic's notice down.
 * @param {() => void} [undo]
 */
export function notify(topic, message, undo) {
  if (message) posted.set(topic, { message, undo });
  else posted.delete(topic);
  dismissed.delete(topic);
  changed();
}

/** @returns {[Topic, Notice][]} Those that follow from the shelf, for as long as they are true. */
function standing() {
  const [unreadable] = shelf.unreadable;
  /** @type {[Topic, string | false | undefined][]} */
  const all = [
    [
      "unreadable",
      unreadable &&
        `Some of your saved work could not be opened. ${unreadable.reason} It is untouched, and can be downloaded from the list of your puzzles.`,
    ],
    [
      "unstored",
      shelf.hasUnstored &&
        "This browser won’t store your latest work, so it will not survive a reload. Share gives a link that keeps a puzzle, and deleting old work may make room.",
    ],
  ];
  return all.flatMap(([topic, message]) => (message ? [[topic, { message }]] : []));
}

/** @param {boolean} hasShelf False until the engine, which reads the shelf, has loaded. */
export function noticesView(hasShelf) {
  const all = [...(hasShelf ? standing() : []), ...posted];
  return all.map(([topic, { message, undo }]) => {
    const dismiss = () => {
      dismissed.set(topic, message);
      changed();
    };
    return (
      dismissed.get(topic) !== message && (
        <div key={topic} class={topic}>
          <p>{message}</p>
          {undo && <button onClick={() => (undo(), dismiss())}>Undo</button>}
          <button onClick={dismiss}>Dismiss</button>
        </div>
      )
    );
  });
}
