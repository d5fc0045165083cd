// Writes to build/ what the features declare, for the builds that hold only some of them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD } from "./build-wasm.js";
import { bundle } from "./bundle.js";

/**
 * @import { AnyFeature } from "../www/model/feature.js"
 * @import { Option } from "../www/options/schema.js"
 */

const HEADER = "// Written by tools/build-lists.js.\n";

export async function buildLists() {
  // Node can't import the source as it is, with its JSX and style sheets.
  const file = join(BUILD, "registry.mjs");
  await bundle("entries/registry.js", file, { format: "esm", wasm: "code" });
  /** @type {{ features: AnyFeature[], strings: Record<string, string> }} */
  const { features, strings } = (await import(pathToFileURL(file).href)).default;
  writeKeys(Object.keys(strings));
  writeOptions(features);
}

/** @param {string[]} keys Of the whole wording table. */
function writeKeys(keys) {
  const topics = [...new Set(keys.map((key) => key.split(".")[0]))];
  writeFileSync(
    join(BUILD, "keys.js"),
    `${HEADER}export const KEYS = /** @type {const} */ (${JSON.stringify(keys)});
export const TOPICS = ${JSON.stringify(topics)};
`,
  );
}

/** @param {AnyFeature[]} features */
function writeOptions(features) {
  /** @type {(some: AnyFeature[], valueOf: (option: Option) => unknown) => string} */
  const table = (some, valueOf) => {
    const options = some.flatMap(({ options = {} }) => Object.entries(options));
    return JSON.stringify(Object.fromEntries(options.map(([name, one]) => [name, valueOf(one)])));
  };
  const brief = (/** @type {Option} */ { usual, isFlag }) => ({ usual, isFlag });
  const type = '/** @type {Record<string, import("../www/options/schema.js").Option>} */';
  writeFileSync(
    join(BUILD, "options.js"),
    `${HEADER}${type}
export const FEATURE_OPTIONS = ${table(features, brief)};
${type}
export const OPTIONS_OF_ANY_MODE = ${table(
      features.filter(({ mode }) => !mode),
      brief,
    )};
export const OPTION_DESCRIPTIONS = ${table(features, ({ description }) => description)};
`,
  );
}
