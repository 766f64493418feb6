/** Small tools of the searches that pack their state in bits. @module */

/** A view that reads and writes `bytes` several at a time, from any offset. */
export function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Down for up, right for left, and the other way round. */
export function opposite(direction: number): number {
  return direction ^ 1;
}

/** Rewrites a way so that it leads from its end to its start, and returns it. */
export function turnRound(way: Uint8Array): Uint8Array {
  way.reverse();
  for (let i = 0; i < way.length; i++) way[i] = opposite(way[i]);
  return way;
}

/** The parts of a way, end to end. */
export function joined(parts: ArrayLike<number>[]): Uint8Array {
  const way = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    way.set(part, at);
    at += part.length;
  }
  return way;
}
