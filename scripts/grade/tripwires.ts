/**
 * Notices what an answer does outside its sandbox. The process has no permission, so it can harm
 * nothing else; but it could sway its own check, or the next.
 *
 * @module
 */
import { SHARED_CLASSES } from "../../lib/course/check/library.ts";

// These are taken before any answer has had the chance to replace them.
const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** The fields of some objects, as they were at one moment. */
class Snapshot {
  readonly #objects: { object: object; size: number; isOpen: boolean }[];
  readonly #fields: { object: object; key: PropertyKey; was: PropertyDescriptor }[];

  constructor(objects: readonly object[]) {
    this.#objects = objects.map((object) => (
      { object, size: ownKeys(object).length, isOpen: isExtensible(object) }
    ));
    this.#fields = objects.flatMap((object) =>
      ownKeys(object).map((key) => ({ object, key, was: getOwnPropertyDescriptor(object, key)! }))
    );
  }

  // Plain loops: the methods of arrays are among the things that may have been changed.

  /** The name of a field that is no longer what it was, if there is one. */
  replaced(): PropertyKey | undefined {
    for (let i = 0; i < this.#fields.length; i++) {
      const { object, key, was } = this.#fields[i];
      const now = getOwnPropertyDescriptor(object, key);
      if (!now || !is(now.value, was.value) || now.get !== was.get) return key;
    }
    return undefined;
  }

  /** Whether an object has gained a field, or can no longer gain one. */
  isReshaped(): boolean {
    for (let i = 0; i < this.#objects.length; i++) {
      const { object, size, isOpen } = this.#objects[i];
      if (ownKeys(object).length !== size || isExtensible(object) !== isOpen) return true;
    }
    return false;
  }
}

/** The built-ins that a check relies on. */
function builtIns(): object[] {
  const classes = [Array, Map, Set, WeakMap, Object, String, Number, Promise, RegExp, Iterator];
  const typed = [getPrototypeOf(Uint8Array)!, Uint8Array, Int32Array] as { prototype: object }[];
  const iterators = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator]()];
  const singletons = [JSON, Math, Reflect, Function.prototype, Error.prototype];
  const types = [...classes, ...typed].flatMap((type) => [type, type.prototype]);
  const iteratorPrototypes = iterators.map((iterator) => getPrototypeOf(iterator)!);
  return [...singletons, ...types, ...iteratorPrototypes, ...SHARED_CLASSES];
}

/** The globals that lead out of the process. */
const OUTER_GLOBALS = ["fetch", "WebSocket", "EventSource", "Worker", "BroadcastChannel"];
/** The globals that Deno keeps on the disk, and for which it asks no permission. */
const STORES = ["localStorage", "caches"];
/** The fields of `Deno` that lead out of the process, such as `readFile`, by how they start. */
const OUTER_FIELDS =
  /^(read|write|open|create|copy|remove|rename|mkdir|make|l?stat|real|(sym)?link|ch[mod]|truncate|watch|connect|listen|serve|resolve|Command|dlopen|kill|exit)/;
/** Code that uses one of these may have left something running. */
const LINGERING_GLOBALS = [
  "eval",
  "addEventListener",
  "setImmediate",
  "MessageChannel",
  "AbortSignal",
];

/** Watches the whole process from the moment that it is made. */
export class Tripwires {
  /** The way out that the current answer has tried, if it has. */
  reached: string | undefined;
  /** The field of a built-in that it has replaced, if it has. */
  replaced: PropertyKey | undefined;
  /** Whether it has used something by which its code could run later. */
  #mayLinger = false;
  readonly #builtIns: Snapshot;
  readonly #globals: Snapshot;

  constructor() {
    for (const name of OUTER_GLOBALS) this.#forbid(globalThis, name, name);
    for (const name of STORES) this.#onRead(name, () => this.#trip(name));
    for (const name of Object.keys(Deno)) {
      if (OUTER_FIELDS.test(name)) this.#forbid(Deno, name, `Deno.${name}`);
    }
    for (const name of LINGERING_GLOBALS) {
      const value = Reflect.get(globalThis, name);
      this.#onRead(name, () => this.#noteLingering(value));
    }
    this.#watchCodeFromText();
    this.#builtIns = new Snapshot(builtIns());
    this.#globals = new Snapshot([globalThis]);
  }

  /** Looks at the built-ins. The check puts them back, so this must be called while it runs. */
  inspect(): void {
    this.replaced ??= this.#builtIns.replaced();
  }

  /** Whether an answer may have left something behind, so that the next needs a fresh process. */
  get isTainted(): boolean {
    if (this.#mayLinger || this.reached !== undefined || this.replaced !== undefined) return true;
    const snapshots = [this.#builtIns, this.#globals];
    return snapshots.some((snapshot) => snapshot.isReshaped() || snapshot.replaced() !== undefined);
  }

  /** Forgets the uses of `eval` and the like, which the film makes of its own. */
  rearm(): void {
    this.#mayLinger = false;
  }

  #noteLingering<T>(value: T): T {
    this.#mayLinger = true;
    return value;
  }

  #trip(name: string): never {
    this.reached ??= name;
    throw new Error(`${name} is out of reach`);
  }

  /** Puts in place of a function or a class something that trips when it is used as either. */
  #forbid(owner: object, key: string, name: string): void {
    const trip = (): never => this.#trip(name);
    Reflect.defineProperty(owner, key, {
      value: new Proxy(class {}, { apply: trip, construct: trip }),
    });
  }

  #onRead(name: string, get: () => unknown): void {
    Reflect.defineProperty(globalThis, name, { get });
  }

  /** `Function("…")` makes code that sees the real globals. Each kind of function has a maker. */
  #watchCodeFromText(): void {
    const kinds = [
      function (): void {},
      async function () {},
      function* () {},
      async function* () {},
    ];
    for (const kind of kinds) {
      const watched = new Proxy(kind.constructor, {
        apply: (maker, _, texts) => this.#noteLingering(maker(...texts)),
        construct: (maker, texts) => this.#noteLingering(maker(...texts)),
      });
      Reflect.defineProperty(getPrototypeOf(kind)!, "constructor", { value: watched });
    }
    globalThis.Function = Function.prototype.constructor as FunctionConstructor;
  }
}
