// Spanish, model-translated. One term for one thing:
// casilla (cell), caja (box), pista (given), intento (try), chocar (clash), fijar (lock),
// encajar (fit), suposición (guess), retroceso (backtrack), vecina (peer), fallo (bug), fracasar (fail).
import { offer } from "../index.js";
import { ACTIVITIES } from "./activities.js";
import { CODE } from "./code.js";
import { ERRORS } from "./errors.js";
import { FIGURE } from "./figure.js";
import { HELP } from "./help.js";
import { LESSONS } from "./lessons.js";
import { PANELS } from "./panels.js";

export const STRINGS = {
  ...FIGURE,
  ...ERRORS,
  ...PANELS,
  ...ACTIVITIES,
  ...CODE,
  ...HELP,
  ...LESSONS,
};

offer(STRINGS);
