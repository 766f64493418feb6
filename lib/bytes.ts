/**
 * What the readers and the writers of binary formats share.
 *
 * @module
 */

/** The divisor of CRC-32, with its highest term left out and its bits reversed. */
const POLYNOMIAL = 0xedb88320;

/** What each byte leaves once divided by the polynomial. */
const REMAINDERS: Int32Array = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    const isOdd = (remainder & 1) === 1;
    remainder >>>= 1;
    if (isOdd) remainder ^= POLYNOMIAL;
  }
  return remainder;
});

/** The checksum of PNG and zip files, of the bytes from `start` up to `end`. */
export function crc32(bytes: Uint8Array, start = 0, end: number = bytes.length): number {
  // CRC-32 starts with all its bits set, and flips them all at the end.
  let crc = ~0;
  for (let i = start; i < end; i++) {
    const lowByte = (crc ^ bytes[i]) & 0xff;
    crc = REMAINDERS[lowByte] ^ (crc >>> 8);
  }
  return (~crc) >>> 0;
}

/** The bytes of all the parts, one after the other. */
export function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
