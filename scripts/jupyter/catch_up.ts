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

  /** @param read Gives the notebook's file as it was last saved. */
  constructor(readonly read: () => string) {}

  /** The code to run before `text`, cell by cell, without what those cells would show. */
  before(text: string): string[] {
    const cell = savedCell(text);
    const earlier: SavedCell[] = [];
    let saved: SavedCell[] | undefined;
    const take = (one: SavedCell): void => {
      // A cell that cannot be read still takes its names: what was saved under them is older code.
      for (const name of one.declares) this.#declared.add(name);
      for (const { word } of one.parsed?.scopes.free ?? []) {
        if (this.#declared.has(word) || word in globalThis) continue;
        saved ??= codeCellsOf(this.read());
        const source = saved.find(({ declares }) => declares.includes(word));
        // Running it would undo what the kernel already has under another of its names.
        if (!source?.parsed || source.declares.some((name) => this.#declared.has(name))) continue;
        take(source);
        earlier.push(source);
      }
    };
    take(cell);
    return earlier.map(quietly);
  }
}

/** A cell without the value that it ends on. The first cell's last line sets the language. */
function quietly({ text, parsed }: SavedCell): string {
  const statements = parsed!.tree.children;
  const last = statements.at(-1)!;
  const isShown = last.is("ExpressionStatement") && !statements[0].is("Import");
  return isShown ? text.slice(0, last.start) : text;
}
