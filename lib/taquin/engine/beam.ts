/**
 * Shortens a solution where no proof is in reach, by beam searches of growing width. Each looks
 * only for a solution shorter than the best known. The widths depend on no clock, so more time
 * only takes the same sequence of solutions further.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import { type Findings, offer, type Scramble } from "../scramble.ts";
import { construct } from "./construct.ts";
import { Sweep } from "./sweep.ts";

const FIRST_WIDTH = 16;
const GROWTH = 3;

/** Bounds on one search: the tiles in its beam, the entries of its history, the tiles it copies. */
const MAX_TILES = 8e6;
const MAX_HISTORY = 3e7;
const MAX_COPIES = 4e9;

/** A beam has stalled after so many moves without a better board, for each row and column. */
const PATIENCE = 6;

/** The tiles of the boards expanded between two pauses. */
const TILES_PER_PAUSE = 100_000;

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* improve(scramble: Scramble, findings: Findings): Work<void> {
  offer(findings, construct(scramble));
  const cells = scramble.tiles.length;
  for (let width = FIRST_WIDTH; width * cells <= MAX_TILES; width *= GROWTH) {
    const history = width * findings.moves!.length;
    if (history > MAX_HISTORY || history * cells > MAX_COPIES) return;
    yield* beamSearch(scramble, findings, width);
  }
}

/** Offers a solution shorter than that of `findings`, if a beam of this width finds one. */
export function* beamSearch(scramble: Scramble, findings: Findings, width: number): Work<void> {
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
      if (sweep.solution !== null) return offer(findings, sweep.solution);
      sincePause += end - first;
      if (sincePause < batch) continue;
      sincePause = 0;
      yield { stage: "search", lowerBound: findings.lowerBound };
    }
    sweep.advance();
  }
  // The beam is stuck, often with a few tiles left far from the blank: finish by hand.
  const rest = construct({ ...scramble, tiles: record.tiles });
  offer(findings, sweep.movesTo(record.depth, record.slot) + rest);
}
