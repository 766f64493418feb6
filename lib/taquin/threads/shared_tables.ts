/**
 * Tables on their way to a worker, which reads the same memory and builds none of its own.
 *
 * @module
 */
import type { SearchTables } from "../engine/optimal/search_tables.ts";
import { openTables, TaquinTables } from "../engine/tables.ts";
import { Layout } from "../engine/up_to_16/layout.ts";
import { Tables16 } from "../engine/up_to_16/tables.ts";
import type { Geometry } from "../problem.ts";
import { inSharedMemory } from "../shared_memory.ts";

/** The tables of a proof, and where they come from. */
export interface SharedTables {
  readonly tables: SearchTables;
  /** The large tables that hold them or, for small ones, the size of their patterns. */
  readonly origin: TaquinTables | number;
}

/** Plain data, so that it can be posted. */
export interface PackedTables {
  readonly geometry: Geometry;
  readonly bytes: Uint8Array;
  /** For small tables. */
  readonly patternSize?: number;
}

/** Tables are copied to shared memory once at most. */
const packed = new WeakMap<SearchTables, PackedTables>();

/** What to post to a worker. */
export function packTables({ tables, origin }: SharedTables): PackedTables {
  const known = packed.get(tables);
  if (known !== undefined) return known;
  const { rows, cols, home } = tables.geometry;
  const geometry = { rows, cols, home };
  const made = origin instanceof TaquinTables
    ? { geometry, bytes: inSharedMemory(origin.bytes) }
    : { geometry, bytes: inSharedMemory(tables.words), patternSize: origin };
  packed.set(tables, made);
  return made;
}

/** The tables, in the worker. */
export function unpackTables({ geometry, bytes, patternSize }: PackedTables): SearchTables {
  if (patternSize === undefined) return openTables(bytes);
  const layout = new Layout(geometry, patternSize);
  return new Tables16(layout, new Int32Array(bytes.buffer, bytes.byteOffset, layout.wordCount));
}
