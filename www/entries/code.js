import { yourCode } from "../features/code/index.js";
import { ALL } from "./all.js";

/** @type {import("../model/registry.js").Build} */
export const CODE = { ...ALL, rank: 2, addOn: undefined, features: [...ALL.features, yourCode] };
