/** What the build learned from Python: the examples, the presets and the runtime's files. */
export const built = BUILT;

/** @param {Options} one @param {Options} other */
export const isSame = (one, other) =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

/**
 * The view's example or its opening, if these options ask for either.
 * @param {ViewName} view
 * @param {Options} options
 */
export const prebuilt = (view, options) =>
  [built.examples[view], built.openings[view]].find(
    (each) => each && isSame(each.options, options),
  );

export const isSingleFile = "singleFile" in document.documentElement.dataset;

/** This page's own address, without its question. */
export const here = location.href.replace(/[?#].*/s, "").replace(/frame\.html$/, "");
