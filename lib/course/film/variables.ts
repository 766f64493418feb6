/**
 * The variables of traced code, as a debugger shows them.
 *
 * @module
 */
import { heapText } from "../../draw/heap.ts";
import { Maze, sizeText } from "../../maze/maze.ts";
import type { GuardedQueue } from "../../queue/links.ts";
import { PriorityQueue } from "../../queue/priority_queue.ts";
import { Queue } from "../../queue/queue.ts";
import { inspect } from "../../runner/inspect.ts";
import type { Frame } from "../../runner/site.ts";
import { type Binding, namesIn } from "../../typescript/scopes.ts";
import { nameOf } from "../../typescript/tree.ts";

/** Values by name. */
export type Variables = ReadonlyMap<string, unknown>;

/** The pairs of names that learners give to the row and the column of a cell. */
export const COORDINATES = [["row", "col"], ["r", "c"], ["y", "x"], ["ligne", "colonne"]];

/** The characters that a value may take: as a part of another, as a collection, and otherwise. */
const MAX_LENGTH = { part: 20, collection: 60, other: 90 };
/** Only this many items of a queue or an array are looked at. */
const MAX_ITEMS = 2000;
/** This many items of a queue are written, and this many of a priority queue. */
const QUEUE_SHOWN = 12;
const NEXT_SHOWN = 4;

/** The values of those `names` that hold something other than a function. */
function valuesOf({ read }: Frame, names: readonly string[]): Variables {
  const variables = new Map<string, unknown>();
  if (!read) return variables;
  for (const name of new Set(names)) {
    try {
      const value = read(name);
      if (typeof value !== "function") variables.set(name, value);
    } catch {
      // Its declaration has not run yet.
    }
  }
  return variables;
}

/** The variables that can be seen from where a call has got to, the nearest first. */
export function variablesOf(frame: Frame): Variables {
  const { node, scopes, turns } = frame.at;
  const isInside = node.isFunction || (node.isLoop && turns > 0);
  const around = [...node.ancestors()];
  if (isInside) around.unshift(node);
  const isShown = ({ declarations: [declaration], scope }: Binding): boolean => {
    if (declaration.is("Parameter")) return true;
    if (!declaration.is("Declarator")) return false;
    return scope === node || scope.is("Program") || declaration.end <= node.start;
  };
  const bindings = around.flatMap((scope) => scopes.declaredIn(scope)).filter(isShown);
  return valuesOf(frame, bindings.map(({ name }) => name));
}

/** The parameters of a call that has just begun. */
export function parametersOf(frame: Frame): Variables {
  const parameters = frame.site.node.all("parameter").filter((one) => !one.isErased);
  const names = parameters.flatMap((one) => namesIn(one.get("name")));
  return valuesOf(frame, names.map(({ word }) => word));
}

/** What a queue or an array holds, up to a limit; nothing for any other value. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS);
  if (!hasFields(value, "head", "tail")) return undefined;
  const { head, tail } = value as GuardedQueue<unknown>;
  if (typeof head !== "object") return undefined;
  const items: unknown[] = [];
  // The links run from the head in a `Queue`, and from the tail in a `SheetQueue`.
  const first = head?.next ? head : tail;
  for (let cell = first; cell && items.length < MAX_ITEMS; cell = cell.next) items.push(cell.state);
  return first === head ? items : items.reverse();
}

/** Whether a value is a source of chance, or the functions that an exercise hands to its answer. */
function isTools(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return "int" in value || Object.values(value).some((field) => typeof field === "function");
}

/** Whether a value is an object that has all these fields. */
export function hasFields<Name extends string>(
  value: unknown,
  ...names: Name[]
): value is Record<Name, unknown> {
  return typeof value === "object" && value !== null && names.every((name) => name in value);
}

/** A pointer to a queue's cell, given by what the cell holds. */
function link(cell: unknown): string {
  if (!hasFields(cell, "state")) return inspect(cell, MAX_LENGTH.part);
  return `[${inspect(abridged(cell.state), MAX_LENGTH.part)}]`;
}

/** What leaves a priority queue next, each item after its priority. */
function nextToLeave({ entries }: PriorityQueue<unknown>): string {
  const sorted = entries.slice(0, MAX_ITEMS).sort((a, b) => a.priority - b.priority);
  const texts = sorted.slice(0, NEXT_SHOWN).map(({ item, priority }) =>
    `${priority}: ${inspect(item, MAX_LENGTH.part)}`
  );
  if (entries.length > NEXT_SHOWN) texts.push("…");
  return `PriorityQueue [${texts.join(", ")}]`;
}

/** A value in a few words. */
export function brief(value: unknown): string {
  if (value instanceof Maze) return `Maze ${sizeText(value)}`;
  if (value instanceof Queue) {
    const items = itemsOf(value)!.slice(0, QUEUE_SHOWN);
    return `Queue ${inspect(items.map(abridged), MAX_LENGTH.collection)}`;
  }
  if (value instanceof PriorityQueue) return nextToLeave(value);
  if (Array.isArray(value) && hasFields(value[0], "item", "priority")) return heapText(value);
  if (value instanceof Set || value instanceof Map) {
    return `(${value.size}) ${inspect(value, MAX_LENGTH.collection)}`;
  }
  if (hasFields(value, "head", "tail")) {
    return `{ head: ${link(value.head)}, tail: ${link(value.tail)} }`;
  }
  if (hasFields(value, "state", "next")) return `${link(value)} → ${link(value.next)}`;
  return isTools(value) ? "{…}" : inspect(value, MAX_LENGTH.other);
}

/** A position of the taquin is given by its moves. */
function abridged(item: unknown): unknown {
  return hasFields(item, "solution") ? item.solution : item;
}

/** An argument, short enough for several calls to show at once. A region is given by its corners. */
function argument(value: unknown): string {
  if (hasFields(value, "top", "left", "bottom", "right")) {
    const first = inspect([value.top, value.left], MAX_LENGTH.part);
    const last = inspect([value.bottom, value.right], MAX_LENGTH.part);
    return `${first}…${last}`;
  }
  return brief(value);
}

/** A call as it would be written. What never changes is given by its name. */
export function callText(frame: Frame, parameters: Variables): string {
  const values = [...parameters].map(([name, value]) => {
    const neverChanges = value instanceof Maze || isTools(value) || hasFields(value, "head");
    return neverChanges ? name : argument(value);
  });
  const name = nameOf(frame.site.node);
  return name === "" ? `(${values.join(", ")}) => …` : `${name}(${values.join(", ")})`;
}

/** The names of the variables, grouped by what `keyOf` makes of their values, where it makes anything. */
export function namesBy<Key>(
  variables: Iterable<readonly [string, unknown]>,
  keyOf: (value: unknown) => Key | undefined,
): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const [name, value] of variables) {
    const key = keyOf(value);
    if (key === undefined) continue;
    const names = groups.get(key) ?? [];
    names.push(name);
    groups.set(key, names);
  }
  return groups;
}
