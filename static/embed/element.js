// <fair-draw>: a link and a static answer, which become the live calculator when the reader asks.
import { whyUnsupported } from "../support.js";
import { gather, LINK } from "./gather.js";
import { invitation } from "./invitation.js";

/** How long the page may take to appear. From then on it reports its own failures. */
const PATIENCE_MS = 20_000;

/** A frame that has loaded and then says nothing for this long holds an error page. */
const SILENCE_MS = 1000;

class FairDraw extends HTMLElement {
  static observedAttributes = ["theme"];
  #box = document.createElement("div");
  #slot = document.createElement("slot");
  #button = document.createElement("button");
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {"closed" | "loading" | "failed" | "open"} */
  #state = "closed";
  #hasHeard = false;
  #watchdog = 0;

  constructor() {
    super();
    const styles = new CSSStyleSheet(); // unlike a style element, this passes a host's CSP
    // Until it is ready the frame is transparent: a browser would not draw a hidden or clipped one.
    styles.replaceSync(`
      :host { display: block; margin-block: 1em }
      div { position: relative }
      slot:not([hidden]) { display: block; overflow-x: auto; margin-bottom: .5em }
      iframe { display: block; width: 100%; height: 680px; border: 0; border-radius: 12px }
      .failed { overflow-y: clip; padding-bottom: 4px; margin-bottom: -4px }
      iframe[inert] { position: absolute; top: 0; opacity: 0; pointer-events: none }
      button { font: inherit; font-weight: 600; color: #fff; background: #14654a; border: 0;
        border-radius: 2em; padding: .6em 1.2em; cursor: pointer }`);
    this.#slot.addEventListener("slotchange", () => this.#draw());
    this.#button.onclick = () => this.#load();
    this.#button.setAttribute("aria-live", "polite");
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styles];
    root.appendChild(this.#box).append(this.#slot, this.#button);
  }

  connectedCallback() {
    addEventListener("message", this);
    const prepare = () => {
      gather(this);
      this.#draw();
    };
    prepare();
    // The link may be parsed only after the element is made.
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", prepare);
  }

  disconnectedCallback() {
    removeEventListener("message", this);
  }

  attributeChangedCallback() {
    this.#frame?.contentWindow?.postMessage({ fairdraw: "theme", theme: this.#theme }, "*");
  }

  /** @param {MessageEvent} event */
  handleEvent({ source, origin, data }) {
    const frame = this.#frame;
    if (!frame || source !== frame.contentWindow || origin !== new URL(frame.src).origin) return;
    this.#hasHeard = true;
    if (data?.fairdraw === "height" && data.height > 0) {
      clearTimeout(this.#watchdog);
      frame.style.height = `${Math.min(data.height, 20_000)}px`;
    }
    if (data?.fairdraw === "failed") this.#enter("failed");
    // The static answer stays until the live one is drawn, and has its height.
    if (data?.fairdraw === "ready") this.#open(frame);
  }

  /** @param {HTMLIFrameElement} frame */
  #open(frame) {
    const isWatched = this.#button.getBoundingClientRect().top > 0;
    frame.inert = false;
    if (this.#button.matches(":focus")) frame.focus({ preventScroll: true });
    this.#enter("open");
    // A long table's button is far below where the frame ends.
    if (isWatched && frame.getBoundingClientRect().bottom < innerHeight / 4) frame.scrollIntoView();
  }

  get #theme() {
    return this.getAttribute("theme") ?? "";
  }

  get #link() {
    const link = /** @type {HTMLAnchorElement | null} */ (this.querySelector(LINK));
    return link && /^https?:$/.test(link.protocol) ? link : null;
  }

  /** Once it is open, the frame speaks for itself. @param {"loading" | "failed" | "open"} state */
  #enter(state) {
    if (this.#state !== "open") this.#state = state;
    this.#draw();
  }

  #draw() {
    const words = {
      closed: invitation(this.#link?.hash ?? "", !!this.querySelector("details")),
      loading: "Loading…",
      failed: "It could not load. Try again",
      open: "",
    };
    this.#button.textContent = words[this.#state];
    this.#box.className = this.#state;
    this.#slot.hidden = this.#state === "open";
    this.#button.hidden = this.#slot.hidden || !this.#link;
  }

  #load() {
    const link = this.#link;
    if (!link || this.#state === "loading") return;
    const theme = this.#theme && `&theme=${encodeURIComponent(this.#theme)}`;
    const frame = document.createElement("iframe");
    frame.inert = true;
    frame.title = "Fairdraw calculator";
    frame.src = `${link.href}${link.hash.includes("?") ? "&" : "?"}embed=1${theme}`;
    // A frame has no error event. One that was only slow still opens when it is ready.
    const giveUp = () => frame === this.#frame && this.#enter("failed");
    frame.onload = () => setTimeout(() => this.#hasHeard || giveUp(), SILENCE_MS);
    this.#watchdog = setTimeout(giveUp, PATIENCE_MS);
    this.#hasHeard = false;
    this.#frame?.remove();
    this.#frame = frame;
    this.#button.after(frame);
    this.#enter("loading");
  }
}

// Elsewhere the static answer stays, and its link leads to a page that says why.
if (!whyUnsupported() && !customElements.get("fair-draw")) {
  customElements.define("fair-draw", FairDraw);
}
