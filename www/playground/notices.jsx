// Messages about the whole page. Each has a topic, so that one never hides another.
import { changed } from "./changes.js";
import { shelf } from "./shelf/index.js";

/**
 * @typedef {{ run: () => void, isPossible?: () => boolean }} Undo
 * @typedef {{ topic: string, message: string, dismiss: () => void, undo?: () => void, key?: object }} Notice
 */

/** @type {Map<string, string>} By topic. */
const posted = new Map();
/** @type {(Undo & { message: string })[]} The latest last. Undoing it brings up the one before. */
let undoable = [];
/** @type {Record<string, string[]>} By topic: the keys in storage that the user has been told of. */
const acknowledged = {};

/**
 * @param {"engine" | "link" | "marks"} topic
 * @param {string} message Empty to take the topic's notice down.
 */
export function notify(topic, message) {
  if (message) posted.set(topic, message);
  else posted.delete(topic);
  changed();
}

/**
 * @param {string} message What was done.
 * @param {Undo} undo
 */
export function offerUndo(message, undo) {
  undoable.push({ ...undo, message });
  changed();
}

/** @returns {Notice[]} */
function undoNotice() {
  const latest = undoable.findLast(({ isPossible }) => isPossible?.() ?? true);
  if (!latest) return [];
  const undo = () => {
    undoable = undoable.filter((one) => one !== latest);
    latest.run();
  };
  const dismiss = () => (undoable = []);
  return [{ topic: "undo", key: latest, message: latest.message, undo, dismiss }];
}

/**
 * A notice that stands while any of these keys is in trouble. Once dismissed, it returns for the next such key.
 * @param {string} topic
 * @param {string[]} keys
 * @param {string} message
 * @returns {Notice[]}
 */
function storageNotice(topic, keys, message) {
  acknowledged[topic] = keys.filter((key) => acknowledged[topic]?.includes(key));
  const dismiss = () => (acknowledged[topic] = keys);
  return acknowledged[topic].length < keys.length ? [{ topic, message, dismiss }] : [];
}

function shelfNotices() {
  const { unreadable, unstored } = shelf;
  return [
    ...storageNotice(
      "unreadable",
      unreadable.map(({ key }) => key),
      `Some of your saved work could not be opened. ${unreadable[0]?.reason} It is untouched, and can be downloaded from the list of your puzzles.`,
    ),
    ...storageNotice(
      "unstored",
      unstored,
      "This browser won’t store your latest work, so it will not survive a reload. Share gives a link that keeps it, and deleting old work may make room.",
    ),
  ];
}

/** @param {boolean} hasShelf False until the engine, which reads the shelf, has loaded. */
export function noticesView(hasShelf) {
  /** @type {Notice[]} */
  const all = [
    ...(hasShelf ? shelfNotices() : []),
    ...[...posted].map(([topic, message]) => ({
      topic,
      message,
      dismiss: () => posted.delete(topic),
    })),
    ...undoNotice(),
  ];
  return all.map(({ topic, key, message, undo, dismiss }) => (
    <div key={key ?? topic} class={topic}>
      <p>{message}</p>
      {undo && <button onClick={() => (undo(), changed())}>Undo</button>}
      <button onClick={() => (dismiss(), changed())}>Dismiss</button>
    </div>
  ));
}
