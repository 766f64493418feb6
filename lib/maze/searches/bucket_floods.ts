/**
 * The two floods of Dijkstra's algorithm, with rings of buckets in place of heaps (Dial, 1969).
 *
 * A price is paid on entering a cell, whichever side one comes from, so the first offer that a cell
 * gets is its best: it waits once. No cell that waits costs more than 255 above the cheapest, so
 * 256 buckets, one for each cost, keep them in order. An entry is `place * 4 + direction`: a cell,
 * and the step that enters it.
 *
 * The profile asks for three oddities. This is a closure, not a class, because V8 then compiles its
 * arrays as constants. Offers are listed by one loop and taken by another, with no branch in the
 * first. And `| 0` spares a test for overflow.
 *
 * @module
 */
import { FORWARD, PRICE_BITS, type PricedField, STRIP, UNREACHED_BIT } from "./priced_field.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const PRICE = PRICE_BITS;
const UNREACHED = UNREACHED_BIT;

const DIRECTIONS = 4;
/** Entries that are equal modulo this have the same direction, and the same column of a strip. */
const KINDS = DIRECTIONS * STRIP;
/** One more than the highest price. */
const BUCKETS = 256;
/** A bucket is a stack of blocks of this many slots. The first slot says where the block below ends. */
const BLOCK = 512;
/** The end of a bucket that has no block. Like the end of a full block, it is a multiple of BLOCK. */
const NO_BLOCK = 0;
/** Long turns keep the busy loop inside the closure. */
const BLOCKS_A_TURN = 32;

/** The cells that one end has reached. A cost counts every cell of a path but that end. */
export interface Flood {
  /** The bit that it sets in the cells that it reaches, beside the direction that it came by. */
  readonly side: number;
  readonly source: number;
  readonly firstBucket: number;
  /** No cell that waits costs less. */
  cost: number;
  /** How many entries are in its buckets. */
  waiting: number;
  /** How many entries have left them: one a cell, but two for the source. */
  expanded: number;
}

/** What the floods of one field can do. */
export interface Floods {
  /** Starts the flood of one side. */
  spring(source: number, side: number): Flood;
  /** Expands its cheapest cells. Stops at a block with one next to `otherSide`, and returns its places. */
  advance(flood: Flood, otherSide: number): Int32Array | undefined;
  /** The cost of each place that waits. */
  waitingCosts(flood: Flood): Map<number, number>;
}

/** Floods that write in `field`. */
export function floodsOn(field: PricedField): Floods {
  const { state, hasHighPrices } = field;
  const ahead = turnTable(field, 0);
  const oneSide = turnTable(field, 2);
  const otherSide = turnTable(field, 3);
  // Room for every cell at once. The system gives memory only to the blocks that are written.
  const blockCount = Math.ceil(field.maze.cells.length / (BLOCK - 1)) + 2 * BUCKETS + 1;
  const blocks = new Int32Array(blockCount * BLOCK);
  const ends = new Int32Array(2 * BUCKETS);
  const offers = new Int32Array(DIRECTIONS * BLOCK);
  const freeBlocks: number[] = [];
  let lastBlock = NO_BLOCK;
  /** Every bit that is set in a cell that `listOffers` last looked at. */
  let bitsAround = 0;

  /** Lists the steps from the entries in these slots to unreached cells, and counts them. */
  function listOffers(first: number, end: number): number {
    let count = 0;
    let bits = 0;
    for (let slot = first; slot < end; slot++) {
      const entry = blocks[slot];
      const kind = entry & (KINDS - 1);
      const one = (entry + ahead[kind]) | 0;
      const two = (entry + oneSide[kind]) | 0;
      const three = (entry + otherSide[kind]) | 0;
      const cellOne = state[one >> 2];
      const cellTwo = state[two >> 2];
      const cellThree = state[three >> 2];
      // Each offer is written, but counted only if its cell is unreached.
      offers[count] = one;
      count = (count + (cellOne >> UNREACHED)) | 0;
      offers[count] = two;
      count = (count + (cellTwo >> UNREACHED)) | 0;
      offers[count] = three;
      count = (count + (cellThree >> UNREACHED)) | 0;
      bits |= cellOne | cellTwo | cellThree;
    }
    bitsAround = bits;
    return count;
  }

  /** Takes the first offer made to each cell, and puts the cell in the bucket of its cost. */
  function takeOffers(flood: Flood, count: number): void {
    const cost = flood.cost | 0;
    const side = flood.side | 0;
    const firstBucket = flood.firstBucket | 0;
    let taken = 0;
    for (let i = 0; i < count; i++) {
      const entry = offers[i];
      const place = entry >> 2;
      const cell = state[place];
      if (cell >> UNREACHED === 0) continue;
      state[place] = side | entry & (DIRECTIONS - 1);
      const price = hasHighPrices ? field.priceAt(place) : cell & PRICE;
      const bucket = firstBucket | (cost + price) & (BUCKETS - 1);
      let end = ends[bucket];
      if ((end & (BLOCK - 1)) === 0) end = stackBlockOn(end);
      blocks[end] = entry;
      ends[bucket] = (end + 1) | 0;
      taken = (taken + 1) | 0;
    }
    flood.waiting += taken;
  }

  /** Starts a block above the one that has this end, and returns its first free slot. */
  function stackBlockOn(end: number): number {
    if (freeBlocks.length === 0) {
      lastBlock += BLOCK;
      freeBlocks.push(lastBlock);
    }
    const block = freeBlocks.pop()!;
    blocks[block] = end;
    return block + 1;
  }

  function spring(source: number, side: number): Flood {
    const firstBucket = side === FORWARD ? 0 : BUCKETS;
    state[source] = side;
    // An entry never looks back, so the source is entered from above and from below.
    const slot = stackBlockOn(NO_BLOCK);
    blocks.set([source * DIRECTIONS, source * DIRECTIONS + 1], slot);
    ends[firstBucket] = slot + 2;
    return { side, source, firstBucket, cost: 0, waiting: 2, expanded: 0 };
  }

  function advance(flood: Flood, side: number): Int32Array | undefined {
    for (let i = 0; i < BLOCKS_A_TURN && flood.waiting > 0; i++) {
      const touching = expandBlock(flood, side);
      if (touching) return touching;
    }
    return undefined;
  }

  function expandBlock(flood: Flood, side: number): Int32Array | undefined {
    while (ends[flood.firstBucket + flood.cost % BUCKETS] === NO_BLOCK) flood.cost++;
    const bucket = flood.firstBucket + flood.cost % BUCKETS;
    const end = ends[bucket];
    const block = blockBefore(end);
    const first = block + 1;
    const count = listOffers(first, end);
    const touching = bitsAround & side ? placesIn(first, end) : undefined;
    ends[bucket] = blocks[block];
    freeBlocks.push(block);
    flood.waiting -= end - first;
    flood.expanded += end - first;
    takeOffers(flood, count);
    return touching;
  }

  function placesIn(first: number, end: number): Int32Array {
    return blocks.subarray(first, end).map((entry) => entry >> 2);
  }

  function waitingCosts(flood: Flood): Map<number, number> {
    const costs = new Map<number, number>();
    for (let cost = flood.cost; cost < flood.cost + BUCKETS; cost++) {
      let end = ends[flood.firstBucket + cost % BUCKETS];
      while (end !== NO_BLOCK) {
        const block = blockBefore(end);
        for (let slot = block + 1; slot < end; slot++) costs.set(blocks[slot] >> 2, cost);
        end = blocks[block];
      }
    }
    return costs;
  }

  return { spring, advance, waitingCosts };
}

/** What to add to each kind of entry to get the next one, whose direction is `direction ^ turn`. */
function turnTable(field: PricedField, turn: number): Int32Array {
  return Int32Array.from({ length: KINDS }, (_, entry) => {
    const direction = (entry % DIRECTIONS) ^ turn;
    return field.neighbour(entry >> 2, direction) * DIRECTIONS + direction - entry;
  });
}

/** The first slot of the block that has this end. */
function blockBefore(end: number): number {
  return (end - 1) & -BLOCK;
}
