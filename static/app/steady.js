// An answer that grows or shrinks must not move the control that is under the user's thumb,
// a control that goes away must not take the keyboard's place with it,
// and text that is selected, to be typed over, must stay so when Python rewrites it.

/** @type {Element | null} */
let inUse = null;
let isDrawing = false;

for (const type of ["click", "input"]) {
  addEventListener(type, ({ target }) => hold(target), { capture: true });
}
addEventListener("popstate", () => hold(null));
// Chromium reports a change when the page removes a field that was typed in. The user made none.
addEventListener("change", (event) => isDrawing && event.stopPropagation(), { capture: true });

/** @param {EventTarget | null} target */
function hold(target) {
  // A card moves when it is tapped, so its place in the list is what stays still.
  inUse =
    target instanceof Element && target.closest("main") ? (target.closest("li") ?? target) : null;
}

/** @param {Element | null} field @returns {field is HTMLInputElement | HTMLTextAreaElement} */
function isAllSelected(field) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return false;
  return (
    field.value !== "" && field.selectionStart === 0 && field.selectionEnd === field.value.length
  );
}

/** @param {() => void} change */
export function steadily(change) {
  const before = inUse?.getBoundingClientRect().top ?? -1;
  const focused = document.activeElement;
  const section = focused?.closest("section");
  const wasAllSelected = isAllSelected(focused);
  isDrawing = true;
  try {
    change();
  } finally {
    isDrawing = false;
  }
  if (wasAllSelected && focused.selectionStart === focused.selectionEnd) focused.select();
  if (inUse?.isConnected && before > 0 && before < innerHeight) {
    (inUse.closest(".pane") ?? self).scrollBy(0, inUse.getBoundingClientRect().top - before);
  }
  if (section?.isConnected && !focused?.isConnected) {
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
  }
}
