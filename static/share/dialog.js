// The Share dialog: each format's text, a copy button and a preview.
import { html, nothing } from "lit-html";
import { built, here, isSingleFile } from "../app/built.js";
import { fitsInLink, readLink } from "../app/link.js";
import { invitation } from "../embed/invitation.js";
import { segmented } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { table } from "../parts/table.js";
import { viewNamed } from "../views/index.js";
import { drawingOf } from "./drawings.js";
import {
  elementSnippet,
  frameSnippet,
  htmlTable,
  imageSnippet,
  link,
  markdown,
} from "./formats.js";
import { pictureButtons } from "./picture.js";
import { asUrl, posters } from "./poster.js";
import { summary } from "./summary.js";

/** @typedef {import("./summary.js").Shared} Shared */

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
  Picture: { make: null, use: "For wherever only images are allowed." },
};

const PICTURE_TEXTS = { alt: "Alt text", tag: "<img> tag" };

const CHAT_LIMIT = 2000;

const home = isSingleFile || location.protocol === "file:" ? built.home : here;

const shareElement = () =>
  /** @type {HTMLDialogElement | null} */ (document.getElementById("share"));

const shareState = () => ({
  isOpen: false,
  format: /** @type {keyof typeof FORMATS} */ ("Link"),
  copied: "",
  /** Of a picture that is split. */
  part: 0,
  pictureText: "alt",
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
  update(session, { isOpen: true, copied: "", part: 0, source: "" });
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
  const own = viewNamed(view);
  const opened = own.opened?.(session) ?? {};
  const { explain: _, ...rest } = own.shared?.(options, answer, session.form) ?? options;
  const given = opened.working?.length ? { ...rest, explain: "1" } : rest;
  return { view, options: given, answer, opened, home: fitsInLink(given) ? home : "" };
}

/** @param {Session} session */
function contents(session) {
  const state = session.stateOf(shareState);
  const { answer, stale } = session;
  const shared = onScreen(session);
  const isTooLong = shared && !fitsInLink(shared.options);
  const lacking = isTooLong ? ["Link", "Iframe", "Element"] : home ? [] : ["Iframe", "Element"];
  const offered = Object.keys(FORMATS).filter((name) => !lacking.includes(name));
  const format = offered.includes(state.format) ? state.format : "HTML";
  const { make, use } = FORMATS[format];
  const isPartial = answer?.is_partial || answer?.later?.some(({ pending }) => pending);
  const isReady = shared && !stale && (!isPartial || format === "Link" || format === "Iframe");
  const addressed = shared && format === "Link" ? { ...shared, home: home || here } : shared;
  const text = (isReady && addressed && make?.(addressed)) || "";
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
    ${
      !make && isReady
        ? pictureContents(session, shared)
        : html`${snippet(session, format, text)}
          <div class="actions">
            <button class="primary" ?disabled=${!text} @click=${() => copy(session, text)}>${icon("copy")} Copy</button>
            <span role="status">${state.copied}</span>
          </div>
          <h3>Preview</h3>
          <div class="preview">${make ? preview(session, shared, format) : nothing}</div>`
    }`;
}

/** @param {Session} session @param {string} label @param {string} text */
const snippet = ({ error }, label, text) =>
  html`<textarea id="snippet" class="code" aria-label=${label} readonly rows="4" .value=${text}
    placeholder=${error?.message ?? "The answer is still being worked out…"}></textarea>`;

/** @param {Session} session @param {string} text */
async function copy(session, text) {
  try {
    await navigator.clipboard.writeText(text);
    update(session, { copied: "Copied." });
  } catch {
    /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#snippet"))?.select();
    update(session, { copied: "Selected: copy it with your keyboard or menu." });
  }
}

/** @param {Session} session @param {Shared} shared */
function pictureContents(session, shared) {
  const { view, answer, form } = session;
  const { part: asked, pictureText, copied } = session.stateOf(shareState);
  const parts = answer
    ? posters(drawingOf(view, answer, form, shared.opened), summary(shared))
    : [];
  const part = Math.min(asked, parts.length - 1);
  const picture = parts[part];
  if (!picture) return nothing;
  const name = `fairdraw-${view}${parts.length > 1 ? `-${part + 1}` : ""}`;
  const isTag = pictureText === "tag";
  const text = isTag ? imageSnippet(picture, `${name}.png`) : picture.alt;
  const numbers = Object.fromEntries(parts.map((_, at) => [at, `${at + 1}`]));
  const chooser = html`<p class="hint">It is too tall for one picture, so it comes in ${parts.length} parts.</p>
    ${segmented("Part", numbers, `${part}`, (at) => update(session, { part: Number(at), copied: "" }))}`;
  return html`${parts.length > 1 ? chooser : nothing}
    ${segmented("Text to go with it", PICTURE_TEXTS, pictureText, (kind) => update(session, { pictureText: kind, copied: "" }))}
    ${snippet(session, PICTURE_TEXTS[isTag ? "tag" : "alt"], text)}
    ${isTag ? html`<p class="hint">Put the PNG beside your page, or change “src” to its address.</p>` : nothing}
    <div class="actions">
      ${pictureButtons(picture, name, (status) => update(session, { copied: status }))}
      <button @click=${() => copy(session, text)}>${icon("copy")} Copy text</button>
      <span role="status">${copied}</span>
    </div>
    <h3>Preview</h3>
    <div class="preview"><img src=${asUrl(picture.svg)} alt=${picture.alt}></div>`;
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
  const {
    statement,
    headline,
    notes,
    warning,
    quiz,
    table: data,
    details,
    working,
    smallPrint,
  } = summary(shared);
  const previewed = (/** @type {Py.Table | undefined} */ own) =>
    own && table(own, `Preview: ${own.caption}`);
  const figures = quiz
    ? quiz.map((each) => html`<p>▸ ${each.question}</p>`)
    : html`${[data, details].map(previewed)}
      ${working.map(({ text, table: own }, at) => html`<p><strong>Step ${at + 1}.</strong> ${text}</p>${previewed(own)}`)}
      <p><small>${smallPrint}</small></p>`;
  return html`<p>${statement}</p><p><strong>${headline}</strong> ${notes} ${warning}</p>
    ${format === "Link" ? nothing : figures}
    ${format === "Element" ? html`<p><span class="button primary">${invitation(`#/${shared.view}`, !!quiz)}</span></p>` : nothing}`;
}
