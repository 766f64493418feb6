/** The two constants of the hash, for 32 bits. */
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Fowler, Noll and Vo's hash (FNV-1a), in digits and letters. */
export function hashOf(text: string): string {
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  const unsigned = hash >>> 0;
  return unsigned.toString(36);
}
