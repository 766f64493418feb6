import type { Work } from "../../work.ts";
import { idastar } from "../idastar.ts";
import { type Findings, isProved, type Scramble } from "../scramble.ts";
import type { Crew } from "../threads/crew.ts";
import { improve } from "./beam.ts";
import { construct } from "./construct.ts";
import { MAX_TABLE_CELLS, turn } from "./frame.ts";
import { keptTables } from "./patterns.ts";
import { prove } from "./prove.ts";
import { gainsByRedraft, redraft, suitsRedraft } from "./redraft.ts";
import { tablesFor, type TaquinTables } from "./tables.ts";
import { scout } from "./wide/scout.ts";
import { WideTables } from "./wide/tables.ts";

/**
 * A search and its bill: it pays `price` for each node, and the one that has paid least goes next.
 * Counting nodes and not time gives a board the same solution on every machine that has the time.
 */
interface Runner {
  readonly work: Work<void>;
  readonly price: number;
  paid: number;
  /** Until it has paid this much, a node costs it only 1. */
  readonly discount?: number;
  /** The threads that make its nodes. It pays for one thread's share. */
  readonly crew?: Crew;
}

/** What the engine may use, besides the caller's thread and the small tables. */
export interface Means {
  readonly large?: TaquinTables;
  readonly crew?: Crew;
}

/** Up to 16 cells the proof is the likely end: it makes this many nodes before the improver starts. */
const PROVERS_HEAD_START = 3e6;
/** Then it makes this many for each of the improver's, which are much slower. */
const PROVER_NODES_PER_IMPROVER_NODE = 40;

/** Past 16 cells a proof may not end in time: the improver's first nodes are as cheap as its own. */
const CHEAP_IMPROVER_NODES = 3e6;
/** The later ones are so dear that the improver has a few percent of a long proof. */
const LONG_PROOF_NODES_PER_IMPROVER_NODE = 25;

/** Without tables, a board this far from its goal is not proved unless it is proved at once. */
const HOPELESS = 150;
const PAUSES_IF_HOPELESS = 100;

/** Without tables, the gap between the bounds that a proof may close, and what its nodes cost. */
const WITHIN_REACH = 6;
const PRICE_WITHIN_REACH = 0.25;
const PRICE_FROM_AFAR = 12;

/** A beam of lines has slow nodes and gains most at the start, so it pays dearly for its share. */
const PRICE_OF_LINES = 20;

/** The tiles in a pattern of the small tables. A tiny board is solved sooner with smaller ones. */
const PATTERN_SIZE = 6;
const TINY_PATTERN_SIZE = 4;
const TINY_CELLS = 10;

/**
 * The engine. One search finds shorter and shorter solutions and another raises the lower bound, in
 * turns, until the two meet or the caller stops asking. Either way it leaves a solution.
 */
export function* searchAnytime(
  scramble: Scramble,
  findings: Findings,
  means: Means = {},
): Work<void> {
  if (suitsRedraft(scramble, findings.lowerBound)) return yield* redraft(scramble, findings);
  const hasTables = means.large !== undefined || scramble.tiles.length <= MAX_TABLE_CELLS;
  const runners = hasTables
    ? runnersWithTables(scramble, findings, means)
    : runnersWithoutTables(scramble, findings);
  if (gainsByRedraft(scramble)) {
    runners.push({ work: redraft(scramble, findings), price: PRICE_OF_LINES, paid: 0 });
  }
  try {
    while (runners.length > 0 && !isProved(findings)) {
      const runner = runners.reduce((a, b) => b.paid < a.paid ? b : a);
      const before = findings.generated;
      const step = runner.work.next();
      charge(runner, findings.generated - before);
      if (step.done) runners.splice(runners.indexOf(runner), 1);
      else yield step.value;
    }
  } finally {
    // This is what tells the workers to stop.
    for (const { work } of runners) work.return();
    findings.moves ??= construct(scramble);
  }
}

function charge(runner: Runner, nodes: number): void {
  const price = runner.paid < (runner.discount ?? 0) ? 1 : runner.price;
  runner.paid += price * nodes / (runner.crew?.threads ?? 1);
}

function runnersWithTables(scramble: Scramble, findings: Findings, means: Means): Runner[] {
  const prover = { work: proveWithTables(scramble, findings, means), price: 1, crew: means.crew };
  const tables = means.large && tablesFor(means.large, turn(scramble));
  const improver = tables instanceof WideTables
    ? scout(scramble, findings, tables)
    : improve(scramble, findings);
  if (scramble.tiles.length <= MAX_TABLE_CELLS) {
    return [
      { ...prover, paid: 0 },
      { work: improver, price: PROVER_NODES_PER_IMPROVER_NODE, paid: PROVERS_HEAD_START },
    ];
  }
  const price = LONG_PROOF_NODES_PER_IMPROVER_NODE;
  return [
    { ...prover, paid: 0 },
    { work: improver, price, paid: 0, discount: CHEAP_IMPROVER_NODES },
  ];
}

function runnersWithoutTables(scramble: Scramble, findings: Findings): Runner[] {
  return [
    proverWithoutTables(scramble, findings),
    { work: improve(scramble, findings), price: 1, paid: 0 },
  ];
}

function* proveWithTables(
  scramble: Scramble,
  findings: Findings,
  { large, crew }: Means,
): Work<void> {
  const frame = turn(scramble);
  const patternSize = scramble.tiles.length <= TINY_CELLS ? TINY_PATTERN_SIZE : PATTERN_SIZE;
  const tables = large ? tablesFor(large, frame) : yield* keptTables(frame, patternSize);
  crew?.equip({ tables, origin: large ?? patternSize });
  for (const progress of prove(scramble, findings, tables, crew)) {
    crew?.grow();
    yield progress;
  }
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
  yield* findings.lowerBound > HOPELESS ? search.take(PAUSES_IF_HOPELESS) : search;
}
