/**
 * @typedef {object} Lesson What an author would write.
 * @property {Record<string, string>} attributes
 * @property {[at: string, caption: string][]} frames
 *
 * @typedef {Record<string, Lesson>} Lessons
 */

/**
 * The key of a frame's caption in the wording table.
 * @param {string} lesson
 * @param {number} index
 */
export function captionKey(lesson, index) {
  return /** @type {import("../wording/words.js").Key} */ (`lesson.${lesson}.${index + 1}`);
}
