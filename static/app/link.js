// A link's fragment holds a whole question: #/view?option=value&…, or if that is long, #/view?z=…
import { canPack, pack, TooLong, unpack } from "./packing.js";

export const HOME = "home";

const PACKED = "z";
const LONGEST_PLAIN = 300;

/** A link's second use of a name is kept under that name with this added, for Python to ask about. */
const REPEATED = "~";

/** Where chat apps and mail programs stop. The site's address and a few words use up some of it. */
const COMMON_LIMITS = [2000, 2083, 4000, 4096];
const BEFORE_THE_FRAGMENT = 200;

const CUT =
  "This link was cut short or damaged on its way, so part of its input is missing. Ask for it again, by e-mail or in a file if a chat app cut it.";
const TOO_LONG = "This link holds more than 1 MB of input, which is more than Fairdraw opens.";
const PERHAPS_CUT =
  "This link is about as long as some apps allow, so it may have been cut short. Check that the end of the input is there.";

/**
 * @typedef {object} Link
 * @property {ViewName} view
 * @property {Options | null} options null means the view's example
 * @property {Options} frame `embed` and `theme`, which change the look and not the answer
 * @property {boolean} isHome whether it asks nothing at all, as one with a problem does not
 * @property {string} problem why it cannot be opened, if it cannot
 * @property {string} [warning] what to check, in one that can
 */

/** @typedef {[name: string, value: string]} Pair */

const isFrame = (/** @type {Pair} */ [name]) => name === "embed" || name === "theme";

/** Every paint asks for each tab's link again. @type {Map<string, string>} */
const recent = new Map();
const RECENT_LINKS = 200;

/** @param {ViewName | typeof HOME} view @param {Options} options */
export function fragment(view, options) {
  const key = JSON.stringify(options);
  const query = recent.get(key) ?? queryOf(Object.entries(options));
  if (recent.size >= RECENT_LINKS) recent.clear();
  recent.set(key, query);
  return `#/${view}${query && "?"}${query}`;
}

/** Whether a link with these options would open. @param {Options} options */
export const fitsInLink = (options) => canPack(asJson(Object.entries(options)));

/** @param {Pair[]} pairs */
function queryOf(pairs) {
  const own = pairs.filter((pair) => !isFrame(pair));
  const isPlain = plainQuery(own).length <= LONGEST_PLAIN && own[0]?.[0] !== PACKED;
  return plainQuery(isPlain ? pairs : [...pairs.filter(isFrame), [PACKED, pack(asJson(own))]]);
}

/** @param {Pair[]} pairs */
const asJson = (pairs) =>
  JSON.stringify(Object.fromEntries(pairs.map(([name, value]) => [name, wellFormed(value)])));

/** @param {Pair[]} pairs */
const plainQuery = (pairs) =>
  pairs
    .map(([name, value]) => `${encode(name.split(REPEATED)[0] ?? "")}=${encode(value)}`)
    .join("&");

/** Readable where that is safe, and free of whatever ends a link in Markdown or an attribute. */
function encode(/** @type {string} */ value) {
  return encodeURIComponent(wellFormed(value))
    .replace(/%(2C|3A|3D|2F)/g, decodeURIComponent)
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * @param {string} hash
 * @param {Record<ViewName, Options>} known each view's options
 * @returns {Link}
 */
export function readLink(hash, known) {
  const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const view = /** @type {ViewName} */ (Object.hasOwn(known, path) ? path : "race");
  const pairs = query
    .split(/&(?:amp;)?/)
    .filter(Boolean)
    .map(splitPair);
  const frame = Object.fromEntries(pairs.filter(isFrame));
  const refused = (/** @type {string} */ problem) => ({
    view,
    isHome: true,
    options: null,
    frame,
    problem,
  });
  if (path && path !== view && path !== HOME)
    return refused(`This link asks for an unknown view, “${path.slice(0, 40)}”.`);

  const own = pairs.filter((pair) => !isFrame(pair));
  const packed = own[0]?.[0] === PACKED ? own.shift() : undefined;
  try {
    const options = gathered([...(packed ? unpacked(packed[1]) : []), ...own.map(decoded)]);
    const isHome = (path === HOME || hash.length <= 1) && frame.embed !== "1";
    const warning = !packed && isNearALimit(hash.length) ? PERHAPS_CUT : "";
    return { view, isHome, options, frame, problem: "", warning };
  } catch (error) {
    return refused(error instanceof TooLong ? TOO_LONG : CUT);
  }
}

/** @param {string} pair @returns {Pair} */
function splitPair(pair) {
  const [name = "", ...value] = pair.split("=");
  return [name, value.join("=")];
}

/** @param {string} packed @returns {Pair[]} */
function unpacked(packed) {
  const options = JSON.parse(unpack(packed));
  const pairs = Object.entries(options);
  if (pairs.some(([, value]) => typeof value !== "string")) throw new TypeError("not options");
  return pairs;
}

/** Throws at a broken escape. @param {Pair} pair @returns {Pair} */
function decoded([written, value]) {
  const name = decodeURIComponent(written);
  // A plus is a space, except at the end of a target's line, where it means "or better".
  return [name, decodeURIComponent(value.replace(name === "target" ? /\+(?=\w)/g : /\+/g, " "))];
}

/** Python asks about any name that the view does not have. @param {Pair[]} pairs */
function gathered(pairs) {
  /** @type {Map<string, string>} */
  const given = new Map();
  for (let [name, text] of pairs) {
    while (given.has(name) && given.get(name) !== text) name += REPEATED;
    given.set(name, text);
  }
  return given.size ? Object.fromEntries(given) : null;
}

/** A plain link cannot show that it is whole, so its length is the only clue. @param {number} length */
const isNearALimit = (length) =>
  COMMON_LIMITS.some((limit) => length <= limit && length > limit - BEFORE_THE_FRAGMENT);

/** Half of a surrogate pair cannot be encoded. @param {string} text */
const wellFormed = (text) => text.replace(/\p{Cs}/gu, "\uFFFD");
