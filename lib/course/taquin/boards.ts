/**
 * The boards on which answers are tried.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { SeededRandom, shuffle } from "../../random.ts";
import { Board, inRows } from "../../taquin/board.ts";
import { goalBoard } from "../../taquin/goal.ts";
import {
  nextPosition,
  type Position,
  possibleMoves,
  startPosition,
} from "../../taquin/sheet/position.ts";
import { solveTaquin } from "../../taquin/solve.ts";
import type { Case } from "../exercise.ts";

/** The sheet's own shape comes first; the others catch a hard-coded 3. */
export const SHAPES = [[3, 3], [2, 2], [2, 3], [3, 2], [4, 4]] as const;

/** The goal of a shape. */
export function goalGrid([rows, cols]: readonly number[]): number[][] {
  return goalBoard({ rows, cols }).grid;
}

/** Shuffled grids of a shape, solvable or not, with the blank in each cell in turn. */
export function shuffledGrids([rows, cols]: readonly number[], count = rows * cols): number[][][] {
  const random = new SeededRandom(`${rows}×${cols}`);
  return Array.from({ length: count }, (_, i) => {
    const tiles = shuffle(goalGrid([rows, cols]).flat().slice(0, -1), random);
    return inRows(tiles.toSpliced(i % (rows * cols), 0, 0), cols);
  });
}

/** A grid a few moves from the goal, with the length of its shortest solution. */
export function nearGoal(
  shape: readonly number[],
  moves: number,
): { grid: number[][]; shortest: number } {
  const random = new SeededRandom(`${shape} ${moves}`);
  let position = startPosition(goalGrid(shape));
  while (position.solution.length < moves) {
    const back = { h: "b", b: "h", g: "d", d: "g" }[position.solution.slice(-1)];
    const choices = [...possibleMoves(position)].filter((move) => move !== back);
    position = nextPosition(position, choices[random.int(choices.length)]);
  }
  const { length } = solveTaquin(new Board(position.grid), { algorithm: "idastar" });
  return { grid: position.grid, shortest: length! };
}

/** A case that calls `use` on a fresh position of `grid`. */
export function onGrid(call: string, grid: number[][], use: (position: Position) => void): Case {
  return {
    given: `${call}\n${gridText(grid)}`,
    run: () => use(startPosition(structuredClone(grid))),
  };
}
