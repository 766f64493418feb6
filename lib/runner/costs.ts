/**
 * What the work of built-ins is taken to cost. These are estimates, made from sizes alone, so they
 * are the same on every machine. Memory is counted when it is allocated, and never refunded.
 *
 * @module
 */

function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** The methods that go through all of the array, the string or the set that they are called on. */
export const SCANS: ReadonlySet<string> = words(`
  concat copyWithin fill includes indexOf lastIndexOf match matchAll replace replaceAll reverse
  search sort splice split toReversed toSorted toSpliced unshift with
`);

/** The methods and functions that also go through all that a value holds. */
export const DEEP_SCANS: ReadonlySet<string> = words(`
  flat join toString String stringify structuredClone
`);

/** The built-ins whose work grows with their arguments. */
export const SIZED_BUILT_INS: ReadonlySet<string> = words(`
  Array.from JSON.parse JSON.stringify Map Object.assign Object.entries Object.keys Object.values
  Set String structuredClone Uint8Array.from Int32Array.from Float64Array.from
`);

/** The methods whose result, however large, was there before the call. */
export const RETURN_NOTHING_NEW: ReadonlySet<string> = words(`
  add at fill find findLast get peek pop remove reverse set shift sort subarray
`);

/** The bytes of an item of an array, or of a field. */
export const SLOT_BYTES = 8;
/** The bytes of an empty object. */
export const HEADER_BYTES = 32;
/** The bytes of an entry of a set or a map. */
const ENTRY_BYTES = 40;

/** The bytes that a built-in copies or scans in the time of one step. */
export const BYTES_PER_STEP = 128;
/** What each `catch` is charged: making an error is slow, since it records the call stack. */
export const STEPS_PER_CATCH = 200;

/** The bytes of a value, without what it points at. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  if (Array.isArray(value)) return HEADER_BYTES + SLOT_BYTES * value.length;
  if (value instanceof Set || value instanceof Map) {
    return HEADER_BYTES + ENTRY_BYTES * countOf(value);
  }
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return HEADER_BYTES + value.byteLength;
  }
  return HEADER_BYTES;
}

/** The number of entries. Reading it throws on an object that only inherits from a set or a map. */
function countOf(collection: Set<unknown> | Map<unknown, unknown>): number {
  try {
    return Number(collection.size) || 0;
  } catch {
    return 0;
  }
}

/** The bytes of a copy of a value. `{ length: n }` stands for an array. */
export function sizeOfCopy(value: unknown): number {
  if (typeof value === "string") return SLOT_BYTES * value.length;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return sizeOf(value);
  const length = Object.getOwnPropertyDescriptor(value, "length")?.value;
  return typeof length === "number" && length > 0 ? SLOT_BYTES * length : sizeOf(value);
}

/**
 * The bytes of a value and of all that it holds, as if nothing were shared. A link back to a value
 * that is being counted adds nothing. It stops counting once it is past `limit`.
 */
export function deepSizeOf(value: unknown, limit: number, around = new Set<unknown>()): number {
  if (typeof value !== "object" || value === null) return sizeOf(value);
  if (around.has(value)) return 0;
  let size = sizeOf(value);
  if (size > limit || ArrayBuffer.isView(value)) return size;
  around.add(value);
  for (const part of partsOf(value)) {
    size += SLOT_BYTES + deepSizeOf(part, limit - size, around);
    if (size > limit) break;
  }
  around.delete(value);
  return size;
}

/** What an object holds. Getters are left alone: calling one could be seen. */
function partsOf(value: object): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return Object.keys(value).map((key) => Object.getOwnPropertyDescriptor(value, key)?.value);
}
