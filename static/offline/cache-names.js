/** Caches belong to an origin, which may host several copies of the site. */
export const cacheName = (/** @type {string} */ scope, release = "") =>
  `fairdraw ${scope} ${release}`;

/** Where a page leaves the runtime that it fetched, so that it is not fetched twice. */
export const DOWNLOADS = "downloads";
