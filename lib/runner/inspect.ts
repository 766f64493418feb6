/**
 * Any value as it would be written in code, in bounded time. No getter is called.
 *
 * @module
 */

const MAX_DEPTH = 4;
/** The class that `Uint8Array` and its kind extend. It has no global name. */
const TypedArray = Object.getPrototypeOf(Uint8Array);

/** `value` in at most about `room` characters. */
export function inspect(value: unknown, room = 120): string {
  const text = describe(value, room, []);
  return text.length > room ? `${text.slice(0, room)}…` : text;
}

/** @param around The objects that hold `value`, from the outermost. */
function describe(value: unknown, room: number, around: unknown[]): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, room));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (around.includes(value) || around.length >= MAX_DEPTH) return "…";
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return "Promise";
  if (value instanceof RegExp) return String(value);
  const inner = (part: unknown): string => describe(part, room, [...around, value]);
  if (Array.isArray(value) || value instanceof TypedArray) {
    return `[${joined(value as Iterable<unknown>, room, inner)}]`;
  }
  if (value instanceof Set) return `Set {${joined(value, room, inner)}}`;
  if (value instanceof Map) {
    const entry = ([key, item]: [unknown, unknown]): string => `${inner(key)} → ${inner(item)}`;
    return `Map {${joined(value, room, entry)}}`;
  }
  const field = (key: string): string => {
    const descriptor = Object.getOwnPropertyDescriptor(value, key)!;
    return `${key}: ${descriptor.get ? "…" : inner(descriptor.value)}`;
  };
  const fields = joined(Object.keys(value), room, field);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

/** The first items, with commas between them: enough to fill `room`. */
function joined<T>(items: Iterable<T>, room: number, write: (item: T) => string): string {
  let text = "";
  for (const item of items) {
    if (text.length > room) break;
    text += text === "" ? write(item) : `, ${write(item)}`;
  }
  return text;
}
