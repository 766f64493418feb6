/**
 * Code that runs and cannot be read at a glance. This hides it from the eye and from a search, and
 * no more: it is not encryption.
 *
 * @module
 */

/** The mask of byte `i` is `MASK_START + i * MASK_STRIDE`. An odd stride goes through every value. */
const MASK_STRIDE = 167;
const MASK_START = 91;
const BYTE_VALUES = 256;

/** Masking twice gives the bytes back. */
function masked(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte, i) => byte ^ ((MASK_START + i * MASK_STRIDE) % BYTE_VALUES));
}

/** A text, as letters and digits in which none of its words can be found. */
export function seal(text: string): string {
  const bytes = masked(new TextEncoder().encode(text));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The text that was sealed. */
export function unseal(sealed: string): string {
  const bytes = Uint8Array.from(atob(sealed), (character) => character.charCodeAt(0));
  return new TextDecoder().decode(masked(bytes));
}

/** A sealed function has a front, which can be read and only calls it, and a body, which cannot. */
const bodies = new WeakMap<object, object>();

/** Notes which body each front calls, by their names, and returns the bodies. */
export function paired<Functions extends Record<string, object>>(
  fronts: Record<string, object>,
  functions: Functions,
): Functions {
  for (const [name, front] of Object.entries(fronts)) bodies.set(front, functions[name]);
  return functions;
}

/** The function that does the work of `front`. A film needs it, to follow its calls. */
export function sealedBodyOf(front: object): object {
  return bodies.get(front) ?? front;
}
