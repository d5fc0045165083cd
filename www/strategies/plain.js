import { backtracking } from "./backtracking.js";
import { candidates } from "./candidates.js";
import { mrv } from "./mrv.js";

/** Those that every build has. */
export const PLAIN_STRATEGIES = [backtracking, candidates, mrv];
