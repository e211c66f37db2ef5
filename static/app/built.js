/** What the build learned from Python: the examples, the presets and the runtime's files. */
export const built = BUILT;

export const isSingleFile = "singleFile" in document.documentElement.dataset;

/** This page's own address, without its question. */
export const here = location.href.replace(/[?#].*/s, "").replace(/frame\.html$/, "");
