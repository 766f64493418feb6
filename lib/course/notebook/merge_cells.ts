/**
 * Joins two copies of a notebook that have gone their own ways, as in two tabs. No text is lost.
 *
 * @module
 */
import { hashOf } from "../../hash.ts";
import { type Cell, type Notebook, textOf } from "./ipynb.ts";

function byId({ cells }: Notebook): Map<string, Cell> {
  return new Map(cells.map((cell) => [cell.id, cell]));
}

/**
 * `ours`, with what `theirs` has changed since `base`. Where both have changed a cell, theirs goes
 * just above ours: of two answers, the lower one counts.
 */
export function mergeCells(base: Notebook, ours: Notebook, theirs: Notebook): Notebook {
  const originals = byId(base);
  const rivals = byId(theirs);
  const isChanged = (cell: Cell): boolean => {
    const original = originals.get(cell.id);
    return original === undefined || textOf(original) !== textOf(cell);
  };

  const cells = ours.cells.flatMap((cell) => {
    const rival = rivals.get(cell.id);
    if (rival === undefined) return isChanged(cell) ? [cell] : [];
    if (!isChanged(rival) || textOf(rival) === textOf(cell)) return [cell];
    if (!isChanged(cell)) return [rival];
    return [{ ...rival, id: `other-${hashOf(rival.id + textOf(rival))}` }, cell];
  });

  // What only they have goes after the cell that it followed.
  let place = 0;
  for (const cell of theirs.cells) {
    const index = cells.findIndex(({ id }) => id === cell.id);
    if (index >= 0) {
      place = index + 1;
    } else if (isChanged(cell)) {
      cells.splice(place, 0, cell);
      place++;
    }
  }
  return { ...ours, cells };
}
