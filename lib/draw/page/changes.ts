/**
 * A change to a maze, packed in one number to keep pages small: the index of the cell, then three
 * bits for its new code. Three bits have 8 values, which is why the index is multiplied by 8.
 *
 * @module
 */

/** The change that gives `code` to the cell at `index`. */
export function packChange(index: number, code: number): number {
  return index * 8 + code;
}

/** The index of the cell that changes. */
export function changedIndex(change: number): number {
  return Math.floor(change / 8);
}

/** The code that the cell takes. */
export function changedCode(change: number): number {
  return change % 8;
}
