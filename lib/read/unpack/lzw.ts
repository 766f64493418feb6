/**
 * Undoes the compression of GIF files, by Lempel, Ziv and Welch. Each code stands for a phrase, and
 * each new phrase is the one just written plus the byte that follows it. So a phrase is always
 * somewhere in the output already: the dictionary keeps only where it starts, and its length.
 *
 * @module
 */
import { BitReader } from "./bits.ts";
import { badData } from "./faults.ts";

const MOST_BITS = 12;
const MOST_CODES = 1 << MOST_BITS;

/** Unpacks the first `size` values, each of `valueBits` bits. */
export function unpackLzw(
  packed: Uint8Array,
  { size, valueBits }: { size: number; valueBits: number },
): Uint8Array {
  if (valueBits < 1 || valueBits > 8) throw badData("GIF");
  const bits = new BitReader(packed);
  const output = new Uint8Array(size);
  const starts = new Uint32Array(MOST_CODES);
  const lengths = new Uint16Array(MOST_CODES);
  // The codes below `clear` stand for themselves. It empties the dictionary, and `end` ends the data.
  const clear = 1 << valueBits;
  const end = clear + 1;
  let lastCode = end;
  let codeBits = valueBits + 1;
  let written = 0;
  while (written < size) {
    const code = bits.read(codeBits);
    if (code === end || code > lastCode) throw badData("GIF");
    if (code === clear) {
      lastCode = end;
      codeBits = valueBits + 1;
      continue;
    }
    const length = code < clear ? 1 : Math.min(lengths[code], size - written);
    if (code < clear) {
      output[written] = code;
    } else {
      // The last byte of a phrase may be the first that this copy writes.
      for (let i = 0; i < length; i++) output[written + i] = output[starts[code] + i];
    }
    if (lastCode + 1 < MOST_CODES) {
      lastCode++;
      starts[lastCode] = written;
      lengths[lastCode] = length + 1;
      if (lastCode >= (1 << codeBits)) codeBits++;
    }
    written += length;
  }
  return output;
}
