// The values that the element's attributes take, each with its title.
export { BUGS, MODES, PANELS, STRATEGIES, keepsDomains } from "../headless.js";
export { LANGUAGES } from "../listings/index.js";
export { FINDS, PICKS, THEMES } from "../options/schema.js";

export const SIZES = { 4: "4×4", 6: "6×6", 8: "8×8", 9: "9×9", 12: "12×12", 16: "16×16" };
