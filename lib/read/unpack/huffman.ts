import type { BitReader } from "./bits.ts";

/** The most bits in a code word. */
const LONGEST = 15;
/** Words of up to this many bits are found in one look-up. */
const QUICK_BITS = 9;
/** The most symbols in an alphabet of deflate. */
export const MOST_SYMBOLS = 288;
/** An entry of the quick table holds a symbol, above this many bits for the length of its word. */
const LENGTH_BITS = 4;
const LENGTH_MASK = (1 << LENGTH_BITS) - 1;

/** What `read` returns for bits that are the word of no symbol. */
export const NO_SYMBOL = -1;

/**
 * A canonical Huffman code. Words are handed out in counting order, the shortest first, so the
 * length of each symbol's word is enough to define them all.
 */
export class HuffmanCode {
  /** How many words there are of each length. */
  readonly #counts = new Uint16Array(LONGEST + 1);
  /** The symbols, in the order of their words. */
  readonly #symbols = new Uint16Array(MOST_SYMBOLS);
  /** For each value of the next few bits, the word that they start with; 0 if it is longer. */
  readonly #quick = new Uint16Array(1 << QUICK_BITS);

  /** Becomes the code with these lengths, 0 for an unused symbol. False if there is none. */
  define(lengths: Uint8Array): boolean {
    const counts = this.#counts.fill(0);
    for (let symbol = 0; symbol < lengths.length; symbol++) counts[lengths[symbol]]++;
    // For each length, where its next symbol goes in `#symbols`.
    const nextPlace = [0, 0];
    // A word that is not handed out makes two that are a bit longer.
    let freeWords = 1;
    for (let length = 1; length <= LONGEST; length++) {
      nextPlace.push(nextPlace[length] + counts[length]);
      freeWords = 2 * freeWords - counts[length];
    }
    if (freeWords < 0) return false;
    for (let symbol = 0; symbol < lengths.length; symbol++) {
      const length = lengths[symbol];
      if (length === 0) continue;
      this.#symbols[nextPlace[length]] = symbol;
      nextPlace[length]++;
    }
    this.#fillQuickTable();
    return true;
  }

  /** Reads one word, and returns its symbol. */
  read(bits: BitReader): number {
    const entry = this.#quick[bits.peek(QUICK_BITS)];
    if (entry === 0) return this.#readBitByBit(bits);
    bits.skip(entry & LENGTH_MASK);
    return entry >> LENGTH_BITS;
  }

  #fillQuickTable(): void {
    const quick = this.#quick.fill(0);
    let word = 0;
    let place = 0;
    for (let length = 1; length <= QUICK_BITS; length++) {
      for (let i = 0; i < this.#counts[length]; i++) {
        const entry = (this.#symbols[place] << LENGTH_BITS) | length;
        // A word arrives highest bit first, and any bits may follow it.
        const first = reversed(word, length);
        for (let slot = first; slot < quick.length; slot += 1 << length) quick[slot] = entry;
        word++;
        place++;
      }
      word *= 2;
    }
  }

  #readBitByBit(bits: BitReader): number {
    // The bits read so far, counted from the first word of their length.
    let rank = 0;
    let shorterWords = 0;
    for (let length = 1; length <= LONGEST; length++) {
      rank = 2 * rank + bits.read(1);
      const count = this.#counts[length];
      if (rank < count) return this.#symbols[shorterWords + rank];
      rank -= count;
      shorterWords += count;
    }
    return NO_SYMBOL;
  }
}

/** The `length` bits of a word, in the opposite order. */
function reversed(word: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = 2 * result + ((word >> bit) & 1);
  return result;
}
