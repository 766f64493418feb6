import type { Pixels } from "./pixels.ts";
import { decodePng } from "./png.ts";

/** The pixels of a file, if it is a picture. */
export function pixelsOf(bytes: Uint8Array): Pixels | undefined {
  return decodePng(bytes);
}
