// Share's picture: copying it, and saving it as PNG or SVG.
import { html } from "lit-html";
import { icon } from "../parts/icons.js";
import { saveFile } from "./download.js";
import { asUrl, pixelsOf } from "./poster.js";

/** @typedef {import("./poster.js").Picture} Picture */

/** @param {Picture} picture @returns {Promise<Blob>} */
async function asPng(picture) {
  const image = Object.assign(new Image(), { src: asUrl(picture.svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), pixelsOf(picture));
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = context && (await new Promise((made) => canvas.toBlob(made)));
  canvas.width = 0; // Safari is slow to give a canvas's memory back
  if (!png) throw new Error("The canvas gave no picture.");
  return png;
}

/**
 * @param {Picture} picture
 * @param {string} name for its file, with no extension
 * @param {(status: string) => void} say
 */
export function pictureButtons(picture, name, say) {
  /** @param {() => Promise<unknown>} action @param {string} done @param {string} failed */
  const reporting = (action, done, failed) => () =>
    action().then(
      () => say(done),
      () => say(failed),
    );
  // Safari allows the write only during the click, so the item is given a promise.
  const copy = reporting(
    async () => navigator.clipboard.write([new ClipboardItem({ "image/png": asPng(picture) })]),
    "Picture copied.",
    "This browser would not copy the picture. Download it instead.",
  );
  const savePng = reporting(
    async () => saveFile(`${name}.png`, await asPng(picture)),
    "",
    "This browser could not make a PNG. Download the SVG instead.",
  );
  const saveSvg = () => saveFile(`${name}.svg`, new Blob([picture.svg], { type: "image/svg+xml" }));
  return html`<button class="primary" @click=${copy}>${icon("copy")} Copy picture</button>
    <button aria-label="Download PNG" @click=${savePng}>${icon("download")} PNG</button>
    <button aria-label="Download SVG" @click=${saveSvg}>${icon("download")} SVG</button>`;
}
