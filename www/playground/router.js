// Opens what the address names: a lesson by its name, or a share link.
import { showLesson } from "./figures.js";
import { readLink } from "./formats/link.js";
import { LESSONS } from "./lessons.js";
import { setPuzzle, update, watch } from "./store.js";
import { messageOf } from "./message.js";
import { announce } from "./ui/notice.js";
import { goTo, reveal, stepperIn } from "./ui/stepper.js";

const fragment = () => location.hash.slice(1);
const isShareLink = () => fragment().includes("=");

export function startRouter() {
  let opening = false;
  const follow = () => {
    opening = true;
    open();
    opening = false;
  };
  addEventListener("hashchange", follow);
  // A link to the fragment that is in the address already fires no hashchange.
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement && target.href === location.href) follow();
  });
  // Once the user has moved on from a link, a reload must not bring it back over their work.
  watch((change) => {
    if (opening || !isShareLink() || !(change.puzzle || change.settings)) return;
    history.replaceState(null, "", "#own");
  });
  // The browser went to the anchor before the parts above it were filled in.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "navigate") document.getElementById(fragment())?.scrollIntoView();
  follow();
}

function open() {
  if (Object.hasOwn(LESSONS, fragment())) {
    const figure = showLesson(fragment());
    if (!document.getElementById(fragment())) reveal(figure);
  } else if (isShareLink()) {
    try {
      openLink(readLink(fragment()));
    } catch (error) {
      announce(`This link could not be opened. ${messageOf(error)} Nothing of yours was changed.`);
    }
  }
}

/** @param {ReturnType<typeof readLink>} link */
function openLink(link) {
  announce(
    link.stale
      ? "This link counts its steps as another version of Sudoku Stepper does, so its run opens at the start."
      : "",
  );
  if (link.language) update({ language: link.language });
  if ("puzzle" in link) {
    setPuzzle(link.puzzle);
    update({ settings: link.settings });
  }
  const figure =
    "lesson" in link
      ? showLesson(link.lesson)
      : /** @type {HTMLElement} */ (document.getElementById("own-run"));
  // The browser would otherwise scroll back to where a reloaded page was.
  history.scrollRestoration = "manual";
  reveal(figure);
  goTo(stepperIn(figure), link.step);
}
