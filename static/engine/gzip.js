// Bytes, not Blobs: WebKit cannot read a Blob in a worker that has no origin.

/** Gzip ends in a checksum, so this also finds any damage. @param {Bytes} gzipped */
export function gunzip(gzipped) {
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().catch(() => {
    throw new Error("its download arrived damaged");
  });
}
