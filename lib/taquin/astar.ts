import type { Work } from "../work.ts";
import { MOVES, neighbour } from "./board.ts";
import { Estimator } from "./estimate.ts";
import type { Findings, Scramble } from "./scramble.ts";

interface Node {
  /** The tiles, one character each, so that a board can be a key of a set. */
  readonly key: string;
  readonly moves: string;
}

/**
 * A*: always expands a board whose total, the moves made plus the estimate, is the least.
 * The estimate changes by one with each move, so a board is first expanded by a shortest way.
 * It keeps every board that it sees: memory is its limit.
 */
export function* astar(scramble: Scramble, findings: Findings): Work<void> {
  const estimator = new Estimator(scramble);
  const tiles = scramble.tiles.slice();
  const expanded = new Set<string>();
  // Totals are small whole numbers that never fall: a list for each does a priority queue's job.
  let now: Node[] = [{ key: String.fromCharCode(...tiles), moves: "" }];
  for (let total = estimator.estimate(tiles);; total += 2) {
    findings.lowerBound = total;
    const later: Node[] = [];
    for (let node = now.pop(); node !== undefined; node = now.pop()) {
      if (node.moves.length === total) return void (findings.moves = node.moves);
      if (expanded.has(node.key)) continue;
      expanded.add(node.key);
      for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = node.key.charCodeAt(cell);
      const blank = tiles.indexOf(scramble.home);
      for (let move = 0; move < MOVES.length; move++) {
        const next = neighbour(scramble, blank, move);
        if (next < 0) continue;
        const isCloser = estimator.slide(tiles, next, blank) < 0;
        const key = String.fromCharCode(...tiles);
        estimator.slide(tiles, blank, next);
        if (expanded.has(key)) continue;
        (isCloser ? now : later).push({ key, moves: node.moves + MOVES[move] });
        findings.generated++;
      }
      if (++findings.expanded % 64 === 0) yield { stage: "search", lowerBound: total };
    }
    now = later;
  }
}
