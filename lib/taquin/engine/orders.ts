/**
 * The order in which a pattern's tiles are met, reading the board, as one number below k!: its rank
 * among all orders. A sideways move keeps the order. A move up or down takes one tile past others.
 *
 * @module
 */

/** k!, the number of orders of k tiles. */
export function factorial(k: number): number {
  return k < 2 ? 1 : k * factorial(k - 1);
}

/** The rank of an order: digit i, of weight (k − 1 − i)!, counts the smaller tiles after tile i. */
export function rankOf(order: readonly number[]): number {
  const smallerAfter = (i: number): number => order.filter((t, j) => j > i && t < order[i]).length;
  return order.reduce((rank, _, i) => rank * (order.length - i) + smallerAfter(i), 0);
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
    for (let i = 0, j = gap; j < k; i++, j++) {
      const forward = row(i, j),
        backward = row(j, i),
        shorter = row(i, j - 1),
        swap = row(j - 1, j);
      for (let rank = 0; rank < count; rank++) {
        forward[rank] = swap[shorter[rank]];
        backward[forward[rank]] = rank;
      }
    }
  }
}

/** The ranks after swapping the first two of the last `rest` tiles: only their digits change. */
function fillSwaps(ranks: Uint16Array, rest: number): void {
  const heavy = factorial(rest - 1), light = factorial(rest - 2);
  for (let rank = 0; rank < ranks.length; rank++) {
    const a = Math.floor(rank / heavy) % rest, b = Math.floor(rank / light) % (rest - 1);
    ranks[rank] = rank +
      (a <= b ? (b + 1 - a) * heavy + (a - b) * light : (b - a) * heavy + (a - 1 - b) * light);
  }
}
