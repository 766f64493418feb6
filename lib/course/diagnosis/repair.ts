/**
 * Looks for one change from the table of rewrites, or two, that make a wrong answer right. A guess
 * about a mistake is a change that would put it right, and is believed only if the change does.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import type { Failure } from "../check/run.ts";
import { casesIn, partOf } from "../check/stages.ts";
import { type Case, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { type Experiments, ranOn, type Trial } from "./experiments.ts";
import { MUTATIONS } from "./rewrites/mutations.ts";
import { HABITS, type Proposal, proposalsOf, TABLE } from "./rewrites/table.ts";
import type { Survey } from "./survey.ts";

/** The work after which single changes are given up, then pairs. In steps. */
const FOR_SINGLES = 850_000;
const FOR_ALL = 1_300_000;
/** On the failing case, a copy gets a few times the steps that the answer took, within these bounds. */
const FEWEST_STEPS = 1000;
const MOST_STEPS = 30_000;
const STEPS_RATIO = 4;
/** What an answer that never ends is taken to need. Deep calls are slow to undo, so they get less. */
const LOOP_STEPS = 2000;
const RECURSION_STEPS = 250;
/** What a copy that passes the small cases may spend on the drawn ones. */
const FOR_DRAWN = 60_000;
/** Changes are ranked on this many of the cases that the answer fails, and as many that it passes. */
const SAMPLE_SIZE = 5;
/** How many changes are ranked although they only make the failing case fail otherwise. */
const DIFFERENT_RANKED = 30;
/** How many of the best changes are tried with one another, and how many with every other change. */
const PAIRED = 6;
const EXTENDED = 2;

/** A change that makes a difference, and how many cases of the sample it gains. */
interface Lead {
  readonly proposals: readonly Proposal[];
  readonly gain: number;
}

/** What tells one failure of a case from another. */
function symptomOf({ error }: Failure): string {
  if (ranOn(error)) return "endless";
  return error instanceof Mistake ? error.message + error.evidence : "thrown";
}

/** At most {@link SAMPLE_SIZE} cases, from first to last. */
function spread(cases: readonly Case[]): Case[] {
  const stride = Math.ceil(cases.length / SAMPLE_SIZE);
  return cases.filter((_, i) => i % stride === 0);
}

/** The search for a repair of one answer. */
export class Repair {
  /** The small cases. One that has refuted a change comes first, as it may well refute the next. */
  readonly #cases: Case[];
  readonly #nodes: readonly Node[];
  readonly #symptom: string | undefined;
  readonly #steps: number;
  /** The changes that were not enough: those that show promise, and those that only fail otherwise. */
  readonly #hopeful: Proposal[][] = [];
  readonly #different: Proposal[][] = [];

  /** @param failing The case that the answer fails. It may be in none of the exercise's lists. */
  constructor(readonly experiments: Experiments, readonly survey: Survey, readonly failing: Case) {
    this.#cases = [...experiments.entry.exercise!.smallCases()];
    const failure = experiments.copy([survey.probes])(failing, MOST_STEPS);
    this.#symptom = failure && symptomOf(failure);
    // Code that never ends may have its fault in a line that it does not get to.
    const unreached = this.#symptom === "endless"
      ? survey.nodes.filter((node) => node.owner())
      : [];
    this.#nodes = [...new Set([...survey.reached(), ...unreached])];
    const guessed = experiments.recursion > RECURSION_STEPS ? RECURSION_STEPS : LOOP_STEPS;
    const needed = this.#symptom === "endless" ? guessed : experiments.lastSteps;
    this.#steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_RATIO * needed));
  }

  /** Whether the answer passes the failing case when that is the first that it meets. */
  get passesAfresh(): boolean {
    return this.#symptom === undefined;
  }

  /** The changes that are to blame, or none. */
  find(): readonly Proposal[] {
    for (const row of HABITS.filter(({ fixes }) => !fixes)) {
      const node = this.#nodes.find((one) => row.matches(one, this.survey));
      if (node) return [{ row, node, change: [] }];
    }
    const single = this.#single();
    if (single) return single;
    const leads = this.#ranked();
    return this.#pair(leads) ?? this.#partial(leads) ?? [];
  }

  /** The first case that a copy fails, of the small ones and then of some drawn ones. */
  refutation(trial: Trial, cases: readonly Case[] = this.#cases): Case | undefined {
    // A function that is still blank is no fault of the change.
    const isWrong = (failure: Failure | undefined): boolean =>
      !!failure && !(failure.error instanceof NotWritten);
    const small = cases.find((one) => isWrong(trial(one)));
    if (small) {
      this.#cases.unshift(...this.#cases.splice(this.#cases.indexOf(small), 1));
      return small;
    }
    const limit = this.experiments.spent + FOR_DRAWN;
    const parts = new Set(cases.map((one) => partOf(one)[0]));
    const all = this.experiments.entry.exercise!.drawnCases();
    for (const drawn of new Set([...spread(all), ...all])) {
      if (this.experiments.spent > limit) break;
      const failure = parts.has(partOf(drawn)[0]) ? trial(drawn) : undefined;
      // On a large case, a right answer may be merely slow.
      if (isWrong(failure) && !ranOn(failure!.error)) return drawn;
    }
    return undefined;
  }

  #copy(proposals: readonly Proposal[]): Trial {
    return this.experiments.copy(proposals.map(({ change }) => change));
  }

  #isRight(proposals: readonly Proposal[], first = this.failing, steps = this.#steps): boolean {
    const trial = this.#copy(proposals);
    return !trial(first, steps) && !trial(this.failing) && !this.refutation(trial);
  }

  /** Tries some changes together, and keeps them for later if they only make a difference. */
  #screen(proposals: Proposal[]): boolean {
    const trial = this.#copy(proposals);
    const failure = trial(this.failing, this.#steps);
    if (!failure && !this.refutation(trial)) return true;
    const symptom = failure && symptomOf(failure);
    const isWorse = symptom === "endless" || symptom === "thrown";
    const isTelling = proposals[0].row.isTelling;
    if (symptom === this.#symptom) return false;
    if (isTelling || !failure) this.#hopeful.push(proposals);
    else if (!isWorse) this.#different.push(proposals);
    return false;
  }

  /** One change that is enough; or one habit, put right wherever it is needed. */
  #single(): Proposal[] | undefined {
    for (const row of TABLE) {
      const proposals = proposalsOf(row, this.#nodes, this.survey);
      for (const proposal of proposals) {
        // A habit that makes a difference is likely to be one of two faults.
        const isHabitSeen = this.#hopeful[0]?.[0].row.isTelling;
        if (this.experiments.spent > (isHabitSeen ? FOR_SINGLES / 2 : FOR_SINGLES)) {
          return undefined;
        }
        if (this.#screen([proposal])) return [proposal];
      }
      const isRepeatable = HABITS.includes(row) || row === MUTATIONS[0];
      if (!isRepeatable || proposals.length === 0) continue;
      const isAlike = (node: Node): boolean =>
        node.word === proposals[0].node.word || HABITS.includes(row);
      const all = proposalsOf(row, this.survey.nodes.filter(isAlike), this.survey);
      const everywhere = all.filter(({ node }, i) => node !== all[i - 1]?.node);
      if (everywhere.length > 1 && this.#screen(everywhere)) return this.#needed(everywhere);
    }
    return undefined;
  }

  /** Changes that are enough, without those that can be left out. */
  #needed(proposals: Proposal[]): Proposal[] {
    let kept = proposals;
    for (const proposal of proposals) {
      const others = kept.filter((other) => other !== proposal);
      if (others.length > 0 && this.#isRight(others)) kept = others;
    }
    return kept;
  }

  /** The hopeful changes that spoil no case of a sample, those that gain the most first. */
  #ranked(): Lead[] {
    const original = this.#copy([]);
    const small = this.experiments.entry.exercise!.smallCases();
    const steps = STEPS_RATIO * this.#steps;
    const sample = [...spread(casesIn(partOf(this.failing), small)), ...spread(small.toReversed())];
    const failed = new Set([this.failing, ...sample.filter((one) => original(one, steps))]);
    const passed = sample.filter((one) => !failed.has(one)).reverse();
    const leads: Lead[] = [];
    for (const proposals of [...this.#hopeful, ...this.#different.slice(0, DIFFERENT_RANKED)]) {
      if (this.experiments.spent > (FOR_SINGLES + FOR_ALL) / 2) break;
      const trial = this.#copy(proposals);
      if (passed.some((one) => trial(one, steps))) continue;
      leads.push({ proposals, gain: [...failed].filter((one) => !trial(one, steps)).length });
    }
    const worth = ({ proposals, gain }: Lead): number =>
      gain + (proposals[0].row.isTelling ? SAMPLE_SIZE : 0);
    return leads.sort((a, b) => worth(b) - worth(a));
  }

  /** Two changes that are enough together. */
  #pair(leads: readonly Lead[]): Proposal[] | undefined {
    const best = leads.slice(0, PAIRED).map(({ proposals }) => proposals);
    const pairs = best.flatMap((first, i) =>
      best.slice(i + 1).map((second) => [...first, ...second])
    );
    const found = pairs.find((pair) => this.experiments.spent < FOR_ALL && this.#isRight(pair));
    if (found) return found.length > 2 ? this.#needed(found) : found;
    const helpful = leads.filter(({ proposals, gain }) => gain > 0 || proposals[0].row.isTelling);
    for (const { proposals: first } of helpful.slice(0, EXTENDED)) {
      const trial = this.#copy(first);
      const next = trial(this.failing) ? this.failing : this.refutation(trial)!;
      const steps = Math.max(
        this.#steps,
        Math.min(MOST_STEPS, STEPS_RATIO * this.experiments.lastSteps),
      );
      this.survey.forgetVisits();
      this.experiments.copy([...first.map(({ change }) => change), this.survey.probes])(
        next,
        steps,
      );
      const nodes = this.survey.reached().filter((node) => first.every((one) => one.node !== node));
      for (const row of TABLE) {
        for (const second of proposalsOf(row, nodes, this.survey)) {
          if (this.experiments.spent > FOR_ALL) return undefined;
          const both = [...first, second];
          if (this.#isRight(both, next, steps)) return this.#needed(both);
        }
      }
    }
    return undefined;
  }

  /** A change that leaves the answer wrong, but is a habit that helps, or puts a whole part right. */
  #partial(leads: readonly Lead[]): readonly Proposal[] | undefined {
    const part = casesIn(partOf(this.failing), this.#cases);
    const isBelieved = ({ proposals, gain }: Lead): boolean => {
      if (gain === 0 || (proposals.length > 1 && !proposals[0].row.isTelling)) return false;
      const trial = this.#copy(proposals);
      if (trial(this.failing, STEPS_RATIO * this.#steps)) return false;
      const isSure = proposals[0].row.isTelling || !this.refutation(trial, part);
      if (!isSure) return false;
      const failed = this.#cases.filter((one) => trial(one, STEPS_RATIO * this.#steps));
      const original = this.#copy([]);
      return failed.every((one) => original(one, STEPS_RATIO * this.#steps));
    };
    return leads.slice(0, EXTENDED).find(isBelieved)?.proposals.slice(0, 1);
  }
}
