import { explained, unreadable } from "../../lib/course/check/check.ts";
import { blank, type Outcome } from "../../lib/course/check/outcome.ts";
import { SHARED_CLASSES } from "../../lib/course/check/library.ts";
import { CASE_BUDGET, Run } from "../../lib/course/check/run.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { Program } from "../../lib/runner/program.ts";
import { snapshot } from "../../lib/runner/realm.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { cells } from "./cells.ts";
import { staleness } from "./check.ts";
import { freeNames, Gathering } from "./gather.ts";

/** Any function. */
export type Callable = (...parameters: never[]) => unknown;

/** Thrown in place of running code that is older than what its cell now says. */
class Stale extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.message);
  }
}

/** One picture's worth of the learner's code: its functions share a sandbox and a budget. */
export class Session {
  /** The session under way. */
  static current: Session | undefined;
  readonly sandbox = new Sandbox();
  /** Whose each function was, by name. */
  readonly authors = new Map<string, "learner" | "reference">();
  readonly #runs = new Map<Callable, Run>();

  /** The learner's function, recompiled to report to this session. */
  metered<F extends Callable>(own: F): F {
    const name = /^[\p{L}_$][\p{L}\d_$]*$/u.test(own.name) ? own.name : "anonymous";
    if (!this.#runs.has(own)) {
      const gathering = new Gathering({ [name]: own }, false);
      const stale = staleness(gathering.names);
      if (stale) throw new Stale(stale);
      const { source, globals } = gathering;
      const run = new Run({ program: new Program(source), globals, sandbox: this.sandbox });
      this.#runs.set(own, run);
      run.load();
    }
    return this.#runs.get(own)!.get(name) as F;
  }

  /** What `action` returns; or, if it throws or does not stop, why. */
  run<T>(action: () => T, callers: readonly Callable[] = []): { value: T } | { outcome: Outcome } {
    const { meter } = this.sandbox;
    const outer = Session.current;
    const restore = snapshot(SHARED_CLASSES);
    const replaced = new Map<string, unknown>();
    Session.current = this;
    meter.allow(CASE_BUDGET);
    try {
      for (const caller of callers) this.#replaceCallees(caller, replaced);
      return { value: cells.meter.under(meter, () => HOST.guard(action)) };
    } catch (error) {
      return { outcome: this.#explain(error) };
    } finally {
      Session.current = outer;
      Object.assign(globalThis, Object.fromEntries(replaced));
      restore();
      this.sandbox.close();
    }
  }

  /** Puts metered copies in place of the cells' functions that `caller` names, for a while. */
  #replaceCallees(caller: Callable, replaced: Map<string, unknown>): void {
    const text = cells.origin(caller)?.node.text ?? `${caller}`;
    for (const name of new Set(freeNames(text))) {
      const { value, configurable } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
      if (typeof value !== "function" || configurable || replaced.has(name)) continue;
      const copy = this.metered(value);
      this.#runs.set(copy, this.#runs.get(value)!);
      replaced.set(name, value);
      Reflect.set(globalThis, name, copy);
    }
  }

  #explain(error: unknown): Outcome {
    if (error instanceof Stale) return error.outcome;
    if (error instanceof NotWritten) return blank();
    if (error instanceof ParseError) return unreadable(error, error.source);
    const { meter } = this.sandbox;
    const source = (meter.originOf(error) ?? meter.place)?.node.source;
    const run =
      [...this.#runs.values()].find(({ entry }) => entry.program.main.source === source) ??
        new Run({ program: new Program(new Source("", "cell")), sandbox: this.sandbox });
    return explained(run, run.failure(error), HOST);
  }
}
