/**
 * A beam search guided by the wide tables. The last iteration of IDA* is its longest, and serves
 * only to find a solution: if the scout has found one of that length, the proof ends without it.
 *
 * At each depth it keeps the nodes with the most slack over all the partitions. It may miss the
 * shortest solution, so it never raises the lower bound.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { type Findings, offer, type Scramble } from "../../scramble.ts";
import { movesThrough, moveTiles, turn } from "../frame.ts";
import { BATCH, Expander, Pile } from "./expand.ts";
import { SLACK_WORDS, SLACKS, STATES, TILES } from "./nodes.ts";
import type { WideTables } from "./tables.ts";

const FIRST_WIDTH = 256;
/** The widest beam takes about 200 MB. */
const LAST_WIDTH = 1 << 17;
/** How far above the estimate a bound may be, for every slack to fit its byte. */
const MAX_DETOUR = 160;
const MAX_SCORE = 4 * SLACK_WORDS * 255;
const BATCHES_BETWEEN_PAUSES = 128;

/** Looks for shorter and shorter solutions, with wider and wider beams. */
export function* scout(scramble: Scramble, findings: Findings, tables: WideTables): Work<void> {
  const { cells } = turn(scramble);
  const expander = new Expander(tables, moveTiles(scramble.tiles, cells));
  const { estimate } = expander.root;
  for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
    const bound = Math.min((findings.moves?.length ?? Infinity) - 2, estimate + MAX_DETOUR);
    if (bound < estimate) return;
    yield* sweep(expander, findings, { bound, width });
    const path = expander.solution?.map((at) => cells.indexOf(at));
    if (path !== undefined) offer(findings, movesThrough(scramble, path));
  }
}

/** One beam, which ends when it meets the goal or has no node left within the bound. */
function* sweep(
  expander: Expander,
  findings: Findings,
  { bound, width }: { bound: number; width: number },
): Work<void> {
  const root = expander.begin(bound);
  const size = root.length;
  const beam = new Pile(width * size);
  // Only the root has four children: the pruner forbids going back.
  const children = new Pile(3 * width * size);
  beam.words.set(root);
  beam.top = size;
  let batches = 0;
  while (beam.top > 0 && expander.solution === null) {
    children.top = 0;
    for (let at = 0; at < beam.top; at += BATCH * size) {
      const end = Math.min(at + BATCH * size, beam.top);
      expander.expand(beam.words.subarray(at, end), children, findings);
      batches++;
      if (batches % BATCHES_BETWEEN_PAUSES === 0) {
        yield { stage: "search", lowerBound: findings.lowerBound };
      }
    }
    keepBest(children, beam, size);
  }
}

/** Fills `beam` with as many of the best `children` as it has room for. */
function keepBest(children: Pile, beam: Pile, size: number): void {
  const scores = new Uint16Array(children.top / size);
  // A board met twice keeps the score 0, which has no quota. A wrong guess loses only a node.
  const seen = new Int32Array(4 * scores.length);
  /** How many nodes have each score; then, how many of them may stay. */
  const quotas = new Int32Array(MAX_SCORE + 1);
  for (let i = 0; i < scores.length; i++) {
    const hash = hashOf(children, i * size);
    const slot = (hash >>> 1) % seen.length;
    if (seen[slot] === hash) continue;
    seen[slot] = hash;
    scores[i] = scoreOf(children, i * size);
    quotas[scores[i]]++;
  }
  let room = beam.words.length / size;
  for (let score = MAX_SCORE; score >= 0; score--) {
    quotas[score] = Math.min(quotas[score], room);
    room -= quotas[score];
  }
  beam.top = 0;
  for (let i = 0; i < scores.length; i++) {
    if (quotas[scores[i]] === 0) continue;
    quotas[scores[i]]--;
    const from = i * size >> 1;
    const to = beam.top >> 1;
    for (let pair = 0; pair < size >> 1; pair++) {
      beam.pairs[to + pair] = children.pairs[from + pair];
    }
    beam.top += size;
  }
}

function hashOf({ words }: Pile, node: number): number {
  let hash = 0;
  for (let word = TILES; word < STATES; word++) {
    hash = Math.imul(hash ^ hash >>> 15 ^ words[node + word], 0x9e3779b1);
  }
  return hash;
}

function scoreOf({ bytes }: Pile, node: number): number {
  const first = 4 * (node + SLACKS);
  let score = 0;
  for (let i = 0; i < 4 * SLACK_WORDS; i++) score += bytes[first + i];
  return score;
}
