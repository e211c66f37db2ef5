// The Share dialog: each format's text, a copy button and a preview.
import { html, nothing } from "lit-html";
import { built, here, isSingleFile } from "../app/built.js";
import { fitsInLink, readLink } from "../app/link.js";
import { invitation } from "../embed/invitation.js";
import { segmented } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/table.js";
import { viewNamed } from "../views/index.js";
import { asUrl } from "./drawing.js";
import { elementSnippet, frameSnippet, htmlTable, link, markdown, summary } from "./formats.js";
import { pictureButtons, pictureOf } from "./picture.js";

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
  Picture: { make: null, use: "Save the picture, and copy this as its alt text." },
};

const CHAT_LIMIT = 2000;

const home = isSingleFile || location.protocol === "file:" ? built.home : here;

const shareElement = () =>
  /** @type {HTMLDialogElement | null} */ (document.getElementById("share"));

const shareState = () => ({
  isOpen: false,
  format: /** @type {keyof typeof FORMATS} */ ("Link"),
  copied: "",
  /** The live preview's address. It stays put, or each edit there would reload it. */
  source: "",
});

/** @param {Session} session @param {Partial<ReturnType<typeof shareState>>} changes */
function update(session, changes) {
  Object.assign(session.stateOf(shareState), changes);
  session.app.paint();
}

/** @param {Session} session */
export function openShare(session) {
  update(session, { isOpen: true, copied: "", source: "" });
  shareElement()?.showModal();
}

/** What is changed in the live preview is changed here too. @param {Session} session @param {MessageEvent} event */
export function hearPreview(session, { source, data }) {
  if (!source || source !== shareElement()?.querySelector("iframe")?.contentWindow) return;
  if (data?.fairdraw === "escape") shareElement()?.close();
  if (data?.fairdraw !== "link") return;
  const cleared = Object.fromEntries(Object.keys(session.options).map((name) => [name, null]));
  session.change({ options: { ...cleared, ...readLink(data.link, built.defaults).options } });
}

/** Selecting text and letting go outside is no press on the backdrop. */
let isOnBackdrop = false;

/** @param {Event} event */
function onPress({ target, currentTarget }) {
  isOnBackdrop = target === currentTarget;
}

/** @param {Session} session */
export function shareDialog(session) {
  const close = () => shareElement()?.close();
  return html`<dialog id="share" aria-labelledby="share-title" @close=${() => update(session, { isOpen: false })}
    @mousedown=${onPress} @click=${(/** @type {Event} */ event) => isOnBackdrop && event.target === event.currentTarget && close()}>
    <div class="stack">
      <div class="heading">
        <h2 id="share-title">Share</h2>
        <button class="icon-button" aria-label="Close" @click=${close}>${icon("close")}</button>
      </div>
      ${session.stateOf(shareState).isOpen ? contents(session) : nothing}
    </div>
  </dialog>`;
}

/** What is on screen, as something to share. @param {Session} session @returns {Shared | null} */
function onScreen(session) {
  const { view, options, answer } = session;
  if (!answer) return null;
  const { shared, remark } = viewNamed(view);
  const notes = [...answer.notes, remark?.(session) ?? ""];
  const given = shared?.(options, answer, session.form) ?? options;
  return {
    view,
    options: given,
    answer: { ...answer, notes },
    home: fitsInLink(given) ? home : "",
  };
}

/** @param {Session} session */
function contents(session) {
  const state = session.stateOf(shareState);
  const { answer, stale, error } = session;
  const shared = onScreen(session);
  const isTooLong = shared && !fitsInLink(shared.options);
  const lacking = isTooLong ? ["Link", "Iframe", "Element"] : home ? [] : ["Iframe", "Element"];
  const offered = Object.keys(FORMATS).filter((name) => !lacking.includes(name));
  const format = offered.includes(state.format) ? state.format : "HTML";
  const { make, use } = FORMATS[format];
  const picture = answer && !make ? pictureOf(session, answer) : null;
  const isPartial = answer?.is_partial || answer?.later?.some(({ pending }) => pending);
  const isReady = shared && !stale && (!isPartial || format === "Link" || format === "Iframe");
  const addressed = shared && format === "Link" ? { ...shared, home: home || here } : shared;
  const text = (isReady && addressed && (make?.(addressed) ?? picture?.alt)) || "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      update(session, { copied: "Copied." });
    } catch {
      /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#snippet"))?.select();
      update(session, { copied: "Selected: copy it with your keyboard or menu." });
    }
  };
  return html`
    ${isTooLong ? html`<p class="warning">This input is over 1 MB, which is too long for a link. These formats share the answer without one.</p>` : nothing}
    ${segmented("Format", Object.fromEntries(offered.map((name) => [name, name])), format, (name) =>
      update(session, {
        format: /** @type {keyof typeof FORMATS} */ (name),
        copied: "",
        source: "",
      }),
    )}
    <p class="hint">
      ${home || format !== "Link" ? use : "This copy of Fairdraw is a file, so its links open only where the file is. The tables work anywhere."}
    </p>
    ${format === "Link" && text.length > CHAT_LIMIT ? html`<p class="warning">This link is over 2,000 characters, so some chat apps will cut it. E-mail is safer.</p>` : nothing}
    <textarea id="snippet" class="code" aria-label=${make ? format : "Alt text"} readonly rows="4" .value=${text}
      placeholder=${error?.message ?? "The answer is still being worked out…"}></textarea>
    <div class="actions">
      <button class="primary" ?disabled=${!text} @click=${copy}>${icon("copy")} Copy</button>
      ${picture && isReady ? pictureButtons(session.view, picture.svg) : nothing}
      <span role="status">${state.copied}</span>
    </div>
    <h3>Preview</h3>
    <div class="preview">${picture ? html`<img src=${asUrl(picture.svg)} alt=${picture.alt}>` : preview(session, shared, format)}</div>`;
}

/** @param {Session} session @param {Shared | null} shared @param {string} format */
function preview(session, shared, format) {
  const state = session.stateOf(shareState);
  if (format === "Iframe" && !isSingleFile) {
    // The query makes this a different document from the page around it, which may then frame it.
    if (shared) state.source ||= link({ ...shared, home: `${here}?preview` }, { embed: "1" });
    return state.source ? html`<iframe title="Preview" src=${state.source}></iframe>` : nothing;
  }
  if (!shared) return nothing;
  const { question, text, quiz, table: data, smallPrint } = summary(shared);
  const figures = quiz
    ? quiz.map((each) => html`<p>▸ ${each.question}</p>`)
    : html`${table(data, `Preview: ${data.caption}`)}<p><small>${smallPrint}</small></p>`;
  return html`<p><strong>${question}.</strong> ${text}</p>
    ${format === "Link" ? nothing : figures}
    ${format === "Element" ? html`<p><span class="button primary">${invitation(`#/${shared.view}`, !!quiz)}</span></p>` : nothing}`;
}
