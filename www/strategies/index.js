import { arcConsistency, forwardChecking } from "./domains.js";
import { PLAIN_STRATEGIES } from "./plain.js";
import { propagation } from "./propagation.js";

export const STRATEGIES = [...PLAIN_STRATEGIES, propagation, forwardChecking, arcConsistency];
