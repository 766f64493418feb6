/**
 * Runs one answer again and again, each time afresh, and puts back whatever it has changed.
 *
 * @module
 */
import type { Budget } from "../../runner/meter.ts";
import { allowCodeFromText, catchingRejections, settle, snapshot } from "../../runner/realm.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type Host, wasStarved } from "./host.ts";
import { SHARED_CLASSES } from "./library.ts";
import { type Entry, type Failure, Promised, Run } from "./run.ts";

/** A run that has ended, and why it failed if it did. */
export interface Attempt {
  readonly run: Run;
  readonly failure: Failure | undefined;
}

/** The cases for a run. They may depend on how it is going. */
type CasesFor = (run: Run) => Iterable<Case>;

/** Where an answer is tried. */
export class Bench {
  #run: Run | undefined;
  readonly #restore = snapshot(SHARED_CLASSES);

  private constructor(readonly entry: Entry, readonly host: Host) {}

  /** Gives `work` a bench. Meanwhile, a promise that is rejected fails the run under way. */
  static async using<T>(entry: Entry, host: Host, work: (bench: Bench) => Promise<T>): Promise<T> {
    allowCodeFromText(false);
    const bench = new Bench(entry, host);
    const noteRejection = (reason: unknown): void => {
      bench.#run?.sandbox.uncaught.push(reason);
    };
    try {
      return await catchingRejections(noteRejection, () => work(bench));
    } finally {
      bench.#restore();
      allowCodeFromText(true);
    }
  }

  /** Loads the answer afresh, and runs cases until one fails. */
  async attempt(casesFor: CasesFor, budget?: Budget): Promise<Attempt> {
    for (;;) {
      const run = new Run(this.entry, budget);
      this.#run = run;
      const failure = await failureOf(run, casesFor, this.host);
      const changed = this.#restore();
      if (changed !== undefined) return { run, failure: { error: builtInChanged(changed) } };
      if (!wasStarved(failure?.error)) return { run, failure };
    }
  }
}

function builtInChanged(key: PropertyKey): Mistake {
  const name = String(key);
  return new Mistake("built-in-replaced", [
    `The code changes \`${name}\` in a built-in, which the check uses too. Write a function of your own instead.`,
    `Le code modifie \`${name}\` dans un objet prédéfini, qui sert aussi à la vérification. Écrivez plutôt votre propre fonction.`,
  ]);
}

/** Runs the file, then the cases, then whatever promises and timers they have left. */
async function failureOf(run: Run, casesFor: CasesFor, host: Host): Promise<Failure | undefined> {
  try {
    const loading = host.guard(() => run.load());
    if (loading) await expectLoaded(loading);
    const failure = host.guard(() => run.try(casesFor(run)));
    // An answer that gives a promise may yet throw or run away, which would say more.
    if (failure && !(failure.error instanceof Promised)) return failure;
    run.isLate = true;
    await settle();
    const lateErrors = [run.meter.fault, ...run.sandbox.uncaught];
    const first = lateErrors.find((error) => error !== undefined);
    return first === undefined ? failure : run.failure(first, failure?.testCase);
  } catch (error) {
    return run.failure(error);
  } finally {
    run.sandbox.close();
  }
}

/** Timers wait for no clock, so a top level that is still waiting after a moment waits for ever. */
async function expectLoaded(loading: Promise<void>): Promise<void> {
  const settled = settle();
  const finished = loading.then(() => true);
  // Whichever comes first, the timers of `settle` must have fired before the check goes on.
  const isDone = await Promise.race([finished, settled]).finally(() => settled);
  if (isDone) return;
  throw new Mistake("never-settles", [
    "The file awaits a promise that never settles, so its functions are never reached.",
    "Le fichier attend (await) une promesse qui n’aboutit jamais : ses fonctions restent hors d’atteinte.",
  ]);
}
