// When a button removes its row, the next row slides under the finger. The second half of a double
// tap on a button marked `data-once` must not press whatever is there by then.

/** iOS does not count taps in `detail`, so touches are judged by time and place. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };

export function ignoreSecondTaps() {
  /** @type {MouseEvent | null} */
  let first = null;
  let isTouch = false;

  /** @param {MouseEvent} click */
  const isRepeat = (click) => {
    if (!first) return false;
    if (click.detail > 1) return true;
    const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    const delay = click.timeStamp - first.timeStamp;
    return isTouch && delay < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
  };

  /** @param {MouseEvent} click */
  const onClick = (click) => {
    if (isRepeat(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      const isGuarded = click.target instanceof Element && click.target.closest("[data-once]");
      first = isGuarded ? click : null;
    }
  };

  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
}
