/**
 * What the language would do if it were as beginners expect. An answer that works with one of these,
 * and not without, has that very mistake.
 *
 * @module
 */
import { DEAD_END, EMPTY, MARKED, PATH, WALL } from "../../../maze/maze.ts";
import { inspect } from "../../../runner/inspect.ts";

/** The most characters of a value that are compared. */
const COMPARED_LENGTH = 400;

/** What a value is compared by: its text if it is an object, and otherwise itself. */
function keyOf(value: unknown): unknown {
  return typeof value === "object" && value !== null ? inspect(value, COMPARED_LENGTH) : value;
}

class ValueSet extends Set<unknown> {
  override add(value: unknown): this {
    return super.add(keyOf(value));
  }

  override has(value: unknown): boolean {
    return super.has(keyOf(value));
  }
}

class ValueMap extends Map<unknown, unknown> {
  override set(key: unknown, value: unknown): this {
    return super.set(keyOf(key), value);
  }

  override get(key: unknown): unknown {
    return super.get(keyOf(key));
  }

  override has(key: unknown): boolean {
    return super.has(keyOf(key));
  }
}

/** The globals that rewritten code may use. */
export const HELPERS = {
  ...{ DEAD_END, EMPTY, MARKED, PATH, WALL },
  dedaleSet: ValueSet,
  dedaleMap: ValueMap,
  dedaleKey: keyOf,
  dedaleHas: (all: Iterable<unknown> | Map<unknown, unknown>, item: unknown): boolean =>
    all instanceof Map ? all.has(item) : [...all].map(keyOf).includes(keyOf(item)),
  dedaleIsFilled: (all: { length?: number; size?: number; isEmpty?(): boolean }): boolean =>
    all.isEmpty ? !all.isEmpty() : (all.length ?? all.size) !== 0,
  dedaleGrid: (holder: { grid?: unknown }): unknown => holder.grid ?? holder,
} as const;
