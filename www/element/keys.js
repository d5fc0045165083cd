/** @type {Record<string, "next" | "previous" | "toggle" | "start" | "end">} */
const KEYS = {
  ArrowRight: "next",
  ArrowLeft: "previous",
  // A presenter's clicker sends these.
  PageDown: "next",
  PageUp: "previous",
  " ": "toggle",
  Home: "start",
  End: "end",
};

/**
 * Handles keys while the focus is inside the widget, and keeps them from the page: slide decks
 * and books turn their pages on the same ones.
 * @param {ShadowRoot} root
 * @param {import("../model/actions.js").Actions} actions
 */
export function listenForKeys(root, actions) {
  root.addEventListener("keydown", (plain) => {
    const event = /** @type {KeyboardEvent} */ (plain);
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || key === "Tab" || key === "Escape") return;
    const target = /** @type {Element} */ (event.target);
    // A slider has its own use for every key but space.
    const fields = key === " " ? "input:not([type=range])" : "input";
    const isTyping =
      event.defaultPrevented || target.matches(`${fields}, select, textarea, [contenteditable]`);
    if (isTyping || key in KEYS || key === "Enter") event.stopPropagation();

    const isPressing = key === " " && target.matches("button, a, summary");
    const isScrolling =
      key.startsWith("Arrow") &&
      target.matches(".lines") &&
      target.scrollWidth > target.clientWidth;
    if (isTyping || isPressing || isScrolling || !(key in KEYS)) return;
    event.preventDefault();
    actions[KEYS[key]]();
  });
  // JupyterLab listens before we do, unless it sees this. It is set late, since an attribute that
  // the server did not render upsets hydration.
  root.addEventListener("focusin", () =>
    root.host.setAttribute("data-lm-suppress-shortcuts", "true"),
  );
}
