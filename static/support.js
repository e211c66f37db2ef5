// What Fairdraw asks of a browser. docs/hosting.md gives the versions that have it all.

/** Why this browser cannot run Fairdraw, or nothing if it can. */
export function whyUnsupported() {
  if (!("DecompressionStream" in self && "toSorted" in Array.prototype)) {
    return "This browser is too old for Fairdraw, which needs Safari or iOS 16.4, Chrome 112, Firefox 115, or later.";
  }
  if (!("WebAssembly" in self)) {
    return "Fairdraw needs WebAssembly, which is turned off in this browser. Lockdown Mode and some security settings do that.";
  }
  return "";
}
