/**
 * The tiled maze that generators start from.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { CODES, MARKED, WALL } from "../maze.ts";
import { type Figure, INSIDE } from "../pieces.ts";
import type { Rooms } from "../rooms.ts";
import { TiledMaze, type TiledSize } from "./maze.ts";

/**
 * How many columns each square of a mask takes. Two triangles are about as wide as they are high,
 * and one of the two always touches the row below, so the mask keeps its shape and stays whole.
 */
export function columnsPerSquare(grid: TiledSize["grid"]): number {
  return grid === "triangle" ? 2 : 1;
}

/** The size that a mask must be brought to, for the rooms that are asked for. */
export function maskSize({ grid = "square", rows, cols }: Partial<TiledSize>): Partial<Rooms> {
  const span = columnsPerSquare(grid);
  return { rows, cols: cols && span > 1 ? Math.ceil(cols / span) : cols };
}

/** Rooms that are all marked and walled in. A round maze goes from its rim to its centre. */
export function closedTiling(size: TiledSize, mask?: Figure): TiledMaze {
  const span = columnsPerSquare(size.grid);
  const maze = new TiledMaze(mask ? { ...size, rows: mask.rows, cols: span * mask.cols } : size);
  if (maze.width < span && maze.height > 1) {
    throw new InputError(say(
      "the rows of a single column of triangles do not all touch: ask for two columns or more",
      "les lignes d’une seule colonne de triangles ne se touchent pas toutes : demandez au moins deux colonnes",
    ));
  }
  for (const room of maze.rooms()) {
    const isInside = !mask || mask.inside[Math.floor(room / span)] === INSIDE;
    maze.cells[room] = CODES[isInside ? MARKED : WALL];
  }
  const first = maze.cellAt(maze.cells.indexOf(CODES[MARKED]));
  const last = maze.cellAt(maze.cells.lastIndexOf(CODES[MARKED]));
  const isRound = size.grid === "polar";
  maze.entrance = isRound ? [maze.height - 1, 0] : first;
  maze.exits = [isRound ? first : last];
  return maze;
}
