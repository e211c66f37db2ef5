// Export and Import, and the warnings about storage, for My machines and Practice alike.
import "./storage.css";
import { html, nothing } from "lit-html";
import { control } from "../parts/fields.js";
import { saveFile } from "../share/download.js";
import { deviceStore } from "../views/practice/store.js";
import { exportedText, importFile, needsExport, noteExported, unreadable } from "./backup.js";
import { isBlocked, isGuest, remove, whyNotWritten } from "./local.js";
import { mayBeCleared } from "./persistence.js";

const backupState = () => ({ message: "", isWhole: true, isErasing: false });

/** @param {FieldSession} session @param {Partial<ReturnType<typeof backupState>>} news */
function tell(session, news) {
  Object.assign(session.stateOf(backupState), backupState(), news);
  session.app.paint();
}

/** @param {FieldSession} session */
function exportAll(session) {
  const today = new Date().toLocaleDateString("sv"); // year first, so that the files sort
  saveFile(`fairdraw-${today}.json`, new Blob([exportedText()], { type: "application/json" }));
  noteExported(Date.now());
  tell(session, {});
}

/** @param {FieldSession} session @param {HTMLInputElement} input */
async function importFrom(session, input) {
  const file = input.files?.[0];
  if (file) tell(session, await importFile(file));
  input.value = "";
}

/** @param {FieldSession} session @param {unknown} [more] other buttons for the same row */
export function backupControls(session, more = nothing) {
  const { message, isWhole } = session.stateOf(backupState);
  return html`${notKept()}${unreadableWarning(session)}
    <div class="actions">
      <button @click=${() => exportAll(session)}>Export</button>
      <label class="button file"><input type="file" accept=".json" @change=${(/** @type {Event} */ event) => importFrom(session, control(event))}>Import</label>
      ${more}
    </div>
    <p class=${isWhole ? "hint" : "problem"} role="status">
      ${message || "Your machines and practice stay on this device. Export puts them in one file, and Import adds whatever such a file holds."}
    </p>`;
}

function notKept() {
  if (!deviceStore.unsaved.size && !isBlocked()) return nothing;
  return html`<p class="warning">Nothing new is kept after this visit, as ${whyNotWritten()}.</p>`;
}

/** @param {FieldSession} session */
function unreadableWarning(session) {
  const faults = unreadable();
  if (!faults.size) return nothing;
  const erase = () => {
    for (const key of faults.keys()) remove(key);
    tell(session, { message: "What could not be read was erased." });
  };
  return session.stateOf(backupState).isErasing
    ? html`<p class="warning">
        <span>Erase for good what cannot be read?</span>
        <button class="fix" data-once @click=${() => tell(session, {})}>Keep it</button>
        <button class="fix" data-once @click=${erase}>Erase it</button>
      </p>`
    : html`<p class="warning">
        <span>Something stored here ${[...new Set(faults.values())].join(" or ")}. It is left untouched, and Export includes it.</span>
        <button class="fix" data-once @click=${() => tell(session, { isErasing: true })}>Erase…</button>
      </p>`;
}

/** Shown while the browser may clear something that no fresh export holds. @param {FieldSession} session */
export function clearingWarning(session) {
  if (isGuest(session) || !mayBeCleared(session.app.paint) || !needsExport()) return nothing;
  return html`<p class="warning stored screen-only">
    <span>This browser may clear your machines and practice. Safari does after seven days without a
      visit, unless Fairdraw is on the Home Screen.</span>
    <button class="fix" data-once @click=${() => exportAll(session)}>Export a copy</button>
  </p>`;
}
