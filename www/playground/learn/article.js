// The article of index.html. It is out of the page while another view is in use.
import { find } from "../ui/page.js";

export const ARTICLE = find("#learn");

/** Each figure, with the lessons that it can show. */
export const FIGURES = [...ARTICLE.querySelectorAll("figure")]
  .filter(({ dataset }) => dataset.lessons)
  .map((element) => ({
    element,
    id: element.id,
    lessons: element.dataset.lessons?.split(" ") ?? [],
  }));

/** @param {string} lesson */
export const figureOf = (lesson) =>
  /** @type {(typeof FIGURES)[0]} */ (FIGURES.find(({ lessons }) => lessons.includes(lesson)));
