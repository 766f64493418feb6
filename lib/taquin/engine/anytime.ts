import type { Work } from "../../work.ts";
import { idastar } from "../idastar.ts";
import { type Findings, isProved, type Scramble } from "../scramble.ts";
import { improve } from "./beam.ts";
import { construct } from "./construct.ts";
import { MAX_TABLE_CELLS, turn } from "./frame.ts";
import { keptTables } from "./patterns.ts";
import { prove } from "./prove.ts";
import { redraft, suitsRedraft } from "./redraft.ts";
import { tablesFor, type TaquinTables } from "./tables.ts";

/**
 * A search and its bill: it pays `price` for each node, and the one that has paid least goes next.
 * Counting nodes and not time gives a board the same solution on every machine that has the time.
 */
interface Runner {
  readonly work: Work<void>;
  readonly price: number;
  paid: number;
}

/** Without tables, a board this far from its goal is not proved unless it is proved at once. */
const HOPELESS = 150;

/** Without tables, the gap between the bounds that a proof may close, and what its nodes cost. */
const WITHIN_REACH = 6;
const PRICE_WITHIN_REACH = 1;
const PRICE_FROM_AFAR = 12;

/**
 * The engine. One search finds shorter and shorter solutions and another raises the lower bound, in
 * turns, until the two meet or the caller stops asking. Either way it leaves a solution.
 */
export function* searchAnytime(
  scramble: Scramble,
  findings: Findings,
  large?: TaquinTables,
): Work<void> {
  if (suitsRedraft(scramble, findings.lowerBound)) return yield* redraft(scramble, findings);
  const improver = improve(scramble, findings);
  // With tables the proof is the likely end, so it starts alone and keeps most of the time.
  const runners: Runner[] = large !== undefined || scramble.tiles.length <= MAX_TABLE_CELLS
    ? [
      { work: proveWithTables(scramble, findings, large), price: 1, paid: 0 },
      { work: improver, price: 40, paid: 3e6 },
    ]
    : [
      proverWithoutTables(scramble, findings),
      { work: improver, price: 1, paid: 0 },
    ];
  try {
    while (runners.length > 0 && !isProved(findings)) {
      const runner = runners.reduce((a, b) => b.paid < a.paid ? b : a);
      const before = findings.generated;
      const step = runner.work.next();
      runner.paid += runner.price * (findings.generated - before);
      if (step.done) runners.splice(runners.indexOf(runner), 1);
      else yield step.value;
    }
  } finally {
    findings.moves ??= construct(scramble);
  }
}

function* proveWithTables(
  scramble: Scramble,
  findings: Findings,
  large?: TaquinTables,
): Work<void> {
  const frame = turn(scramble);
  const patternSize = scramble.tiles.length <= 10 ? 4 : 6;
  const tables = large ? tablesFor(large, frame) : yield* keptTables(frame, patternSize);
  yield* prove(scramble, findings, tables);
}

/** Each two moves between the bounds multiply a proof's cost: from afar, it gets little time. */
function proverWithoutTables(scramble: Scramble, findings: Findings): Runner {
  return {
    work: proveWithoutTables(scramble, findings),
    get price(): number {
      const gap = (findings.moves?.length ?? Infinity) - findings.lowerBound;
      return gap <= WITHIN_REACH ? PRICE_WITHIN_REACH : PRICE_FROM_AFAR;
    },
    paid: 0,
  };
}

function* proveWithoutTables(scramble: Scramble, findings: Findings): Work<void> {
  const search = idastar(scramble, findings);
  yield* findings.lowerBound > HOPELESS ? search.take(100) : search;
}
