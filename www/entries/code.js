import { yourCode } from "../features/code/index.js";
import { ALL } from "./all.js";

/** @type {import("../element/registry.js").Build} */
export const CODE = { ...ALL, addOn: undefined, features: [...ALL.features, yourCode] };
