/**
 * Bytes to and from text, base 64 and compressed streams, by calls that Deno, Node 20 and browsers
 * all have.
 *
 * @module
 */

/** The encoding that each byte-order mark declares. Windows PowerShell writes the first. */
const MARKED_ENCODINGS: Readonly<Record<string, string>> = {
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};
/** A gzip stream ends with the CRC-32 of its content, then its length, on four bytes each. */
const GZIP_TRAILER_BYTES = 8;

/** The text of a file: UTF-8, unless its byte-order mark says UTF-16. A bad byte gives U+FFFD. */
export function textOf(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  return new TextDecoder(MARKED_ENCODINGS[mark] ?? "utf-8").decode(bytes);
}

/** Some bytes in base 64. `btoa` wants a character for each byte, which widening them gives. */
export function base64Of(bytes: Uint8Array): string {
  return btoa(new TextDecoder("utf-16le").decode(new Uint16Array(bytes)));
}

/** The bytes that a text in base 64 stands for. Throws a `DOMException` if it is not one. */
export function bytesOfBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** The bytes that some hexadecimal digits stand for, two for each. */
export function bytesOfHex(digits: string): Uint8Array {
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** Some bytes, compressed. */
export async function compressed(
  bytes: Uint8Array,
  format: CompressionFormat,
): Promise<Uint8Array> {
  const stream = new Blob([new Uint8Array(bytes)]).stream().pipeThrough(
    new CompressionStream(format),
  );
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The checksum of PNG and zip files. A browser computes it only for gzip, so it is read there. */
export async function crc32(bytes: Uint8Array): Promise<number> {
  const gzip = await compressed(bytes, "gzip");
  return new DataView(gzip.buffer).getUint32(gzip.length - GZIP_TRAILER_BYTES, true);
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
