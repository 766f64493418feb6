/**
 * Shortens a solution where no proof is in reach, by beam searches of growing width. Each looks
 * only for a solution shorter than the best known. Every other one goes from the goal to the board,
 * for a board that misleads a beam one way seldom does so both ways. The widths depend on no clock,
 * so more time only takes the same sequence of solutions further.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { undoing } from "../../moves.ts";
import { cellsByTile, type Problem } from "../../problem.ts";
import { offerSolution, type SearchRecord } from "../../record.ts";
import { construct } from "../lines/construct.ts";
import { Beam } from "./beam.ts";

const FIRST_WIDTH = 16;
const GROWTH = 2;

/** Bounds on one search: the tiles in its beam, the entries of its history, the tiles it copies. */
const MAX_BEAM_TILES = 8e6;
const MAX_HISTORY = 3e7;
const MAX_COPIES = 4e9;

/** A beam has stalled after so many moves without a better board, for each row and column. */
const PATIENCE = 6;

/** The tiles of the boards expanded between two pauses. */
const TILES_PER_PAUSE = 100_000;

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* searchByBeams(problem: Problem, record: SearchRecord): Work<void> {
  offerSolution(record, construct(problem));
  const cells = problem.tiles.length;
  let isBackwards = false;
  for (let width = FIRST_WIDTH; width * cells <= MAX_BEAM_TILES; width *= GROWTH) {
    const history = width * record.moves!.length;
    if (history > MAX_HISTORY || history * cells > MAX_COPIES) return;
    const search = isBackwards ? searchBackwards : searchForwards;
    offerSolution(record, yield* search(problem, record, width));
    isBackwards = !isBackwards;
  }
}

/** The solution that a beam of this width finds. It may be longer than that of `record`. */
export function* searchForwards(
  problem: Problem,
  record: SearchRecord,
  width: number,
): Work<string> {
  const beam = new Beam(problem, width);
  const batch = Math.ceil(TILES_PER_PAUSE / problem.tiles.length);
  const patience = PATIENCE * (problem.rows + problem.cols);
  let sincePause = 0;
  let best = beam.bestBoard();
  while (beam.size > 0) {
    const current = beam.bestBoard();
    if (current.score < best.score) best = current;
    if (current.depth - best.depth > patience) break;
    for (let first = 0; first < beam.size; first += batch) {
      const end = Math.min(first + batch, beam.size);
      record.expanded += end - first;
      record.generated += beam.expand(first, end, record.moves!.length);
      if (beam.solution !== null) return beam.solution;
      sincePause += end - first;
      if (sincePause < batch) continue;
      sincePause = 0;
      yield { stage: "search", lowerBound: record.lowerBound };
    }
    beam.advance();
  }
  // The beam is stuck, often with a few tiles left far from the blank: finish line by line.
  const rest = construct({ ...problem, tiles: best.tiles });
  return beam.movesTo(best.depth, best.slot) + rest;
}

/** Likewise, but the beam goes from the goal to the board, and its moves are then undone. */
export function* searchBackwards(
  problem: Problem,
  record: SearchRecord,
  width: number,
): Work<string> {
  // The goal, with each tile renamed after its cell on the board.
  const tiles = cellsByTile(problem.tiles);
  const swapped = { ...problem, tiles, home: tiles[problem.home] };
  return undoing(yield* searchForwards(swapped, record, width));
}
