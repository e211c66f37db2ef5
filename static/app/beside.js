// The slow question that the view on screen wants answered meanwhile. It runs to its first answer
// whenever Python has nothing quicker to do, and is dropped only when it changes itself.

export class Beside {
  /** @type {Py.Report | null} */
  answer = null;
  #asked = "null";
  #engine;
  #paint;

  /** @param {import("../engine/client.js").Engine} engine @param {() => void} paint */
  constructor(engine, paint) {
    this.#engine = engine;
    this.#paint = paint;
  }

  /** @param {Question | null} question */
  want(question) {
    if (JSON.stringify(question) === this.#asked) return;
    this.#asked = JSON.stringify(question);
    this.answer = null;
    if (!question) return this.#engine.drop("slow");
    this.#engine.ask("slow", question, ({ answer }) => {
      if (!answer) return;
      this.answer = answer;
      this.#engine.drop("slow");
      this.#paint();
    });
  }
}
