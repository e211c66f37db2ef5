// In a frame the answer stands above the controls, at the height that its words need. While the
// reader uses a control it keeps that height, and longer words are set smaller, so nothing moves.

const SCALES = [1, 0.9, 0.8, 0.7];

/** The height to keep, and the width at which it was right. */
let held = { height: 0, width: 0 };

addEventListener("resize", fitVerdict);
document.fonts.addEventListener("loadingdone", fitVerdict);

export function fitVerdict() {
  const verdict = /** @type {HTMLElement | null} */ (document.querySelector(".compact .verdict"));
  if (!verdict) return;
  const height = () => verdict.getBoundingClientRect().height;
  const isInUse = document.activeElement?.closest(".pane") && held.width === innerWidth;
  verdict.style.minHeight = isInUse ? `${held.height}px` : "";
  // A question with choices is there to be read and pressed, so it takes the room that it needs.
  for (const scale of isInUse && !verdict.querySelector(".choices") ? SCALES : [1]) {
    verdict.style.setProperty("--scale", `${scale}`);
    if (height() < held.height + 0.5) break;
  }
  if (!isInUse) held = { height: height(), width: innerWidth };
}
