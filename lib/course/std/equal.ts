/**
 * Whether two values have the same contents, by the rules of `@std/assert`.
 *
 * @module
 */

/** Compares two parts of the values. */
type Same = (a: unknown, b: unknown) => boolean;
type Collection = Set<unknown> | Map<unknown, unknown>;

/** Whether `value` can have fields, and is not a function. */
export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** An object made with no prototype counts as a plain one. */
function prototypeOf(value: object): object {
  return Object.getPrototypeOf(value) ?? Object.prototype;
}

/** The fields of an object, with those that its class computes, such as a queue's `size`. */
function fieldsOf(value: object): PropertyKey[] {
  const prototype = prototypeOf(value);
  const isPlain = prototype === Object.prototype || prototype === Array.prototype;
  const fields = Reflect.ownKeys(value);
  return isPlain ? fields : [...fields, ...fieldsOf(prototype)];
}

function haveSameFields(a: object, b: object, same: Same): boolean {
  const fields = new Set([...fieldsOf(a), ...fieldsOf(b)]);
  return [...fields].every((field) =>
    field in a && field in b && same(Reflect.get(a, field), Reflect.get(b, field))
  );
}

/** The order of a set or a map does not count. */
function haveSameEntries(a: Collection, b: Collection, same: Same): boolean {
  const isInB = ([key, value]: [unknown, unknown]): boolean => {
    if (isObject(key)) return [...b.entries()].some((entry) => same([key, value], entry));
    return b.has(key) && (b instanceof Set || same(value, b.get(key)));
  };
  return a.size === b.size && [...a.entries()].every(isInB);
}

/** For two objects of one class. */
function haveSameContents(a: object, b: object, same: Same): boolean {
  if (a instanceof Date) return same(Number(a), Number(b));
  if (a instanceof RegExp || a instanceof URL) return String(a) === String(b);
  if (a instanceof Set || a instanceof Map) return haveSameEntries(a, b as Collection, same);
  if (ArrayBuffer.isView(a)) return same(Object.values(a), Object.values(b));
  return haveSameFields(a, b, same);
}

/** Whether two values have the same contents. `0` equals `-0`, and `NaN` equals itself. */
export function equal(actual: unknown, expected: unknown): boolean {
  // A pair that is met again while it is being compared is part of a cycle, and differs nowhere new.
  const underWay = new Map<object, object>();

  function same(a: unknown, b: unknown): boolean {
    if (a === b || Object.is(a, b)) return true;
    if (!isObject(a) || !isObject(b) || prototypeOf(a) !== prototypeOf(b)) return false;
    if (underWay.get(a) === b) return true;
    underWay.set(a, b);
    const areSame = haveSameContents(a, b, same);
    if (!areSame) underWay.delete(a);
    return areSame;
  }

  return same(actual, expected);
}

/** Whether `actual` has all that `expected` has, at any depth. It may have more. */
export function includes(actual: unknown, expected: unknown): boolean {
  if (equal(actual, expected)) return true;
  if (!isObject(actual) || !isObject(expected)) return false;
  if (expected instanceof Date || expected instanceof RegExp) return false;
  if (expected instanceof Set) {
    return actual instanceof Set && [...expected].every((item) => actual.has(item));
  }
  if (expected instanceof Map) {
    if (!(actual instanceof Map)) return false;
    return [...expected].every(([key, item]) => actual.has(key) && includes(actual.get(key), item));
  }
  return Object.entries(expected).every(([field, item]) =>
    Object.hasOwn(actual, field) && includes(Reflect.get(actual, field), item)
  );
}
