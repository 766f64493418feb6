/**
 * The mazes on which searches are tried. Each starts at its entrance.
 *
 * @module
 */
import { closeWalls } from "../../maze/close.ts";
import { generateMaze } from "../../maze/generate.ts";
import { type Cell, EMPTY, Maze, WALL } from "../../maze/maze.ts";
import { pillarMaze } from "../../maze/rooms.ts";
import { drawSeed, pick, unseen } from "../unseen.ts";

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

/** Small mazes of rooms, smallest first: perfect, with loops, and cut in two. */
export function sampleMazes(): Maze[] {
  const sizes = [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3], [3, 2], [3, 3], [3, 4], [4, 4], [4, 6]];
  return sizes.flatMap(([rows, cols], seed) => {
    const perfect = generateMaze({ rows, cols, seed });
    if (rows * cols === 1) return [perfect];
    const looped = generateMaze({
      rows,
      cols,
      seed,
      ...rows * cols <= 9 ? { algorithm: "pillars" } : { braid: 1 },
    });
    return [perfect, looped].flatMap((maze) => [maze, closeWalls(maze, { seed }).maze]);
  });
}

const UNSEEN_KINDS = [
  { braid: 0, isCut: false },
  { braid: 0, isCut: true },
  { braid: 1, isCut: false },
  { braid: 1, isCut: true },
];

/** Mazes drawn from `seed`, each with one of its rooms: perfect, with loops, and cut in two. */
export function unseenStarts(seed?: string): { maze: Maze; start: Cell }[] {
  return unseen(seed, UNSEEN_KINDS, ({ braid, isCut }, random) => {
    const rows = pick([3, 4], random);
    const cols = pick([4, 5], random);
    const whole = generateMaze({ rows, cols, braid, seed: drawSeed(random) });
    const maze = isCut ? closeWalls(whole, { seed: drawSeed(random) }).maze : whole;
    return { maze, start: [2 * random.int(rows) + 1, 2 * random.int(cols) + 1] };
  });
}

/** The same mazes, to be searched from their entrances. */
export function unseenMazes(seed?: string): Maze[] {
  return unseenStarts(seed).map(({ maze }) => maze);
}

/** What the generators never make: a way that turns back, walls that meet at a corner, an open room. */
export function oddMazes(): Maze[] {
  return [
    drawnMaze("#S#######", "# #     #", "# ### # #", "#     # E", "#########"),
    drawnMaze("#S#####", "#     #", "##### #", "#     #", "# #####", "#     E", "#######"),
    drawnMaze("#S###", "# ###", "##  E", "#####"),
    drawnMaze("#S####", "#  # #", "# #  E", "######"),
    drawnMaze("#S####", "#    #", "#    #", "#    E", "######"),
  ];
}

/** A copy of `maze` with other ends. */
export function between(maze: Maze, entrance: Cell, exit: Cell): Maze {
  const copy = maze.clone();
  copy.entrance = entrance;
  copy.exits = [exit];
  return copy;
}

/** Mazes with each free cell of a few as a start. */
export function otherStarts(): { maze: Maze; start: Cell }[] {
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
