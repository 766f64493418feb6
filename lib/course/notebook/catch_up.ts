/**
 * A kernel that has just started knows nothing, and a learner who comes back runs the cell where they
 * left off. This finds the cells of their notebook that must run first.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import { excerpt, namesDeclaredBy } from "./parsed_cell.ts";
import type { CellRequest } from "./request.ts";
import { type SavedCell, savedCell } from "./saved.ts";

/** A cell to run ahead of the one that was asked for. */
export interface EarlierCell {
  readonly text: string;
  /** The name that is needed of it. */
  readonly name: string;
}

/** The cells to run before that of `request`, in order, given the names that the kernel has. */
export function cellsNeededBy(request: CellRequest, declared: Iterable<string>): EarlierCell[] {
  const texts = [...request.above, request.text, ...request.below];
  const known = new Set(declared);
  const needed: EarlierCell[] = [];
  const cells: SavedCell[] = [];
  // Most names are known or built in, so a cell is only read if it holds the word.
  const declares = (place: number, name: string): boolean =>
    texts[place].includes(name) && cellAt(place).declares.includes(name);

  function cellAt(place: number): SavedCell {
    cells[place] ??= savedCell(texts[place]);
    return cells[place];
  }

  /** The nearest cell above that declares `name`; or else, unless it is built in, one below. */
  function providerOf(name: string, user: number): number | undefined {
    const places = [...texts.keys()].filter((place) => declares(place, name));
    const above = places.findLast((place) => place < user);
    return above ?? (name in globalThis ? undefined : places[0]);
  }

  function provideFor(place: number): void {
    const cell = cellAt(place);
    for (const name of cell.declares) known.add(name);
    for (const { word: name } of cell.parsed?.scopes.free ?? []) {
      const provider = known.has(name) ? undefined : providerOf(name, place);
      if (provider === undefined) continue;
      const text = replayed(cellAt(provider), known);
      provideFor(provider);
      needed.push({ text, name });
    }
  }

  provideFor(request.above.length);
  return needed;
}

/**
 * A cell without the value that it ends on, nor what would undo a name that the kernel has. A cell
 * of imports keeps its end, which sets the language.
 */
function replayed({ text, parsed }: SavedCell, known: ReadonlySet<string>): string {
  if (parsed === undefined) return text;
  const statements = parsed.tree.children;
  const isShown = (node: Node): boolean =>
    node === statements.at(-1) && node.is("ExpressionStatement") && !statements[0].is("Import");
  const undoes = (node: Node): boolean => {
    const names = namesDeclaredBy(node);
    return names.length > 0 && names.every((name) => known.has(name));
  };
  const kept = statements.filter((node) => !isShown(node) && !undoes(node));
  return excerpt(parsed, new Set(kept));
}
