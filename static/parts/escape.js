/** Only ASCII comes out, so a page needs no declared charset. @param {string} text */
export function escapeHtml(text) {
  const names = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };
  return text.replace(
    /[&<>"']|\P{ASCII}/gu,
    (mark) => `&${names[/** @type {"&"} */ (mark)] ?? `#${mark.codePointAt(0)}`};`,
  );
}
