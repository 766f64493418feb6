import { sharedBytes } from "../engine/tables.ts";

/** Whether there can be workers that see the same memory. Most web pages have none. */
export function canShare(): boolean {
  return typeof SharedArrayBuffer === "function" && typeof Worker === "function";
}

/** Zeroed memory, which workers see too where that is possible. */
export function sharedMemory(bytes: number): ArrayBufferLike {
  return sharedBytes(bytes).buffer;
}

/** Zeroed words of {@link sharedMemory}. */
export function sharedWords(count: number): Int32Array {
  return new Int32Array(sharedMemory(count * Int32Array.BYTES_PER_ELEMENT));
}

/** The same bytes in shared memory: a copy, unless they are there already. */
export function inSharedMemory(view: ArrayBufferView): Uint8Array {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  if (view.buffer instanceof SharedArrayBuffer) return bytes;
  const copy = sharedBytes(bytes.length);
  copy.set(bytes);
  return copy;
}
