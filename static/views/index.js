// One line for each view. They are offered in the order of Python's `questions.NAMES`.
export { bankroll } from "./bankroll/view.js";
export { chart } from "./chart/view.js";
export { compare } from "./compare/view.js";
export { draw } from "./draw/view.js";
export { game } from "./game/view.js";
export { practice } from "./practice/view.js";
export { race } from "./race/view.js";
