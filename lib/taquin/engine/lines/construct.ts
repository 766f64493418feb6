/**
 * Solves any solvable board the way a person does, a row or a column at a time (Parberry, 2015).
 * Invariant: the unsolved cells are a rectangle that holds the blank's home. It is kept as square
 * as it can be, so that tiles have less far to go.
 *
 * @module
 */
import type { Problem } from "../../problem.ts";
import { arrange, fillLine, type Line } from "./line.ts";
import { TileMover } from "./tile_mover.ts";
import { WorkBoard } from "./work_board.ts";

/** The side of the square that is left when no line can be filled. */
const LAST_SIDE = 2;

/** The unsolved rectangle, and its top left cell. */
interface Area {
  readonly corner: number;
  readonly rows: number;
  readonly cols: number;
}

/** A line to fill, and what is then left. */
export interface LineChoice {
  readonly line: Line;
  readonly rest: Area;
}

/** A solution under way. It never changes: filling a line makes another. */
export interface PartialSolution {
  readonly board: WorkBoard;
  readonly area: Area;
  readonly moves: string;
  /** The penalties of the tiles, less what they were at the start. */
  readonly penalty: number;
}

/** A solution of `problem`, which must be solvable. */
export function construct(problem: Problem): string {
  let partial = emptySolution(problem);
  const mover = new TileMover(partial.board);
  while (hasLines(partial)) {
    const [nearest] = choicesOf(partial);
    partial = extend(partial, nearest, mover);
  }
  return complete(partial);
}

/**
 * The partial solution with no move in it. Lines that are already right are locked, so that they
 * stay so.
 */
export function emptySolution(problem: Problem): PartialSolution {
  const board = new WorkBoard(problem);
  const area = mixedArea(problem, board);
  for (let cell = 0; cell < board.size; cell++) {
    if (!isInArea(board, area, cell)) board.lock(cell);
  }
  return { board, area, moves: "", penalty: 0 };
}

/** The smallest rectangle around the blank's home and every tile that is out of place. */
function mixedArea({ tiles, cols, home }: Problem, board: WorkBoard): Area {
  const places = [...tiles.keys()].filter((place) => tiles[place] !== place || place === home);
  const down = spanOf(places.map((place) => Math.floor(place / cols)));
  const across = spanOf(places.map((place) => place % cols));
  return { corner: board.cellAt(down.first, across.first), rows: down.count, cols: across.count };
}

/** The run of rows, or of columns, that covers `indices`. It is never less than the last square. */
function spanOf(indices: readonly number[]): { first: number; count: number } {
  const least = indices.reduce((a, b) => Math.min(a, b));
  const end = indices.reduce((a, b) => Math.max(a, b)) + 1;
  const count = Math.max(end - least, LAST_SIDE);
  return { first: Math.max(end - count, 0), count };
}

/** Whether more than the last square is unsolved. */
export function hasLines({ area }: PartialSolution): boolean {
  return area.rows > LAST_SIDE || area.cols > LAST_SIDE;
}

/** The ways to go on: each short side without the blank's home, from either end, nearest first. */
export function choicesOf({ board, area }: PartialSolution): LineChoice[] {
  const { corner, rows, cols } = area;
  const { stride } = board;
  const choices: LineChoice[] = [];
  if (rows >= cols) {
    const top = { first: corner, length: cols, along: 1, inwards: stride };
    const bottom = { ...top, first: corner + (rows - 1) * stride, inwards: -stride };
    choices.push({ line: top, rest: { corner: corner + stride, rows: rows - 1, cols } });
    choices.push({ line: bottom, rest: { corner, rows: rows - 1, cols } });
  }
  if (cols >= rows) {
    const left = { first: corner, length: rows, along: stride, inwards: 1 };
    const right = { ...left, first: corner + cols - 1, inwards: -1 };
    choices.push({ line: left, rest: { corner: corner + 1, rows, cols: cols - 1 } });
    choices.push({ line: right, rest: { corner, rows, cols: cols - 1 } });
  }
  const distance = ({ line }: LineChoice): number => board.distance(board.blank, line.first);
  return choices
    .filter(({ rest }) => isInArea(board, rest, board.home))
    .flatMap((choice) => [choice, { ...choice, line: reversed(choice.line) }])
    .sort((a, b) => distance(a) - distance(b));
}

/** The partial solution with one more line filled. */
export function extend(
  partial: PartialSolution,
  { line, rest }: LineChoice,
  mover: TileMover,
): PartialSolution {
  const board = partial.board.fork();
  fillLine(board, mover, line);
  return {
    board,
    area: rest,
    moves: partial.moves + board.moves(),
    penalty: partial.penalty + board.penaltyChange,
  };
}

/** The whole solution, from a partial solution that has only the last square left. */
export function complete(partial: PartialSolution): string {
  const board = partial.board.fork();
  const { corner } = partial.area;
  const square = [corner, corner + 1, corner + board.stride, corner + board.stride + 1];
  arrange(board, square.filter((cell) => cell !== board.home), square);
  return partial.moves + board.moves();
}

function isInArea(board: WorkBoard, { corner, rows, cols }: Area, cell: number): boolean {
  const row = board.rowOf(cell) - board.rowOf(corner);
  const col = board.colOf(cell) - board.colOf(corner);
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

function reversed(line: Line): Line {
  return { ...line, first: line.first + (line.length - 1) * line.along, along: -line.along };
}
