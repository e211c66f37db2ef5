import { hasOrigin } from "./download.js";
import { gunzip } from "./gzip.js";

/** Starts the worker from its gzipped script. @param {Bytes} gzipped */
export async function spawn(gzipped) {
  const source = new Blob([await gunzip(gzipped)], { type: "text/javascript" });
  const url = hasOrigin ? URL.createObjectURL(source) : await dataUrl(source);
  return new Worker(url, { type: "module" });
}

/** Without an origin, a module worker cannot come from a blob. @param {Blob} blob */
function dataUrl(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}
