// The languages of a reader's own code. Each has a folder here, whose adapter.js exports it by name.

/** @type {Record<string, { title: string, folder: string, endings: string[], runsElsewhere?: true }>} Where two read a text alike, the earlier is chosen. */
export const CATALOGUE = {
  python: { title: "Python", folder: "python", endings: ["py", "pyw"] },
  javascript: { title: "JavaScript", folder: "javascript", endings: ["js", "mjs", "cjs"] },
  typescript: { title: "TypeScript", folder: "typescript", endings: ["ts", "mts"] },
  c: { title: "C", folder: "cpp", endings: ["c"] },
  cpp: { title: "C++", folder: "cpp", endings: ["cpp", "cc", "cxx", "c++", "hpp", "h"] },
  java: { title: "Java", folder: "java", endings: ["java"], runsElsewhere: true },
};

/** @param {string} name A file's. */
export function languageOfFile(name) {
  const ending = /\.([^.]+)$/.exec(name)?.[1].toLowerCase() ?? "";
  return Object.keys(CATALOGUE).find((one) => CATALOGUE[one].endings.includes(ending));
}
