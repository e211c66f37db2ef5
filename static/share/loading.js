// Share's dialog, formats and drawings, which a first answer does not wait for.

/** @type {typeof import("./index.js") | undefined} */
let loaded;

export const shareIfLoaded = () => loaded;

export async function loadShare() {
  loaded = await import("./index.js");
  return loaded;
}
