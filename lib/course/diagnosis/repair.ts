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
import { guessesAt, HABITS, type Proposal, rivalsOf } from "./rewrites/table.ts";
import type { Survey } from "./survey.ts";

/** The work after which each stage of the search is given up. In steps, from the start. */
const FOR_SINGLES = 850_000;
const FOR_RANKING = 1_000_000;
const FOR_PAIRS = 1_300_000;
/** What a copy that passes the small cases may spend on the drawn ones. */
const FOR_DRAWN = 60_000;
/** On the failing case, a copy gets a few times the steps that the answer took, within these bounds. */
const FEWEST_STEPS = 1000;
const MOST_STEPS = 30_000;
const STEPS_RATIO = 4;
/** What an answer that never ends is taken to need. Deep calls are slow to undo, so they get less. */
const LOOP_STEPS = 1000;
const RECURSION_STEPS = 250;
/** Guesses are ranked on about twice this many cases. */
const SAMPLE_SIZE = 5;
/** How many of the best guesses are tried with one another, and how many with every other guess. */
const PAIRED = 6;
const EXTENDED = 2;

/** Changes that are tried together. */
type Guess = readonly Proposal[];

/** A guess that is not enough, and how many cases of the sample it gains. */
interface Lead {
  readonly guess: Guess;
  readonly gain: number;
}

/** What tells one failure of a case from another. */
function symptomOf(failure: Failure | undefined): string {
  if (!failure) return "passed";
  const { error } = failure;
  if (ranOn(error)) return "endless";
  return error instanceof Mistake ? error.message + error.evidence : "thrown";
}

/** Whether a copy has failed. A function that is still blank is no fault of the change. */
function isWrong(failure: Failure | undefined): failure is Failure {
  return failure !== undefined && !(failure.error instanceof NotWritten);
}

function isTelling([first]: Guess): boolean {
  return first.row.isTelling ?? false;
}

/** With a whole value from the reference and one more change, almost any code can be made to work. */
function isBold([first]: Guess): boolean {
  return first.row.diagnosis === "wrong-value";
}

/** At most {@link SAMPLE_SIZE} cases, from first to last. */
function spread(cases: readonly Case[]): Case[] {
  const stride = Math.ceil(cases.length / SAMPLE_SIZE);
  return cases.filter((_, i) => i % stride === 0);
}

/** The search for a repair of one answer. */
export class Repair {
  /** How the answer fails the failing case when that is the first that it meets. */
  readonly symptom: string;
  /** The small cases. One that has refuted a change comes first, as it may well refute the next. */
  readonly #cases: Case[];
  readonly #steps: number;
  /** The guesses that were not enough: those that show promise, and those that fail otherwise. */
  readonly #hopeful: Guess[] = [];
  readonly #different: Guess[] = [];

  /** @param failing The case that the answer fails. It may be in none of the exercise's lists. */
  constructor(readonly experiments: Experiments, readonly survey: Survey, readonly failing: Case) {
    this.#cases = [...experiments.entry.exercise!.smallCases()];
    const watched = experiments.copy([survey.probes]);
    this.symptom = symptomOf(watched(failing, MOST_STEPS));
    const guessed = experiments.recursion > RECURSION_STEPS ? RECURSION_STEPS : LOOP_STEPS;
    const needed = this.symptom === "endless" ? guessed : experiments.lastSteps;
    this.#steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS_RATIO * needed));
  }

  /** The changes that are to blame, or none. `suspect` is code that other evidence points at. */
  find(suspect?: Node): Guess {
    const nodes = this.survey.reached(this.symptom === "endless");
    for (const row of HABITS.filter(({ fixes }) => !fixes)) {
      const node = nodes.find((one) => row.matches(one, this.survey));
      if (node) return [{ row, node, change: [] }];
    }
    const single = this.#single(guessesAt(nodes, this.survey, suspect));
    if (single) return single;
    // Any change that stops a runaway seems to help, and two such prove little.
    if (this.symptom === "endless" && !this.#hopeful.some(isTelling)) return [];
    const leads = this.#ranked();
    return this.#pair(leads) ?? this.#extended(leads) ?? this.#partial(leads) ?? [];
  }

  /** The first case that a copy fails, of the small ones and then of some drawn ones. */
  refutation(trial: Trial, cases: readonly Case[] = this.#cases): Case | undefined {
    const small = cases.find((one) => isWrong(trial(one)));
    if (small) {
      this.#cases.splice(this.#cases.indexOf(small), 1);
      this.#cases.unshift(small);
      return small;
    }
    const limit = this.experiments.spent + FOR_DRAWN;
    const parts = new Set(cases.map((one) => partOf(one)[0]));
    const all = this.experiments.entry.exercise!.drawnCases();
    for (const drawn of new Set([...spread(all), ...all])) {
      if (this.experiments.spent > limit) break;
      if (!parts.has(partOf(drawn)[0])) continue;
      const failure = trial(drawn);
      // On a large case, a right answer may be merely slow.
      if (isWrong(failure) && !ranOn(failure.error)) return drawn;
    }
    return undefined;
  }

  #copy(guess: Guess): Trial {
    return this.experiments.copy(guess.map(({ change }) => change));
  }

  #isEnough(guess: Guess, first = this.failing, steps = this.#steps): boolean {
    const trial = this.#copy(guess);
    return !trial(first, steps) && !trial(this.failing) && !this.refutation(trial);
  }

  /** A guess that is enough, without the changes that can be left out. */
  #trimmed(guess: Guess): Guess {
    let kept = guess;
    for (const proposal of guess) {
      const others = kept.filter((other) => other !== proposal);
      if (others.length > 0 && this.#isEnough(others)) kept = others;
    }
    return kept;
  }

  /** One guess that is enough. Those that only make a difference are kept for later. */
  #single(guesses: Iterable<Guess>): Guess | undefined {
    let fallback: Guess | undefined;
    let isRival: ((node: Node) => boolean) | undefined;
    for (const guess of guesses) {
      // A habit that makes a difference is likely to be one of two faults.
      const limit = this.#hopeful.some(isTelling) ? FOR_SINGLES / 2 : FOR_SINGLES;
      if (this.experiments.spent > (fallback ? FOR_PAIRS : limit)) break;
      if (isRival && !isRival(guess[0].node)) continue;
      const trial = this.#copy(guess);
      const symptom = symptomOf(trial(this.failing, this.#steps));
      if (symptom === "passed" && !this.refutation(trial)) {
        const rivals = rivalsOf(guess[0], this.survey);
        if (!rivals) return this.#trimmed(guess);
        fallback = guess;
        isRival = rivals;
      }
      if (symptom === this.symptom || isBold(guess)) continue;
      if (symptom === "passed" || isTelling(guess)) this.#hopeful.push(guess);
      else if (symptom !== "endless" && symptom !== "thrown") this.#different.push(guess);
    }
    return fallback && this.#trimmed(fallback);
  }

  /** The guesses that spoil no case of a sample, the most promising first. */
  #ranked(): Lead[] {
    const small = this.experiments.entry.exercise!.smallCases();
    const part = casesIn(partOf(this.failing), small);
    const sample = new Set([this.failing, ...spread(part), ...spread(small.toReversed())]);
    const steps = STEPS_RATIO * this.#steps;
    const original = this.#copy([]);
    const failed = [...sample].filter((one) => original(one, steps));
    const passed = [...sample].filter((one) => !failed.includes(one)).reverse();
    const leads: Lead[] = [];
    for (const guess of [...this.#hopeful, ...this.#different]) {
      if (this.experiments.spent > FOR_RANKING) break;
      const trial = this.#copy(guess);
      if (passed.some((one) => trial(one, steps))) continue;
      const gained = failed.filter((one) => !trial(one, steps));
      leads.push({ guess, gain: gained.length });
    }
    const worth = ({ guess, gain }: Lead): number => isTelling(guess) ? gain + SAMPLE_SIZE : gain;
    return leads.sort((a, b) => worth(b) - worth(a));
  }

  /** Two of the best leads that are enough together. */
  #pair(leads: readonly Lead[]): Guess | undefined {
    for (const [i, first] of leads.slice(0, PAIRED).entries()) {
      for (const second of leads.slice(i + 1, PAIRED)) {
        if (this.experiments.spent > FOR_PAIRS) return undefined;
        const both = [...first.guess, ...second.guess];
        if (this.#isEnough(both)) return this.#trimmed(both);
      }
    }
    return undefined;
  }

  /** A lead that helps, with one more guess for the case that the answer then fails. */
  #extended(leads: readonly Lead[]): Guess | undefined {
    const helpful = leads.filter(({ guess, gain }) => gain > 0 || isTelling(guess));
    for (const { guess: first } of helpful.slice(0, EXTENDED)) {
      const trial = this.#copy(first);
      const next = trial(this.failing) ? this.failing : this.refutation(trial);
      if (!next) return first;
      const needed = Math.min(MOST_STEPS, STEPS_RATIO * this.experiments.lastSteps);
      const steps = Math.max(this.#steps, needed);
      this.survey.forgetVisits();
      const changes = first.map(({ change }) => change);
      const watched = this.experiments.copy([...changes, this.survey.probes]);
      watched(next, steps);
      const nodes = this.survey.reached().filter((node) => first.every((one) => one.node !== node));
      for (const second of guessesAt(nodes, this.survey)) {
        if (this.experiments.spent > FOR_PAIRS) return undefined;
        if (isBold(second) && !isTelling(first)) continue;
        const both = [...first, ...second];
        if (this.#isEnough(both, next, steps)) return this.#trimmed(both);
      }
    }
    return undefined;
  }

  /** A change that leaves the answer wrong, but is a habit that helps, or puts a whole part right. */
  #partial(leads: readonly Lead[]): Guess | undefined {
    const part = casesIn(partOf(this.failing), this.#cases);
    const steps = STEPS_RATIO * this.#steps;
    for (const { guess, gain } of leads.slice(0, EXTENDED)) {
      const trial = this.#copy(guess);
      if (gain === 0 || trial(this.failing, steps)) continue;
      const isSure = isTelling(guess) || (guess.length === 1 && !this.refutation(trial, part));
      if (!isSure) continue;
      const stillFailed = this.#cases.filter((one) => trial(one, steps));
      const original = this.#copy([]);
      if (stillFailed.every((one) => original(one, steps))) return guess.slice(0, 1);
    }
    return undefined;
  }
}
