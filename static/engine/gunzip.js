/** @param {Blob} gzipped @param {string} type */
export function gunzip(gzipped, type = "application/octet-stream") {
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
