/**
 * Questions 6 and 7 and the last three, searching a maze: the reference answers.
 *
 * @module
 */
import { Queue } from "../../queue/queue.ts";
import { type Cell, DEAD_END, EMPTY, MARKED, type Maze, PATH, WALL } from "../maze.ts";

/** Whether the exit can be reached from `cell`. Leaves its marks on the maze. */
export function hasPath(maze: Maze, cell: Cell): boolean {
  if (maze.at(cell) !== EMPTY) return false;
  maze.set(cell, MARKED);
  if (maze.isExit(cell)) return true;
  for (const next of maze.neighbours(cell)) {
    if (hasPath(maze, next)) return true;
  }
  return false;
}

/** Marks `cell` and every free cell that is linked to it. */
export function markLinked(maze: Maze, cell: Cell): void {
  if (maze.at(cell) !== EMPTY) return;
  maze.set(cell, MARKED);
  for (const next of maze.neighbours(cell)) markLinked(maze, next);
}

/** Rubs out the marks of a search that started at `cell`. */
export function clean(maze: Maze, cell: Cell): void {
  if (maze.at(cell) === WALL || maze.at(cell) === EMPTY) return;
  maze.set(cell, EMPTY);
  for (const next of maze.neighbours(cell)) clean(maze, next);
}

/** Draws a path from `cell` to the exit, if there is one. Cells tried in vain become dead ends. */
export function showPath(maze: Maze, cell: Cell): boolean {
  if (maze.at(cell) !== EMPTY) return false;
  maze.set(cell, MARKED);
  const found = maze.isExit(cell) || maze.neighbours(cell).some((next) => showPath(maze, next));
  maze.set(cell, found ? PATH : DEAD_END);
  return found;
}

/** Marks every free cell linked to `start`, with a stack of its own in place of recursion. */
export function markWithStack(maze: Maze, start: Cell): void {
  const stack = [start];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    if (maze.at(cell) !== EMPTY) continue;
    maze.set(cell, MARKED);
    stack.push(...maze.neighbours(cell));
  }
}

/** The cells of a shortest path from the entrance to the exit, or null. Leaves its marks. */
export function shortestPath(maze: Maze): Cell[] | null {
  const cameFrom = new Map<number, Cell>();
  const queue = new Queue([maze.entrance]);
  maze.set(maze.entrance, MARKED);
  while (!queue.isEmpty() && !maze.isExit(queue.peek())) {
    const cell = queue.remove();
    for (const next of maze.neighbours(cell)) {
      if (maze.at(next) !== EMPTY) continue;
      maze.set(next, MARKED);
      cameFrom.set(maze.index(next), cell);
      queue.add(next);
    }
  }
  if (queue.isEmpty()) return null;
  const path: Cell[] = [];
  for (let cell: Cell | undefined = queue.peek(); cell; cell = cameFrom.get(maze.index(cell))) {
    path.push(cell);
  }
  return path.reverse();
}

/** The six cells that touch `cell` in a maze with levels. Nothing else in a search changes. */
export function neighbours3d(cell: Cell): Cell[] {
  const [level, row, col] = cell;
  return [
    [level, row - 1, col],
    [level, row + 1, col],
    [level, row, col - 1],
    [level, row, col + 1],
    [level - 1, row, col],
    [level + 1, row, col],
  ];
}

/** The six cells that touch `cell` among hexagons, where odd rows are shifted half a cell right. */
export function hexNeighbours(cell: Cell): Cell[] {
  const [row, col] = cell;
  const left = row % 2 === 0 ? col - 1 : col;
  return [
    [row, col - 1],
    [row, col + 1],
    [row - 1, left],
    [row - 1, left + 1],
    [row + 1, left],
    [row + 1, left + 1],
  ];
}
