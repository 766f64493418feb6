/**
 * Applies the decorators of a class, in the order that the TC39 proposal gives. Compiled code calls
 * this: see `compile/classes.ts`.
 *
 * @module
 */

type Action = (this: unknown, ...parameters: unknown[]) => unknown;

/** A decorated member, as compiled code describes it. */
interface Description {
  readonly decorators: Action[];
  readonly kind: "method" | "getter" | "setter" | "accessor" | "field";
  readonly name: string | symbol;
  readonly isStatic: boolean;
  readonly privateAccess: object | undefined;
}

interface Member extends Description {
  /** The key under which the class defines it. */
  readonly key: string | symbol;
  descriptor: PropertyDescriptor;
  /** For a field or an accessor: the functions that make its first value. */
  readonly initialisers: Action[];
  /** What its decorators gave to `addInitializer`. */
  readonly extras: Action[];
}

/** Where a descriptor holds the function of each kind of member. */
const PARTS = { method: "value", getter: "get", setter: "set" } as const;

function holdsData({ kind }: Member): boolean {
  return kind === "field" || kind === "accessor";
}

/** A member that the class defines under a temporary key, which `apply` takes away. */
function isHidden({ kind, privateAccess }: Description): boolean {
  return kind === "field" || privateAccess !== undefined;
}

/** Methods and accessors are decorated before fields; in each group, the static ones first. */
function inOrder(members: readonly Member[]): Member[] {
  const staticFirst = [
    ...members.filter(({ isStatic }) => isStatic),
    ...members.filter(({ isStatic }) => !isStatic),
  ];
  return [
    ...staticFirst.filter(({ kind }) => kind !== "field"),
    ...staticFirst.filter(({ kind }) => kind === "field"),
  ];
}

function publicAccess(name: string | symbol): object {
  return {
    has: (owner: object) => name in owner,
    get: (owner: object) => Reflect.get(owner, name),
    set: (owner: object, value: unknown) => void Reflect.set(owner, name, value),
  };
}

function decorate(member: Member, decorator: Action, metadata: object): void {
  const { kind, name, descriptor, privateAccess } = member;
  const context = {
    kind,
    name,
    metadata,
    static: member.isStatic,
    private: privateAccess !== undefined,
    access: privateAccess ?? publicAccess(name),
    addInitializer: (extra: Action) => void member.extras.push(extra),
  };
  if (kind === "field") {
    const initialiser = decorator(undefined, context) as Action | undefined;
    if (initialiser) member.initialisers.unshift(initialiser);
  } else if (kind === "accessor") {
    const { get, set } = descriptor;
    const given = decorator({ get, set }, context) as Record<string, Action> | undefined;
    descriptor.get = given?.get ?? get;
    descriptor.set = given?.set ?? set;
    if (given?.init) member.initialisers.unshift(given.init);
  } else {
    const part = PARTS[kind];
    descriptor[part] = decorator(descriptor[part], context) ?? descriptor[part];
  }
}

/** Applies the decorators of a member of `original`, the nearest first, and puts the result in place. */
function redefine(member: Member, original: Action, metadata: object): void {
  const owner = member.isStatic ? original : original.prototype;
  member.descriptor = Object.getOwnPropertyDescriptor(owner, member.key)!;
  for (const decorator of member.decorators.toReversed()) decorate(member, decorator, metadata);
  if (isHidden(member)) delete owner[member.key];
  else Object.defineProperty(owner, member.key, member.descriptor);
}

/** The decorators of one class. Its members are known by their offsets in the source. */
export class Decorations {
  readonly #members = new Map<number, Member>();
  readonly #extras: Action[] = [];
  #decorated: unknown;

  constructor(readonly className: string, readonly decorators: Action[]) {}

  /** Notes a member, and returns the key under which to define it. */
  register(offset: number, description: Description): string | symbol {
    const key = isHidden(description) ? Symbol() : description.name;
    this.#members.set(offset, {
      ...description,
      key,
      descriptor: {},
      initialisers: [],
      extras: [],
    });
    return key;
  }

  key(offset: number): string | symbol {
    return this.#members.get(offset)!.key;
  }

  name(offset: number): string | symbol {
    return this.#members.get(offset)!.name;
  }

  descriptor(offset: number): PropertyDescriptor {
    return this.#members.get(offset)!.descriptor;
  }

  /** Decorates the members, then the class, and returns the class that results. */
  apply(original: Action): unknown {
    if (!Object.hasOwn(original, "name") || original.name === "") {
      Object.defineProperty(original, "name", { value: this.className, configurable: true });
    }
    const metadataKey = Reflect.get(Symbol, "metadata") ?? Symbol.for("Symbol.metadata");
    const metadata = Object.create(Reflect.get(original, metadataKey) ?? null);
    for (const member of inOrder([...this.#members.values()])) redefine(member, original, metadata);
    const addInitializer = (extra: Action): void => void this.#extras.push(extra);
    const context = { kind: "class", name: this.className, metadata, addInitializer };
    this.#decorated = original;
    for (const decorator of this.decorators.toReversed()) {
      this.#decorated = decorator(this.#decorated, context) ?? this.#decorated;
    }
    Reflect.set(this.#decorated as object, metadataKey, metadata);
    this.setUp(this.#decorated, true);
    return this.#decorated;
  }

  /** Runs what the decorators of methods added, for a new object or for the class. */
  setUp(owner: unknown, isStatic = false): void {
    for (const [offset, member] of this.#members) {
      if (member.isStatic === isStatic && !holdsData(member)) this.ready(offset, owner);
    }
  }

  /** The first value of a field or an accessor. */
  initial(offset: number, owner: unknown, written: unknown): unknown {
    const { initialisers } = this.#members.get(offset)!;
    return initialisers.reduce((value, initialiser) => initialiser.call(owner, value), written);
  }

  /** Runs what the decorators of a member added. */
  ready(offset: number, owner: unknown): void {
    for (const extra of this.#members.get(offset)!.extras) extra.call(owner);
  }

  /** Runs what the decorators of the class added, and returns the class. */
  finish(): unknown {
    for (const extra of this.#extras) extra.call(this.#decorated);
    return this.#decorated;
  }
}
