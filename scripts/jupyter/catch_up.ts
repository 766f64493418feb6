/**
 * A kernel that has just started knows nothing, and a learner who comes back runs the cell where they
 * left off. This finds, in their saved notebook, the cells that it needs first.
 *
 * @module
 */
import { codeCellsOf, type SavedCell, savedCell } from "../../lib/course/notebook/saved.ts";

/** What has been declared in one kernel. */
export class CatchUp {
  readonly #declared = new Set<string>();
  /** The saved cells. The file is large, so it is read only if a cell needs it, and once for each. */
  #saved: SavedCell[] | undefined;

  /** @param read Gives the notebook's file as it was last saved. */
  constructor(readonly read: () => string) {}

  /** The code to run before `text`, cell by cell, without what those cells would show. */
  before(text: string): string[] {
    this.#saved = undefined;
    return this.#neededBy(savedCell(text)).map(quietly);
  }

  /** Notes that `cell` is about to run, and returns the saved cells that must run first, in order. */
  #neededBy(cell: SavedCell): SavedCell[] {
    // A cell that cannot be read still takes its names: what was saved under them is older code.
    for (const name of cell.declares) this.#declared.add(name);
    const earlier: SavedCell[] = [];
    for (const { word } of cell.parsed?.scopes.free ?? []) {
      const provider = this.#providerOf(word);
      if (provider) earlier.push(...this.#neededBy(provider), provider);
    }
    return earlier;
  }

  /** The saved cell to run for a name, if the kernel lacks it and one will do. */
  #providerOf(name: string): SavedCell | undefined {
    if (this.#declared.has(name) || name in globalThis) return undefined;
    this.#saved ??= codeCellsOf(this.read());
    const cell = this.#saved.find(({ declares }) => declares.includes(name));
    if (!cell?.parsed) return undefined;
    const wouldUndoOthers = cell.declares.some((other) => this.#declared.has(other));
    return wouldUndoOthers ? undefined : cell;
  }
}

/**
 * A cell without the value that it ends on. The cell of imports is kept whole, since its last line
 * sets the language.
 */
function quietly({ text, parsed }: SavedCell): string {
  const statements = parsed!.tree.children;
  const last = statements.at(-1)!;
  const isShown = last.is("ExpressionStatement") && !statements[0].is("Import");
  return isShown ? text.slice(0, last.start) : text;
}
