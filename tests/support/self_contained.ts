// Tells the cells of a notebook that share no state with the others.
import { savedCell } from "../../lib/course/notebook/saved.ts";
import { namesDeclaredBy, namesUsedBy } from "../../lib/course/notebook/parsed_cell.ts";

/**
 * The texts, less the cells that declare nothing and reach no variable, even through a function.
 * The order of the cells cannot change what those show, and they hold the longest computations.
 */
export function withoutSelfContained(texts: string[]) {
  const cells = texts.map((text) => savedCell(text));
  const statementsOf = ({ parsed }: typeof cells[number]) =>
    parsed!.tree.children.map((node) => ({ cell: parsed!, node }));
  const statements = cells.flatMap(statementsOf);

  function reachesVariable(start: typeof statements) {
    const reached = new Set(start);
    for (const statement of reached) {
      if (!start.includes(statement) && !statement.node.is("FunctionDeclaration", "Import")) {
        return true;
      }
      if (statement.node.is("Import")) continue;
      const used = namesUsedBy(statement);
      const declares = ({ node }: typeof statement) =>
        namesDeclaredBy(node).some((name) => used.includes(name));
      for (const other of statements.filter(declares)) reached.add(other);
    }
    return false;
  }

  const kept = cells.filter((cell) =>
    cell.declares.length > 0 || reachesVariable(statementsOf(cell))
  );
  return kept.map(({ text }) => text);
}
