/**
 * Roads, a maze and a taquin, each as a problem for a search.
 *
 * @module
 */
import type { RouteMap } from "../../../draw/route_map.ts";
import { InputError, quote } from "../../../errors.ts";
import { say } from "../../../language.ts";
import { type Cell, type Maze, WALL } from "../../../maze/maze.ts";
import type { Problem } from "../../../maze/sheet/cheapest.ts";
import { type Board, MOVES, neighbour } from "../../../taquin/board.ts";
import { goalBoard } from "../../../taquin/goal.ts";
import { stepsBetween } from "../../steps_between.ts";

/** A problem, and how to draw it if it can be. */
export interface Charted<T> extends Problem<T> {
  readonly routeMap?: RouteMap;
}

/** Two towns and a price, such as `S-A:3`. */
const ROAD = /^([A-Z])-([A-Z]):(\d+)$/;

function roadIn(word: string): { ends: string[]; price: number } {
  const [, from, to, price] = word.match(ROAD) ?? [];
  if (price !== undefined) return { ends: [from, to], price: Number(price) };
  throw new InputError(say(
    `${quote(word)} is not a road: write two capitals and a price, as in S-A:3`,
    `${quote(word)} n’est pas une route : écrivez deux majuscules et un prix, comme S-A:3`,
  ));
}

/** From the town S to the town G, by two-way roads written as `S-A:3 A-G:1`. */
export function roadProblem(text: string, estimates: Record<string, number> = {}): Charted<string> {
  const roads = text.split(/\s+/).filter((word) => word !== "").map(roadIn);
  const between = roads.flatMap(({ ends }) => ends).filter((town) => !"SG".includes(town));
  return {
    start: "S",
    isGoal: (town) => town === "G",
    moves(town) {
      const leaving = roads.filter(({ ends }) => ends.includes(town));
      return leaving.map(({ ends, price }) => ({
        to: ends[0] === town ? ends[1] : ends[0],
        price,
      }));
    },
    key: (town) => town,
    estimate: (town) => estimates[town] ?? 0,
    routeMap: { towns: ["S", ...new Set(between.sort()), "G"], roads },
  };
}

/** From a maze's entrance to an exit. The estimate pays the lowest price for each step, walls aside. */
export function mazeProblem(maze: Maze): Charted<Cell> {
  let lowest = Infinity;
  for (const cell of maze.allCells()) lowest = Math.min(lowest, maze.price(cell));
  return {
    start: [...maze.entrance],
    isGoal: (cell) => maze.isExit(cell),
    moves(cell) {
      const free = maze.neighbours(cell).filter((to) => maze.at(to) !== WALL);
      return free.map((to) => ({ to, price: maze.price(to) }));
    },
    key: (cell) => `${cell}`,
    estimate(cell) {
      const distances = maze.exits.map((exit) => stepsBetween(cell, exit));
      return lowest * Math.min(...distances);
    },
    routeMap: maze.depth === 1 ? { maze } : undefined,
  };
}

/** The boards that are one move away. */
function slides(board: Board): Board[] {
  const blank = board.tiles.indexOf(0);
  const letters = [...MOVES].filter((_, move) => neighbour(board, blank, move) >= 0);
  return letters.map((letter) => board.play(letter));
}

/** How far all the tiles are from their places in `goal`, in rows and columns. */
function manhattan(board: Board, goal: Board): number {
  const cellOf = (index: number): Cell => [Math.floor(index / board.cols), index % board.cols];
  const distances = board.tiles.map((tile, index) =>
    tile === 0 ? 0 : stepsBetween(cellOf(index), cellOf(goal.tiles.indexOf(tile)))
  );
  return distances.reduce((sum, distance) => sum + distance);
}

/** From a board to its goal, at a price of 1 a move. */
export function taquinProblem(start: Board): Problem<Board> {
  const goal = goalBoard(start);
  return {
    start,
    isGoal: (board) => board.equals(goal),
    moves: (board) => slides(board).map((to) => ({ to, price: 1 })),
    key: (board) => `${board}`,
    estimate: (board) => manhattan(board, goal),
  };
}
