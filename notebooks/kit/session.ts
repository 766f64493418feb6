import { explained, unreadable } from "../../lib/course/check/check.ts";
import { LIBRARY, SHARED_CLASSES } from "../../lib/course/check/library.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { localResolver } from "../../lib/course/check/resolve.ts";
import { Run } from "../../lib/course/check/run.ts";
import { HIDDEN, Recorder } from "../../lib/course/film/recorder.ts";
import * as standard from "../../lib/course/testing/offline.ts";
import type { Place } from "../../lib/runner/fault.ts";
import type { Budget } from "../../lib/runner/meter.ts";
import { type Exports, ImportError, Program } from "../../lib/runner/program.ts";
import { catchingRejections, snapshot } from "../../lib/runner/realm.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "./host.ts";
import { cells } from "./cells.ts";
import { staleness } from "./check.ts";
import { freeNames, Gathering } from "./gather.ts";

/** Any function. */
export type Callable = (...parameters: never[]) => unknown;

/** Where a function that ran came from. */
export type Author = "cell" | "file" | "reference";

/** How a session went wrong. */
export interface Trouble {
  readonly error: unknown;
  readonly outcome: Outcome;
  /** Where the code was, if it had begun to run. */
  readonly place?: Place;
}

/** Enough to search every 3×3 board, which is the most that the notebooks suggest. */
const BUDGET: Budget = { steps: 30_000_000, bytes: 250_000_000 };

/** That budget takes several times as long to spend as a check's. */
const PATIENCE = 5;

/** Thrown in place of running code that is older than what its cell now says. */
class Stale extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.message);
  }
}

/** Stops the session if one of `names` holds code that is older than what its cell now says. */
export function refuseStale(names: Iterable<string>): void {
  const stale = staleness(names);
  if (stale) throw new Stale(stale);
}

/** The text of a function, as it was written if that is known. */
export function textOf(own: Callable): string {
  return cells.origin(own)?.node.text ?? `${own}`;
}

/** One picture's worth of the learner's code: its functions share a sandbox, a budget and a film. */
export class Session {
  /** The session under way. */
  static current: Session | undefined;
  readonly sandbox = new Sandbox();
  readonly recorder = new Recorder(this.sandbox);
  /** Whose each function was, and what it last returned, by name. */
  readonly authors = new Map<string, Author>();
  readonly results = new Map<string, unknown>();
  /** The function that each name stood for. */
  readonly functions = new Map<string, Callable>();
  /** What runs for each function given to `mine`. */
  readonly chosen = new Map<Callable, [Author, Callable]>();
  readonly #runs = new Map<unknown, Run>();

  /** A function of a cell, compiled again to report to this session. */
  metered<F extends Callable>(own: F): F {
    const name = /^[\p{L}_$][\p{L}\d_$]*$/u.test(own.name) ? own.name : "search";
    if (!this.#runs.has(own)) {
      const gathering = new Gathering({ [name]: own }, false);
      refuseStale(gathering.names);
      this.#start(own, gathering.source, gathering.globals);
    }
    return this.#runs.get(own)!.get(name) as F;
  }

  /** The function `name` of a learner's file. */
  fromFile(name: string, source: Source): Callable {
    if (!this.#runs.has(source.name)) this.#start(source.name, source, {});
    return this.#runs.get(source.name)!.get(name) as Callable;
  }

  /** A reference answer. Its calls are filmed, and its code is not shown. */
  fromReference(answer: Callable): Callable {
    const globals = { ...LIBRARY, ...standard };
    if (!this.#runs.has(answer)) this.#start(answer, new Source(String(answer), HIDDEN), globals);
    return this.#runs.get(answer)!.get(answer.name) as Callable;
  }

  #start(key: unknown, source: Source, globals: Exports): void {
    const program = new Program(source, { traced: true }).loadNow(localResolver(HOST));
    const run = new Run({ program, globals, sandbox: this.sandbox });
    this.#runs.set(key, run);
    run.load();
  }

  /** What `action` returns; or, if it throws or does not stop, why. */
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
      return { value: cells.meter.under(meter, () => HOST.guard(action, PATIENCE)) };
    } catch (error) {
      return this.#trouble(error);
    } finally {
      this.recorder.stop();
      Session.current = outer;
      Object.assign(globalThis, Object.fromEntries(replaced));
      restore();
      this.sandbox.close();
    }
  }

  /** Puts metered copies in place of the cells' functions that `caller` calls, for a while. */
  #replaceCallees(caller: Callable, replaced: Map<string, unknown>): void {
    const text = textOf(caller);
    const names = [...new Set(freeNames(text))].filter((name) => !text.includes(`mine(${name})`));
    for (const name of names) {
      const { value, configurable } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
      if (typeof value !== "function" || configurable || replaced.has(name)) continue;
      const copy = this.metered(value);
      this.#runs.set(copy, this.#runs.get(value)!);
      replaced.set(name, value);
      Reflect.set(globalThis, name, copy);
    }
  }

  #trouble(error: unknown): Trouble {
    if (error instanceof Stale) return { error, outcome: error.outcome };
    if (error instanceof ParseError || error instanceof ImportError) {
      return { error, outcome: unreadable(error, new Source("", "cell")) };
    }
    const { meter } = this.sandbox;
    const source = (meter.originOf(error) ?? meter.place)?.node.source;
    const run =
      [...this.#runs.values()].find(({ entry }) => entry.program.main.source === source) ??
        new Run({ program: new Program(new Source("", "cell")), sandbox: this.sandbox });
    const failure = run.failure(error);
    const place = failure.place?.node.source.name === HIDDEN ? undefined : failure.place;
    return {
      error: failure.error,
      place: failure.place,
      outcome: explained(run, { ...failure, place }, HOST),
    };
  }
}
