// The keys of English that is written elsewhere: the engine's errors, and the listings' comments.

const CAUSES =
  "init stray symbol length width height size unsupported margins labels crooked spaces rounded count clues link saved-game orphan nothing several binary too-large";
const COMMENTS = "look-for-more result-ignored no-retry Units-count-rows-then-columns-then-boxes";

/** @type {(topic: string, names: string) => string[][]} */
const unchanged = (topic, names) =>
  names.split(" ").map((name) => [`${topic}.${name}`, "{message}"]);

export const REWORDABLE = {
  ...Object.fromEntries([...unchanged("cause", CAUSES), ...unchanged("comment", COMMENTS)]),
  "cause.place": "Line {line}, column {column}: ",
};
