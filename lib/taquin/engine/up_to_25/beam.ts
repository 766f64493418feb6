/**
 * A beam search (Lowerre, 1976) guided by the pattern databases. The last iteration of IDA* is its
 * longest, and serves only to find a solution: if a beam has found one of that length, the proof
 * ends without it.
 *
 * At each depth it keeps the nodes with the most slack over all the partitions. It may miss the
 * shortest solution, so it never raises the lower bound. `docs/engines.md` compares it with
 * the beam of `../beam/`, which needs no tables.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { LENGTH_STEP } from "../../moves.ts";
import type { Problem } from "../../problem.ts";
import { offerSolution, type SearchRecord } from "../../record.ts";
import { Candidates } from "../beam/candidates.ts";
import { hashWords } from "../hash.ts";
import { canonical, moveTiles, originalMoves } from "../symmetry.ts";
import { BATCH_SIZE, Expander } from "./expand.ts";
import { NodeBuffer, SLACK_BYTES, SLACKS, STATES, TILES } from "./nodes.ts";
import type { Tables25 } from "./tables.ts";

const FIRST_WIDTH = 256;
/** The widest beam takes about 200 MB. */
const LAST_WIDTH = 2 ** 17;
/** How far above the estimate a bound may be, for every slack to fit its byte. */
const MAX_DETOUR = 160;
/** Only the root has four children: the automaton forbids going back. */
const CHILDREN_PER_NODE = 3;
/** The slots of the table that finds duplicates, for each child. */
const SLOTS_PER_CHILD = 4;
const BATCHES_BETWEEN_PAUSES = 128;

/** Looks for shorter and shorter solutions, with wider and wider beams. */
export function* searchByTableBeams(
  problem: Problem,
  record: SearchRecord,
  tables: Tables25,
): Work<void> {
  const orientation = canonical(problem);
  const expander = new Expander(tables, moveTiles(problem.tiles, orientation.cells));
  const { estimate } = expander.root;
  for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
    const toBeat = record.moves?.length ?? Infinity;
    const bound = Math.min(toBeat - LENGTH_STEP, estimate + MAX_DETOUR);
    if (bound < estimate) return;
    yield* runBeam(expander, record, { bound, width });
    if (expander.solution === null) continue;
    offerSolution(record, originalMoves(problem, orientation, expander.solution));
  }
}

/** One beam, which ends when it meets the goal or has no node left within the bound. */
function* runBeam(
  expander: Expander,
  record: SearchRecord,
  { bound, width }: { bound: number; width: number },
): Work<void> {
  const root = expander.begin(bound);
  const nodeWords = root.length;
  const beam = new NodeBuffer(width * nodeWords);
  const children = new NodeBuffer(CHILDREN_PER_NODE * width * nodeWords);
  const candidates = new Candidates(CHILDREN_PER_NODE * width);
  beam.words.set(root);
  beam.top = nodeWords;
  let batches = 0;
  while (beam.top > 0 && expander.solution === null) {
    children.top = 0;
    for (let at = 0; at < beam.top; at += BATCH_SIZE * nodeWords) {
      const end = Math.min(at + BATCH_SIZE * nodeWords, beam.top);
      expander.expand(beam.words.subarray(at, end), children, record);
      batches++;
      if (batches % BATCHES_BETWEEN_PAUSES === 0) {
        yield { stage: "search", lowerBound: record.lowerBound };
      }
    }
    listDistinct(children, nodeWords, candidates);
    candidates.keepBest(width);
    beam.top = 0;
    for (let i = 0; i < candidates.size; i++) {
      pushCopy(beam, children, candidates.ids[i], nodeWords);
    }
  }
}

/** Makes `candidates` of the children, each board once. A false duplicate only loses a node. */
function listDistinct(children: NodeBuffer, nodeWords: number, candidates: Candidates): void {
  const seen = new Int32Array(SLOTS_PER_CHILD * children.top / nodeWords);
  candidates.size = 0;
  for (let node = 0; node < children.top; node += nodeWords) {
    const hash = hashWords(children.words, node + TILES, STATES - TILES);
    // Without its lowest bit, the hash is a positive 32-bit integer.
    const slot = (hash >>> 1) % seen.length;
    if (seen[slot] === hash) continue;
    seen[slot] = hash;
    // The more slack, the better: the lowest priorities are kept.
    candidates.add(node, -totalSlack(children, node));
  }
}

/** The sum of a node's slacks, plus a constant. */
function totalSlack({ bytes }: NodeBuffer, node: number): number {
  const first = Int32Array.BYTES_PER_ELEMENT * (node + SLACKS);
  let total = 0;
  for (let i = 0; i < SLACK_BYTES; i++) total += bytes[first + i];
  return total;
}

/** Copies a node from `source` to the top of `target`, two words at a time. */
function pushCopy(target: NodeBuffer, source: NodeBuffer, node: number, nodeWords: number): void {
  const from = node >> 1;
  const to = target.top >> 1;
  const pairs = nodeWords >> 1;
  for (let pair = 0; pair < pairs; pair++) target.pairs[to + pair] = source.pairs[from + pair];
  target.top += nodeWords;
}
