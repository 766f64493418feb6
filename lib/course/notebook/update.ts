/**
 * Carries a learner's work from their copy of a notebook into a newer one.
 *
 * @module
 */
import { hashOf } from "../../hash.ts";
import { COURSE } from "../course.ts";
import { type Cell, isUntouched, linesOf, type Notebook, textOf, withoutOutputs } from "./ipynb.ts";
import { answerCell, savedCell } from "./saved.ts";

/** The id that the course gives to a cell, such as `cell-12`. */
const GIVEN_ID = /^cell-\d+$/;

/** Each cell that holds an answer, with the name of its exercise. */
function answersIn(cells: readonly Cell[]): Map<Cell, string> {
  const code = cells.filter(({ cell_type }) => cell_type === "code");
  const saved = code.map((cell) => savedCell(textOf(cell)));
  const names = new Map<Cell, string>();
  for (const exercise of COURSE) {
    const answer = answerCell(saved, exercise);
    if (answer) names.set(code[saved.indexOf(answer)], exercise.name);
  }
  return names;
}

/** The index of each exercise's answer among `cells`, by its name. */
function answerPlaces(cells: readonly Cell[]): Map<string | undefined, number> {
  const answers = [...answersIn(cells)];
  return new Map(answers.map(([cell, name]) => [name, cells.indexOf(cell)]));
}

/** The new answer's cell, with the learner's code in it, over its check. */
function withAnswer(fresh: Cell, old: Cell): Cell {
  const check = textOf(fresh).split("\n").at(-1)!;
  // As in `check("concat"`: the learner may have changed what follows.
  const [checkStart] = check.split(",");
  const written = textOf(old);
  const text = written.includes(checkStart) ? written : `${written.trimEnd()}\n\n${check}`;
  return withoutOutputs({ ...fresh, source: linesOf(text) });
}

/** A learner's cell, with an id that no cell of the course has. */
function withFreeId(cell: Cell, index: number): Cell {
  if (cell.id && !GIVEN_ID.test(cell.id)) return cell;
  return { ...cell, id: `own-${index}-${hashOf(textOf(cell))}` };
}

/**
 * The cells of `fresh`, with the answers of `old` in their places. Any other cell that the learner has
 * written or changed goes after the last cell before it that both notebooks have.
 */
export function carriedOver(old: Notebook, fresh: Notebook): Notebook {
  const oldAnswers = answersIn(old.cells);
  const places = answerPlaces(fresh.cells);
  const texts = fresh.cells.map(textOf);
  const hashes = fresh.cells.map(({ metadata }) => metadata.dedale);
  // Each fresh cell heads a group, and `place` is the group that the walk through `old` has reached.
  const groups = fresh.cells.map((cell) => [cell]);
  let place = 0;
  for (const [i, cell] of old.cells.entries()) {
    const answerPlace = places.get(oldAnswers.get(cell));
    const twinPlace = texts.indexOf(textOf(cell), place);
    const hasTwin = twinPlace >= 0;
    if (answerPlace !== undefined) place = answerPlace;
    else if (hasTwin) place = twinPlace;
    else place = Math.max(place, hashes.indexOf(cell.metadata?.dedale));

    if (hasTwin || isUntouched(cell)) continue;
    if (answerPlace !== undefined) groups[place][0] = withAnswer(fresh.cells[place], cell);
    else groups[place].push(withFreeId(cell, i));
  }
  return { ...fresh, cells: groups.flat() };
}

/** Whether two notebooks have the same text in the same cells. */
export function areSame(a: Notebook, b: Notebook): boolean {
  return JSON.stringify(a.cells.map(textOf)) === JSON.stringify(b.cells.map(textOf));
}

/** Whether the course has changed a cell since the learner's copy was made. */
export function isBehind(old: Notebook | undefined, fresh: Notebook): boolean {
  const hashes = fresh.cells.map(({ metadata }) => metadata.dedale);
  const given = old?.cells.filter(({ id }) => GIVEN_ID.test(id)) ?? [];
  return given.some(({ metadata }) => !hashes.includes(metadata?.dedale));
}
