/**
 * Runs an answer on its cases: the budgets, and what it may borrow from the library.
 *
 * @module
 */
import type { Place } from "../../runner/fault.ts";
import { Instance, type Surroundings } from "../../runner/instance.ts";
import type { Budget, Meter } from "../../runner/meter.ts";
import type { Exports, Program } from "../../runner/program.ts";
import { Sandbox } from "../../runner/sandbox.ts";
import { type Answer, type Case, type Exercise, Mistake } from "../exercise.ts";
import { takeBreach } from "../trade.ts";
import { engineCalls, isForbidden, isReference, LIBRARY } from "./library.ts";
import { SANDBOXED } from "./resolve.ts";

/** What one case may use. The reference answers need less than a twentieth of it. */
export const CASE_BUDGET: Budget = { steps: 5_000_000, bytes: 160_000_000 };
/** What all the cases of an exercise may use together. */
const CHECK_BUDGET: Budget = { steps: 30_000_000, bytes: 320_000_000 };

/** An answer's code, and what it runs with. */
export interface Entry {
  /** The exercise that it answers. With none, the whole library is lent to it. */
  readonly exercise?: Exercise;
  readonly program: Program;
  /** The seed of the exercise's unseen cases, if it is tried on any. */
  readonly seed?: string;
  /** Names that the code sees without importing them. */
  readonly globals?: Exports;
  /** A sandbox to share with other runs, whose calls then make one stack. */
  readonly sandbox?: Sandbox;
  /** Wraps each call that a case makes to the answer: it must run `call`, and return its result. */
  around?(parameters: readonly unknown[], call: () => unknown): unknown;
}

/** The first thing that went wrong in a run. */
export interface Failure {
  readonly error: unknown;
  /** The case, unless it happened while the file loaded or after the last case. */
  readonly testCase?: Case;
  /** Where the code threw, if it did. */
  readonly place?: Place;
  /** The first rule of the trade that the code broke in that case. */
  readonly breach?: Mistake;
}

/** Thrown when a function that should give its result gives a promise. */
export class Promised extends Error {
  constructor(readonly functionName: string) {
    super(`${functionName} returned a promise`);
  }
}

type Callable = (...parameters: unknown[]) => unknown;

/** Whether `value` is what `import * as` gives. */
function isModule(value: unknown): value is Exports {
  return Object.prototype.toString.call(value) === "[object Module]";
}

function missingFunction(name: string): Mistake {
  return new Mistake("missing-function", [
    `There is no function ${name}. Keep the name that the exercise gave it, outside any other function.`,
    `La fonction ${name} est introuvable. Gardez le nom donné par l’exercice, hors de toute autre fonction.`,
  ]);
}

/** One run of an answer, with variables of its own, in a sandbox of its own. */
export class Run {
  readonly sandbox: Sandbox;
  readonly meter: Meter;
  /** What the first cases that print have printed. */
  readonly printed: { lines: string[]; count: number }[] = [];
  /** The steps of all the cases so far. */
  steps = 0;
  /** How many cases it has passed. */
  passedCount = 0;
  /** Whether the cases are over, and only promises and timers still run. */
  isLate = false;
  #bytes = 0;
  #isLoading = true;
  #instance: Instance;
  readonly #surroundings: Surroundings;
  #library: Exports | undefined;

  /** Throws an `ImportError` or a `ParseError`. */
  constructor(readonly entry: Entry, public budget = CASE_BUDGET) {
    this.sandbox = entry.sandbox ?? new Sandbox();
    this.meter = this.sandbox.meter;
    const globals = { ...this.sandbox.globals, ...this.#lend(entry.globals ?? {}) };
    const lend = (exports: Exports): Exports => this.#imported(exports);
    this.#surroundings = { meter: this.meter, globals, lend };
    this.#instance = new Instance(entry.program, this.#surroundings);
  }

  /** Starts again with another program, which is far quicker than a new run. Load it next. */
  restart(program: Program): void {
    this.steps = 0;
    this.#bytes = 0;
    this.#isLoading = true;
    this.#instance = new Instance(program, this.#surroundings);
  }

  /** Runs the top level. It gives a promise only if that awaits. */
  load(): Promise<void> | undefined {
    if (!this.entry.sandbox) this.#renewBudget();
    return this.#instance.run();
  }

  /** Runs the top level, for a program whose functions are then called from outside any case. */
  async start(): Promise<void> {
    await this.load();
    this.#isLoading = false;
  }

  /** What the code has under `name`. */
  get(name: string): unknown {
    return this.#instance.get(name);
  }

  /** Runs cases until one fails. */
  try(cases: Iterable<Case>): Failure | undefined {
    if (this.#isLoading) this.meter.recursion = 0;
    this.#isLoading = false;
    let current: Case | undefined;
    try {
      const answer = this.#answer();
      this.#keepOutput();
      for (const testCase of cases) {
        current = testCase;
        this.#renewBudget();
        testCase.run(answer, this.meter);
        if (this.meter.fault) throw this.meter.fault;
        this.passedCount++;
        this.#keepOutput();
        takeBreach(this.meter);
      }
      this.#renewBudget();
      return undefined;
    } catch (error) {
      return { ...this.failure(error, current), breach: takeBreach(this.meter) };
    }
  }

  /** The failure that `thrown` stands for. Code that was stopped fails for that reason instead. */
  failure(thrown: unknown, testCase?: Case): Failure {
    if (thrown instanceof Mistake) {
      return { error: thrown, testCase, place: this.meter.originOf(thrown.cause ?? thrown) };
    }
    const error = this.meter.fault ?? thrown;
    if (error instanceof Promised) return { error, testCase, place: this.meter.originOf(error) };
    return { error, testCase, place: this.meter.originOf(error) ?? this.meter.place };
  }

  /** Gives the meter a case's budget, or what is left of the check's if that is less. */
  #renewBudget(): void {
    this.steps += this.meter.steps;
    this.#bytes += this.meter.bytes;
    this.meter.allow({
      steps: Math.min(this.budget.steps, CHECK_BUDGET.steps - this.steps),
      bytes: Math.min(this.budget.bytes, CHECK_BUDGET.bytes - this.#bytes),
    });
  }

  #keepOutput(): void {
    const { output } = this.sandbox;
    if (output.count > 0) this.printed.push({ lines: output.kept, count: output.count });
    output.clear();
  }

  /** The functions that the exercise asks for. */
  #answer(): Answer {
    const names = Object.keys(this.entry.exercise?.reference ?? {});
    return Object.fromEntries(names.map((name) => [name, this.#answerFunction(name)]));
  }

  #answerFunction(name: string): Callable {
    const written = this.get(name);
    return (...parameters) => {
      if (typeof written !== "function") throw missingFunction(name);
      const { around } = this.entry;
      const call = (): unknown => written(...parameters);
      const result = around ? around(parameters, call) : call();
      if (result instanceof Promise) throw new Promised(name);
      return result;
    };
  }

  /** What the code gets when it imports a trusted module. */
  #imported(exports: Exports): Exports {
    if (exports === LIBRARY) {
      this.#library ??= this.#lend(exports);
      return this.#library;
    }
    const name = Object.keys(SANDBOXED).find((key) => SANDBOXED[key] === exports);
    if (name === undefined) return exports;
    const shadow = this.sandbox.globals[name] as Exports;
    return new Proxy({}, {
      has: () => true,
      get: (_, key: string) => key === "default" ? shadow : shadow[key],
    });
  }

  /** The same names, where calling a function that is not for this answer stops it. */
  #lend(exports: Exports): Exports {
    const lent = Object.entries(exports).map(([name, value]) => {
      if (isModule(value)) return [name, this.#lend(value)];
      if (isForbidden(value, this.entry.exercise)) return [name, this.#guarded(value as Callable)];
      return [name, value];
    });
    return Object.fromEntries(lent);
  }

  /** A function or a class that stops the code when it is called. An engine may be, during loading. */
  #guarded(forbidden: Callable): Callable {
    const stopUnlessAllowed = (): void => {
      const isAllowed = this.#isLoading && !isReference(forbidden);
      if (!isAllowed) throw this.meter.close("library", forbidden.name);
      engineCalls.count++;
    };
    return new Proxy(forbidden, {
      apply(target, self, parameters): unknown {
        stopUnlessAllowed();
        return Reflect.apply(target, self, parameters);
      },
      construct(target, parameters): object {
        stopUnlessAllowed();
        return Reflect.construct(target, parameters);
      },
    });
  }
}
