/**
 * The two frontiers of the search by buckets. Each is a bucket queue rather than a heap (Dial,
 * "Algorithm 360: Shortest-path forest with topological ordering", 1969).
 *
 * Expanding a cell offers each unseen neighbour a path through it. A cell has one price, whichever
 * way it is entered, and cells are expanded cheapest first. So the first offer that a cell gets is
 * its best, and it is queued once. No cell of a frontier costs more than 255 above the cheapest, so
 * a circle of 256 buckets, one for each cost, keeps them in order.
 *
 * Three things are unusual here, for speed:
 *
 * - This is a closure, not a class, because V8 then compiles its arrays as constants.
 * - Offers are listed by one loop, which has no branch to mispredict, and taken by another.
 * - `| 0` tells V8 that a sum fits in 32 bits, which avoids an overflow check.
 *
 * @module
 */
import { DOWN, LEFT, RIGHT, UP } from "../../directions.ts";
import * as tiles from "./tiled_grid.ts";
import type { TiledGrid } from "./tiled_grid.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const { FORWARD, PRICE_MASK, STRIP_WIDTH, UNSEEN_SHIFT } = tiles;

/** An entry is a cell, then this many bits for the direction of the step that enters it. */
const DIRECTION_BITS = 2;
const DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;
/**
 * An entry's kind is its direction and its column in a strip: the entry modulo this. The same
 * additions lead from any entry of one kind to its neighbours.
 */
const KINDS = STRIP_WIDTH << DIRECTION_BITS;

/** The three steps that may follow one up, down, left or right: none goes back. */
const STRAIGHT_ON = [UP, DOWN, LEFT, RIGHT];
const ONE_TURN = [LEFT, RIGHT, UP, DOWN];
const OTHER_TURN = [RIGHT, LEFT, DOWN, UP];
const OFFERS_PER_ENTRY = 3;

/** One more than the highest price. */
const BUCKETS = 256;
/**
 * A bucket is a stack of blocks of this many slots. The first slot says where the block below ends.
 */
const BLOCK_SIZE = 512;
/**
 * The end of a bucket that has no block. Like the end of a full block, it is a multiple of
 * BLOCK_SIZE.
 */
const NO_BLOCK = 0;
/** A side expands this many blocks before the other may: the time is then spent in the closure. */
const BLOCKS_PER_TURN = 32;

/**
 * The cells that one side has reached and not expanded. A cost counts all of a path but `source`.
 */
export interface Frontier {
  /** The bit that it sets in the cells that it reaches, beside the direction that it came by. */
  readonly side: number;
  /** The end of the path that it spreads from. */
  readonly source: number;
  /** The buckets of both sides share one array, where its own start here. */
  readonly firstBucket: number;
  /** None of its cells costs less. */
  cost: number;
  /** How many entries are in its buckets. */
  size: number;
  /** How many entries have left them: one a cell, but two for the source. */
  expanded: number;
}

/** What the frontiers of one grid can do. */
export interface Frontiers {
  /** A frontier that holds only `source`. `side` is `FORWARD` or `BACKWARD`. */
  startFrom(source: number, side: number): Frontier;
  /**
   * Expands the cheapest cells of `frontier`, a block at a time. If a block has a cell next to one
   * of `otherSide`, stops and returns the cells of that block.
   */
  advance(frontier: Frontier, otherSide: number): Int32Array | undefined;
  /** The cost of each cell of `frontier`. */
  costsIn(frontier: Frontier): Map<number, number>;
}

/** The direction in an entry, or in the state of a reached cell. */
export function enteredBy(bits: number): number {
  return bits & DIRECTION_MASK;
}

function entryOf(cell: number, direction: number): number {
  return (cell << DIRECTION_BITS) | direction;
}

function cellOf(entry: number): number {
  return entry >> DIRECTION_BITS;
}

/** The first slot of the block that has this end. */
function blockBefore(end: number): number {
  return (end - 1) & ~(BLOCK_SIZE - 1);
}

function bucketOf({ firstBucket }: Frontier, cost: number): number {
  return firstBucket + (cost % BUCKETS);
}

/** For each kind of entry, what to add to it to get the entry of the step that `follows` it. */
function stepTable(grid: TiledGrid, follows: readonly number[]): Int32Array {
  return Int32Array.from({ length: KINDS }, (_, entry) => {
    const direction = follows[enteredBy(entry)];
    return entryOf(grid.neighbour(cellOf(entry), direction), direction) - entry;
  });
}

/** Frontiers that write in `grid`. */
export function frontiersOn(grid: TiledGrid): Frontiers {
  const { state, hasHighPrices } = grid;
  const straightOn = stepTable(grid, STRAIGHT_ON);
  const oneTurn = stepTable(grid, ONE_TURN);
  const otherTurn = stepTable(grid, OTHER_TURN);
  // Space for every cell at once. The system gives memory only to the blocks that are written.
  const fullBlocks = Math.ceil(grid.maze.cells.length / (BLOCK_SIZE - 1));
  // Each bucket of each side may also have a block that is not full, and block 0 is `NO_BLOCK`.
  const blockCount = fullBlocks + 2 * BUCKETS + 1;
  const blocks = new Int32Array(blockCount * BLOCK_SIZE);
  // For each bucket of both sides, the slot after its last entry.
  const ends = new Int32Array(2 * BUCKETS);
  const offers = new Int32Array(OFFERS_PER_ENTRY * BLOCK_SIZE);
  const freeBlocks: number[] = [];
  let lastBlock = NO_BLOCK;
  // Every bit that is set in a cell that `listOffers` last looked at.
  let bitsAround = 0;

  /** Lists the steps from the entries in these slots to unseen cells, and counts them. */
  function listOffers(first: number, end: number): number {
    let count = 0;
    let bits = 0;
    for (let slot = first; slot < end; slot++) {
      const entry = blocks[slot];
      const kind = entry & (KINDS - 1);
      const ahead = (entry + straightOn[kind]) | 0;
      const oneWay = (entry + oneTurn[kind]) | 0;
      const otherWay = (entry + otherTurn[kind]) | 0;
      const stateAhead = state[ahead >> DIRECTION_BITS];
      const stateOneWay = state[oneWay >> DIRECTION_BITS];
      const stateOtherWay = state[otherWay >> DIRECTION_BITS];
      // Each offer is written, but counted only if its cell is unseen.
      offers[count] = ahead;
      count = (count + (stateAhead >> UNSEEN_SHIFT)) | 0;
      offers[count] = oneWay;
      count = (count + (stateOneWay >> UNSEEN_SHIFT)) | 0;
      offers[count] = otherWay;
      count = (count + (stateOtherWay >> UNSEEN_SHIFT)) | 0;
      bits |= stateAhead | stateOneWay | stateOtherWay;
    }
    bitsAround = bits;
    return count;
  }

  /** Takes the first offer made to each cell, and puts the cell in the bucket of its cost. */
  function takeOffers(frontier: Frontier, count: number): void {
    const cost = frontier.cost | 0;
    const side = frontier.side | 0;
    const firstBucket = frontier.firstBucket | 0;
    let taken = 0;
    for (let i = 0; i < count; i++) {
      const entry = offers[i];
      const cell = entry >> DIRECTION_BITS;
      const before = state[cell];
      if ((before >> UNSEEN_SHIFT) === 0) continue;
      state[cell] = side | (entry & DIRECTION_MASK);
      const price = hasHighPrices ? grid.priceAt(cell) : before & PRICE_MASK;
      // This is `bucketOf`, without its division.
      const bucket = firstBucket | ((cost + price) & (BUCKETS - 1));
      let end = ends[bucket];
      const needsBlock = (end & (BLOCK_SIZE - 1)) === 0;
      if (needsBlock) end = stackBlockOn(end);
      blocks[end] = entry;
      ends[bucket] = (end + 1) | 0;
      taken = (taken + 1) | 0;
    }
    frontier.size += taken;
  }

  /** Starts a block above the one that has this end, and returns its first free slot. */
  function stackBlockOn(end: number): number {
    if (freeBlocks.length === 0) {
      lastBlock += BLOCK_SIZE;
      freeBlocks.push(lastBlock);
    }
    const block = freeBlocks.pop()!;
    blocks[block] = end;
    return block + 1;
  }

  function startFrom(source: number, side: number): Frontier {
    const firstBucket = side === FORWARD ? 0 : BUCKETS;
    state[source] = side;
    // An entry never looks back, so the source is entered from below and from above.
    const entries = [entryOf(source, UP), entryOf(source, DOWN)];
    const slot = stackBlockOn(NO_BLOCK);
    blocks.set(entries, slot);
    ends[firstBucket] = slot + entries.length;
    return { side, source, firstBucket, cost: 0, size: entries.length, expanded: 0 };
  }

  function advance(frontier: Frontier, otherSide: number): Int32Array | undefined {
    for (let i = 0; i < BLOCKS_PER_TURN && frontier.size > 0; i++) {
      const touching = expandBlock(frontier, otherSide);
      if (touching) return touching;
    }
    return undefined;
  }

  /** Expands the top block of the cheapest bucket. Returns its cells if one touches `otherSide`. */
  function expandBlock(frontier: Frontier, otherSide: number): Int32Array | undefined {
    while (ends[bucketOf(frontier, frontier.cost)] === NO_BLOCK) frontier.cost++;
    const bucket = bucketOf(frontier, frontier.cost);
    const end = ends[bucket];
    const block = blockBefore(end);
    const first = block + 1;
    const count = listOffers(first, end);
    const touches = (bitsAround & otherSide) !== 0;
    const touching = touches ? blocks.subarray(first, end).map(cellOf) : undefined;
    ends[bucket] = blocks[block];
    freeBlocks.push(block);
    frontier.size -= end - first;
    frontier.expanded += end - first;
    takeOffers(frontier, count);
    return touching;
  }

  function costsIn(frontier: Frontier): Map<number, number> {
    const costs = new Map<number, number>();
    for (let cost = frontier.cost; cost < frontier.cost + BUCKETS; cost++) {
      let end = ends[bucketOf(frontier, cost)];
      while (end !== NO_BLOCK) {
        const block = blockBefore(end);
        for (let slot = block + 1; slot < end; slot++) costs.set(cellOf(blocks[slot]), cost);
        end = blocks[block];
      }
    }
    return costs;
  }

  return { startFrom, advance, costsIn };
}
