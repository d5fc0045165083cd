// A bare page for iframes.
import { HEIGHT_MESSAGE, readQuery, stepperElement } from "./query.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { observedAttributes } = /** @type {any} */ (customElements.get("sudoku-stepper"));

try {
  main.append(stepperElement(readQuery(location.search, observedAttributes)));
} catch (error) {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.textContent = /** @type {Error} */ (error).message;
  main.append(alert);
}

function tellHeight() {
  const height = Math.ceil(main.getBoundingClientRect().height);
  // Any page may embed this one, and a height is no secret.
  if (parent !== window) parent.postMessage({ type: HEIGHT_MESSAGE, version: 1, height }, "*");
}

new ResizeObserver(tellHeight).observe(main);
// For a parent that began to listen late.
addEventListener("message", ({ source, data }) => {
  if (source === parent && data?.type === HEIGHT_MESSAGE) tellHeight();
});
