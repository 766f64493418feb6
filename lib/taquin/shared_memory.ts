/**
 * Memory that workers can read without a copy. Where the platform has none, it is ordinary memory.
 *
 * @module
 */

function hasSharedMemory(): boolean {
  return typeof SharedArrayBuffer === "function";
}

/** Whether there can be workers that see the same memory. Most web pages have none. */
export function canShare(): boolean {
  return hasSharedMemory() && typeof Worker === "function";
}

/** So many zeroed bytes, for any typed array to view. */
export function sharedMemory(bytes: number): ArrayBufferLike {
  return hasSharedMemory() ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
}

/** Zeroed bytes of {@link sharedMemory}. */
export function sharedBytes(count: number): Uint8Array {
  return new Uint8Array(sharedMemory(count));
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
