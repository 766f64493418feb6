/**
 * What waits to be explored, told from what a search does, and not from how it is written.
 *
 * A list is a frontier if it feeds itself: each item that comes in is next to the item that was last
 * taken from it. The same test says which part of an item is its place: in `{ cell, parent }`, only
 * `cell` passes it. The whole run is judged at its end, and a list that fails once is never drawn.
 *
 * @module
 */
import { PriorityQueue } from "../../queue/priority_queue.ts";
import { Queue } from "../../queue/queue.ts";
import { type Frame, stackOf } from "../../runner/site.ts";
import { type Contents, fieldsOf, Lists, type Read, type Sighting } from "./lists.ts";
import { COORDINATES, type Variables, variablesOf } from "./variables.ts";

/** Where a search goes: cells, towns or positions. Each place has a key. */
export interface Ground {
  /** The key of the place that a value is, if it is one. */
  placeOf(value: unknown): string | undefined;
  /** Whether a search may go from one place to the other in one move. */
  leadsTo(from: string, to: string): boolean;
}

/** An item of a frontier, and its place. */
export interface Waiting {
  readonly place: string;
  readonly item: unknown;
}

/** The places in an item, by the way to each: `.cell`, `.path.last`, or `""` for the item itself. */
type Places = ReadonlyMap<string, string>;

/** A long run is not followed to its end, nor a deep one to its outermost call. */
const MAX_SIGHTINGS = 30_000;
const CALLS_SEARCHED = 6;
/** How deep in an item its place may be, and how long a tuple that holds it. */
const MAX_NESTING = 2;
const LONGEST_TUPLE = 4;

/** The parts of an item that may be its place, or hold it. */
function partsOf(item: unknown): [way: string, part: unknown][] {
  if (Array.isArray(item)) {
    const first = item.slice(0, LONGEST_TUPLE);
    const ends = { last: item.at(-1), firstTwo: item.slice(0, 2), lastTwo: item.slice(-2) };
    return Object.entries({ ...first, ...ends });
  }
  const fields = new Map(fieldsOf(item));
  if (fields.size === 0) return [];
  for (const names of COORDINATES) fields.set(`${names}`, names.map((name) => fields.get(name)));
  return [...fields];
}

function placesIn(item: unknown, ground: Ground, nesting = 0): [way: string, place: string][] {
  const place = ground.placeOf(item);
  if (place !== undefined) return [["", place]];
  if (nesting === MAX_NESTING) return [];
  return partsOf(item).flatMap(([way, part]) =>
    placesIn(part, ground, nesting + 1).map(([rest, inner]): [string, string] => [
      `.${way}${rest}`,
      inner,
    ])
  );
}

/** The items of `items` that `others` lacks. An item that is there twice counts twice. */
function without(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const counts = new Map<unknown, number>();
  for (const item of others) counts.set(item, (counts.get(item) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0 && item !== undefined;
  });
}

/** What became of one family of lists, sighting after sighting. */
class Story {
  /** The ways into an item that have passed every test; undefined before the first. */
  ways: string[] | undefined;
  /** At each sighting: all its items, and those that have not been read. */
  readonly #held: (readonly unknown[])[] = [];
  readonly #unread: (readonly unknown[])[] = [];
  /** For each list, the item that was read at each index. */
  readonly #read = new Map<object, Map<number, unknown>>();
  #contents: readonly Contents[] = [];
  #taken: { removed?: unknown; read?: unknown } = {};
  #hasReadAgain = false;
  #shrinks = false;
  /** Whether reading an item takes it, as with an index for the head. A scan takes nothing. */
  #takesByReading = true;

  constructor(readonly ground: Ground, readonly places: ReadonlyMap<unknown, Places>) {}

  /** What waits at each sighting, if that can be told. */
  get waiting(): (readonly unknown[])[] {
    if (this.#takesByReading) return this.#unread;
    return this.#shrinks ? this.#held : [];
  }

  add({ reads, held }: Sighting): void {
    for (const read of reads) this.#noteRead(read);
    const isSame = held.length === this.#contents.length &&
      held.every((contents, i) => contents === this.#contents[i]);
    const before = this.#held.at(-1) ?? [];
    const items = isSame ? before : held.flatMap((contents) => contents.items);
    if (held.length === 0) this.#taken = {};
    else if (!isSame && this.#contents.length > 0) this.#noteChange(before, items, held);
    const isStill = isSame && reads.length === 0;
    const unread = isStill ? this.#unread.at(-1) : held.flatMap((one) => this.#unreadIn(one));
    this.#held.push(items);
    this.#unread.push(unread ?? []);
    this.#contents = held;
  }

  #unreadIn({ list, items }: Contents): unknown[] {
    return items.filter((item, index) => this.#read.get(list)?.get(index) !== item);
  }

  #noteRead({ list, index, item }: Read): void {
    const read = this.#read.get(list) ?? new Map();
    if (read.get(index) === item && item !== this.#taken.read) this.#hasReadAgain = true;
    this.#read.set(list, read.set(index, item));
    this.#taken.read = item;
  }

  #noteChange(
    before: readonly unknown[],
    items: readonly unknown[],
    held: readonly Contents[],
  ): void {
    for (const old of this.#contents) {
      const now = held.find(({ list }) => list === old.list);
      if (now === undefined || now.items.length >= old.items.length) continue;
      this.#shrinks = true;
      if (without(this.#unreadIn(old), now.items).length > 0) this.#takesByReading = false;
    }
    this.#taken.removed = without(before, items).at(-1) ?? this.#taken.removed;
    const isStart = items.length === 1 && (this.#taken.removed ?? this.#taken.read) === undefined;
    if (!isStart) without(items, before).forEach((item) => this.#test(item));
  }

  /** Keeps the ways by which a new item is next to the one that was taken. */
  #test(item: unknown): void {
    if (this.#hasReadAgain) this.#takesByReading = false;
    const places = this.places.get(item)!;
    const follows = (taken: unknown, way: string): boolean => {
      const from = this.places.get(taken)?.get(way);
      return from !== undefined && places.has(way) && this.ground.leadsTo(from, places.get(way)!);
    };
    const { removed, read } = this.#taken;
    const ways = this.ways ?? [...places.keys()];
    this.ways = ways.filter((way) => follows(removed, way) || follows(read, way));
  }
}

/** Watches the lists of running code, then tells what was waiting each time that it looked. */
export class Frontier {
  readonly #lists: Lists;
  /** The variables of each call, when it was last seen. */
  readonly #variables = new WeakMap<Frame, Variables>();
  readonly #ground: Ground;
  /** The places of each item when it was first seen: the code may change it later. */
  readonly #places = new Map<unknown, Places>();
  readonly #seen = new Set<Contents>();

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#lists = new Lists((value) => ground.placeOf(value) !== undefined);
  }

  /** Whether it has stopped looking. Nothing is drawn from there on. */
  get isFull(): boolean {
    return this.#lists.sightings.length >= MAX_SIGHTINGS;
  }

  /** The code reads `object[key]`. */
  read(object: unknown, key: unknown): void {
    if (!this.isFull) this.#lists.read(object, key);
  }

  /** A line of `frame` is about to run. Returns the number of this sighting. */
  follow(frame: Frame): number {
    if (this.isFull) return -1;
    const variables = variablesOf(frame);
    // The neighbours that each call of a recursion has yet to try are shown by the call stack.
    const isKept = (value: unknown): boolean => frame.recursion <= 1 || !Array.isArray(value);
    this.#variables.set(frame, new Map([...variables].filter(([, value]) => isKept(value))));
    this.#lists.follow(frame, variables);
    return this.look(frame);
  }

  /** Looks at the lists of the calls under way. Returns the number of this sighting. */
  look(frame: Frame): number {
    if (this.isFull) return -1;
    const calls = stackOf(frame, CALLS_SEARCHED).flatMap((call) => this.#variables.get(call) ?? []);
    for (const contents of this.#lists.look(calls)) {
      if (this.#seen.has(contents)) continue;
      this.#seen.add(contents);
      for (const item of contents.items) {
        if (!this.#places.has(item)) this.#places.set(item, new Map(placesIn(item, this.#ground)));
      }
    }
    return this.#lists.sightings.length - 1;
  }

  /** What was waiting at each sighting. */
  waiting(): Waiting[][] {
    const frontiers = this.#lists.families().map((family) => this.#waitingIn(family));
    return this.#lists.sightings.map((_, i) => frontiers.flatMap((frontier) => frontier[i] ?? []));
  }

  #waitingIn(family: Set<object>): Waiting[][] {
    // A queue is made for waiting in: it needs no proof if it holds the places themselves.
    const isQueue = [...family].every((one) =>
      one instanceof Queue || one instanceof PriorityQueue
    );
    const story = new Story(this.#ground, this.#places);
    const isOurs = ({ list }: { list: object }): boolean => family.has(list);
    for (const { reads, held } of this.#lists.sightings) {
      story.add({ reads: reads.filter(isOurs), held: held.filter(isOurs) });
      if (story.ways?.length === 0 && !isQueue) return [];
    }
    const ways = [...story.ways ?? [], ...isQueue ? [""] : []];
    const located = (item: unknown): Waiting[] => {
      const places = new Set(ways.flatMap((way) => this.#places.get(item)?.get(way) ?? []));
      return places.size === 1 ? [{ place: [...places][0], item }] : [];
    };
    return ways.length === 0 ? [] : story.waiting.map((items) => items.flatMap(located));
  }
}
