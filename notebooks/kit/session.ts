/**
 * Runs the learner's functions for one picture, within a budget, and films them as they go.
 *
 * @module
 */
import { explained, unreadable } from "../../lib/course/check/check.ts";
import { LIBRARY, SHARED_CLASSES } from "../../lib/course/check/library.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { resolver } from "../../lib/course/check/resolve.ts";
import { Run } from "../../lib/course/check/run.ts";
import { HIDDEN, Recorder } from "../../lib/course/film/recorder.ts";
import type { Scene } from "../../lib/course/film/scene.ts";
import { sealedBodyOf } from "../../lib/course/sealed.ts";
import * as standard from "../../lib/course/std/std.ts";
import { say } from "../../lib/language.ts";
import type { Place } from "../../lib/runner/fault.ts";
import type { Budget } from "../../lib/runner/meter.ts";
import { type Exports, ImportError, Program } from "../../lib/runner/program.ts";
import { catchingRejections, snapshot } from "../../lib/runner/realm.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import { cells } from "./cell_history.ts";
import { Gathering } from "./gather.ts";
import { HOST } from "./host.ts";
import { freeNames, isCellFunction } from "./kernel_scope.ts";

/** Any function. */
export type Callable = (...parameters: never[]) => unknown;

/** Where a function that ran came from. */
export type Author = "cell" | "file" | "reference";

/** The code that runs for a function given to `mine`. */
export interface Choice {
  readonly author: Author;
  readonly code: Callable;
}

/** How a session went wrong. */
export interface Trouble {
  readonly error: unknown;
  readonly outcome: Outcome;
  /** Where the code was, if it had begun to run. */
  readonly place?: Place;
}

/** Enough to search every 3×3 board, which is the most that the notebooks suggest. */
const BUDGET: Budget = { steps: 30_000_000, bytes: 250_000_000 };

/** How many times a check's timeout a session gets: its budget takes longer to spend. */
const PATIENCE = 5;

const IDENTIFIER = /^[\p{L}_$][\p{L}\d_$]*$/u;
/** What a function with no name is called in a film. */
const DEFAULT_NAME = "search";

/** Thrown in place of running code that is older than what its cell now says. */
class Stale extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.message);
  }
}

/** Stops the session if one of `names` holds code that is older than what its cell now says. */
export function refuseStale(names: Iterable<string>): void {
  const stale = cells.whyStale(names);
  if (stale) throw new Stale(stale);
}

/** The text of a function, as it was written if that is known. */
export function textOf(written: Callable): string {
  return cells.origin(written)?.node.text ?? `${written}`;
}

/** One picture's worth of the learner's code: its functions share a sandbox, a budget and a film. */
export class Session {
  /** The session under way. */
  static current: Session | undefined;
  readonly sandbox = new Sandbox();
  readonly recorder = new Recorder(this.sandbox);
  /** Whose each function was, by name. */
  readonly authors = new Map<string, Author>();
  /** What each function last returned, by name. */
  readonly results = new Map<string, unknown>();
  /** The function that each name stood for. */
  readonly functions = new Map<string, Callable>();
  /** What runs for each function given to `mine`. */
  readonly choices = new Map<Callable, Choice>();
  /** The code that has been loaded, by its function or by the address of its file. */
  readonly #runs = new Map<Callable | string, Run>();

  /** Gives the film its first picture. */
  openFilm(scene: Scene | undefined): void {
    if (scene) this.recorder.show(scene);
    this.recorder.caption(say("at the start", "au départ"));
  }

  /** A function of a cell, compiled again to report to this session. */
  metered<F extends Callable>(written: F): F {
    const name = IDENTIFIER.test(written.name) ? written.name : DEFAULT_NAME;
    if (!this.#runs.has(written)) {
      const gathering = new Gathering({ [name]: written }, { isIsolated: false });
      refuseStale(gathering.names);
      this.#start(written, gathering.source, gathering.globals);
    }
    return this.#runs.get(written)!.get(name) as F;
  }

  /** The function `name` of a learner's file. */
  fromFile(name: string, source: Source, globals: Exports): Callable {
    if (!this.#runs.has(source.name)) this.#start(source.name, source, globals);
    return this.#runs.get(source.name)!.get(name) as Callable;
  }

  /** A reference answer. Its calls are filmed, and its code is not shown. */
  fromReference(answer: Callable): Callable {
    if (!this.#runs.has(answer)) {
      const source = new Source(String(sealedBodyOf(answer)), HIDDEN);
      this.#start(answer, source, { ...LIBRARY, ...standard });
    }
    return this.#runs.get(answer)!.get(answer.name) as Callable;
  }

  #start(key: Callable | string, source: Source, globals: Exports): void {
    const program = new Program(source, { traced: true }).load(resolver(HOST));
    const run = new Run({ program, globals, sandbox: this.sandbox });
    this.#runs.set(key, run);
    run.load();
  }

  /**
   * What `action` returns; or, if it throws or does not stop, why. Meanwhile, the cells' functions
   * that `callers` call are filmed too.
   */
  run<T>(action: () => T, callers: readonly Callable[] = []): { value: T } | Trouble {
    const { meter } = this.sandbox;
    const outer = Session.current;
    const restore = snapshot(SHARED_CLASSES);
    const replaced = new Map<string, unknown>();
    Session.current = this;
    meter.allow(BUDGET);
    // What an `async` function throws later is its check's business, and must not end the kernel.
    catchingRejections(() => {}, () => Promise.resolve());
    this.recorder.start();
    try {
      for (const caller of callers) this.#replaceCallees(caller, replaced);
      const value = cells.meter.under(meter, () => HOST.guard(action, PATIENCE));
      return { value };
    } catch (error) {
      return this.#trouble(error);
    } finally {
      this.recorder.stop();
      Session.current = outer;
      for (const [name, original] of replaced) Reflect.set(globalThis, name, original);
      restore();
      this.sandbox.close();
    }
  }

  /** Puts metered copies in place of the cells' functions that `caller` calls, for a while. */
  #replaceCallees(caller: Callable, replaced: Map<string, unknown>): void {
    const text = textOf(caller);
    for (const name of new Set(freeNames(text))) {
      if (replaced.has(name) || text.includes(`mine(${name})`)) continue;
      if (!isCellFunction(name)) continue;
      const value = Reflect.get(globalThis, name);
      const copy = this.metered(value);
      this.#runs.set(copy, this.#runs.get(value)!);
      replaced.set(name, value);
      Reflect.set(globalThis, name, copy);
    }
  }

  /** The run of the code that threw `error`; or an empty one, if that code is not the session's. */
  #runBehind(error: unknown): Run {
    const { sandbox } = this;
    const place = sandbox.meter.originOf(error) ?? sandbox.meter.place;
    const runs = [...this.#runs.values()];
    const run = runs.find(({ entry }) => entry.program.main.source === place?.node.source);
    return run ?? new Run({ program: new Program(new Source("", "cell")), sandbox });
  }

  #trouble(error: unknown): Trouble {
    if (error instanceof Stale) return { error, outcome: error.outcome };
    if (error instanceof ParseError || error instanceof ImportError) {
      return { error, outcome: unreadable(error, new Source("", "cell")) };
    }
    const run = this.#runBehind(error);
    const failure = run.failure(error);
    // No line of a reference answer is ever quoted.
    const isHidden = failure.place?.node.source.name === HIDDEN;
    const outcome = explained(run, isHidden ? { ...failure, place: undefined } : failure, HOST);
    return { error: failure.error, place: failure.place, outcome };
  }
}
