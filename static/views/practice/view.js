// Practice.
import "./machine.css";
import "./plays.css";
import "./feedback.css";
import "./practice.css";
import { html, nothing } from "lit-html";
import { answered } from "../../parts/answered.js";
import { smallCard } from "../../parts/card.js";
import { howItWorks } from "../../parts/method.js";
import { newSeed } from "../../parts/random.js";
import { table } from "../../parts/table.js";
import { saveButtons } from "../../share/download.js";
import { isGuest } from "../../storage/local.js";
import { course } from "./course.js";
import { restock } from "./dealer.js";
import { chartQuestions, drillForm, shareChart, today } from "./drills.js";
import { FEWEST_DEALS } from "./estimate.js";
import { felt } from "./felt.js";
import { onKey } from "./playing.js";
import { playersGames, playersRecord } from "./record.js";
import { resumes } from "./resume.js";
import { isOver } from "./round.js";
import { summary } from "./summary.js";

/** @type {View<"practice">} */
export const practice = {
  purpose: "Play some hands, and learn what each mistake costs.",
  // A field that is being cleared to type in is not missing.
  missing: (options) =>
    "hands" in options && !("seed" in options || "deals" in options) ? { seed: newSeed() } : null,
  shared(options, { is_random, hands }) {
    if (is_random || !hands.length) return options;
    // Other drills depend on code that may improve, so their hands go as they are.
    const { seed: _seed, drill: _drill, line: _line, hands: _hands, ...rest } = options;
    return { ...rest, deals: hands.map((hand) => hand.join(",")).join(";") };
  },
  panes: ({ options }) =>
    "seed" in options || "deals" in options
      ? { answer: "Quiz", input: "Settings", figures: "Answers" }
      : { answer: "Play", input: "Settings", figures: "How it works" },
  onAnswer(session) {
    shareChart(session);
    if (!resumes(session)) restock(session);
  },
  onKey,
  backgroundQuestions: chartQuestions,
  picture(session) {
    const { answer, stale } = session;
    return answer && !stale && isOver(session, answer) ? summary(session, answer) : felt(session);
  },
  hasBar: true,
  form: (session) =>
    isGuest(session)
      ? drillForm(session)
      : [today(session), playersGames(session), drillForm(session)],
  tables: (session) =>
    answered(
      session,
      (
        answer,
      ) => html`${isGuest(session) ? nothing : [playersRecord(session, answer), course(session, answer)]}
        ${answer.hands.length ? quizKey(session, answer) : nothing}
        ${session.app.isPrinting ? (answer.hands.length ? worksheet(answer) : table(answer.table)) : nothing}`,
    ),
  method: ({ answer }) =>
    howItWorks(html`
    <p>
      Every hold of every hand is valued exactly. A mistake’s cost is how much less your hold pays
      on average, over all your plays, whatever you then draw. A multiplier that comes by chance
      counts at its average. If holds tie for best, each is right. If you are judged against your
      chart, which you choose in the Chart view, any hold as good as the chart’s is right. If you are
      corrected before the draw, your first choice is the one that counts.
    </p>
    <p>
      A mistake comes back at once, then after ten minutes, a day and four days, with its suits and
      order changed. Get it right all four times and it is mastered.
    </p>
    <p>
      Your return is the game’s perfect return less your average cost on random deals. A few rare
      hands decide much of it, so it is given only after ${FEWEST_DEALS} random deals, and only as a range.
    </p>
    <p>The credits are for study. They cost nothing, and play goes on if they run out. ${answer?.small_print}</p>`),
};

/** A frame has a pane for the key. The full page keeps it out of sight. @param {Session<"practice">} session @param {Py.PracticeReport} answer */
const quizKey = (session, answer) =>
  session.app.address.embedded
    ? html`<section class="panel screen-only">${table(answer.table)}</section>`
    : html`<section class="panel heading screen-only"><h2>The quiz and its key</h2>${saveButtons("practice", answer.table, answer.statement)}</section>`;

/** The hands on one sheet, and the key on the next. @param {Py.PracticeReport} answer */
const worksheet = ({ hands, table: key }) => html`<p>Circle the cards that you would hold.</p>
  <ol class="worksheet">
    ${hands.map((hand, at) => html`<li><span>${at + 1}.</span>${hand.map(smallCard)}</li>`)}
  </ol>
  <section class="answer-key"><h2>${key.caption}</h2>${table(key)}</section>`;
