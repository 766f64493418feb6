/**
 * Inflating and checksums, for readers that are synchronous. Deno and Node have `node:zlib`. A
 * browser has only streams, which must be awaited: there, a reader stops at the first result that
 * it lacks, and {@link withStreams} gets that result, then runs the reader again.
 *
 * @module
 */
import { crc32, joined } from "../../bytes.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { badData } from "./faults.ts";

/** Each result costs one more run. A picture needs at most 4, and a usual workbook 12. */
const MOST_RESULTS = 64;
const SLICE_BYTES = 16_384;

/** What is used of `node:zlib`. */
interface Zlib {
  crc32(bytes: Uint8Array): number;
  inflateSync(packed: Uint8Array, options: { maxOutputLength: number }): Uint8Array;
  inflateRawSync(packed: Uint8Array, options: { maxOutputLength: number }): Uint8Array;
}

/** The file that some packed bytes are from, and how many they should be once unpacked. */
interface Packing {
  readonly format: "PNG" | "zip";
  readonly size: number;
}

/** Stops a reader. Outside {@link withStreams}, it tells the programmer what to call. */
class MustAwait extends TypeError {
  constructor(readonly getResult: () => Promise<unknown>) {
    super("Cannot unpack a PNG or xlsx file at once without node:zlib: use readPuzzlesAsync");
  }
}

/** While {@link withStreams} runs a reader: the results that it has yet to ask for, in order. */
let awaited: unknown[] | undefined;

function resultOf<T>(atOnce: (zlib: Zlib) => T, later: () => Promise<T>): T {
  if (awaited?.length) return awaited.shift() as T;
  // An import would keep the library out of browsers.
  const zlib = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:zlib");
  if (awaited || !zlib) throw new MustAwait(later);
  return atOnce(zlib as Zlib);
}

/** Runs `read` without `node:zlib`. It must do the same at each run, and change nothing. */
export async function withStreams<T>(read: () => T): Promise<T> {
  const results: unknown[] = [];
  while (results.length <= MOST_RESULTS) {
    let stop: MustAwait;
    try {
      awaited = [...results];
      return read();
    } catch (error) {
      if (!(error instanceof MustAwait)) throw error;
      stop = error;
    } finally {
      awaited = undefined;
    }
    results.push(await stop.getResult());
  }
  throw new InputError(say(
    "this file has too many parts: save the puzzle alone, in a new file",
    "ce fichier a trop de parties : enregistrez la grille seule, dans un nouveau fichier",
  ));
}

/** The CRC-32 of some bytes. */
export function checksumOf(bytes: Uint8Array): number {
  return resultOf((zlib) => zlib.crc32(bytes), () => crc32(bytes));
}

/** Unpacks exactly `size` bytes, or throws. It stops as soon as there are more. */
export function inflate(packed: Uint8Array, packing: Packing): Uint8Array {
  const bytes = resultOf(
    (zlib) => inflateAtOnce(zlib, packed, packing),
    () => inflateStream(packed, packing).catch(() => undefined),
  );
  if (bytes?.length !== packing.size) throw badData(packing.format);
  return bytes;
}

function inflateAtOnce(zlib: Zlib, packed: Uint8Array, packing: Packing): Uint8Array | undefined {
  const unpack = packing.format === "PNG" ? zlib.inflateSync : zlib.inflateRawSync;
  try {
    // A limit of 0 is not allowed.
    const { buffer, byteOffset, length } = unpack(packed, { maxOutputLength: packing.size + 1 });
    // Node's own kind of array is slower to cut into rows.
    return new Uint8Array(buffer, byteOffset, length);
  } catch {
    return undefined;
  }
}

async function inflateStream(
  packed: Uint8Array,
  packing: Packing,
): Promise<Uint8Array | undefined> {
  const inflater = new DecompressionStream(packing.format === "PNG" ? "deflate" : "deflate-raw");
  const reader = inSlices(packed).pipeThrough(inflater).getReader();
  const parts: Uint8Array[] = [];
  let length = 0;
  while (length <= packing.size) {
    const { done, value } = await reader.read();
    if (done) return joined(parts);
    parts.push(value);
    length += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** A stream unpacks all that it is given at once, and a slice can grow a thousandfold. */
function inSlices(packed: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    pull(controller): void {
      if (at >= packed.length) return controller.close();
      controller.enqueue(new Uint8Array(packed.subarray(at, at + SLICE_BYTES)));
      at += SLICE_BYTES;
    },
  });
}
