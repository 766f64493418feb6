/**
 * Any value as it would be written in code, in bounded time. No getter is called.
 *
 * @module
 */

const MAX_DEPTH = 4;

/** `value` in at most about `room` characters. */
export function inspect(value: unknown, room = 120): string {
  const text = describe(value, room, []);
  return text.length > room ? `${text.slice(0, room)}…` : text;
}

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
    return `Map {${joined(value, room, ([key, item]) => `${inner(key)} → ${inner(item)}`)}}`;
  }
  const field = (key: string): string => {
    const descriptor = Object.getOwnPropertyDescriptor(value, key)!;
    return `${key}: ${descriptor.get ? "…" : inner(descriptor.value)}`;
  };
  const fields = joined(Object.keys(value), room, field);
  return fields === "" ? "{}" : `{ ${fields} }`;
}

const TypedArray = Object.getPrototypeOf(Uint8Array);

function joined<T>(items: Iterable<T>, room: number, write: (item: T) => string): string {
  let text = "";
  for (const item of items) {
    if (text.length > room) break;
    text += text === "" ? write(item) : `, ${write(item)}`;
  }
  return text;
}
