// Keeps the user's work in localStorage.
import { readSaved, writeSaved } from "./formats/saved.js";
import { state, update, watch } from "./store.js";
import { messageOf } from "./message.js";
import { announce } from "./ui/notice.js";

const KEY = "sudoku-stepper";
const SET_ASIDE = "sudoku-stepper.unread";

export function startStorage() {
  let warned = false;
  try {
    restore();
  } catch {
    // Storage is switched off. That is worth saying only once there is something to lose.
  }
  watch(() => {
    try {
      localStorage.setItem(KEY, writeSaved(state));
    } catch {
      if (!warned)
        announce(
          "This browser won’t store your puzzle, so it will not survive a reload. Share gives a link that keeps it.",
        );
      warned = true;
    }
  });
}

function restore() {
  const json = localStorage.getItem(KEY);
  if (json === null) return;
  try {
    update(readSaved(json));
  } catch (error) {
    localStorage.setItem(SET_ASIDE, json);
    localStorage.removeItem(KEY);
    announce(
      `Your saved puzzle could not be opened. ${messageOf(error)} It is kept in this browser’s storage as “${SET_ASIDE}”.`,
    );
  }
}
