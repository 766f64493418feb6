import type { Work } from "../work.ts";
import { MOVES, neighbour } from "./board.ts";
import { Estimator } from "./estimate.ts";
import { type Findings, offer, type Scramble } from "./scramble.ts";

/** One position on the way from the start. */
interface Step {
  readonly blank: number;
  readonly estimate: number;
  /** The move last tried from here. */
  move: number;
}

/**
 * IDA*: a depth-first search that turns back as soon as the moves made plus the estimate exceed a
 * bound, run again with a higher bound until it succeeds. It keeps only the path that it is on.
 */
export function* idastar(scramble: Scramble, findings: Findings): Work<void> {
  const estimator = new Estimator(scramble);
  const tiles = scramble.tiles.slice();
  const start = { blank: tiles.indexOf(scramble.home), estimate: estimator.estimate(tiles) };
  if (start.estimate === 0) return offer(findings, "");
  // All the solutions of a board have the same parity, so the bound rises by two.
  for (let bound = start.estimate;; bound += 2) {
    findings.lowerBound = bound;
    findings.expanded++;
    const path: Step[] = [{ ...start, move: -1 }];
    while (path.length > 0) {
      const here = path[path.length - 1];
      const cameFrom = path.length > 1 ? path[path.length - 2].blank : -1;
      if (++here.move === MOVES.length) {
        path.pop();
        if (cameFrom >= 0) estimator.slide(tiles, cameFrom, here.blank);
        continue;
      }
      const blank = neighbour(scramble, here.blank, here.move);
      if (blank < 0 || blank === cameFrom) continue;
      const estimate = here.estimate + estimator.slide(tiles, blank, here.blank);
      if (++findings.generated % 4096 === 0) yield { stage: "search", lowerBound: bound };
      if (estimate === 0) return offer(findings, path.map((step) => MOVES[step.move]).join(""));
      if (path.length + estimate > bound) {
        estimator.slide(tiles, here.blank, blank);
      } else {
        path.push({ blank, estimate, move: -1 });
        findings.expanded++;
      }
    }
  }
}
