/**
 * The boards on which answers are tried.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { type Random, SeededRandom, shuffle } from "../../random.ts";
import type { Meter } from "../../runner/meter.ts";
import { Board, inRows } from "../../taquin/board.ts";
import { goalBoard } from "../../taquin/goal.ts";
import {
  nextPosition,
  type Position,
  possibleMoves,
  startPosition,
} from "../../taquin/sheet/position.ts";
import { solveTaquin } from "../../taquin/solve.ts";
import type { Node } from "../../typescript/tree.ts";
import { type Case, Mistake } from "../exercise.ts";
import { unseen } from "../unseen.ts";

/** The sheet's own shape, the other squares, then rectangles: where an answer stops tells why. */
export const SHAPES = [[3, 3], [2, 2], [4, 4], [2, 3], [3, 2], [3, 4], [4, 3]] as const;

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

/** Usual shapes, then some that no usual case has. */
const UNSEEN_SHAPES = [[3, 3], [4, 4], [3, 4], [4, 3], [2, 5], [5, 4]];

/** Shuffled grids drawn from `seed`, solvable or not. */
export function unseenGrids(seed?: string): number[][][] {
  return unseen(
    seed,
    UNSEEN_SHAPES,
    (shape, random) => inRows(shuffle(goalGrid(shape).flat(), random), shape[1]),
  );
}

/** A grid a few moves from the goal, with the length of its shortest solution. */
export function nearGoal(
  shape: readonly number[],
  moves: number,
  random: Random = new SeededRandom(`${shape} ${moves}`),
): { grid: number[][]; shortest: number } {
  let position = startPosition(goalGrid(shape));
  while (position.solution.length < moves) {
    const back = { h: "b", b: "h", g: "d", d: "g" }[position.solution.slice(-1)];
    const choices = [...possibleMoves(position)].filter((move) => move !== back);
    position = nextPosition(position, choices[random.int(choices.length)]);
  }
  const { length } = solveTaquin(new Board(position.grid), { algorithm: "idastar" });
  return { grid: position.grid, shortest: length! };
}

/** Whether a number in the code can only be the sheet's 3×3, written in. */
function isFixedSize(node: Node): boolean {
  if (!node.is("Number")) return node.is("String") && /7\D*8\D*0/.test(node.word);
  const parent = node.parent!;
  if (node.word === "2") {
    return parent.is("Binary") ? /^[<>=!]/.test(parent.word) : parent.is("Index");
  }
  return ["3", "8", "9"].includes(node.word);
}

/** What it shows to be right on all the shapes before that of `grid`, and wrong on this one. */
function shapeMistake(grid: number[][], code: Node): Mistake | undefined {
  const [rows, cols] = [grid.length, grid[0].length];
  if (rows !== cols) {
    return new Mistake("square-only", [
      `Right on every square grid, but this one has ${rows} rows and ${cols} columns: one count is used for the other. There are \`grid.length\` rows and \`grid[0].length\` columns.`,
      `Juste sur toutes les grilles carrées, mais celle-ci a ${rows} lignes et ${cols} colonnes : un nombre est pris pour l’autre. Il y a \`grid.length\` lignes et \`grid[0].length\` colonnes.`,
    ]);
  }
  const number = rows === 3 ? undefined : code.code().find(isFixedSize);
  return number && new Mistake("fixed-size", [
    `Right on 3×3 grids, but this one is ${rows}×${cols}, and the size is written into the code. Read it from the grid.`,
    `Juste sur les grilles 3×3, mais celle-ci est ${rows}×${cols}, et la taille est écrite dans le code. Lisez-la dans la grille.`,
  ]).at(number);
}

/** A case that calls `use` on a fresh position of `grid`. */
export function onGrid<Functions>(
  call: string,
  grid: number[][],
  use: (answer: Functions, position: Position, meter: Meter) => void,
): Case<Functions> {
  return {
    given: `${call}\n${gridText(grid)}`,
    run: (answer, meter) => use(answer, startPosition(structuredClone(grid)), meter),
  };
}

/** {@link onGrid} or {@link onShapedGrid}. */
export type OnGrid = typeof onShapedGrid;

/** As {@link onGrid}, for cases that come shape after shape, in the order of {@link SHAPES}. */
export function onShapedGrid<Functions>(
  call: string,
  grid: number[][],
  use: (answer: Functions, position: Position) => void,
): Case<Functions> {
  return { ...onGrid(call, grid, use), meaning: (code) => shapeMistake(grid, code) };
}
