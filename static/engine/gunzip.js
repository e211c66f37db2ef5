/** Gzip ends in a checksum, so this also finds any damage. @param {Blob} gzipped */
export function gunzip(gzipped) {
  const stream = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const damaged = () => Promise.reject(new Error("its download arrived damaged"));
  return new Response(stream).arrayBuffer().catch(damaged);
}
