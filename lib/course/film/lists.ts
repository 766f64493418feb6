/**
 * The lists that running code holds, noted each time that they change.
 *
 * @module
 */
import { PriorityQueue } from "../../queue/priority_queue.ts";
import type { Frame } from "../../runner/site.ts";
import { itemsOf, type Variables } from "./variables.ts";

/** A list at one moment. */
export interface Contents {
  /** The array, the queue, the set or the map. */
  readonly list: object;
  readonly items: readonly unknown[];
}

/** The code has read an item of a list, and left it there. */
export interface Read {
  readonly list: object;
  readonly index: number;
  readonly item: unknown;
}

/** What the code has read since the sighting before, and the lists that it now holds. */
export interface Sighting {
  readonly reads: readonly Read[];
  readonly held: readonly Contents[];
}

/** The fields of an object, or the items of an array. No getter is run. */
export function fieldsOf(value: unknown): [name: string, value: unknown][] {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return [];
  const descriptors = Object.entries(Object.getOwnPropertyDescriptors(value));
  return descriptors.map(([name, descriptor]) => [name, descriptor.value]);
}

function contentsOf(value: unknown): unknown[] | undefined {
  if (value instanceof PriorityQueue) return value.entries.map(({ item }) => item);
  if (value instanceof Set || value instanceof Map) return [...value.keys()];
  return itemsOf(value);
}

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}

/** Follows the lists that are in variables, or in their fields. */
export class Lists {
  readonly sightings: Sighting[] = [];
  /** The lists that have had each name, such as `queue` or `tools.queue`. */
  readonly #named = new Map<string, Set<object>>();
  readonly #latest = new Map<unknown, Contents>();
  /** How far a `for … of` has got in each list. */
  readonly #cursors = new Map<unknown, number>();
  #reads: Read[] = [];

  /** @param isPlace Whether an array is one place, such as `[row, col]`, and so no list. */
  constructor(readonly isPlace: (value: unknown) => boolean) {}

  /** The code reads `list[key]`. */
  read(list: unknown, key: unknown): void {
    const known = this.#latest.get(list);
    if (known === undefined || typeof key !== "number") return;
    const item = (Array.isArray(list) ? list : known.items)[key];
    if (item !== undefined) this.#reads.push({ list: known.list, index: key, item });
  }

  /** A turn of `for … of` reads the next item. */
  follow({ at: { node, turns } }: Frame, variables: Variables): void {
    if (!node.is("ForOf")) return;
    const list = variables.get(node.get("right").text);
    const index = turns === 0 ? -1 : (this.#cursors.get(list) ?? -1) + 1;
    this.#cursors.set(list, index);
    this.read(list, index);
  }

  /** Notes the lists of the calls under way, and returns them. */
  look(calls: readonly Variables[]): readonly Contents[] {
    const held = new Set<Contents>();
    for (const [name, value] of calls.flatMap((variables) => [...variables])) {
      const contents = this.#note(name, value);
      if (contents) held.add(contents);
      if (contents || Array.isArray(value)) continue;
      for (const [field, part] of fieldsOf(value)) {
        const inner = this.#note(`${name}.${field}`, part);
        if (inner) held.add(inner);
      }
    }
    this.sightings.push({ reads: this.#reads, held: [...held] });
    this.#reads = [];
    return [...held];
  }

  #note(name: string, value: unknown): Contents | undefined {
    const before = this.#latest.get(value);
    const items = before || !this.isPlace(value) ? contentsOf(value) : undefined;
    if (items === undefined) return undefined;
    const list = value as object;
    const contents = before && areSame(before.items, items) ? before : { list, items };
    this.#latest.set(list, contents);
    this.#named.set(name, (this.#named.get(name) ?? new Set()).add(list));
    return contents;
  }

  /** Lists that have shared a name are one family, as after `level = next`. */
  families(): Set<object>[] {
    let families: Set<object>[] = [];
    for (const lists of this.#named.values()) {
      const kin = families.filter((family) => [...lists].some((list) => family.has(list)));
      const joined = new Set([lists, ...kin].flatMap((family) => [...family]));
      families = [...families.filter((family) => !kin.includes(family)), joined];
    }
    return families;
  }
}
