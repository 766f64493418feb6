/**
 * Shortens the solution of a large board: a beam search whose steps are whole lines. Each draft is
 * extended by every side and end that it may fill next, and the most promising are kept. All the
 * drafts of a beam have as many cells left. It runs again and again with a wider beam.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import { type Findings, offer, type Scramble } from "../scramble.ts";
import {
  complete,
  construct,
  cutsOf,
  type Draft,
  extend,
  firstDraft,
  hasLines,
} from "./construct.ts";
import { Porter } from "./porter.ts";

/** Bounds one run: its width, times the tiles, times the way across what is mixed. */
const MAX_WORK = 1e6;
/** How much wider each beam is than the last. */
const WIDENING = 3;
/** The moves that a unit of debt turns out to cost in the end, as measured on random boards. */
const INTEREST = 2;

/** The smallest board on which lines often do better than moves. */
const MIN_SHARED_CELLS = 100;
/** The smallest board, and the least distance for each tile, that only lines suit. */
const MIN_CELLS = 400;
const MIN_DISTANCE = 2;

/** Whether a board is too large and too well mixed for any search that goes move by move. */
export function suitsRedraft({ tiles }: Scramble, lowerBound: number): boolean {
  return tiles.length >= MIN_CELLS && lowerBound >= MIN_DISTANCE * tiles.length;
}

/** Whether a board is large enough for lines to deserve a share of the time. */
export function gainsByRedraft({ tiles }: Scramble): boolean {
  return tiles.length >= MIN_SHARED_CELLS;
}

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* redraft(scramble: Scramble, findings: Findings): Work<void> {
  findings.moves ??= construct(scramble);
  const { area } = firstDraft(scramble);
  const work = scramble.tiles.length * (area.rows + area.cols);
  for (let width = 1; width * work <= MAX_WORK; width *= WIDENING) {
    yield* searchLines(scramble, findings, width);
  }
}

/** Offers the shortest solution that a beam of `width` drafts leads to. */
export function* searchLines(scramble: Scramble, findings: Findings, width: number): Work<void> {
  let beam = [firstDraft(scramble)];
  const porter = new Porter(beam[0].site);
  while (hasLines(beam[0])) {
    const next: Draft[] = [];
    for (const draft of beam) {
      findings.expanded++;
      for (const cut of cutsOf(draft)) {
        yield { stage: "search", lowerBound: findings.lowerBound };
        const longer = extend(draft, cut, porter);
        findings.generated += longer.moves.length - draft.moves.length;
        admit(next, longer, width);
      }
    }
    beam = next;
  }
  for (const draft of beam) offer(findings, complete(draft));
}

/** Puts `draft` in its place in `beam`, which is sorted and holds `width` at most. */
function admit(beam: Draft[], draft: Draft, width: number): void {
  const lastAsGood = beam.findLastIndex((other) => outlook(other) <= outlook(draft));
  beam.splice(lastAsGood + 1, 0, draft);
  if (beam.length > width) beam.pop();
}

/** The length that a draft is likely to end with, less a constant of the board. */
function outlook({ moves, debt }: Draft): number {
  return moves.length + INTEREST * debt;
}
