// Most of Python's memory is zeros, and a snapshot without them is far quicker to read and check.
// Packed, it is the whole length, a byte for whether each block is kept, and those blocks.
const BLOCK = 65_536;
const LENGTH_BYTES = 4;

/** @param {Bytes} bytes */
const blocksOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, at) =>
    bytes.subarray(at * BLOCK, (at + 1) * BLOCK),
  );

/** @param {Bytes} bytes */
export function withoutZeros(bytes) {
  const blocks = blocksOf(bytes);
  const isKept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const kept = blocks.filter((_, at) => isKept[at]);
  return new Blob([Uint32Array.of(bytes.length), isKept, ...kept]).arrayBuffer();
}

/** @param {ArrayBuffer} packed */
export function withZeros(packed) {
  const [length = 0] = new Uint32Array(packed, 0, 1);
  const bytes = new Uint8Array(length);
  const blocks = blocksOf(bytes);
  const isKept = new Uint8Array(packed, LENGTH_BYTES, blocks.length);
  let start = LENGTH_BYTES + blocks.length;
  for (const block of blocks.filter((_, at) => isKept[at])) {
    block.set(new Uint8Array(packed, start, block.length));
    start += block.length;
  }
  return bytes;
}
