/**
 * A PNG row holds the differences between its bytes and a guess made from their neighbours.
 *
 * @module
 */
import { badData } from "./faults.ts";

const NONE = 0;
const LEFT = 1;
const ABOVE = 2;
const AVERAGE = 3;
const PAETH = 4;

/** What is needed to make the guesses again. */
export interface Filtering {
  /** The kind of guess. */
  readonly filter: number;
  /** The row above, already restored. */
  readonly above: Uint8Array;
  /** How many bytes back the pixel on the left is. */
  readonly step: number;
}

/** Restores a row in place. The sums wrap around at 256, as the format wants. */
export function unfilter(row: Uint8Array, { filter, above, step }: Filtering): void {
  switch (filter) {
    case NONE:
      return;
    case LEFT:
      for (let i = step; i < row.length; i++) row[i] += row[i - step];
      return;
    case ABOVE:
      for (let i = 0; i < row.length; i++) row[i] += above[i];
      return;
    case AVERAGE:
      for (let i = 0; i < step; i++) row[i] += above[i] >> 1;
      for (let i = step; i < row.length; i++) row[i] += (row[i - step] + above[i]) >> 1;
      return;
    case PAETH:
      for (let i = 0; i < step; i++) row[i] += above[i];
      for (let i = step; i < row.length; i++) {
        row[i] += paeth(row[i - step], above[i], above[i - step]);
      }
      return;
    default:
      throw badData("PNG");
  }
}

/** Alan Paeth's guess: the neighbour that is nearest to `left + above - corner`. */
function paeth(left: number, above: number, corner: number): number {
  const estimate = left + above - corner;
  const toLeft = Math.abs(estimate - left);
  const toAbove = Math.abs(estimate - above);
  const toCorner = Math.abs(estimate - corner);
  if (toLeft <= toAbove && toLeft <= toCorner) return left;
  return toAbove <= toCorner ? above : corner;
}
