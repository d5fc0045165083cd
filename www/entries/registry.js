// Every feature there is, for tools/build-lists.js to read.
import { Registry } from "../model/registry.js";
import { CODE } from "./code.js";

export default new Registry(CODE);
