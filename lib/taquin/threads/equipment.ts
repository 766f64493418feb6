/**
 * Tables on their way to a worker, which reads the same memory and builds none of its own.
 *
 * @module
 */
import type { Frame } from "../engine/frame.ts";
import { Layout } from "../engine/layout.ts";
import { PatternTables } from "../engine/patterns.ts";
import { openTables, type SearchTables, TaquinTables } from "../engine/tables.ts";
import { inSharedMemory } from "./memory.ts";

/** The tables of a proof, and where they come from. */
export interface Equipment {
  readonly tables: SearchTables;
  /** The large tables that hold them or, for small ones, the size of their patterns. */
  readonly origin: TaquinTables | number;
}

/** Plain data, so that it can be posted. */
export interface PackedEquipment {
  readonly frame: Frame;
  readonly bytes: Uint8Array;
  /** For small tables. */
  readonly patternSize?: number;
}

const packed = new WeakMap<SearchTables, PackedEquipment>();

/** What to post to a worker. */
export function pack({ tables, origin }: Equipment): PackedEquipment {
  const { rows, cols, home } = tables.frame;
  const frame = { rows, cols, home };
  const parcel = packed.get(tables) ??
    (origin instanceof TaquinTables
      ? { frame, bytes: inSharedMemory(origin.bytes) }
      : { frame, bytes: inSharedMemory(tables.bits), patternSize: origin });
  packed.set(tables, parcel);
  return parcel;
}

/** The tables, in the worker. */
export function unpack({ frame, bytes, patternSize }: PackedEquipment): SearchTables {
  if (patternSize === undefined) return openTables(bytes);
  const layout = new Layout(frame, patternSize);
  return new PatternTables(layout, new Int32Array(bytes.buffer, bytes.byteOffset, layout.words));
}
