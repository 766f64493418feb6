/**
 * Shortens the solution of a large board: a beam search whose steps are whole lines. Each partial
 * solution is extended by every side and end that it may fill next, and the most promising are
 * kept. It runs again and again with a wider beam.
 *
 * Invariant: all the partial solutions of a beam have as many cells left, so they can be compared.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import type { Problem } from "../../problem.ts";
import { offerSolution, type SearchRecord } from "../../record.ts";
import {
  choicesOf,
  complete,
  construct,
  emptySolution,
  extend,
  hasLines,
  type PartialSolution,
} from "./construct.ts";
import { TileMover } from "./tile_mover.ts";

/** The most work for one beam: its width × the cells × the rows and columns of the mixed area. */
const MAX_WORK = 1e6;
/** How much wider each beam is than the last. */
const WIDENING = 3;
/** The moves that a unit of penalty turns out to cost in the end, as measured on random boards. */
const MOVES_PER_PENALTY = 2;

/** The smallest board on which lines often do better than moves. */
const MIN_CELLS_FOR_LINES = 100;
/** The smallest board, and the least distance for each tile, that only lines suit. */
const MIN_CELLS_FOR_LINES_ALONE = 400;
const MIN_DISTANCE_PER_TILE = 2;

/** Whether a board is too large and too well mixed for any search that goes move by move. */
export function suitsOnlyLines({ tiles }: Problem, lowerBound: number): boolean {
  const isWellMixed = lowerBound >= MIN_DISTANCE_PER_TILE * tiles.length;
  return tiles.length >= MIN_CELLS_FOR_LINES_ALONE && isWellMixed;
}

/** Whether a board is large enough for lines to deserve a share of the time. */
export function suitsLines({ tiles }: Problem): boolean {
  return tiles.length >= MIN_CELLS_FOR_LINES;
}

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* searchByLineBeams(problem: Problem, record: SearchRecord): Work<void> {
  record.moves ??= construct(problem);
  const { area } = emptySolution(problem);
  const work = problem.tiles.length * (area.rows + area.cols);
  for (let width = 1; width * work <= MAX_WORK; width *= WIDENING) {
    yield* searchLines(problem, record, width);
  }
}

/** Offers the shortest solution that a beam of this `width` leads to. */
export function* searchLines(problem: Problem, record: SearchRecord, width: number): Work<void> {
  let beam = [emptySolution(problem)];
  const mover = new TileMover(beam[0].board);
  while (hasLines(beam[0])) {
    const next: PartialSolution[] = [];
    for (const partial of beam) {
      record.expanded++;
      for (const choice of choicesOf(partial)) {
        yield { stage: "search", lowerBound: record.lowerBound };
        const longer = extend(partial, choice, mover);
        record.generated += longer.moves.length - partial.moves.length;
        insertSorted(next, longer, width);
      }
    }
    beam = next;
  }
  for (const partial of beam) offerSolution(record, complete(partial));
}

/** Puts `partial` in its place in `beam`, which is sorted and holds `width` at most. */
function insertSorted(beam: PartialSolution[], partial: PartialSolution, width: number): void {
  const lastAsGood = beam.findLastIndex((other) => likelyLength(other) <= likelyLength(partial));
  beam.splice(lastAsGood + 1, 0, partial);
  if (beam.length > width) beam.pop();
}

/** The length that a partial solution is likely to end with, less a constant of the board. */
function likelyLength({ moves, penalty }: PartialSolution): number {
  return moves.length + MOVES_PER_PENALTY * penalty;
}
