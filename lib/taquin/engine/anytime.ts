/**
 * The solver behind `"auto"`: an anytime algorithm, made of a portfolio of searches that take
 * turns. A prover raises the lower bound and improvers find shorter solutions, until the two meet
 * or the caller stops asking.
 *
 * Invariant: the record's lower bound is true, and its moves are a solution. There is one at the
 * end, however early that comes.
 *
 * The search that has been charged least goes next. Charging for nodes, and not for time, gives a
 * board the same solution on every machine that has the time.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import { idastar } from "../idastar.ts";
import type { Problem } from "../problem.ts";
import { isProved, type SearchRecord } from "../record.ts";
import type { WorkerPool } from "../threads/pool.ts";
import { searchByBeams } from "./beam/widening.ts";
import { construct } from "./lines/construct.ts";
import { searchByLineBeams, suitsLines, suitsOnlyLines } from "./lines/line_beam.ts";
import { prove } from "./optimal/prove.ts";
import { canonical } from "./symmetry.ts";
import { tablesFor, type TaquinTables } from "./tables.ts";
import { proveBeforeTables } from "./up_to_16/before_tables.ts";
import {
  fitsTables16,
  SMALL_PATTERN_SIZE,
  smallPatternSize,
  smallTables,
} from "./up_to_16/tables.ts";
import { searchByTableBeams } from "./up_to_25/beam.ts";
import { Tables25 } from "./up_to_25/tables.ts";

/** What the solver may use, besides the caller's thread and the small tables. */
export interface Resources {
  readonly large?: TaquinTables;
  readonly pool?: WorkerPool;
}

/** A search of the portfolio. */
interface Member {
  readonly work: Work<void>;
  /** What it has been charged so far. */
  charged: number;
  /** What its next nodes cost, given what it has been charged. */
  costOf(nodes: number, charged: number): number;
}

// Up to 16 cells a proof is the likely end, so the prover has most of the time.
/** The nodes that the prover makes before the improver starts. */
const PROVER_HEAD_START = 3e6;
/** Then the prover makes this many nodes for each of the improver's, which are much slower. */
const PROVER_NODES_PER_IMPROVER_NODE = 40;

// From 17 to 25 cells a proof may not end in time, so the improver starts at once.
/** The improver's first nodes, which cost it no more than the prover's do. */
const CHEAP_IMPROVER_NODES = 3e6;
/** What each later one costs: it leaves the improver a few percent of a long proof. */
const LONG_PROOF_NODES_PER_IMPROVER_NODE = 25;

// Without tables, a proof is seldom in reach.
/** Past this lower bound, in moves, the prover has only a short try: it ends at once or never. */
const HOPELESS_DISTANCE = 150;
const PAUSES_IF_HOPELESS = 100;
/** The gap between the bounds, in moves, that a proof may close; and a node's two costs. */
const GAP_WITHIN_REACH = 6;
const COST_WITHIN_REACH = 0.25;
const COST_OUT_OF_REACH = 12;

/** A beam of lines has slow nodes and gains most at the start, so each of them costs this much. */
const COST_OF_LINES = 20;

/** Searches until the solution in `record` is proved shortest, or no search can do more. */
export function* searchAnytime(
  problem: Problem,
  record: SearchRecord,
  resources: Resources = {},
): Work<void> {
  if (suitsOnlyLines(problem, record.lowerBound)) return yield* searchByLineBeams(problem, record);
  const portfolio = portfolioFor(problem, record, resources);
  try {
    while (portfolio.length > 0 && !isProved(record)) {
      const member = portfolio.reduce((a, b) => b.charged < a.charged ? b : a);
      const before = record.generated;
      const step = member.work.next();
      member.charged += member.costOf(record.generated - before, member.charged);
      // Workers that start while the tables are built are ready when the proof begins.
      if (step.value?.stage === "tables") resources.pool?.grow();
      if (step.done) portfolio.splice(portfolio.indexOf(member), 1);
      else yield step.value;
    }
  } finally {
    // Ending the prover ends its iteration, which tells the workers to stop.
    for (const { work } of portfolio) work.return();
    record.moves ??= construct(problem);
  }
}

function portfolioFor(problem: Problem, record: SearchRecord, resources: Resources): Member[] {
  const portfolio: Member[] = [];
  if (resources.large !== undefined || fitsTables16(problem)) {
    portfolio.push(proverWithTables(problem, record, resources));
    portfolio.push(improverBesideTables(problem, record, resources));
  } else {
    portfolio.push(proverWithoutTables(problem, record));
    portfolio.push(atFixedCost(searchByBeams(problem, record), 1));
  }
  if (suitsLines(problem)) {
    portfolio.push(atFixedCost(searchByLineBeams(problem, record), COST_OF_LINES));
  }
  return portfolio;
}

function atFixedCost(work: Work<void>, costPerNode: number): Member {
  return { work, charged: 0, costOf: (nodes) => costPerNode * nodes };
}

/** The prover is charged for one thread's share of its nodes. */
function proverWithTables(problem: Problem, record: SearchRecord, resources: Resources): Member {
  return {
    work: proveWithTables(problem, record, resources),
    charged: 0,
    costOf: (nodes) => nodes / (resources.pool?.threads ?? 1),
  };
}

function* proveWithTables(
  problem: Problem,
  record: SearchRecord,
  { large, pool }: Resources,
): Work<void> {
  const geometry = canonical(problem);
  const patternSize = smallPatternSize(problem);
  const areTablesSlowToBuild = large === undefined && patternSize === SMALL_PATTERN_SIZE;
  if (areTablesSlowToBuild) yield* proveBeforeTables(problem, record);
  if (isProved(record)) return;
  const tables = large
    ? tablesFor(large, geometry)
    : yield* smallTables(geometry, patternSize, (errand) => pool?.sendErrand(errand));
  pool?.shareTables({ tables, origin: large ?? patternSize });
  for (const progress of prove(problem, record, tables, pool)) {
    pool?.grow();
    yield progress;
  }
}

function improverBesideTables(
  problem: Problem,
  record: SearchRecord,
  { large }: Resources,
): Member {
  const tables = large && tablesFor(large, canonical(problem));
  if (tables instanceof Tables25) {
    return {
      work: searchByTableBeams(problem, record, tables),
      charged: 0,
      costOf: (nodes, charged) =>
        charged < CHEAP_IMPROVER_NODES ? nodes : LONG_PROOF_NODES_PER_IMPROVER_NODE * nodes,
    };
  }
  const improver = atFixedCost(searchByBeams(problem, record), PROVER_NODES_PER_IMPROVER_NODE);
  return { ...improver, charged: PROVER_HEAD_START };
}

/** Each two moves between the bounds multiply a proof's cost: from afar, it gets little time. */
function proverWithoutTables(problem: Problem, record: SearchRecord): Member {
  return {
    work: proveWithoutTables(problem, record),
    charged: 0,
    costOf(nodes): number {
      const gap = (record.moves?.length ?? Infinity) - record.lowerBound;
      return nodes * (gap <= GAP_WITHIN_REACH ? COST_WITHIN_REACH : COST_OUT_OF_REACH);
    },
  };
}

function* proveWithoutTables(problem: Problem, record: SearchRecord): Work<void> {
  const search = idastar(problem, record);
  let pausesLeft = record.lowerBound > HOPELESS_DISTANCE ? PAUSES_IF_HOPELESS : Infinity;
  for (const progress of search) {
    yield progress;
    pausesLeft--;
    if (pausesLeft === 0) return;
  }
}
