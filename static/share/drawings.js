// Each view's answer as a picture, for Share and the home page.
import { plain } from "../parts/text.js";
import {
  barsDrawing,
  cardsDrawing,
  heading,
  listDrawing,
  paragraph,
  plotDrawing,
  QUIET,
  space,
} from "./drawing.js";

/** @typedef {import("./drawing.js").Drawing} Drawing */

/** Stands for play that has no set hands. */
const ANY_HAND = ["Kh", "Th", "9s", "9c", "Qh"];

/** @type {{[V in ViewName]: (answer: Answer<V>, form: Known<V>, opened: Opened) => Drawing}} */
const DRAWINGS = {
  race: raceDrawing,
  draw({ holds }, { hand = [] }, { place = 0 }) {
    const best = cardsDrawing(hand, holds[0]?.cards);
    if (place < 1) return best;
    const chosen = cardsDrawing(hand, holds[place]?.cards);
    return [...heading("The best hold"), ...best, ...heading("The hold chosen"), ...chosen];
  },
  showdown: ({ players, hold }, { hand = [] }) => [
    ...cardsDrawing(hand, hold),
    ...barsDrawing(
      players.map(({ name, equity, size }) => ({ label: name, value: equity, size })),
      "Equity",
    ),
  ],
  game: ({ bars }) => barsDrawing(bars, "Where the return comes from"),
  chart: ({ sections }) =>
    sections.flatMap(({ title, lines }) => [
      ...(title ? heading(title) : []),
      ...listDrawing(
        lines
          .flatMap((line) => [line, ...line.rules])
          .map(({ number, text }) => ({ number: `${number}`, words: text })),
      ),
    ]),
  practice: ({ hands: [first, ...others] }) => [
    ...paragraph(first ? `Hand 1 of ${1 + others.length}` : "", QUIET),
    ...cardsDrawing(first ?? ANY_HAND),
  ],
  bankroll: ({ figures, facts }) => [
    ...figures.flatMap(({ plot }) => [...plotDrawing(plot), space(14)]),
    ...listDrawing(facts.map(([words, value]) => ({ words, value }))),
  ],
  compare: ({ machines, plot }) => [
    ...listDrawing(
      machines.map(({ name, worth, details }, at) => ({
        number: `${at + 1}`,
        words: name,
        value: worth,
        note: details,
      })),
    ),
    ...(plot ? [space(10), ...plotDrawing(plot)] : []),
  ],
};

/** @template {ViewName} V @param {V} view @param {Answer<V>} answer @param {Known<V>} form @param {Opened} [opened] */
export const drawingOf = (view, answer, form, opened = {}) => DRAWINGS[view](answer, form, opened);

/** A lone table's chances, or a line for each table or, once it is run, each seat. @param {Py.RaceReport} answer */
function raceDrawing({ tables }) {
  const [lone] = tables;
  if (!lone || tables.length > 1) {
    return listDrawing(
      tables.map(({ name, headline }) => ({ words: `${name}: ${plain(headline)}` })),
    );
  }
  if (lone.run) {
    return listDrawing(
      lone.run.seats.map(({ name, text, place, rescued }) => ({
        words: text ? `${name}: ${text}` : name,
        value: place ? "Wins" : rescued ? "Kept in" : "",
      })),
    );
  }
  const names = lone.odds.rows.map(([name = ""]) => plain(name));
  return barsDrawing(
    lone.bars.map(({ chance, chance_size }, at) => ({
      label: names[at] ?? "",
      value: chance,
      size: chance_size,
    })),
    "The chance of a new chip",
  );
}
