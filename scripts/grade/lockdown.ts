/**
 * Closes the ways from an answer to its check, and to the answers that its process checks later.
 *
 * **Idea.** An answer and its check share objects: the built-ins, the library, and the classes of
 * what a case hands over. All are frozen, with whatever they lead to. No text can become code, so
 * nothing runs outside the sandbox. The rest of the platform is too large to freeze: an answer that
 * uses it gets a process to itself.
 *
 * @module
 */
import { LIBRARY } from "../../lib/course/check/library.ts";
import { SANDBOXED } from "../../lib/course/check/resolve.ts";
import { experiment } from "../../lib/course/evidence.ts";
import { BadArgument, type Exercise } from "../../lib/course/exercise.ts";
import * as standard from "../../lib/course/std/std.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { Fault } from "../../lib/runner/fault.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { ImportError } from "../../lib/runner/program.ts";
import { allowCodeFromText } from "../../lib/runner/realm.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import { Frame, Site } from "../../lib/runner/site.ts";
import { Scopes } from "../../lib/typescript/scopes.ts";
import { Source } from "../../lib/typescript/source.ts";
import { Node } from "../../lib/typescript/tree.ts";

/** What an answer can import, or find in an error that it catches. */
const LENT = [LIBRARY, SANDBOXED, standard];
const THROWN = [BadArgument, NotWritten, ImportError, Fault, Frame, Site, Scopes, Source, Node];
/** The globals of the platform that the checks use too. */
const PLATFORM = [
  "console",
  "DOMException",
  "performance",
  "structuredClone",
  "TextDecoder",
  "TextEncoder",
  "URL",
];

/** A value of each built-in class that has no global name. */
function namelessSamples(): object[] {
  const iterables = [[], "", new Map(), new Set(), "".matchAll(/./g)];
  const iterators = iterables.map((iterable) => iterable[Symbol.iterator]());
  const helpers = [[].values().drop(0), Iterator.from({ next: () => ({ value: 0 }) })];
  return [...iterators, ...helpers, async () => {}, function* () {}, async function* () {}];
}

/** Whether assigning `key` on an heir of `owner` is to work, which freezing alone would forbid. */
function isOverridable(owner: object, key: PropertyKey): boolean {
  if (owner === Object.prototype || owner === Math) return true;
  const isPrototype = Object.hasOwn(owner, "constructor");
  if (!isPrototype || typeof key !== "string") return false;
  // V8 leaves its fast paths if these become getters.
  const isWatchedByV8 = [RegExp.prototype, Promise.prototype, String.prototype].includes(
    owner as never,
  );
  return key === "constructor" ? "message" in owner : !isWatchedByV8;
}

function makeOverridable(owner: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(owner, key, {
    get: () => value,
    set(own: unknown): void {
      const field = { value: own, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, key, field);
    },
  });
}

const SEALED = { configurable: false };
const FROZEN = { configurable: false, writable: false };
const locked = new WeakSet<object>([globalThis]);
/** The fields that stay writable, for an answer that adds them to a built-in. */
const slots = new Map<object, Set<PropertyKey>>();

/** Freezes `value`, and all that its fields and its prototype lead to. */
function lock(value: unknown): void {
  const object = Object(value);
  if (object !== value || locked.has(object) || ArrayBuffer.isView(object)) return;
  locked.add(object);
  lock(Object.getPrototypeOf(object));
  const free = slots.get(object);
  for (const key of Reflect.ownKeys(object)) {
    if (free?.has(key)) continue;
    const before = Reflect.getOwnPropertyDescriptor(object, key)!;
    const isPlain = before.writable && before.configurable;
    if (isPlain && isOverridable(object, key)) makeOverridable(object, key, before.value);
    const { get, set } = Reflect.getOwnPropertyDescriptor(object, key)!;
    // A module refuses this, and needs none of it.
    Reflect.defineProperty(object, key, get || set ? SEALED : FROZEN);
    for (const part of [before.value, get, set]) lock(part);
  }
  Object.preventExtensions(object);
}

/** `Array.prototype.last`, `(Array.prototype as any)["last"]`, `defineProperty(Array.prototype, "last"`. */
const METHOD = /\b([A-Z]\w*)(\.prototype)(?: as [^)]*)?\W{1,12}([A-Za-z]\w*)/g;
/** `Array.range =`, or `(Array as any).range =`. */
const STATIC_FIELD = /\b([A-Z]\w*)()(?: as [^)]*\))?\.([A-Za-z]\w*) *(?:\?\?|\|\|)?=[^=]/g;
/** The language itself calls a method that has one of these names. */
const HOOKS = ["then", "toJSON", "return"];

/** The fields that `code` seems to add to classes that it shares with the check. */
export function additionsIn(code: string): { owner: object; key: string }[] {
  const found = [...code.matchAll(METHOD), ...code.matchAll(STATIC_FIELD)];
  return found.flatMap(([, name, isMethod, key]) => {
    const type = LIBRARY[name] ?? Object.getOwnPropertyDescriptor(globalThis, name)?.value;
    if (typeof type !== "function") return [];
    const owner = isMethod ? type.prototype : type;
    const isFree = owner && owner !== Object.prototype && !(key in owner) && !HOOKS.includes(key);
    return isFree ? [{ owner, key }] : [];
  });
}

/** The names that code finds without declaring them. */
function globalNames(holder: object | null = globalThis): string[] {
  if (holder === null) return [];
  return [...Object.getOwnPropertyNames(holder), ...globalNames(Object.getPrototypeOf(holder))];
}

/** Has `onUse` called before a global is read or written. */
function watchGlobal(name: string, onUse: () => void): void {
  const own = Object.getOwnPropertyDescriptor(globalThis, name);
  let holder = own ? Object.defineProperty({}, name, own) : Object.getPrototypeOf(globalThis);
  const get = (): unknown => {
    onUse();
    return Reflect.get(holder, name, globalThis);
  };
  const set = (value: unknown): void => {
    onUse();
    holder = { [name]: value };
  };
  Object.defineProperty(globalThis, name, { get, set, ...SEALED });
}

const MILLISECONDS_PER_READING = 0.001;

/** A `performance` whose clock moves only when it is read, so that no pause uses a time limit up. */
function steadyPerformance(onUnfrozen: () => void): object {
  const real = performance;
  let readings = 0;
  const now = (): number => {
    readings++;
    return readings * MILLISECONDS_PER_READING;
  };
  return new Proxy({ now }, {
    get(_, key): unknown {
      if (key === "now") return now;
      onUnfrozen();
      const field = Reflect.get(real, key);
      return typeof field === "function" ? field.bind(real) : field;
    },
  });
}

/** What {@link lockDown} needs to know. */
interface Lockdown {
  /** The names of the language's own globals. */
  readonly language: readonly string[];
  /** The code of the first answer. What it adds to the built-ins is given room. */
  readonly code: string;
  /** Is called before code gets a global that is not frozen. */
  onUnfrozen(): void;
}

/** Freezes the process's built-ins and the library, for good. */
export function lockDown({ language, code, onUnfrozen }: Lockdown): void {
  allowCodeFromText(false);
  for (const { owner, key } of additionsIn(code)) {
    Object.defineProperty(owner, key, { writable: true, configurable: true });
    slots.set(owner, new Set(slots.get(owner)).add(key));
  }
  // `RegExp.input` and its kind remember the last text that was searched, whoever's it was.
  for (const key of Object.getOwnPropertyNames(RegExp)) {
    if (Object.getOwnPropertyDescriptor(RegExp, key)!.get) Reflect.deleteProperty(RegExp, key);
  }
  Object.defineProperty(globalThis, "performance", { value: steadyPerformance(onUnfrozen) });
  const sandboxed = new Sandbox().globals;
  for (const name of new Set(globalNames())) {
    // What is given to a `FinalizationRegistry` may run during a later check.
    const isKept = language.includes(name) && name !== "FinalizationRegistry";
    if (isKept || PLATFORM.includes(name)) {
      const value = Reflect.get(globalThis, name);
      Object.defineProperty(globalThis, name, { value, ...FROZEN });
      lock(value);
    } else if (Object.hasOwn(sandboxed, name)) {
      Reflect.deleteProperty(globalThis, name);
    } else {
      watchGlobal(name, onUnfrozen);
    }
  }
  lock([LENT, THROWN, namelessSamples()]);
}

/** Freezes the functions in `value` and the classes of its objects, but none of its data. */
function lockClasses(value: unknown, seen: Set<unknown>): void {
  if (typeof value === "function") return lock(value);
  if (typeof value !== "object" || value === null || seen.has(value)) return;
  seen.add(value);
  lock(Object.getPrototypeOf(value));
  if (ArrayBuffer.isView(value)) return;
  const isCollection = value instanceof Set || value instanceof Map;
  for (const part of isCollection ? value : Object.values(value)) lockClasses(part, seen);
}

/** Freezes what the cases of an exercise hand to every answer. Their data is made afresh each time. */
export function lockHandedOver(exercise: Exercise, seed: string | undefined): void {
  if (locked.has(exercise)) return;
  locked.add(exercise);
  const receive = (...parameters: unknown[]): never => {
    lockClasses(parameters, new Set());
    throw new NotWritten();
  };
  const answer = Object.fromEntries(Object.keys(exercise.reference).map((name) => [name, receive]));
  for (const one of exercise.cases(seed)) experiment(() => one.run(answer, new Meter()));
}
