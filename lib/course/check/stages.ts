/**
 * The order in which an answer is tried: part by part, on the small cases and then on the drawn
 * ones; last, on how its work grows. A large case that fails is then shrunk.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { isEndless } from "../../runner/fault.ts";
import type { Budget } from "../../runner/meter.ts";
import type { Case } from "../exercise.ts";
import type { Attempt, Bench } from "./bench.ts";
import { CASE_BUDGET, type Run } from "./run.ts";

/** How one part of an answer did. */
export interface PartTried {
  readonly name: Text;
  readonly runs: readonly Run[];
  /** The attempt that failed, if one did. */
  readonly last: Attempt;
}

/** The name of the part that cases are in unless they name another. */
const RESULTS: Text = ["the results", "les résultats"];

/** An endless loop shows on a small case of the course, where slow right answers take 50,000 steps. */
const SMALL_BUDGET: Budget = { steps: 1_000_000, bytes: 32_000_000 };

/** Past this many steps, a slow answer is spared the rest of a draw, but never its first cases. */
const STEPS_PER_DRAW = 3_000_000;
const FEWEST_DRAWN = 8;

/** What a smaller case may use while one is looked for, and what the whole search may. */
const SHRINKING_BUDGET: Budget = { steps: 200_000, bytes: 20_000_000 };
const SHRINKING_STEPS = 3_000_000;
/** Making a case and loading the answer take about as long as this many steps. */
const STEPS_PER_TRY = 15_000;

/** The name of a case's part. */
export function partOf({ part = RESULTS }: Case): Text {
  return part;
}

/** Those of `cases` that are in the part that has this name. */
export function casesIn(name: Text, cases: readonly Case[]): Case[] {
  return cases.filter((one) => partOf(one)[0] === name[0]);
}

function* affordable(cases: readonly Case[], run: Run): Iterable<Case> {
  for (const one of cases) {
    if (run.passedCount >= FEWEST_DRAWN && run.steps > STEPS_PER_DRAW) return;
    yield one;
  }
}

async function tryPart(name: Text, bench: Bench): Promise<PartTried> {
  const { exercise, seed } = bench.entry;
  const budget = exercise!.isOwn ? CASE_BUDGET : SMALL_BUDGET;
  let last = await bench.attempt(() => casesIn(name, exercise!.smallCases()), budget);
  const runs = [last.run];
  for (const draw of new Set([undefined, seed])) {
    if (last.failure) break;
    const cases = casesIn(name, exercise!.drawnCases(draw));
    if (cases.length === 0) continue;
    last = await bench.attempt((run) => affordable(cases, run));
    runs.push(last.run);
  }
  return { name, runs, last };
}

/** Tries each part of an answer, until its first failure. */
export async function tryParts(bench: Bench): Promise<PartTried[]> {
  const named = bench.entry.exercise!.smallCases().map(partOf);
  const names = new Map(named.map((name) => [name[0], name]));
  const tried: PartTried[] = [];
  for (const name of names.values()) {
    // What fails outside any case, as while the file loads, would fail again.
    const fatal = tried.find(({ last }) => last.failure && !last.failure.testCase);
    tried.push(fatal ? { ...fatal, name } : await tryPart(name, bench));
  }
  return tried;
}

/** Of an answer that is right so far: a remark if it is slow, or the attempt that shows it wrong. */
export async function tryGrowth(
  bench: Bench,
  tried: readonly PartTried[],
): Promise<{ remark?: string; wrong?: Attempt }> {
  if (tried.some(({ last }) => last.failure)) return {};
  const growth = bench.entry.exercise!.growth?.();
  if (growth === undefined) return {};
  const small = await bench.attempt(() => [growth.small]);
  if (small.failure) return { wrong: small };
  const large = await bench.attempt(() => [growth.large]);
  if (large.failure && !isEndless(large.failure.error)) return { wrong: large };
  const isSlow = large.failure || large.run.steps > growth.allowedRatio * small.run.steps;
  return isSlow ? { remark: say(...growth.remark) } : {};
}

/** The same failure on as small a case as can be found quickly. */
export async function shrunk(attempt: Attempt, bench: Bench): Promise<Attempt> {
  const original = attempt.failure?.testCase;
  if (!original?.smaller) return attempt;
  let stepsLeft = SHRINKING_STEPS;
  const nextAfter = async (failing: Case): Promise<Case | undefined> => {
    for (const candidate of failing.smaller?.() ?? []) {
      if (stepsLeft <= 0) return undefined;
      const { run, failure } = await bench.attempt(() => [candidate], SHRINKING_BUDGET);
      stepsLeft -= STEPS_PER_TRY + run.steps + run.meter.steps;
      if (failure?.testCase) return candidate;
    }
    return undefined;
  };
  let smallest = original;
  for (let next = await nextAfter(original); next; next = await nextAfter(next)) smallest = next;
  if (smallest === original) return attempt;
  // It may have failed only for want of steps.
  const confirmed = await bench.attempt(() => [smallest]);
  return confirmed.failure ? confirmed : attempt;
}
