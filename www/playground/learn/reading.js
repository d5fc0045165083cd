// What follows the reader through the article: the folds that they opened, and the figure that moves as they scroll.
import { place, showTab, tabOf } from "../place.js";
import { ARTICLE } from "./article.js";

/** As in figures.css. Elsewhere the prose is under its figure, and is pressed and not scrolled. */
const ROOMY = matchMedia("(width >= 1200px) and (height >= 600px)");

/** @type {unknown} The place in the history that was last arrived at. */
let arrival;
/** The page scrolls by itself to a link's figure, and that must not take the figure from the link's step. */
let hasReaderMoved = false;

function setCues() {
  for (const cue of ARTICLE.querySelectorAll(".scrolly sudoku-cue"))
    cue.toggleAttribute("scroll", ROOMY.matches && hasReaderMoved);
}

ROOMY.addEventListener("change", setCues);
for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => {
    if (hasReaderMoved) return;
    hasReaderMoved = true;
    setCues();
  });
}

/** On Back or a reload, the article is as the reader left it, so the same paragraph is in view. */
export function restoreReading() {
  if (arrival === place) return;
  arrival = place;
  hasReaderMoved = false;
  setCues();
  for (const fold of ARTICLE.querySelectorAll("details")) {
    if (!fold.id) continue;
    fold.open = tabOf(fold.id, ["closed", "open"]) === "open";
    fold.ontoggle = () => showTab(fold.id, fold.open ? "open" : "closed");
  }
}
