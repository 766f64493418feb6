import type { Pixels } from "./pixels.ts";

/** The pixels of a file, if it is a picture. */
export function pixelsOf(_bytes: Uint8Array): Pixels | undefined {
  return undefined;
}
