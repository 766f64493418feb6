/**
 * The order in which the k tiles of a pattern are met, reading the board, as one number below k!:
 * its lexicographic rank. A sideways move keeps the order. A move up or down may take one tile past
 * others, from place i to place j: that is a shift.
 *
 * @module
 */

/** k!, the number of orders of k tiles. */
export function factorial(k: number): number {
  let product = 1;
  for (let factor = 2; factor <= k; factor++) product *= factor;
  return product;
}

/**
 * The rank of an order of k tiles. Its digit i, of weight (k − 1 − i)!, counts the smaller tiles
 * after tile i: `[1, 2, 0]` has the digits 1, 1, 0, and the rank 1 · 2! + 1 · 1! = 3.
 */
export function rankOf(order: readonly number[]): number {
  let rank = 0;
  order.forEach((tile, i) => {
    const smallerAfter = order.slice(i + 1).filter((other) => other < tile);
    rank = rank * (order.length - i) + smallerAfter.length;
  });
  return rank;
}

/** Every order of the tiles from 0 to k − 1. */
export function ordersOf(k: number): number[][] {
  if (k === 0) return [[]];
  return ordersOf(k - 1).flatMap((order) =>
    Array.from({ length: k }, (_, place) => order.toSpliced(place, 0, k - 1))
  );
}

/**
 * Fills `shifts[(i * k + j) * k! + rank]` with the rank after the i-th tile becomes the j-th,
 * wherever j is less than `reach` away from i.
 */
export function fillShifts(shifts: Uint16Array, k: number, reach: number): void {
  const count = factorial(k);
  const row = (i: number, j: number): Uint16Array =>
    shifts.subarray((i * k + j) * count, (i * k + j + 1) * count);
  const identity = new Uint16Array(count).map((_, rank) => rank);
  for (let i = 0; i < k; i++) row(i, i).set(identity);
  for (let i = 0; i + 1 < k; i++) {
    fillSwaps(row(i, i + 1), k - i);
    row(i + 1, i).set(row(i, i + 1));
  }
  // A longer shift is a shorter one, then one more swap.
  for (let gap = 2; gap < reach; gap++) {
    for (let i = 0; i + gap < k; i++) {
      const j = i + gap;
      const forward = row(i, j);
      const backward = row(j, i);
      const shorter = row(i, j - 1);
      const swap = row(j - 1, j);
      for (let rank = 0; rank < count; rank++) {
        forward[rank] = swap[shorter[rank]];
        backward[forward[rank]] = rank;
      }
    }
  }
}

/** The ranks after swapping the first two of the last `rest` tiles: only their digits change. */
function fillSwaps(ranks: Uint16Array, rest: number): void {
  const firstWeight = factorial(rest - 1);
  const secondWeight = factorial(rest - 2);
  for (let rank = 0; rank < ranks.length; rank++) {
    const first = Math.floor(rank / firstWeight) % rest;
    const second = Math.floor(rank / secondWeight) % (rest - 1);
    // The digits change places, and the greater tile gains or loses the smaller one behind it.
    const wereInOrder = first <= second;
    const newFirst = wereInOrder ? second + 1 : second;
    const newSecond = wereInOrder ? first : first - 1;
    ranks[rank] = rank + (newFirst - first) * firstWeight + (newSecond - second) * secondWeight;
  }
}
