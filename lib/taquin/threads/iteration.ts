/**
 * One iteration of IDA*, which threads share by taking its prefixes from a counter.
 *
 * Invariant: a prefix is crossed off only once it has been searched to its end, in vain. When the
 * counter has run out, the leader does not wait for the workers: it searches whatever is not
 * crossed off yet. So one that is slow, stuck or dead costs time, and cannot make a proof wrong.
 *
 * @module
 */
import { type BoundedSearch, isSolvedWithin } from "../engine/optimal/bounded_search.ts";
import { prefixAt, type Prefixes } from "../engine/optimal/prefixes.ts";
import type { Counts } from "../record.ts";
import { sharedMemory, sharedWords } from "../shared_memory.ts";

// The words of `signals`: the next prefix to take, one where a worker saw a solution, and the end.
const NEXT = 0;
const PROMISING = 1;
const IS_OVER = 2;
const SIGNAL_COUNT = 3;
const NO_PREFIX = -1;

// The words of `counts`.
const EXPANDED = 0;
const GENERATED = 1;
const COUNTER_COUNT = 2;

/** Plain data, so that it can be posted to a worker. */
export interface Iteration {
  /** In the canonical geometry of the tables. */
  readonly board: Uint8Array;
  readonly bound: number;
  readonly prefixes: Prefixes;
  readonly signals: Int32Array;
  /** For each prefix, 1 once it is known to lead to no solution within the bound. */
  readonly crossedOff: Int32Array;
  /** What the workers have counted since the leader last looked. */
  readonly counts: BigInt64Array;
}

/** An iteration that nobody has started. No solution may be shorter than the prefixes. */
export function newIteration(board: Uint8Array, bound: number, prefixes: Prefixes): Iteration {
  const signals = sharedWords(SIGNAL_COUNT);
  signals[PROMISING] = NO_PREFIX;
  const crossedOff = sharedWords(prefixes.codes.length);
  const counts = new BigInt64Array(sharedMemory(COUNTER_COUNT * BigInt64Array.BYTES_PER_ELEMENT));
  return { board, bound, prefixes, signals, crossedOff, counts };
}

/** Whether the leader has left the iteration. */
export function isOver({ signals }: Iteration): boolean {
  return Atomics.load(signals, IS_OVER) !== 0;
}

/** The leader's part, with pauses. It ends when the bound is known to allow a solution, or not. */
export function* lead(
  iteration: Iteration,
  search: BoundedSearch,
  counts: Counts,
): Generator<void, void> {
  try {
    for (const index of leadersPrefixes(iteration)) {
      for (const _pause of searchPrefix(iteration, index, search, counts)) {
        collectCounts(iteration, counts);
        yield;
      }
      if (isSolvedWithin(search, iteration.bound)) return;
    }
  } finally {
    Atomics.store(iteration.signals, IS_OVER, 1);
    collectCounts(iteration, counts);
  }
}

/** A worker's part. It only points at a solution: the leader finds it again for itself. */
export function help(iteration: Iteration, search: BoundedSearch): void {
  const counts: Counts = { expanded: 0, generated: 0 };
  for (const index of takenPrefixes(iteration)) {
    for (const _pause of searchPrefix(iteration, index, search, counts)) {
      handOverCounts(iteration, counts);
    }
    if (isSolvedWithin(search, iteration.bound)) {
      Atomics.store(iteration.signals, PROMISING, index);
      return;
    }
  }
}

function* takenPrefixes(iteration: Iteration): Generator<number, void> {
  while (!isOver(iteration)) {
    const index = Atomics.add(iteration.signals, NEXT, 1);
    if (index >= iteration.crossedOff.length) return;
    yield index;
  }
}

/**
 * The prefixes that the leader searches: its share, then all those that are not crossed off yet.
 * One that a worker points at comes before any other.
 */
function* leadersPrefixes(iteration: Iteration): Generator<number, void> {
  for (const indices of [takenPrefixes(iteration), iteration.crossedOff.keys()]) {
    for (const index of indices) {
      const promising = Atomics.exchange(iteration.signals, PROMISING, NO_PREFIX);
      if (promising !== NO_PREFIX) yield promising;
      if (!isCrossedOff(iteration, index)) yield index;
    }
  }
}

/** Searches below a prefix, unless another thread gets to its end first. Pauses at least once. */
function* searchPrefix(
  iteration: Iteration,
  index: number,
  search: BoundedSearch,
  counts: Counts,
): Generator<void, void> {
  const known = search.solution;
  search.begin(iteration.bound, prefixAt(iteration.prefixes, index));
  while (search.advance(counts)) {
    yield;
    if (isOver(iteration) || isCrossedOff(iteration, index)) return;
  }
  if (search.solution === known) Atomics.store(iteration.crossedOff, index, 1);
  yield;
}

function isCrossedOff({ crossedOff }: Iteration, index: number): boolean {
  return Atomics.load(crossedOff, index) !== 0;
}

function handOverCounts(iteration: Iteration, counts: Counts): void {
  Atomics.add(iteration.counts, EXPANDED, BigInt(counts.expanded));
  Atomics.add(iteration.counts, GENERATED, BigInt(counts.generated));
  counts.expanded = 0;
  counts.generated = 0;
}

function collectCounts(iteration: Iteration, counts: Counts): void {
  counts.expanded += Number(Atomics.exchange(iteration.counts, EXPANDED, BigInt(0)));
  counts.generated += Number(Atomics.exchange(iteration.counts, GENERATED, BigInt(0)));
}
