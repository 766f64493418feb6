/**
 * Shortens a solution where no proof is in reach, by beam searches of growing width. Each looks
 * only for a solution shorter than the best known. Every other one goes from the goal to the board,
 * for a board that misleads a beam one way seldom does so both ways. The widths depend on no clock,
 * so more time only takes the same sequence of solutions further.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import { MOVES } from "../board.ts";
import { type Findings, offer, type Scramble } from "../scramble.ts";
import { construct } from "./construct.ts";
import { Sweep } from "./sweep.ts";

const FIRST_WIDTH = 16;
const GROWTH = 2;

/** Bounds on one search: the tiles in its beam, the entries of its history, the tiles it copies. */
const MAX_TILES = 8e6;
const MAX_HISTORY = 3e7;
const MAX_COPIES = 4e9;

/** A beam has stalled after so many moves without a better board, for each row and column. */
const PATIENCE = 6;

/** The tiles of the boards expanded between two pauses. */
const TILES_PER_PAUSE = 100_000;

/** The move that undoes each of `MOVES`. */
const UNDOING = "bhdg";

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* improve(scramble: Scramble, findings: Findings): Work<void> {
  offer(findings, construct(scramble));
  const cells = scramble.tiles.length;
  let isBackwards = false;
  for (let width = FIRST_WIDTH; width * cells <= MAX_TILES; width *= GROWTH) {
    const history = width * findings.moves!.length;
    if (history > MAX_HISTORY || history * cells > MAX_COPIES) return;
    const search = isBackwards ? searchBackwards : searchForwards;
    offer(findings, yield* search(scramble, findings, width));
    isBackwards = !isBackwards;
  }
}

/** The solution that a beam of this width finds. It may be longer than that of `findings`. */
export function* searchForwards(
  scramble: Scramble,
  findings: Findings,
  width: number,
): Work<string> {
  const sweep = new Sweep(scramble, width);
  const batch = Math.ceil(TILES_PER_PAUSE / scramble.tiles.length);
  let sincePause = 0;
  let record = sweep.leader();
  while (sweep.size > 0) {
    const leader = sweep.leader();
    if (leader.score < record.score) record = leader;
    if (leader.depth - record.depth > PATIENCE * (scramble.rows + scramble.cols)) break;
    for (let first = 0; first < sweep.size; first += batch) {
      const end = Math.min(first + batch, sweep.size);
      findings.expanded += end - first;
      findings.generated += sweep.expand(first, end, findings.moves!.length);
      if (sweep.solution !== null) return sweep.solution;
      sincePause += end - first;
      if (sincePause < batch) continue;
      sincePause = 0;
      yield { stage: "search", lowerBound: findings.lowerBound };
    }
    sweep.advance();
  }
  // The beam is stuck, often with a few tiles left far from the blank: finish by hand.
  const rest = construct({ ...scramble, tiles: record.tiles });
  return sweep.movesTo(record.depth, record.slot) + rest;
}

/** Likewise, but the beam goes from the goal to the board, and its moves are then undone. */
export function* searchBackwards(
  scramble: Scramble,
  findings: Findings,
  width: number,
): Work<string> {
  // The goal, with each tile renamed after its cell on the board.
  const tiles = new Uint16Array(scramble.tiles.length);
  scramble.tiles.forEach((tile, cell) => tiles[tile] = cell);
  const swapped = { ...scramble, tiles, home: tiles[scramble.home] };
  const moves = yield* searchForwards(swapped, findings, width);
  return Array.from(moves, (move) => UNDOING[MOVES.indexOf(move)]).reverse().join("");
}
