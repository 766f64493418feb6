/**
 * After its signature, a PNG file is a list of chunks: a length, a name, data and a checksum.
 *
 * @module
 */
import { Cursor, hasMark } from "./cursor.ts";
import { badChecksum, badHeader } from "./faults.ts";
import { checksumOf } from "./zlib.ts";

export const SIGNATURE_BYTES = 8;
export const LENGTH_BYTES = 4;
export const NAME_BYTES = 4;
export const CHECKSUM_BYTES = 4;

/** The data of the chunks that matter to the pixels. One that is missing is empty. */
export interface Chunks {
  readonly header: Uint8Array;
  readonly palette: Uint8Array;
  readonly transparency: Uint8Array;
  /** All the chunks of compressed rows, joined. */
  readonly packed: Uint8Array;
}

/** Reads and checks the chunks of a PNG file, up to the one that marks its end. */
export function chunksOf(bytes: Uint8Array): Chunks {
  const file = new Cursor(bytes, { format: "PNG", at: SIGNATURE_BYTES });
  let header: Uint8Array | undefined;
  let palette: Uint8Array = new Uint8Array();
  let transparency: Uint8Array = new Uint8Array();
  const packed = new Uint8Array(bytes.length);
  let packedLength = 0;
  while (true) {
    const length = file.bigEndian(LENGTH_BYTES);
    const nameAt = file.at;
    file.skip(NAME_BYTES);
    if (hasMark(bytes, "IEND", nameAt)) break;
    const data = file.take(length);
    const checked = bytes.subarray(nameAt, file.at);
    const checksum = file.bigEndian(CHECKSUM_BYTES);
    if (hasMark(bytes, "IHDR", nameAt)) header = data;
    else if (hasMark(bytes, "PLTE", nameAt)) palette = data;
    else if (hasMark(bytes, "tRNS", nameAt)) transparency = data;
    else if (hasMark(bytes, "IDAT", nameAt)) {
      packed.set(data, packedLength);
      packedLength += length;
      // The rows have a checksum of their own, which inflating them checks.
      continue;
    } else {
      // Notes and colour profiles are not used, so damage to them does no harm.
      continue;
    }
    if (checksumOf(checked) !== checksum) throw badChecksum("PNG");
  }
  if (header === undefined) throw badHeader("PNG");
  return { header, palette, transparency, packed: packed.subarray(0, packedLength) };
}
