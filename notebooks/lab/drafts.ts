/**
 * What has been typed in a notebook and is not saved yet. A save takes time, and a tab can close at
 * any moment; the browser's `localStorage` is written at once, and read when the notebook next opens.
 *
 * @module
 */
import type { Context, SharedCell } from "./lab_types.ts";

/** The text of each cell, by its id. */
export type Texts = ReadonlyMap<string, string>;

interface Draft {
  readonly id: string;
  readonly type: string;
  readonly text: string;
  readonly place: number;
  /** What the file may hold for this cell: what was last saved, and what is being saved. */
  readonly replaces: readonly (string | undefined)[];
}

function cellsOf({ model }: Context): readonly SharedCell[] {
  return model.sharedModel.cells ?? [];
}

/** The cells as they are now. */
export function textsOf(context: Context): Texts {
  return new Map(cellsOf(context).map((cell) => [cell.getId(), cell.getSource()]));
}

/** Keeps the cells that differ from one of the `versions` that the file may hold. */
export function keepDrafts(context: Context, key: string, versions: readonly Texts[]): void {
  const drafts = cellsOf(context).map((cell, place): Draft => {
    const id = cell.getId();
    const replaces = versions.map((texts) => texts.get(id));
    return { id, type: cell.cell_type, text: cell.getSource(), place, replaces };
  });
  const unsaved = drafts.filter(({ text, replaces }) => replaces.some((old) => old !== text));
  try {
    if (unsaved.length > 0) localStorage.setItem(key, JSON.stringify(unsaved));
    else localStorage.removeItem(key);
  } catch {
    // Storage is refused or full. The save goes on, and Lab asks before a tab closes unsaved.
  }
}

function draftsAt(key: string): Draft[] {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

/** Puts the drafts back. If a cell has since been changed elsewhere, both versions are kept. */
export function restoreDrafts(context: Context, key: string): void {
  for (const { id, type, text, place, replaces } of draftsAt(key)) {
    const cells = cellsOf(context);
    const cell = cells.find((one) => one.getId() === id);
    if (cell?.getSource() === text) continue;
    if (cell && replaces.includes(cell.getSource())) {
      cell.setSource(text);
      continue;
    }
    const index = cell ? cells.indexOf(cell) + 1 : Math.min(place, cells.length);
    context.model.sharedModel.insertCell(index, { cell_type: type, source: text });
  }
}
