// Every attribute of the element, in any build. The first script on a page defines the tag, so even
// the core has to observe those of the features that a later script may bring.
import { FEATURE_OPTIONS } from "../../build/options.js";
import { OPTIONS } from "./schema.js";

/** @type {Record<string, import("./schema.js").Option>} */
export const ATTRIBUTES = { ...OPTIONS, ...FEATURE_OPTIONS };
