/**
 * Seeded grids with walls and prices, and a plain Dijkstra that shares no code with the library's.
 *
 * @module
 */
import { type Cell, Maze } from "../../mod.ts";
import { SeededRandom } from "../../lib/random.ts";
import { assert } from "./assert.ts";

const STRAIGHT = { h: [-1, 0], b: [1, 0], g: [0, -1], d: [0, 1] };
const STEPS: Record<string, number[]> = {
  ...STRAIGHT,
  7: [-1, -1],
  9: [-1, 1],
  1: [1, -1],
  3: [1, 1],
};

/** The kinds of prices that a grid may have. */
export type Pricing = "none" | "digits" | "decimals";

/** A small grid, from open to crowded, with one to three exits. */
export function randomGrid(seed: number, pricing: Pricing): Maze {
  const random = new SeededRandom(seed);
  const maze = new Maze({ height: 1 + random.int(14), width: 1 + random.int(14) });
  const percentOfWalls = random.int(45);
  for (const cell of maze.allCells()) {
    if (random.int(100) >= percentOfWalls) maze.set(cell, " ");
  }
  const anyCell = (): Cell => maze.cellAt(random.int(maze.cells.length));
  maze.entrance = anyCell();
  maze.exits = Array.from({ length: seed % 4 === 0 ? 3 : 1 }, anyCell);
  for (const end of [maze.entrance, ...maze.exits]) maze.set(end, " ");
  const least = random.int(3);
  if (pricing === "digits") maze.prices = maze.cells.map(() => least + random.int(8));
  if (pricing === "decimals") {
    maze.prices = Float64Array.from(maze.cells, () => (least + random.int(12)) / 10);
  }
  return maze;
}

/** The cells that are not walls, in reading order. */
export function freeCells(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) !== "#");
}

/** Where a move leads and what it costs: infinity into a wall, or past the corner of one. */
function step(maze: Maze, [row, col]: Cell, move: string): { next: Cell; cost: number } {
  const [down, right] = STEPS[move];
  const next = [row + down, col + right];
  const isBlocked = maze.at([row + down, col]) === "#" || maze.at([row, col + right]) === "#";
  return { next, cost: isBlocked ? Infinity : Math.hypot(down, right) * maze.price(next) };
}

/** The least cost of each cell from the entrance, by its index. */
export function plainDijkstra(maze: Maze, diagonal: boolean): number[] {
  const costs = Array.from(maze.cells, () => Infinity);
  const frontier = new Set([maze.index(maze.entrance)]);
  costs[maze.index(maze.entrance)] = 0;
  while (frontier.size > 0) {
    const here = [...frontier].reduce((best, index) => costs[index] < costs[best] ? index : best);
    frontier.delete(here);
    for (const move of Object.keys(diagonal ? STEPS : STRAIGHT)) {
      const { next, cost } = step(maze, maze.cellAt(here), move);
      if (cost === Infinity || costs[here] + cost >= costs[maze.index(next)]) continue;
      costs[maze.index(next)] = costs[here] + cost;
      frontier.add(maze.index(next));
    }
  }
  return costs;
}

/** Walks `moves` from the entrance, and fails at one that is not allowed. */
export function replay(maze: Maze, moves: string, diagonal: boolean): { end: Cell; cost: number } {
  let end = maze.entrance;
  let total = 0;
  for (const move of moves) {
    assert(diagonal || move in STRAIGHT, `${move} is not a straight move`);
    const { next, cost } = step(maze, end, move);
    assert(cost < Infinity, `${move} from ${end} meets a wall in\n${maze}`);
    end = next;
    total += cost;
  }
  return { end, cost: total };
}
