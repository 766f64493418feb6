/**
 * What the hash tables of the engines have in common.
 *
 * @module
 */

/** A prime near 2³² over the golden ratio: a product by it spreads each bit over those above. */
const HASH_MULTIPLIER = 0x9e3779b1;

/** A hash of `count` words, from `words[first]` on. Its high bits are the best mixed. */
export function hashWords(words: Int32Array, first: number, count: number): number {
  let hash = 0;
  for (let i = first; i < first + count; i++) {
    const folded = hash ^ (hash >>> 15);
    hash = Math.imul(folded ^ words[i], HASH_MULTIPLIER);
  }
  return hash;
}

/** The least power of two that is not below `count`: the size of a hash table. */
export function powerOfTwoFrom(count: number): number {
  return 2 ** Math.ceil(Math.log2(count));
}

/** The slot of a hash in a table whose `size` is a power of two: its highest bits. */
export function slotOf(hash: number, size: number): number {
  return hash >>> Math.clz32(size - 1);
}
