// Bytes, not Blobs: WebKit cannot read a Blob in a worker that has no origin.

/** @param {Bytes} bytes @param {GenericTransformStream} stream */
const through = (bytes, stream) =>
  new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer();

/** Gzip ends in a checksum, so this also finds any damage. @param {Bytes} gzipped */
export const gunzip = (gzipped) =>
  through(gzipped, new DecompressionStream("gzip")).catch(() => {
    throw new Error("its download arrived damaged");
  });

/** @param {Bytes} bytes */
export const gzip = async (bytes) =>
  new Uint8Array(await through(bytes, new CompressionStream("gzip")));
