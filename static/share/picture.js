// Share's picture, as SVG or PNG, with its alt text.
import { html } from "lit-html";
import { icon } from "../parts/icons.js";
import { plain } from "../parts/text.js";
import { viewNamed } from "../views/index.js";
import { saveFile } from "./download.js";
import { asUrl, poster } from "./drawing.js";

const PNG_SCALE = 3;

/** @param {Session} session @param {Answer<ViewName>} answer */
export const pictureOf = ({ view, form }, answer) =>
  poster(viewNamed(view).drawing(answer, form), {
    question: plain(answer.question),
    headline: plain(answer.headline),
    warning: answer.warnings?.map(({ text }) => text).join(" ") ?? "",
    smallPrint: answer.small_print?.join(" ") ?? "",
  });

/** @param {ViewName} view @param {string} svg */
export function pictureButtons(view, svg) {
  const saveSvg = () =>
    saveFile(`fairdraw-${view}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  const savePng = async () => {
    const image = Object.assign(new Image(), { src: asUrl(svg) });
    await image.decode();
    const [width, height] = [PNG_SCALE * image.width, PNG_SCALE * image.height];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    canvas.toBlob((png) => png && saveFile(`fairdraw-${view}.png`, png));
  };
  return html`<button aria-label="Download PNG" @click=${savePng}>${icon("download")} PNG</button>
    <button aria-label="Download SVG" @click=${saveSvg}>${icon("download")} SVG</button>`;
}
