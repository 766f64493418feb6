/**
 * The boards on which answers are tried.
 *
 * @module
 */
import { type Random, SeededRandom, shuffle } from "../../../random.ts";
import { Board, inRows } from "../../../taquin/board.ts";
import { goalBoard } from "../../../taquin/goal.ts";
import { undoing } from "../../../taquin/moves.ts";
import { nextPosition, possibleMoves, startPosition } from "../../../taquin/sheet/position.ts";
import { solveTaquin } from "../../../taquin/solve.ts";
import { pick, unseen } from "../../unseen.ts";

/** The rows of a board, with 0 for the blank. */
export type Grid = number[][];

/** The sheet's own shape, the other squares, then rectangles: where an answer stops tells why. */
export const SHAPES = [[3, 3], [2, 2], [4, 4], [2, 3], [3, 2], [3, 4], [4, 3]] as const;

/** The goal of a shape. */
export function goalGrid([rows, cols]: readonly number[]): Grid {
  return goalBoard({ rows, cols }).grid;
}

/** `tiles`, with the blank put in so that it is in `cell`. */
export function withBlankAt(cell: number, tiles: readonly number[]): number[] {
  return tiles.toSpliced(cell, 0, 0);
}

/** Shuffled grids of a shape, solvable or not, with the blank in each cell in turn. */
export function shuffledGrids([rows, cols]: readonly number[], count = rows * cols): Grid[] {
  const random = new SeededRandom(`${rows}×${cols}`);
  return Array.from({ length: count }, (_, i) => {
    const tiles = goalGrid([rows, cols]).flat().filter((tile) => tile !== 0);
    const blank = i % (rows * cols);
    return inRows(withBlankAt(blank, shuffle(tiles, random)), cols);
  });
}

/** The shuffled grids that everyone sees, in the order of {@link SHAPES}. */
export function usualGrids(): Grid[] {
  return SHAPES.flatMap((shape) => shuffledGrids(shape));
}

/** Usual shapes, then some that no usual case has. */
const UNSEEN_SHAPES = [[3, 3], [4, 4], [3, 4], [4, 3], [2, 5], [5, 4]];

/** Shuffled grids drawn from `seed`, solvable or not. */
export function unseenGrids(seed?: string): Grid[] {
  return unseen(seed, UNSEEN_SHAPES, ([rows, cols], random) => {
    const tiles = goalGrid([rows, cols]).flat();
    return inRows(shuffle(tiles, random), cols);
  });
}

/** A grid at most `moves` from the goal, with the length of its shortest solution. */
export function nearGoal(
  shape: readonly number[],
  moves: number,
  random: Random = new SeededRandom(`${shape} ${moves}`),
): { grid: Grid; shortest: number } {
  let position = startPosition(goalGrid(shape));
  while (position.solution.length < moves) {
    const back = undoing(position.solution.slice(-1));
    const choices = [...possibleMoves(position)].filter((move) => move !== back);
    position = nextPosition(position, pick(choices, random));
  }
  const { length } = solveTaquin(new Board(position.grid), { algorithm: "idastar" });
  return { grid: position.grid, shortest: length! };
}
