/**
 * What the layout of a maze's cells shows: its border, its openings, and what is connected.
 *
 * @module
 */
import { type Cell, CODES, type Maze, WALL } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";

/** An outer wall may have an entrance and an exit. */
export const GATES = 2;

const WALL_CODE = CODES[WALL];
/** In a maze with a shorter side, the ring inside the border is most of the inside. */
const LEAST_SIDE_FOR_RING = 7;
/** A floor is in one piece if no more than one cell in so many is out of reach. */
const CELLS_PER_STRAY = 20;

/** Whether the cell at this index is a wall. */
export function isWallAt({ cells }: Maze, index: number): boolean {
  return cells[index] === WALL_CODE;
}

/** The columns of the cells of a row that are on the border. */
function borderColumns({ height, width }: Maze, row: number): number[] {
  const isWhole = row === 0 || row === height - 1 || width === 1;
  return isWhole ? Array.from({ length: width }, (_, col) => col) : [0, width - 1];
}

/** The part of the first level's border, from 0 to 1, that is free. */
export function freeShareOfBorder(maze: Maze): number {
  let free = 0;
  let all = 0;
  for (let row = 0; row < maze.height; row++) {
    for (const col of borderColumns(maze, row)) {
      if (!isWallAt(maze, row * maze.width + col)) free++;
      all++;
    }
  }
  return free / all;
}

/** The index of the first cell of each gap in the outer wall; those at the top and left first. */
export function openingsOf(maze: Maze): number[] {
  const { height, width, cells } = maze;
  const isGap = (index: number): boolean => {
    const row = Math.floor(index / width) % height;
    const col = index % width;
    const isOnBorder = row === 0 || col === 0 || row === height - 1 || col === width - 1;
    return isOnBorder && !isWallAt(maze, index);
  };
  const topOrLeft: number[] = [];
  const others: number[] = [];
  for (let first = 0; first < cells.length; first += width) {
    const row = (first / width) % height;
    for (const col of borderColumns(maze, row)) {
      const index = first + col;
      const continuesGap = (col > 0 && isGap(index - 1)) || (row > 0 && isGap(index - width));
      if (!isGap(index) || continuesGap) continue;
      if (row === 0 || col === 0) topOrLeft.push(index);
      else others.push(index);
    }
  }
  return [...topOrLeft, ...others];
}

/**
 * Whether the ring of cells just inside the border is free but for two gates, with an end that is
 * neither on the border nor in a room. Such a ring may be the outer wall of a maze in a margin.
 */
export function hasInnerRing(maze: Maze): boolean {
  const { depth, height, width } = maze;
  if (depth > 1 || Math.min(height, width) < LEAST_SIDE_FOR_RING) return false;
  const ring: number[] = [];
  for (let col = 1; col < width - 1; col++) ring.push(width + col, (height - 2) * width + col);
  for (let row = 2; row < height - 2; row++) ring.push(row * width + 1, row * width + width - 2);
  const isRoomOrGate = ([row, col]: Cell): boolean =>
    row % (height - 1) === 0 || col % (width - 1) === 0 || (row % 2 === 1 && col % 2 === 1);
  const breaks = ring.filter((index) => isWallAt(maze, index)).length;
  return breaks <= GATES && ![maze.entrance, maze.exit].every(isRoomOrGate);
}

/** Whether one of the ends has walls on every side. */
export function isWalledIn(maze: Maze): boolean {
  return [maze.entrance, maze.exit].some((end) =>
    maze.neighbours(end).every((next) => isWallAt(maze, maze.index(next)))
  );
}

/** Whether nearly all the floor can be reached, as corridors can and scattered obstacles cannot. */
export function isOnePiece(maze: Maze): boolean {
  const { cells, width } = maze;
  if (maze.depth > 1) return true;
  const steps = [-1, 1, -width, width];
  const unreached = cells.slice();
  const stack = [maze.index(maze.entrance)];
  while (stack.length > 0) {
    const index = stack.pop()!;
    unreached[index] = WALL_CODE;
    for (const step of steps) {
      const code = unreached[index + step] ?? WALL_CODE;
      if (code !== WALL_CODE) stack.push(index + step);
    }
  }
  return countFree(unreached) <= countFree(cells) / CELLS_PER_STRAY;
}

function countFree(codes: Uint8Array): number {
  return codes.filter((code) => code !== WALL_CODE).length;
}

/** Whether there is a maze, with a way between its ends. */
export function isJoined(maze: Maze | undefined): boolean {
  return maze !== undefined && solveMaze(maze).length !== null;
}
