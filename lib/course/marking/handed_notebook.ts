/**
 * The answers in a notebook that was handed in: whatever its checks may have shown the student.
 *
 * @module
 */
import { say } from "../../language.ts";
import { exerciseOf } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import { answerCell, importOf, type SavedCell, savedCell } from "../notebook/saved.ts";
import { hasCheck, type Place } from "../workspace/versions.ts";
import type { Answer } from "../workspace/workspace.ts";
import { type HandedFile, workspaceAt } from "./handed_workspace.ts";

/** A notebook as it was saved, or with a slip undone. */
export interface Reading extends Place {
  /** What was undone. */
  readonly note?: string;
}

/** The most cells of one notebook at which an exercise is tried. */
const MAX_TRIES = 20;

/** A class's notebooks have most of their cells in common. */
const knownCells = new Map<string, SavedCell>();
const MAX_KNOWN_CELLS = 2000;

function readCell({ text }: { text: string }): SavedCell {
  if (knownCells.size > MAX_KNOWN_CELLS) knownCells.clear();
  if (!knownCells.has(text)) knownCells.set(text, savedCell(text));
  return knownCells.get(text)!;
}

/** A cell; then a cell for each function that it checks under another name, as in `{ concat: glue }`. */
function withAliases(cell: SavedCell): SavedCell[] {
  if (cell.parsed === undefined || !hasCheck(cell)) return [cell];
  const fields = cell.parsed.tree.code().filter((node) =>
    node.is("Property") && node.parent!.parent!.find("callee")?.word === "check"
  );
  const aliases = fields.flatMap((field) => {
    const name = field.find("key")?.word ?? "";
    const value = field.get("value").text;
    return exerciseOf(name) && value !== name ? [savedCell(`const ${name} = ${value};`)] : [];
  });
  return [cell, ...aliases];
}

/** The cells, under one that imports what they use of the kit and lack, if they lack anything. */
function withImports(cells: readonly SavedCell[]): readonly SavedCell[] {
  const declared = new Set(cells.flatMap(({ declares }) => declares));
  const used = cells.flatMap(({ parsed }) => parsed?.scopes.free ?? []).map(({ word }) => word);
  const lacking = [...new Set(used)].filter((name) => !declared.has(name) && importOf(name));
  if (lacking.length === 0) return cells;
  return [savedCell(`import { ${lacking.join(", ")} } from "../kit.ts";`), ...cells];
}

/** A notebook as it was saved; then with its imports put back; then with its code that became text. */
export function readingsOf({ path, cells }: HandedFile): Reading[] {
  const code = cells.filter(({ isCode }) => isCode).map(readCell).flatMap(withAliases);
  const saved: Reading = { kind: "notebook", file: `/${path}`, savedAt: 0, cells: code };
  const readings = [saved];
  const imported = withImports(code);
  if (imported !== code) {
    const note = say(
      "The notebook does not import all that this answer uses: it is marked as if it did.",
      "Le carnet n’importe pas tout ce que cette réponse utilise : elle est notée comme s’il le faisait.",
    );
    readings.push({ ...saved, cells: imported, note });
  }
  const isProgram = ({ parsed, declares }: SavedCell): boolean => !!parsed && declares.length > 0;
  const programs = cells.filter((cell) => cell.isCode || isProgram(readCell(cell)));
  const meant = programs.map(readCell).flatMap(withAliases);
  if (meant.length > code.length) {
    const note = say(
      "This answer has code in a Markdown or raw cell: it is marked as if that were a cell of code.",
      "Cette réponse a du code dans un bloc Markdown ou brut : il est noté comme un bloc de code.",
    );
    readings.push({ ...saved, cells: withImports(meant), note });
  }
  return readings;
}

/**
 * The different answers that the notebook's own check finds: first with every cell run, then at each
 * cell that answers or checks the exercise, where the cells above count before those below.
 */
export function answersIn(notebook: Place, exercise: Exercise): Answer[] {
  const { cells } = notebook;
  if (answerCell(cells, exercise) === undefined) return [];
  const isTry = (cell: SavedCell): boolean =>
    hasCheck(cell, exercise) || answerCell([cell], exercise) !== undefined;
  const ends = [...cells.keys()].filter((i) => isTry(cells[i])).map((i) => i + 1);
  const workspace = workspaceAt("", []);
  const answers = [cells.length, ...ends.slice(-MAX_TRIES)].map((end) => {
    const asRun = [...cells.slice(end), ...cells.slice(0, end)];
    // A cell that was pasted twice is read once, so it goes only where it last ran.
    const once = [...new Set(asRun.toReversed())].toReversed();
    return workspace.answerTo(exercise, { ...notebook, cells: once });
  });
  const byCode = Map.groupBy(answers, ({ versions, called }) => {
    return [...versions, ...called].map(({ fingerprint }) => fingerprint).join();
  });
  return [...byCode.values()].map(([first]) => first);
}
