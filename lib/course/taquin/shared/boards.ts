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
import { pick } from "../../unseen.ts";

/** The rows of a board, with 0 for the blank. */
export type Grid = number[][];

/** How many rows and columns a grid has. */
export type Shape = readonly number[];

/** The shape of the sheet's board. */
export const USUAL_SHAPE: Shape = [3, 3];

/** The shapes of the small cases: the usual one, the other squares, then rectangles. */
export const SHAPES: readonly Shape[] = [USUAL_SHAPE, [2, 2], [4, 4], [2, 3], [3, 2], [2, 4], [
  4,
  2,
]];

/** The longest side of a drawn grid. */
const MAX_SIDE = 12;

export function isUsual(grid: Grid): boolean {
  return isSquare(grid) && grid.length === USUAL_SHAPE[0];
}

export function isSquare(grid: Grid): boolean {
  return grid.length === grid[0].length;
}

/** The goal of a shape. */
export function goalGrid([rows, cols]: Shape): Grid {
  return goalBoard({ rows, cols }).grid;
}

/** A grid in any order, solvable or not, whose blank is in `cell`. */
function shuffledGrid(shape: Shape, cell: number, random: Random): Grid {
  const tiles = goalGrid(shape).flat().slice(0, -1);
  return inRows(shuffle(tiles, random).toSpliced(cell, 0, 0), shape[1]);
}

/** Grids of a shape in any order, with the blank in each cell in turn. */
export function shuffledGrids(shape: Shape, random: Random = new SeededRandom(`${shape}`)): Grid[] {
  const cells = shape[0] * shape[1];
  return Array.from({ length: cells }, (_, cell) => shuffledGrid(shape, cell, random));
}

/** Shapes from the smallest to the largest: a wide strip, a tall one, a square and three others. */
export function drawnShapes(random: Random): Shape[] {
  const side = (): number => 4 + random.int(MAX_SIDE - 3);
  const square = side();
  const others = Array.from({ length: 3 }, () => [side() - 1, side()]);
  const shapes = [[2, side()], [side(), 2], [square, square], ...others];
  return shapes.sort((a, b) => a[0] * a[1] - b[0] * b[1]);
}

/** Usual grids with the blank in every cell, then larger ones with it anywhere and in the last. */
export function drawnGrids(random: Random): Grid[] {
  const larger = drawnShapes(random).flatMap((shape) => {
    const cells = shape[0] * shape[1];
    return [random.int(cells), cells - 1].map((cell) => shuffledGrid(shape, cell, random));
  });
  return [...shuffledGrids(USUAL_SHAPE, random), ...larger];
}

/** `grid` less one row or one column, with its tiles numbered again in the same order. */
export function smallerGrids(grid: Grid): Grid[] {
  const lessRow = grid.map((_, row) => grid.toSpliced(row, 1));
  const lessCol = grid[0].map((_, col) => grid.map((row) => row.toSpliced(col, 1)));
  const isBoard = (one: Grid): boolean =>
    one.length > 1 && one[0].length > 1 && one.flat().includes(0);
  return [...lessRow, ...lessCol].filter(isBoard).map((one) => {
    const inOrder = one.flat().sort((a, b) => a - b);
    return one.map((row) => row.map((tile) => inOrder.indexOf(tile)));
  });
}

/** A grid at most `moves` from the goal, with the length of its shortest solution. */
export function nearGoal(
  shape: Shape,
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
