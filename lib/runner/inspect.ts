/**
 * Any value as it would be written in code, in bounded time. No getter of a learner's is called.
 *
 * @module
 */

const MAX_DEPTH = 4;
/** The class that `Uint8Array` and its kind extend. It has no global name. */
const TypedArray = Object.getPrototypeOf(Uint8Array);

const harmlessGetters = new WeakSet<object>();

/** Marks a getter that only watches a field, so that the field is still shown with its value. */
export function harmless<T>(getter: () => T): () => T {
  harmlessGetters.add(getter);
  return getter;
}

/** `value` in at most about `maxLength` characters. */
export function inspect(value: unknown, maxLength = 120): string {
  const text = describe(value, maxLength, []);
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** @param around The objects that hold `value`, from the outermost. */
function describe(value: unknown, maxLength: number, around: unknown[]): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, maxLength));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (around.includes(value) || around.length >= MAX_DEPTH) return "…";
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return "Promise";
  if (value instanceof RegExp) return String(value);
  const inner = (part: unknown): string => describe(part, maxLength, [...around, value]);
  if (Array.isArray(value) || value instanceof TypedArray) {
    return `[${joined(value as Iterable<unknown>, maxLength, inner)}]`;
  }
  if (value instanceof Set) return `Set {${joined(value, maxLength, inner)}}`;
  if (value instanceof Map) {
    const entry = ([key, item]: [unknown, unknown]): string => `${inner(key)} → ${inner(item)}`;
    return `Map {${joined(value, maxLength, entry)}}`;
  }
  const field = (key: string): string => {
    const { get } = Object.getOwnPropertyDescriptor(value, key)!;
    const isSafe = get === undefined || harmlessGetters.has(get);
    return `${key}: ${isSafe ? inner(Reflect.get(value, key)) : "…"}`;
  };
  const fields = joined(Object.keys(value), maxLength, field);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

/** The first items, with commas between them: enough to reach `maxLength`. */
function joined<T>(items: Iterable<T>, maxLength: number, write: (item: T) => string): string {
  let text = "";
  for (const item of items) {
    if (text.length > maxLength) break;
    text += text === "" ? write(item) : `, ${write(item)}`;
  }
  return text;
}
