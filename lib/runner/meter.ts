import { isWritten, type Node } from "../typescript/tree.ts";
import {
  BYTES_PER_STEP,
  deepSizeOf,
  HEADER_BYTES,
  sizeOf,
  sizeOfCopy,
  SLOT_BYTES,
  STEPS_PER_CATCH,
} from "./costs.ts";
import { type Cause, Fault, type Place } from "./fault.ts";
import { Frame, type Reader, type Site } from "./site.ts";

/** How much code may do. A step is a statement, a loop iteration, or a call. */
export interface Budget {
  readonly steps: number;
  readonly bytes: number;
}

/** Follows code as it runs. */
export interface Observer {
  /** `frame.at` is about to run. */
  line(frame: Frame): void;
  call(frame: Frame): void;
  return(frame: Frame, value: unknown): void;
  /** The code reads `object[key]`. */
  read?(object: unknown, key: unknown): void;
}

/** A field or an item that was read, and was not there. */
export interface Miss {
  readonly node: Node;
  readonly object: unknown;
  readonly key: unknown;
}

/** Going through a nested value takes about a step for each of its items. */
const BYTES_PER_DEEP_STEP = 16;

/** Kept from the start: the code that is measured may replace what `Math` holds. */
const { floor } = Math;

/** How many of the code's sets and maps are kept, for checks and films to look into. */
const MAX_COLLECTIONS = 16;

/**
 * What compiled code reports to. It counts steps and memory, stops the code when either runs out,
 * and knows where the code is. It never looks at a clock, so it stops at the same place every time.
 */
export class Meter {
  /** The steps taken since the budget was given. */
  steps = 0;
  /** The memory asked for since then. */
  bytes = 0;
  /** The most calls of one function that have been under way at once. A new budget keeps it. */
  recursion = 0;
  /** The call under way. */
  frame: Frame | undefined;
  /** Why the code was stopped, if it was. */
  fault: Fault | undefined;
  observer: Observer | undefined;
  /** For runs that give no verdict: when the budget is spent, says why to stop, or renews it. */
  review: (() => "steps" | "memory" | undefined) | undefined;
  /** The last access to a field of `null` or `undefined`. */
  nullAccess: Node | undefined;
  /** The last attempt to write into a string. */
  stringWrite: Node | undefined;
  /** The latest miss of each place that has had one, the most recent last. */
  readonly misses = new Map<Node, Miss>();
  /** What each method was last called on. */
  readonly receivers = new Map<Node, unknown>();
  /** The first sets and maps whose methods the code has called. */
  readonly collections = new Set<Set<unknown> | Map<unknown, unknown>>();
  /** The statement by which the first outermost call ended. */
  firstExit: Node | undefined;
  #budget: Budget = { steps: Infinity, bytes: Infinity };
  /** The last step that is allowed. Once the code is stopped, none is. */
  #lastStep = Infinity;
  /** The latest site to report. */
  #site: Site | undefined;
  /** What one of the code's own functions last returned. */
  #returned: unknown;
  /** The bytes counted for copies since the last array was built. */
  #copied = 0;
  /** Where each error was first thrown. */
  readonly #origins = new WeakMap<object, Place | undefined>();

  /** Starts counting again, with a new budget. */
  allow(budget: Budget): void {
    this.#budget = budget;
    this.#lastStep = budget.steps;
    this.steps = 0;
    this.bytes = 0;
    this.frame = undefined;
    this.fault = undefined;
    this.nullAccess = undefined;
    this.stringWrite = undefined;
    this.#site = undefined;
    this.firstExit = undefined;
    this.misses.clear();
    this.receivers.clear();
    this.collections.clear();
  }

  /** Where the code is, or last was. */
  get place(): Place | undefined {
    return this.#site && { node: this.#site.node, frame: this.frame };
  }

  /** Where `error` was thrown, if it came out of the code. */
  originOf(error: unknown): Place | undefined {
    if (error instanceof Fault) return error.place;
    return this.#origins.get(error as object);
  }

  /** Makes every later step throw, and returns what it will throw. The first cause is kept. */
  close(cause: Cause, detail?: string | number): Fault {
    this.fault ??= new Fault(cause, this.place, detail);
    this.#lastStep = -1;
    return this.fault;
  }

  /** Counts work done for the code. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.#lastStep) this.#exhausted("steps");
  }

  /** Counts memory that the code asks for. */
  allocate(bytes: number): void {
    if (bytes > this.#budget.bytes) throw this.close("allocation", bytes);
    this.bytes += bytes;
    if (this.bytes > this.#budget.bytes) this.#exhausted("memory");
  }

  #exhausted(cause: "steps" | "memory"): void {
    if (this.fault || !this.review) throw this.close(cause);
    const reason = this.review();
    if (reason !== undefined) throw this.close(reason);
    this.steps = 0;
    this.bytes = 0;
  }

  // The counters: see compile/statements.ts.

  /** A call starts. */
  enter(site: Site, read?: Reader): Frame {
    const frame = new Frame(site, this.frame);
    frame.read = read;
    if (frame.recursion > this.recursion) this.recursion = frame.recursion;
    this.frame = frame;
    this.#site = site;
    this.spend(1);
    this.observer?.call(frame);
    return frame;
  }

  /** A statement is about to run. */
  at(frame: Frame, site: Site, read?: Reader): void {
    site.turns = 0;
    this.#step(frame, site, read);
  }

  /** A loop starts a turn. */
  turn(frame: Frame, site: Site, read?: Reader): void {
    site.turns++;
    this.#step(frame, site, read);
  }

  /** The code is back at `site`, at no cost. */
  resume(frame: Frame, site: Site, read?: Reader): void {
    frame.at = site;
    frame.read = read;
    this.frame = frame;
    this.#site = site;
  }

  #step(frame: Frame, site: Site, read: Reader | undefined): void {
    this.resume(frame, site, read);
    this.spend(1);
    this.observer?.line(frame);
  }

  /** A call returns `value`. */
  leave<T>(frame: Frame, value: T): T {
    this.observer?.return(frame, value);
    this.#returned = value;
    if (frame.caller === undefined) this.firstExit ??= frame.at.node;
    return this.pause(frame, value);
  }

  /** A call is suspended and control returns to its caller, as at `yield` or `await`. */
  pause<T>(frame: Frame, value: T): T {
    this.frame = frame.caller;
    this.#site = frame.caller?.at ?? this.#site;
    return value;
  }

  /** An error goes out of a function, or of a `try` that does not catch it. */
  threw(error: unknown): unknown {
    const isNew = typeof error === "object" && error !== null && !this.#origins.has(error);
    if (isNew) this.#origins.set(error, this.place);
    return error;
  }

  /** A `catch` starts. */
  caught(): void {
    this.spend(STEPS_PER_CATCH);
  }

  // The probes: see compile/probes.ts.

  /** A field or an item of `object` is about to be used. */
  object<T>(site: Site, object: T): T {
    this.#site = site;
    if (object === null || object === undefined) this.nullAccess = site.node;
    if (typeof object === "string" && isWritten(site.node)) this.stringWrite = site.node;
    return object;
  }

  /** A method of `object` is about to be called. */
  receiver<T>(site: Site, object: T): T {
    this.receivers.set(site.node, object);
    const isCollection = object instanceof Set || object instanceof Map;
    if (isCollection && this.collections.size < MAX_COLLECTIONS) this.collections.add(object);
    return this.object(site, object);
  }

  /** Reads a field or an item. */
  read(site: Site, object: Record<string, unknown>, key: string): unknown {
    const value = this.object(site, object)[key];
    this.observer?.read?.(object, key);
    if (value === undefined) {
      const { node } = site;
      // Deleting it first moves it to the end.
      this.misses.delete(node);
      this.misses.set(node, { node, object, key });
    }
    return value;
  }

  /** A built-in is about to go through `object`. */
  scanned<T>(site: Site, object: T): T {
    const size = sizeOf(this.receiver(site, object));
    // Scanning asks for no memory, but a value larger than the whole budget stops the code.
    if (size > this.#budget.bytes) this.allocate(size);
    this.spend(floor(size / BYTES_PER_STEP));
    return object;
  }

  /** A built-in is about to go through `value` and all that it holds. */
  traversed<T>(site: Site, value: T): T {
    this.scanned(site, value);
    const limit = BYTES_PER_DEEP_STEP * (this.#budget.steps - this.steps);
    if (limit < Infinity) this.spend(floor(deepSizeOf(value, limit) / BYTES_PER_DEEP_STEP));
    return value;
  }

  /** `value` is about to be copied, by `...` or by a built-in. */
  copied<T>(site: Site, value: T): T {
    const bytes = sizeOfCopy(value);
    this.#copied += bytes;
    this.#fill(site, bytes);
    return value;
  }

  /** A call has given `value`. */
  made<T>(site: Site, value: T): T {
    // What the code's own function returns was counted when it was built.
    this.#fill(site, value === this.#returned ? 0 : sizeOf(value));
    return value;
  }

  /** An array or an object that is written out has been built. */
  built<T>(site: Site, literal: T): T {
    const written = site.node.children.length;
    // `copied` has counted what `...` spreads, except where it could not know the length ahead.
    const foreseen = written + floor(this.#copied / SLOT_BYTES);
    const isLonger = Array.isArray(literal) && literal.length > foreseen;
    const unforeseen = isLonger ? literal.length - foreseen : 0;
    this.#copied = 0;
    this.allocate(HEADER_BYTES + SLOT_BYTES * (written + unforeseen));
    if (isLonger) this.spend(unforeseen);
    return literal;
  }

  /** Joining strings copies nothing until the result is read, so only a huge one counts. */
  joined<T>(site: Site, sum: T): T {
    if (typeof sum !== "string") return sum;
    this.#site = site;
    const bytes = SLOT_BYTES * sum.length;
    const isHuge = bytes > this.#budget.bytes;
    this.allocate(isHuge ? bytes : HEADER_BYTES);
    return sum;
  }

  /** An array is about to be given a `length`. Again, only a huge one counts. */
  lengthened<T>(site: Site, length: T): T {
    const isHuge = typeof length === "number" && SLOT_BYTES * length > this.#budget.bytes;
    if (isHuge) this.#fill(site, SLOT_BYTES * length);
    return length;
  }

  /** Counts `bytes` of new memory, and the time to write them. */
  #fill(site: Site, bytes: number): void {
    this.#site = site;
    this.allocate(bytes);
    this.spend(floor(bytes / BYTES_PER_STEP));
  }
}
