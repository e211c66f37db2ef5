// HTML allows no paragraph or table within a paragraph. So where a snippet is pasted inside <p>,
// the parser ends that paragraph and the element early, and their contents follow as its siblings.

export const LINK = 'a[href*="#/"]';

/** Puts those contents back. They end with the link. @param {Element} element */
export function gather(element) {
  const paragraph = element.closest("p");
  if (!paragraph || element.querySelector(LINK)) return;
  const strays = [];
  for (let node = paragraph.nextSibling; node; node = node.nextSibling) {
    strays.push(node);
    if (!(node instanceof Element)) continue;
    // The snippet is over, so its link was removed, and a later one belongs to the post.
    if (node.matches("script, fair-draw, h1, h2, h3, p:empty")) return;
    if (node.querySelector("script, fair-draw")) return;
    if (node.querySelector(LINK)) return element.append(...strays);
  }
}
