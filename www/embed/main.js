// A bare page, for iframes and for a homework's link.
import { LOCALES } from "../locales/index.js";
import { isSet } from "../options/text.js";
import { readAddress } from "./address.js";
import { HEIGHT_MESSAGE, stepperElement } from "./query.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

try {
  const figure = readAddress(location);
  const { mode, lesson, fit } = figure.attributes;
  const query = new URLSearchParams(location.search);
  const [lang, isHomework] = [query.get("lang") ?? "", query.has("homework")];
  const locale = LOCALES.find((tag) => tag === lang.toLowerCase().split(/[-_]/)[0]);
  if (locale) document.documentElement.lang = lang.replace("_", "-");
  if (isSet(fit ?? null)) main.style.height = "100vh";
  const scripts = [
    ...(mode === "code" || ["code", "mend"].includes(lesson) ? ["sudoku-stepper-code.js"] : []),
    ...(locale ? [`locales/${locale}.js`] : []),
  ];
  document.documentElement.classList.toggle("alone", parent === window);
  const show = () => main.append(isHomework ? homeworkElement(figure) : stepperElement(figure));
  if (scripts.length) Promise.all(scripts.map(load)).then(show);
  else show();
} catch (error) {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.textContent = /** @type {Error} */ (error).message;
  main.append(alert);
}

/**
 * The query names the homework. With an id, and its starter in a `<pre>`, a student's work is then
 * found again from a link that the teacher has corrected.
 * @param {import("./query.js").Figure} figure
 */
function homeworkElement({ code = "", ...figure }) {
  const stepper = Object.assign(stepperElement(figure), { id: "homework" });
  if (code) stepper.append(Object.assign(document.createElement("pre"), { textContent: code }));
  return stepper;
}

/**
 * Resolves even if the script can't be had, since the figure then says what it lacks, or speaks English.
 * @param {string} src
 */
function load(src) {
  return new Promise((resolve) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload: resolve, onerror: resolve }),
    ),
  );
}

/**
 * Any page may embed this one, and is told only of what happens inside its own frame.
 * @param {string} type
 * @param {object} content
 */
function tell(type, content) {
  if (parent !== window) parent.postMessage({ type, version: 1, ...content }, "*");
}

function tellHeight() {
  tell(HEIGHT_MESSAGE, { height: Math.ceil(main.getBoundingClientRect().height) });
}

for (const name of ["score", "report"]) {
  main.addEventListener(`sudoku-${name}`, (event) =>
    tell(`sudoku-stepper:${name}`, { [name]: /** @type {CustomEvent} */ (event).detail }),
  );
}

// A page that points its iframe at another figure changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
new ResizeObserver(tellHeight).observe(main);
// For a parent that began to listen late.
addEventListener("message", ({ source, data }) => {
  if (source === parent && data?.type === HEIGHT_MESSAGE) tellHeight();
});
