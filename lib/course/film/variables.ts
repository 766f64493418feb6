/**
 * The variables of traced code, as a debugger shows them.
 *
 * @module
 */
import { heapText } from "../../draw/heap.ts";
import { Maze, sizeText } from "../../maze/maze.ts";
import { PriorityQueue } from "../../queue/priority_queue.ts";
import { Queue } from "../../queue/queue.ts";
import { inspect } from "../../runner/inspect.ts";
import type { Frame } from "../../runner/site.ts";
import { type Binding, namesIn } from "../../typescript/scopes.ts";
import { nameOf } from "../../typescript/tree.ts";

/** Values by name. */
export type Variables = ReadonlyMap<string, unknown>;

const ROOM = 60;
const MAX_ITEMS = 2000;
const NEXT_SHOWN = 4;

function read({ read }: Frame, names: readonly string[]): Variables {
  const variables = new Map<string, unknown>();
  for (const name of names) {
    try {
      const value = read?.(name);
      if (read && typeof value !== "function" && !variables.has(name)) variables.set(name, value);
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
  const around = [...isInside ? [node] : [], ...node.ancestors()];
  const isShown = ({ declarations: [declaration], scope }: Binding): boolean =>
    declaration.is("Parameter") ||
    (declaration.is("Declarator") &&
      (scope === node || scope.is("Program") || declaration.end <= node.start));
  const bindings = around.flatMap((scope) => scopes.declaredIn(scope)).filter(isShown);
  return read(frame, bindings.map(({ name }) => name));
}

/** The parameters of a call that has just begun. */
export function parametersOf(frame: Frame): Variables {
  const parameters = frame.site.node.all("parameter").filter((one) => !one.isErased);
  return read(frame, parameters.flatMap((one) => namesIn(one.get("name"))).map(({ word }) => word));
}

/** What a queue or an array holds, up to a limit; nothing for any other value. */
export function itemsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value.slice(0, MAX_ITEMS);
  if (!(value instanceof Queue)) return undefined;
  const items: unknown[] = [];
  const first = value.head?.next ? value.head : value.tail;
  for (let cell = first; cell && items.length < MAX_ITEMS; cell = cell.next) items.push(cell.state);
  return first === value.head ? items : items.reverse();
}

function isTools(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return "int" in value || Object.values(value).some((field) => typeof field === "function");
}

function hasFields<Name extends string>(
  value: unknown,
  ...names: Name[]
): value is Record<Name, unknown> {
  return typeof value === "object" && value !== null && names.every((name) => name in value);
}

/** A pointer to a queue's cell, given by what the cell holds. */
function link(cell: unknown): string {
  return hasFields(cell, "state") ? `[${inspect(abridged(cell.state), 20)}]` : inspect(cell, 20);
}

/** What leaves a priority queue next, each item after its priority. */
function nextToLeave({ entries }: PriorityQueue<unknown>): string {
  const sorted = entries.slice(0, MAX_ITEMS).sort((a, b) => a.priority - b.priority);
  const texts = sorted.slice(0, NEXT_SHOWN).map(({ item, priority }) =>
    `${priority}: ${inspect(item, 20)}`
  );
  if (entries.length > NEXT_SHOWN) texts.push("…");
  return `PriorityQueue [${texts.join(", ")}]`;
}

/** A value in a few words. */
export function brief(value: unknown): string {
  if (value instanceof Maze) return `Maze ${sizeText(value)}`;
  if (value instanceof Queue) {
    return `Queue ${inspect(itemsOf(value)!.slice(0, 12).map(abridged), ROOM)}`;
  }
  if (value instanceof PriorityQueue) return nextToLeave(value);
  if (Array.isArray(value) && hasFields(value[0], "item", "priority")) return heapText(value);
  if (value instanceof Set || value instanceof Map) {
    return `(${value.size}) ${inspect(value, ROOM)}`;
  }
  if (hasFields(value, "head", "tail")) {
    return `{ head: ${link(value.head)}, tail: ${link(value.tail)} }`;
  }
  if (hasFields(value, "state", "next")) return `${link(value)} → ${link(value.next)}`;
  return isTools(value) ? "{…}" : inspect(value, 1.5 * ROOM);
}

function abridged(item: unknown): unknown {
  return typeof item === "object" && item !== null && "solution" in item ? item.solution : item;
}

/** An argument, short enough for several calls to show at once. A region is given by its corners. */
function argument(value: unknown): string {
  if (hasFields(value, "top", "left", "bottom", "right")) {
    return `${inspect([value.top, value.left], 20)}…${inspect([value.bottom, value.right], 20)}`;
  }
  return brief(value);
}

/** A call as it would be written. What never changes is given by its name. */
export function callText(frame: Frame, parameters: Variables): string {
  const values = [...parameters].map(([name, value]) =>
    value instanceof Maze || isTools(value) || hasFields(value, "head") ? name : argument(value)
  );
  const name = nameOf(frame.site.node);
  return name === "" ? `(${values.join(", ")}) => …` : `${name}(${values.join(", ")})`;
}
