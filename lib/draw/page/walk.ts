/**
 * A maze to walk through by hand.
 *
 * @module
 */
import { columnOf, dot, edge, type Grid, rowOf } from "./cell_shapes.ts";
import { cellBeside, compass, directionOf, opposite } from "./directions.ts";
import type { Element } from "./dom.ts";
import { drawCells } from "./mazes.ts";
import type { Game } from "./view.ts";

/** A flat maze to walk through. */
export interface WalkData {
  readonly grid: Grid;
  /** A digit a cell. */
  readonly cells: string;
  readonly start: number;
  readonly exits: readonly number[];
  /** The margin around the maze, in its own units. */
  readonly margin: number;
  readonly words: Record<"invite" | "steps" | "won" | "finished" | "hint" | "impossible", string>;
  /** The names of up, down, left and right. */
  readonly ways: readonly string[];
}

/** The free cell next to `cell`, or -1 if there is none that way. */
export function walkFrom({ grid, cells }: WalkData, cell: number, direction: number): number {
  const WALL = "0";
  const next = cellBeside(cell, direction, grid.width, cells.length);
  return next < 0 || cells[next] === WALL ? -1 : next;
}

/** The fewest moves from `start` to an exit; nothing if none can be reached. */
export function wayOut(data: WalkData, start: number): number[] | undefined {
  const ARRIVED = -1;
  // A breadth-first search from the exits leaves in each cell the way back to them. The map is its
  // queue too: a loop over a map also meets the keys that are added on the way.
  const wayBack = new Map(data.exits.map((exit) => [exit, ARRIVED]));
  for (const cell of wayBack.keys()) {
    for (const direction of Object.values(compass())) {
      const next = walkFrom(data, cell, direction);
      if (next >= 0 && !wayBack.has(next)) wayBack.set(next, opposite(direction));
    }
  }
  if (!wayBack.has(start)) return undefined;
  const moves: number[] = [];
  let cell = start;
  while (wayBack.get(cell) !== ARRIVED) {
    const direction = wayBack.get(cell)!;
    moves.push(direction);
    cell = walkFrom(data, cell, direction);
  }
  return moves;
}

/** The cells with the walker's thread on them. It is wound back wherever the walker comes across it. */
export function withThread(data: WalkData, played: readonly number[]): Uint8Array {
  /** The codes of these two marks, as in `CODES`. */
  const EMPTY = 1;
  const PATH = 7;
  const cells = Uint8Array.from(data.cells, Number);
  const thread = [data.start];
  cells[data.start] = PATH;
  for (const direction of played) {
    const cell = walkFrom(data, thread.at(-1)!, direction);
    if (cells[cell] !== PATH) thread.push(cell);
    while (thread.at(-1) !== cell) {
      const left = thread.pop()!;
      cells[left] = EMPTY;
    }
    cells[cell] = PATH;
  }
  return cells;
}

/** Lets the reader walk a drawn maze, by the arrow keys or by clicking in line with the walker. */
export function walkGame(root: Element, data: WalkData): Game {
  const { grid, exits, margin, words } = data;
  let here = data.start;
  /** Which of `count` rows or columns lies at this share of the drawing. */
  const lineAt = (share: number, count: number): number => {
    const position = share * (edge(grid, count) + 2 * margin) - margin;
    let line = 0;
    while (line < count - 1 && edge(grid, line + 1) <= position) line++;
    return line;
  };
  return {
    impossible: words.impossible,
    isWon: () => exits.includes(here),
    swipe: (direction) => [direction],
    solution: () => wayOut(data, here),
    move(direction): boolean {
      const next = walkFrom(data, here, direction);
      if (next < 0) return false;
      here = next;
      return true;
    },
    movesAt(x, y): number[] {
      const across = lineAt(x, grid.width) - columnOf(grid, here);
      const down = lineAt(y, grid.height) - rowOf(grid, here);
      const count = Math.max(Math.abs(across), Math.abs(down));
      return new Array(count).fill(directionOf(across, down));
    },
    show(played, { hint, isHelped }): string {
      drawCells(root.querySelectorAll("[data-maze]"), grid, withThread(data, played), here);
      const hinted = hint === undefined ? -1 : walkFrom(data, here, hint);
      root.querySelector("[data-hint]").setAttribute("d", dot(grid, 0, hinted));
      if (hint !== undefined) return `${words.hint} ${data.ways[hint]}`;
      const count = `${words.steps} ${played.length}`;
      const ending = isHelped ? words.finished : words.won;
      if (exits.includes(here)) return `${ending} ${count}`;
      return played.length === 0 ? words.invite : count;
    },
  };
}
