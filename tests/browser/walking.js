// What the random walk sees of a page. It runs before the page's own scripts.

/** The questions that Python has yet to finish, by track. */
const unanswered = new Map();
self.Worker = class extends Worker {
  postMessage(message, ...rest) {
    if ("track" in message) {
      if (message.request) unanswered.set(message.track, message.id);
      else unanswered.delete(message.track);
      this.onmessage = ({ data }) => {
        for (const [track, id] of unanswered)
          if (data.done && data.id === id) unanswered.delete(track);
      };
    }
    super.postMessage(message, ...rest);
  }
};

/** What is meant to depend on more than the link. */
const NOT_OF_THE_LINK = [
  "[role=alert], input[type=search], .found", // what was tried, and not taken
  ".slots, .picker > .hint, .seat-picker", // where the next tap goes
  ".chart-line, a[href^='#/compare'], .game .note:has(.warning)", // the other views' input
  ".practice .picture, .practice .tables", // how far the round has got
  ".chooser", // it stays open once it has been at fault
  ".stored, .adder", // what the device keeps, and what has yet to be added
  ".verb, .listed .editor", // which editor is open
  ".example", // it may be asked for by a bare link
].join();

/** These leave the page, or open something over it. */
const NOT_AN_EDIT = /^(Download|Print|Export|Import|Reset|Copy|Save)/;

const ROW = "li, tr";

const tidied = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (control) =>
  tidied(control.ariaLabel ?? (control.labels?.[0] ?? control).textContent);
const isField = (control) => control.matches("input, textarea, select");

/** The goal's editor is closed, or it is open and has taken the place of the view's own form. */
const isBehindBar = (control) =>
  document.getElementById("goal-bar") &&
  control.closest("#goal-editor, .form")?.checkVisibility() === false;

function describe(control) {
  const isTick = ["checkbox", "radio"].includes(control.type);
  return {
    id: control.id,
    name: nameOf(control),
    kind: control.matches("button, summary") ? "button" : control.type,
    group: control.closest("[role=radiogroup]")?.ariaLabel ?? "",
    value: isTick ? `${control.checked}` : (control.value ?? ""),
    choices: [...(control.options ?? [])].filter((o) => !o.disabled).map((o) => o.value),
    isCard: "card" in control.dataset,
    isOffer: Boolean(control.closest(".choices, .fix")),
    place:
      tidied(control.closest("section")?.ariaLabel ?? "") + (control.closest(ROW) ? " row" : ""),
  };
}

self.walk = {
  isIdle: () => !unanswered.size,

  hasReplied: () =>
    Boolean(document.querySelector(".engine[data-phase=ready]")) &&
    document.querySelector(".verdict").dataset.state !== "waiting",

  /** Every control that can be used now, once what hides it is unfolded. */
  controls() {
    this.found = [
      ...document.querySelectorAll(
        ".view :is(button, input, select, textarea, details:not(.more, .method) > summary)",
      ),
    ].filter(
      (control) =>
        !control.matches(
          ":disabled, [readonly], [aria-disabled=true], [type=file], [type=radio]:checked",
        ) &&
        !control.closest("[inert], .save, .stored, #goal-bar") &&
        (control.closest("details:not([open])") ||
          isBehindBar(control) ||
          control.checkVisibility()) &&
        !NOT_AN_EDIT.test(nameOf(control)),
    );
    return this.found.map(describe);
  },

  reach(at) {
    const control = this.found[at];
    if (isBehindBar(control)) document.getElementById("goal-bar").click();
    if (control.matches("summary")) return control;
    for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details"))
      fold.open = true;
    return control;
  },

  /** What has been entered in the rows of any list, but for one row. */
  inRows(own, asTyped = []) {
    return [...document.querySelectorAll(`.view :is(${ROW}) :is(input, textarea)`)]
      .filter((field) => !own?.contains(field))
      .filter((field) => !asTyped.includes(nameOf(field)))
      .map((field) => describe(field).value)
      .filter((value) => value && value !== "false");
  },

  inOtherRows([control, asTyped]) {
    const row = control.closest(ROW);
    return row?.querySelector("input, textarea") ? this.inRows(row, asTyped) : [];
  },

  /** The view's words and its fields' contents, but for fields that are left as they were typed. */
  shown(asTyped) {
    const lines = [];
    const visit = (node) => {
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) lines.push(tidied(node.data));
      if (node.nodeType !== Node.ELEMENT_NODE || node.matches(NOT_OF_THE_LINK)) return;
      if (node.inert) lines.push("[out of reach]");
      if (node.ariaPressed === "true") lines.push("[pressed]");
      if (!isField(node)) node.childNodes.forEach(visit);
      else if (!asTyped.includes(nameOf(node))) {
        const { name, value } = describe(node);
        lines.push(`[${name}: ${value}]`, ...[...(node.options ?? [])].map((o) => o.text));
      }
    };
    visit(document.querySelector(".view"));
    return lines;
  },
};
