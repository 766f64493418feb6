/**
 * The mazes on which searches are tried, and the cells from which they start.
 *
 * @module
 */
import { closeWalls } from "../../../maze/close.ts";
import { generateMaze } from "../../../maze/generate.ts";
import { type Cell, EMPTY, Maze, WALL } from "../../../maze/maze.ts";
import { pillarMaze } from "../../../maze/rooms.ts";
import type { Random } from "../../../random.ts";
import { drawSeed } from "../../unseen.ts";

/** A maze, and the cell at which a search of it starts. */
export interface Start {
  readonly maze: Maze;
  readonly start: Cell;
}

export function fromEntrance(maze: Maze): Start {
  return { maze, start: maze.entrance };
}

/** A maze from its rows: `#` is a wall, `S` the entrance and `E` the exit. */
export function drawnMaze(...rows: string[]): Maze {
  const maze = new Maze({ height: rows.length, width: rows[0].length });
  for (const cell of maze.allCells()) {
    const letter = rows[cell[0]][cell[1]];
    if (letter !== WALL) maze.set(cell, EMPTY);
    if (letter === "S") maze.entrance = cell;
    if (letter === "E") maze.exits = [cell];
  }
  return maze;
}

/** Rows and columns of rooms. The index of a size is the seed of its mazes. */
const SIZES = [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3], [3, 2], [3, 3], [3, 4], [4, 4], [4, 6]];
/** Up to this many rooms, the sample with loops is a hall of pillars; above, a braided maze. */
const MAX_HALL_ROOMS = 9;

function loopedMaze(rows: number, cols: number, seed: number): Maze {
  if (rows * cols > MAX_HALL_ROOMS) return generateMaze({ rows, cols, seed, braid: 1 });
  return generateMaze({ rows, cols, seed, algorithm: "pillars" });
}

/** Small mazes of rooms, smallest first: perfect, with loops, and cut in two. */
export function sampleMazes(): Maze[] {
  return SIZES.flatMap(([rows, cols], seed) => {
    const perfect = generateMaze({ rows, cols, seed });
    if (rows * cols === 1) return [perfect];
    const looped = loopedMaze(rows, cols, seed);
    return [perfect, looped].flatMap((maze) => [maze, closeWalls(maze, { seed }).maze]);
  });
}

/** Mazes of one size with no dead end, so with many loops. */
export function braidedMazes(count: number, size: { rows: number; cols: number }): Maze[] {
  return Array.from({ length: count }, (_, seed) => generateMaze({ ...size, seed, braid: 1 }));
}

/** What the generators never make: a way that turns back, walls that meet at a corner, an open room. */
function oddMazes(): Maze[] {
  return [
    drawnMaze("#S#######", "# #     #", "# ### # #", "#     # E", "#########"),
    drawnMaze("#S#####", "#     #", "##### #", "#     #", "# #####", "#     E", "#######"),
    drawnMaze("#S###", "# ###", "##  E", "#####"),
    drawnMaze("#S####", "#  # #", "# #  E", "######"),
    drawnMaze("#S####", "#    #", "#    #", "#    E", "######"),
  ];
}

/** The mazes that every search is tried on first, smallest first. */
export function usualMazes(): Maze[] {
  return [...sampleMazes(), ...oddMazes()];
}

/** A copy of `maze` with other ends. */
function between(maze: Maze, entrance: Cell, exit: Cell): Maze {
  const copy = maze.clone();
  copy.entrance = entrance;
  copy.exits = [exit];
  return copy;
}

/** Both ends, and the cell [3, 1], have no free neighbour. */
function loneCells(): Maze {
  return drawnMaze("#S#####", "###   #", "### # #", "# # ##E", "#######");
}

/** Starts other than the entrance: in a maze that is cut in two, in a whole one, and walled in. */
export function otherStarts(): Start[] {
  const cut = drawnMaze("#S#####", "#   # #", "### # #", "#   # E", "#######");
  const starts = [[3, 1], [1, 5], [1, 3], cut.exit];
  const whole = generateMaze({ rows: 3, cols: 3, seed: 1 });
  const lone = loneCells();
  return [
    ...starts.map((start) => ({ maze: cut, start })),
    ...[[5, 5], [3, 3], [1, 5]].map((start) => ({ maze: whole, start })),
    ...[[3, 1], lone.exit].map((start) => ({ maze: lone, start })),
  ];
}

/** Mazes whose ends are not in the usual corners, or are walled in. */
export function otherEnds(): Maze[] {
  const looped = generateMaze({ rows: 3, cols: 4, seed: 2, braid: 1 });
  const walled = drawnMaze("# #####", "# S #E#", "# # ###", "#      ", "#######");
  return [between(looped, [5, 7], [1, 1]), between(looped, [3, 3], [5, 1]), walled, loneCells()];
}

/** A hall of pillars whose exit is walled in, so that a search must try all of it. */
export function closedHall(side: number): Maze {
  const hall = pillarMaze({ rows: side, cols: side });
  const [row, col] = hall.exit;
  hall.set([row, col - 1], WALL);
  return hall;
}

/** One corridor that winds through every room, so that a search which loses a cell is lost. */
function snake(side: number): Maze {
  const maze = pillarMaze({ rows: side, cols: side });
  for (let row = 2; row < maze.height - 1; row += 2) {
    const door = row % 4 === 2 ? maze.width - 2 : 1;
    for (let col = 1; col < maze.width; col += 2) {
      if (col !== door) maze.set([row, col], WALL);
    }
  }
  return maze;
}

/** In rooms: odd, to end at the exit, and wide enough for coordinates of two digits. */
const SNAKE_SIDE = 7;
/** Rows and columns of rooms, before the snake and after it. */
const DRAWN_SIZES = {
  small: [[3, 4], [4, 3], [3, 5], [4, 4], [5, 4], [4, 5], [5, 5], [5, 7], [1, 30], [30, 1]],
  large: [[7, 9], [9, 7], [8, 10], [14, 14]],
};

/** In turn perfect or with loops, whole or cut in two; every third between two rooms. */
function drawnStart([rows, cols]: number[], turn: number, random: Random): Start {
  const braid = turn % 2 === 0 ? 1 : 0;
  const whole = generateMaze({ rows, cols, braid, seed: drawSeed(random) });
  const isCut = turn % 4 === 1 || turn % 8 === 2;
  const maze = isCut ? closeWalls(whole, { seed: drawSeed(random) }).maze : whole;
  if (turn % 3 !== 1) return fromEntrance(maze);
  const room = (n: number): Cell => [2 * Math.floor(n / cols) + 1, 2 * (n % cols) + 1];
  const count = rows * cols;
  const first = random.int(count);
  const other = (first + 1 + random.int(count - 1)) % count;
  return fromEntrance(between(maze, room(first), room(other)));
}

/** Mazes of real size and of odd shape, smallest first. */
export function drawnStarts(random: Random): Start[] {
  const draw = (size: number[], turn: number): Start => drawnStart(size, turn, random);
  const { small, large } = DRAWN_SIZES;
  return [...small.map(draw), fromEntrance(snake(SNAKE_SIDE)), ...large.map(draw)];
}

/** `start` without `count` of its rows (axis 0) or columns, unless one of its ends is in them. */
function without(
  { maze, start }: Start,
  { axis, first, count }: { axis: number; first: number; count: number },
): Start | undefined {
  const isCut = (cell: Cell): boolean => cell[axis] >= first && cell[axis] < first + count;
  if ([start, maze.entrance, maze.exit].some(isCut)) return undefined;
  const moved = (cell: Cell): Cell =>
    cell[axis] < first ? cell : cell.with(axis, cell[axis] - count);
  const [height, width] = moved([maze.height, maze.width]);
  const smaller = new Maze({ height, width });
  for (const cell of maze.allCells()) {
    if (!isCut(cell)) smaller.set(moved(cell), maze.at(cell));
  }
  return { maze: between(smaller, moved(maze.entrance), moved(maze.exit)), start: moved(start) };
}

/** How many rows or columns are taken out at once. Rooms stay at odd coordinates. */
const BITES = [8, 4, 2];

/** The same maze with some rows or some columns taken out, the most first. */
export function* smallerStarts(whole: Start): Iterable<Start> {
  const sides = [whole.maze.height, whole.maze.width];
  for (const count of BITES) {
    for (const [axis, side] of sides.entries()) {
      for (let first = 1; first + count < side; first += count / 2) {
        const smaller = without(whole, { axis, first, count });
        if (smaller) yield smaller;
      }
    }
  }
}
