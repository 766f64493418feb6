import { checkOptionNames, InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom, shuffle } from "../random.ts";
import { Board, checkBoard, checkShape, inRows, type Shape } from "./board.ts";
import { isSolvable } from "./sheet/parity.ts";

/** The position to reach: a board, or the name of a usual one. */
export type TaquinGoal = Board | "blank-last" | "blank-first" | "snail";

/** The names of the usual goals. */
export const GOAL_NAMES = ["blank-last", "blank-first", "snail"] as const;

/** The board that `goal` stands for, in this shape. */
export function goalBoard({ rows, cols }: Shape, goal: TaquinGoal = "blank-last"): Board {
  checkShape({ rows, cols });
  const isName = typeof goal === "string" && !/\d/.test(goal);
  if (!isName) checkBoard(goal as Board);
  if (goal instanceof Board) {
    if (goal.rows === rows && goal.cols === cols) return goal;
    throw new InputError(
      say(
        `the goal is ${goal.rows}×${goal.cols} but the board is ${rows}×${cols}: give both one shape`,
        `le but mesure ${goal.rows}×${goal.cols} et le taquin ${rows}×${cols} : donnez-leur la même forme`,
      ),
    );
  }
  oneOf("goal", `${goal}`, GOAL_NAMES);
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  const order = goal === "snail" ? spiral(inRows(cells, cols)) : cells;
  const first = goal === "blank-first" ? 0 : 1;
  const tiles = [...cells];
  // The numbers wrap around to 0, so the blank comes last unless it came first.
  for (const [rank, cell] of order.entries()) tiles[cell] = (first + rank) % cells.length;
  return new Board(inRows(tiles, cols));
}

/** The entries of `grid`, clockwise from its top left corner to its middle. Empties it. */
function spiral(grid: number[][]): number[] {
  const order: (number | undefined)[] = [];
  while (grid.length > 0) {
    const top = grid.shift()!;
    const right = grid.map((row) => row.pop());
    const bottom = grid.pop() ?? [];
    const left = grid.map((row) => row.shift());
    order.push(...top, ...right, ...bottom.reverse(), ...left.reverse());
  }
  // Rows that were already empty gave nothing.
  return order.filter((cell) => cell !== undefined);
}

/** Whether moves can turn `board` into `goal`: each must be on the same side of the parity rule. */
export function canReach(board: Board, goal: Board): boolean {
  return isSolvable(board.grid) === isSolvable(goal.grid);
}

/** The options of {@link generateBoard}. */
export interface GenerateBoardOptions extends Shape {
  /** The same seed gives the same board in every release. By default, a new board each time. */
  seed?: Seed;
  /** The goal that the board must be able to reach. By default, `"blank-last"`. */
  goal?: TaquinGoal;
}

/**
 * A shuffled board. Every board that can reach the goal is equally likely.
 *
 * Time O(n), memory O(n), for n cells.
 */
export function generateBoard(options: GenerateBoardOptions): Board {
  checkOptionNames(options, ["rows", "cols", "seed", "goal"]);
  const goal = goalBoard(options, options.goal);
  const tiles = shuffle([...goal.tiles], new SeededRandom(options.seed));
  const board = new Board(inRows(tiles, goal.cols));
  return canReach(board, goal) ? board : withOtherParity(board);
}

/** Swaps tiles 1 and 2, which pairs each unsolvable board with exactly one solvable board. */
export function withOtherParity({ tiles, cols }: Board): Board {
  const swapped = tiles.with(tiles.indexOf(1), 2).with(tiles.indexOf(2), 1);
  return new Board(inRows(swapped, cols));
}
