// The Share dialog: each format's text, a copy button and a preview.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { built, here, isSingleFile } from "../app/built.js";
import { viewNamed } from "../app/nav.js";
import { segmented } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/table.js";
import { elementSnippet, frameSnippet, htmlTable, link, markdown, summary } from "./formats.js";

/** @typedef {import("./formats.js").Shared} Shared */

const FORMATS = {
  Link: { make: link, use: "Anyone who opens it sees this input and its answer." },
  Iframe: {
    make: frameSnippet,
    use: "A live, compact calculator, for any page that allows frames.",
  },
  Element: {
    make: elementSnippet,
    use: "Shows the answer at once, even without scripts, and loads the calculator on request.",
  },
  HTML: { make: htmlTable, use: "A plain table, for blogs that strip frames and scripts." },
  Markdown: { make: markdown, use: "A plain table, for forums and READMEs." },
};

const home = isSingleFile || location.protocol === "file:" ? built.home : here;

const shareElement = () =>
  /** @type {HTMLDialogElement | null} */ (document.getElementById("share"));

const shareState = () => ({
  isOpen: false,
  format: /** @type {keyof typeof FORMATS} */ ("Link"),
  copied: "",
});

/** @typedef {ReturnType<typeof shareState>} State */

/** @param {Session} session */
export function openShare(session) {
  Object.assign(session.stateOf(shareState), { isOpen: true, copied: "" });
  session.app.paint();
  shareElement()?.showModal();
}

/** @param {Session} session */
export function shareDialog(session) {
  const state = session.stateOf(shareState);
  const update = (/** @type {Partial<State>} */ changes) => {
    Object.assign(state, changes);
    session.app.paint();
  };
  const { view, answer } = session;
  const options = (answer && viewNamed(view).shared?.(session.options, answer)) ?? session.options;
  return html`<dialog id="share" aria-labelledby="share-title" @close=${() => update({ isOpen: false })}>
    <div class="heading">
      <h2 id="share-title">Share</h2>
      <button class="icon-button" aria-label="Close" @click=${() => shareElement()?.close()}>
        ${icon("close")}
      </button>
    </div>
    ${state.isOpen && answer ? contents({ view, options, answer, home }, state, update) : nothing}
  </dialog>`;
}

/** @param {Shared} shared @param {State} state @param {(changes: Partial<State>) => void} update */
function contents(shared, { format, copied }, update) {
  const text = FORMATS[format].make(format === "Link" ? { ...shared, home: home || here } : shared);
  const offered = Object.keys(FORMATS).filter((name) => home || !/Iframe|Element/.test(name));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      update({ copied: "Copied." });
    } catch {
      /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#snippet"))?.select();
      update({ copied: "Selected: copy it with your keyboard or menu." });
    }
  };
  return html`
    ${segmented("Format", Object.fromEntries(offered.map((name) => [name, name])), format, (name) =>
      update({ format: /** @type {keyof typeof FORMATS} */ (name), copied: "" }),
    )}
    <p class="hint">
      ${home || format !== "Link" ? FORMATS[format].use : "This copy of Fairdraw is a file, so its links open only where the file is. The tables work anywhere."}
    </p>
    <textarea id="snippet" class="code" aria-label=${format} readonly rows=${format === "Link" ? 2 : 5} .value=${text}></textarea>
    <div class="actions">
      <button class="primary" @click=${copy}>${icon("copy")} Copy</button>
      <span role="status">${copied}</span>
    </div>
    <h3>Preview</h3>
    <div class="preview">${preview(shared, format)}</div>`;
}

/** @param {Shared} shared @param {State["format"]} format */
function preview(shared, format) {
  if (format === "Iframe" && !isSingleFile) {
    // The query makes this a different document from the page around it, which may then frame it.
    const source = link({ ...shared, home: `${here}?preview` }, { embed: "1" });
    return keyed(source, html`<iframe title="Preview" src=${source}></iframe>`);
  }
  const parts = summary(shared);
  return html`<p><strong>${parts.question}.</strong> ${parts.text}</p>
    ${format === "Link" ? nothing : figures(parts)}
    ${format === "Element" ? html`<p><span class="button primary">Try it with your own numbers</span></p>` : nothing}`;
}

/** @param {ReturnType<typeof summary>} parts */
function figures({ quiz, table: data, smallPrint }) {
  if (quiz) return quiz.map(({ question }) => html`<p>▸ ${question}</p>`);
  return html`${table(data, `Preview: ${data.caption}`)}<p><small>${smallPrint}</small></p>`;
}
