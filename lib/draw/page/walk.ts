import { dot, drawCells, edge, followCursor, type Grid } from "./cells.ts";
import type { Element, Game } from "./dom.ts";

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

/** Lets the reader walk a drawn maze, by the arrow keys or by clicking in line with the walker. */
export function walkGame(root: Element, data: WalkData): Game {
  const PATH = 7;
  const { grid, cells, start, exits, margin, words } = data;
  const { width, height } = grid;
  let here = start;
  const next = (cell: number, direction: number): number => {
    const to = cell + [-width, width, -1, 1][direction];
    const wraps = direction >= 2 && Math.floor(to / width) !== Math.floor(cell / width);
    return wraps || !Number(cells[to]) ? -1 : to;
  };
  const lineAt = (share: number, count: number): number => {
    const position = share * (edge(grid, count) + 2 * margin) - margin;
    let line = 0;
    while (line < count - 1 && edge(grid, line + 1) <= position) line++;
    return line;
  };
  return {
    impossible: words.impossible,
    isWon: () => exits.includes(here),
    swipe: (direction) => direction,
    move(direction): boolean {
      if (next(here, direction) < 0) return false;
      here = next(here, direction);
      return true;
    },
    movesAt(x, y): number[] {
      const across = lineAt(x, width) - here % width;
      const down = lineAt(y, height) - Math.floor(here / width);
      if (Math.abs(across) > Math.abs(down)) {
        return new Array(Math.abs(across)).fill(across < 0 ? 2 : 3);
      }
      return new Array(Math.abs(down)).fill(down < 0 ? 0 : 1);
    },
    solution(): number[] | undefined {
      // A search from the exits leaves in each cell the way back to them.
      const ways = new Map(exits.map((exit) => [exit, -1]));
      for (const [cell] of ways) {
        for (let direction = 0; direction < 4; direction++) {
          const other = next(cell, direction);
          if (other >= 0 && !ways.has(other)) ways.set(other, direction ^ 1);
        }
      }
      const moves: number[] = [];
      for (let cell = here; ways.get(cell)! >= 0; cell = next(cell, moves.at(-1)!)) {
        moves.push(ways.get(cell)!);
      }
      return ways.has(here) ? moves : undefined;
    },
    show(played, { hint, isHelped }): string {
      // The thread is wound back wherever the walker comes across it.
      const shown = Uint8Array.from(cells, Number);
      const thread = [start];
      shown[start] = PATH;
      for (const direction of played) {
        const cell = next(thread.at(-1)!, direction);
        if (shown[cell] !== PATH) thread.push(cell);
        while (thread.at(-1) !== cell) shown[thread.pop()!] = 1;
        shown[cell] = PATH;
      }
      drawCells(root.querySelectorAll("[data-maze]"), grid, shown, here);
      followCursor(root);
      const hinted = hint === undefined ? -1 : next(here, hint);
      root.querySelector("[data-hint]").setAttribute("d", dot(grid, 0, hinted));
      if (hint !== undefined) return `${words.hint} ${data.ways[hint]}`;
      const ending = isHelped ? words.finished : words.won;
      if (exits.includes(here)) return `${ending} ${words.steps} ${played.length}`;
      return played.length === 0 ? words.invite : `${words.steps} ${played.length}`;
    },
  };
}
