// The chip race.
import "./race.css";
import { nothing } from "lit-html";
import { showsWorking } from "../../parts/method.js";
import { controls } from "./controls.js";
import { raceForm } from "./form.js";
import { nextColourUp } from "./result.js";
import { roomTotals, tablePanels } from "./tables.js";
import { working } from "./working.js";

/** @type {View<"race">} */
export const race = {
  purpose: "When a poker tournament retires its small chips: each player’s chance of a new one.",
  opened: (session) => (showsWorking(session) ? { working: session.answer?.working?.steps } : {}),
  picture: controls,
  form: (session) => [
    raceForm(session),
    session.app.address.embedded ? tablePanels(session) : nothing,
  ],
  belowForm: tablePanels,
  tables: (session) => [nextColourUp(session), roomTotals(session)],
  method: working,
  shared: (options, _, { shared }) => {
    const kept = Object.entries({ ...options, ...shared }).filter(([, text]) => text !== null);
    return /** @type {Options} */ (Object.fromEntries(kept));
  },
};
