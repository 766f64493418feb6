/**
 * What every format of maze comes down to: rows with one character a cell.
 *
 * @module
 */
import { say } from "../../language.ts";
import { type Line, widthOf } from "../text.ts";
import type { Legend } from "./legend.ts";

/** A maze as a format hands it over. */
export interface Sketch {
  /** The format, for the notes. */
  readonly format: string;
  /** One character a cell, level after level. */
  readonly rows: readonly Line[];
  /** The size, where the format states it. */
  readonly depth?: number;
  readonly width?: number;
  /** The characters of the walls, where the format has drawn them itself. */
  readonly wall?: string;
  /** By default, worked out from the characters. */
  readonly legend?: Legend;
  /** What the format has to say of its own reading. */
  readonly notes?: readonly string[];
  /** The lines round the rows: headers, titles and comments. */
  readonly around?: readonly Line[];
}

/** The size that the rows of a sketch have, whatever its format states. */
export function sizeOf({ rows, depth = 1 }: Sketch): Record<"depth" | "height" | "width", number> {
  return { depth, height: rows.length / depth, width: widthOf(rows) };
}

/** The name of the format of a maze that is written level after level. */
export function levelsFormat(depth: number): string {
  return depth > 1 ? say(`${depth} levels`, `${depth} niveaux`) : say("1 level", "1 niveau");
}
