// All that loading.js fetches.
import "../main.js"; // so that the page stays one chunk

export { hearPreview, openShare, shareDialog } from "./dialog.js";
export { thumbnail } from "./poster.js";
