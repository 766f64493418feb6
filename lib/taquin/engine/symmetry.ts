/**
 * The symmetries of a board. Goals that are turned or mirrored images of each other can share their
 * tables, so a search on tables first puts its board in one canonical orientation.
 *
 * @module
 */
import { movesThrough } from "../moves.ts";
import type { Geometry, Problem } from "../problem.ts";

/** A geometry, once turned or flipped. */
export interface Orientation extends Geometry {
  /** Where each cell of the original lands. */
  readonly cells: readonly number[];
}

interface Symmetry {
  readonly flipsRows: boolean;
  readonly flipsCols: boolean;
  readonly transposes: boolean;
}

/** The eight ways to turn and flip a geometry. The first is no change; the last four transpose. */
export function orientationsOf(geometry: Geometry): Orientation[] {
  const orientations: Orientation[] = [];
  for (const transposes of [false, true]) {
    for (const flipsCols of [false, true]) {
      for (const flipsRows of [false, true]) {
        orientations.push(orient(geometry, { flipsRows, flipsCols, transposes }));
      }
    }
  }
  return orientations;
}

function orient({ rows, cols, home }: Geometry, symmetry: Symmetry): Orientation {
  const cells = Array.from({ length: rows * cols }, (_, cell) => {
    let row = Math.floor(cell / cols);
    let col = cell % cols;
    if (symmetry.flipsRows) row = rows - 1 - row;
    if (symmetry.flipsCols) col = cols - 1 - col;
    return symmetry.transposes ? col * rows + row : row * cols + col;
  });
  const shape = symmetry.transposes ? { rows: cols, cols: rows } : { rows, cols };
  return { ...shape, home: cells[home], cells };
}

/** The orientation with the fewest columns, and the blank's home as early as it can be. */
export function canonical(geometry: Geometry): Orientation {
  return orientationsOf(geometry).sort((a, b) => a.cols - b.cols || a.home - b.home)[0];
}

/** The tiles of a problem once every cell, and so every tile's name, has moved by `cells`. */
export function moveTiles(tiles: ArrayLike<number>, cells: readonly number[]): Uint8Array {
  const moved = new Uint8Array(cells.length);
  for (let from = 0; from < cells.length; from++) moved[cells[from]] = cells[tiles[from]];
  return moved;
}

/** The moves on `problem` that match a `path` of the blank in another orientation of it. */
export function originalMoves(
  problem: Problem,
  { cells }: Orientation,
  path: readonly number[],
): string {
  return movesThrough(problem.cols, path.map((cell) => cells.indexOf(cell)));
}
