/**
 * A copy of a maze, to keep in a picture file whose shapes cannot be read back: levels lie side by
 * side, and in a large maze the signs of the ends hide the walls around them.
 * `read/pictures/stamp.ts` reads it.
 *
 * @module
 */
import { base64Of } from "../bytes.ts";
import { CODES, type Maze, WALL } from "../maze/maze.ts";
import { gridOf, ROOM_WIDTHS } from "./maze_grid.ts";
import { isShaped } from "./outside.ts";

/** The name under which a file keeps the copy. */
export const EMBEDDED_COPY = "dedale-maze";

/** Up to this many cells a side, the sign of an end stays within its cell. */
const LONGEST_READABLE_SIDE = 45;
/** The cells across one room and its walls. A single row of rooms looks like one long room. */
const ONE_ROOM = 3;

/** Whether a maze is flat, small, full of rooms, and has an outer wall but for its ends. */
function canBeReadFromShapes(maze: Maze): boolean {
  const { depth, height, width, cells } = maze;
  if (depth > 1 || Math.max(height, width) > LONGEST_READABLE_SIDE) return false;
  if (Math.min(height, width) <= ONE_ROOM) return false;
  // Thick rock and open spaces do not show how many cells they are.
  if (gridOf(maze, "thin").room === ROOM_WIDTHS.blocks || isShaped(maze)) return false;
  const isOuter = ([row, col]: readonly number[]): boolean =>
    row === 0 || col === 0 || row === height - 1 || col === width - 1;
  const gaps = cells.filter((code, index) => code !== CODES[WALL] && isOuter(maze.cellAt(index)));
  const outerEnds = [maze.entrance, maze.exit].filter(isOuter);
  return gaps.length <= outerEnds.length;
}

/** A bit for each cell, set if it is free. The first cell of each eight has the lowest bit. */
function freeBits(cells: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] !== CODES[WALL]) bytes[Math.floor(i / 8)] |= 1 << (i % 8);
  }
  return bytes;
}

function unpadded(bytes: Uint8Array): string {
  return base64Of(bytes).replaceAll("=", "");
}

/**
 * The size, the indices of the ends, and a bit for each free cell; or the file of a tiled maze.
 * Nothing if there is no need.
 */
export function embeddedCopyOf(maze: Maze): string | undefined {
  if (maze.grid) return `tiled ${unpadded(new TextEncoder().encode(`${maze}`))}`;
  if (canBeReadFromShapes(maze)) return undefined;
  const { depth, height, width, cells } = maze;
  return [
    `${depth}x${height}x${width}`,
    maze.index(maze.entrance),
    maze.exits.map((exit) => maze.index(exit)).join(),
    unpadded(freeBits(cells)),
  ].join(" ");
}

/** The constants of the hash FNV-1a. */
const FNV = { basis: 0x811c9dc5, prime: 0x01000193 } as const;

/**
 * A hash of a drawing, kept after the copy, which shows whether the drawing has been edited since.
 * It is given a PNG's compressed rows, or an SVG's text, in which spaces and line ends do not count.
 */
export function sealOf(drawing: Uint8Array | string): string {
  const isText = typeof drawing === "string";
  const bytes = isText ? new TextEncoder().encode(drawing.replace(/\s+/g, "")) : drawing;
  let hash: number = FNV.basis;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], FNV.prime);
  return `${hash >>> 0}`;
}
