/**
 * The mazes on which searches are tried, and the cells from which they start.
 *
 * @module
 */
import { closeWalls } from "../../../maze/close.ts";
import { generateMaze } from "../../../maze/generate.ts";
import { type Cell, EMPTY, Maze, WALL } from "../../../maze/maze.ts";
import { pillarMaze } from "../../../maze/rooms.ts";
import { drawSeed, pick, unseen } from "../../unseen.ts";

/** A maze, and the cell at which a search of it starts. */
export interface Start {
  readonly maze: Maze;
  readonly start: Cell;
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

const UNSEEN_ROWS = [3, 4];
const UNSEEN_COLS = [4, 5];
const UNSEEN_KINDS = [
  { braid: 0, isCut: false },
  { braid: 0, isCut: true },
  { braid: 1, isCut: false },
  { braid: 1, isCut: true },
];

/** Mazes drawn from `seed`, each with one of its rooms: perfect, with loops, and cut in two. */
export function unseenStarts(seed?: string): Start[] {
  return unseen(seed, UNSEEN_KINDS, ({ braid, isCut }, random) => {
    const rows = pick(UNSEEN_ROWS, random);
    const cols = pick(UNSEEN_COLS, random);
    const whole = generateMaze({ rows, cols, braid, seed: drawSeed(random) });
    const maze = isCut ? closeWalls(whole, { seed: drawSeed(random) }).maze : whole;
    const row = 2 * random.int(rows) + 1;
    const col = 2 * random.int(cols) + 1;
    return { maze, start: [row, col] };
  });
}

/** The same mazes, to be searched from their entrances. */
export function unseenMazes(seed?: string): Maze[] {
  return unseenStarts(seed).map(({ maze }) => maze);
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

/** Starts other than the entrance, in a maze that is cut in two and in a whole one. */
export function otherStarts(): Start[] {
  const cut = drawnMaze("#S#####", "#   # #", "### # #", "#   # E", "#######");
  const starts = [[3, 1], [1, 5], [1, 3], cut.exit];
  const whole = generateMaze({ rows: 3, cols: 3, seed: 1 });
  return [
    ...starts.map((start) => ({ maze: cut, start })),
    ...[[5, 5], [3, 3], [1, 5]].map((start) => ({ maze: whole, start })),
  ];
}

/** Mazes whose ends are not in the usual corners. */
export function otherEnds(): Maze[] {
  const looped = generateMaze({ rows: 3, cols: 4, seed: 2, braid: 1 });
  const walled = drawnMaze("# #####", "# S #E#", "# # ###", "#      ", "#######");
  return [between(looped, [5, 7], [1, 1]), between(looped, [3, 3], [5, 1]), walled];
}

/** A hall of pillars whose exit is walled in, so that a search must try all of it. */
export function closedHall(side: number): Maze {
  const hall = pillarMaze({ rows: side, cols: side });
  const [row, col] = hall.exit;
  hall.set([row, col - 1], WALL);
  return hall;
}
