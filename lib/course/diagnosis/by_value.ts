/**
 * What arrays would do if they were compared by their contents, as beginners expect. An answer that
 * works with these, and not without, has that very mistake.
 *
 * @module
 */
import { inspect } from "../../runner/inspect.ts";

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

/** The name under which a changed answer finds {@link HELPERS}. */
export const BY_VALUE = "dedaleByValue";

/** The globals that the changes of `c_habits.ts` use. */
export const HELPERS = {
  [BY_VALUE]: {
    Set: ValueSet,
    Map: ValueMap,
    same: (a: unknown, b: unknown): boolean => keyOf(a) === keyOf(b),
    indexOf: (list: unknown[], item: unknown): number => list.map(keyOf).indexOf(keyOf(item)),
    includes: (list: unknown[], item: unknown): boolean => list.map(keyOf).includes(keyOf(item)),
  },
} as const;
