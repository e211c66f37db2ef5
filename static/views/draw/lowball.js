// A low to draw to: the ranking, the target and the draws to come.
import { html, nothing } from "lit-html";
import { built } from "../../app/built.js";
import { checkbox, problem, segmented, textField } from "../../parts/fields.js";

const DRAWS = { 1: "One", 2: "Two", 3: "Three" };

/** @param {Session<"draw">} session */
export function lowballFields(session) {
  const { lowball, goal } = session.form;
  if (!lowball) return problem(session, "ranking");
  const wild = goal?.wild ?? "none";
  /** A link may give these by a game's name, which cannot be changed in part. @param {Changes} options */
  const change = (options, meaning = {}, deck = wild) => {
    const named = "game" in session.options && {
      game: null,
      ranking: lowball.ranking,
      draws: `${lowball.draws || session.text("draws")}`,
      wild,
    };
    const known = {
      lowball: { ...lowball, ...meaning },
      ...(goal && { goal: { ...goal, wild: deck } }),
    };
    session.change({ options: { ...named, ...options }, known });
  };
  const takes = (/** @type {string} */ ranking, deck = wild) =>
    deck in (built.rankings[ranking]?.decks ?? {});
  const setRanking = (/** @type {string} */ ranking) =>
    takes(ranking)
      ? change({ ranking }, { ranking })
      : change({ ranking, wild: null }, { ranking }, "none");
  const lows = Object.entries(built.rankings).filter(([name]) => name !== "high");
  /** @param {string} label @param {Record<string, string>} labels @param {string} chosen @param {(value: string) => void} onChoose */
  const choice = (label, labels, chosen, onChoose) =>
    html`<fieldset><legend>${label}</legend>${segmented(label, labels, chosen, onChoose)}</fieldset>`;
  return html`
    ${choice("Ranking", Object.fromEntries(lows.map(([name, { label }]) => [name, label])), lowball.ranking, setRanking)}
    ${problem(session, "ranking")}
    ${choice("Highest card to end with", lowball.targets, lowball.target, (target) => change({ target }, { target }))}
    ${textField(session, {
      option: "target",
      label: "Or a hand to match or beat",
      placeholder: "Such as 8-6",
      onInput: (target) => change({ target: target || null }),
    })}
    ${choice("Draws to come", DRAWS, `${lowball.draws}`, (draws) => change({ draws }, { draws: Number(draws) }))}
    ${problem(session, "draws")}
    ${takes(lowball.ranking, "joker") ? checkbox("With a joker", wild === "joker", (on) => change({ wild: on ? "joker" : null }, {}, on ? "joker" : "none")) : nothing}
    ${problem(session, "wild")}`;
}
