export const WORDS = {
  "code.copy": "Copy",
  "code.copyHint": "Copy a whole program, with this puzzle",
  "code.copied": "Copied",
  "code.copyFailed": "Not allowed here",
};
