import type { Work } from "../../work.ts";
import { type Findings, offer, type Scramble } from "../scramble.ts";
import { boundedSearch } from "./bounded.ts";
import { movesThrough, moveTiles, turn } from "./frame.ts";
import type { SearchTables } from "./tables.ts";

/** Searches until it has a shortest solution, and raises the lower bound on its way. */
export function* prove(scramble: Scramble, findings: Findings, tables: SearchTables): Work<void> {
  const { cells } = turn(scramble);
  const search = boundedSearch(tables, moveTiles(scramble.tiles, cells));
  for (let bound = Math.max(search.estimate, findings.lowerBound);; bound += 2) {
    findings.lowerBound = bound;
    search.begin(bound, []);
    do yield { stage: "search", lowerBound: bound }; while (search.advance(findings));
    if (search.solution !== null) {
      return offer(
        findings,
        movesThrough(scramble, search.solution.map((at) => cells.indexOf(at))),
      );
    }
  }
}
