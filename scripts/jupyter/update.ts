/**
 * Carries a learner's work from their copy of a notebook into a newer one.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import { answerCell, savedCell } from "../../lib/course/notebook/saved.ts";
import { hashOf } from "../../lib/draw/player.ts";
import firstRelease from "./first_release.json" with { type: "json" };
import type { Notebook } from "./notebook.ts";

type Cell = Notebook["cells"][number];

/** The cells of the first release, which have no mark of their own, by the hashes of their texts. */
const UNMARKED: ReadonlySet<string> = new Set(firstRelease.join(" ").split(" "));

function textOf({ source }: Cell): string {
  return [source].flat().join("");
}

/** Whether a cell is as the course gave it. Each notes the hash of its text. */
function isUntouched(cell: Cell): boolean {
  const hash = hashOf(textOf(cell));
  return cell.metadata?.dedale === hash || UNMARKED.has(hash);
}

/** The exercise's name of each cell that holds an answer. */
function answersIn(cells: readonly Cell[]): Map<Cell, string> {
  const code = cells.filter(({ cell_type }) => cell_type === "code");
  const saved = code.map((cell) => savedCell(textOf(cell)));
  const found = COURSE.map((exercise) =>
    [saved.indexOf(answerCell(saved, exercise)!), exercise.name] as const
  );
  return new Map(found.filter(([index]) => index >= 0).map(([index, name]) => [code[index], name]));
}

/** The new answer's cell, with the learner's code in it, over its check. */
function withAnswer(fresh: Cell, old: Cell): Cell {
  const check = textOf(fresh).split("\n").at(-1)!;
  const own = textOf(old);
  const text = own.includes(check.slice(0, check.indexOf(",")))
    ? own
    : `${own.trimEnd()}\n\n${check}`;
  return { ...fresh, source: text.split(/(?<=\n)/), outputs: [], execution_count: null };
}

/**
 * The cells of `fresh`, with the answers of `old` in their places. Any other cell that the learner has
 * written or changed goes after the last cell before it that both notebooks have.
 */
export function carriedOver(old: Notebook, fresh: Notebook): Notebook {
  const oldAnswers = answersIn(old.cells);
  const places = new Map(
    [...answersIn(fresh.cells)].map(([cell, name]) => [name, fresh.cells.indexOf(cell)]),
  );
  const groups = fresh.cells.map((cell) => [cell]);
  const texts = fresh.cells.map(textOf);
  let place = 0;
  for (const [i, cell] of old.cells.entries()) {
    const answered = places.get(oldAnswers.get(cell)!);
    const twin = texts.indexOf(textOf(cell), place);
    const same = fresh.cells.findIndex(({ metadata }) => metadata.dedale === cell.metadata?.dedale);
    place = answered ?? (twin >= 0 ? twin : Math.max(place, same));
    if (isUntouched(cell) || twin >= 0) continue;
    if (answered !== undefined) groups[place][0] = withAnswer(fresh.cells[place], cell);
    else {groups[place].push({
        ...cell,
        id: /^cell-\d+$/.test(cell.id) || !cell.id ? `own-${i}-${hashOf(textOf(cell))}` : cell.id,
      });}
  }
  return { ...fresh, cells: groups.flat() };
}

/** Whether two notebooks have the same text in the same cells. */
export function areSame(a: Notebook, b: Notebook): boolean {
  return JSON.stringify(a.cells.map(textOf)) === JSON.stringify(b.cells.map(textOf));
}
