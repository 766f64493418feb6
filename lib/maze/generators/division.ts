/**
 * Recursive division (Buck, "Mazes for Programmers", 2015) builds walls instead of breaking them.
 * It cuts an open hall across its longest axis by a wall with one door, then does the same to each
 * half.
 *
 * Each cut leaves its two halves linked by one door, so the maze stays connected, and ends with no
 * loop.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { CODES, type Maze, WALL } from "../maze.ts";

/** The axes. */
const LEVEL = 0;
const ROW = 1;
const COL = 2;

/** A hall or a wall, by its first and last cells along each axis. */
interface Box {
  readonly first: readonly number[];
  readonly last: readonly number[];
}

/** Builds a perfect maze of long, straight walls, in a maze that has only its pillars. */
export function division(maze: Maze, random: SeededRandom): void {
  const { depth, height, width } = maze;
  const halls: Box[] = [{ first: [0, 1, 1], last: [depth - 1, height - 2, width - 2] }];
  while (halls.length > 0) {
    const { first, last } = halls.pop()!;
    // Along each axis, how many walls would fit between the rooms.
    const gaps = first.map((start, axis) => (last[axis] - start) / 2);
    const longest = gaps.indexOf(Math.max(gaps[LEVEL], gaps[ROW], gaps[COL]));
    // A hall that is a single line of rooms has no loop left to cut.
    if (gaps[LEVEL] + gaps[ROW] + gaps[COL] === gaps[longest]) continue;
    const cut = first[longest] + 1 + 2 * random.int(gaps[longest]);
    const door = first.map((start, axis) =>
      axis === longest ? cut : start + 2 * random.int(gaps[axis] + 1)
    );
    buildWall(maze, { first: first.with(longest, cut), last: last.with(longest, cut) }, door);
    const before = { first, last: last.with(longest, cut - 1) };
    const after = { first: first.with(longest, cut + 1), last };
    halls.push(after, before);
  }
}

/** Closes every door of a box that is one cell thick, but for `door`. */
function buildWall(maze: Maze, { first, last }: Box, door: number[]): void {
  for (let level = first[LEVEL]; level <= last[LEVEL]; level += 2) {
    for (let row = first[ROW]; row <= last[ROW]; row += 2) {
      for (let col = first[COL]; col <= last[COL]; col += 2) {
        if (level === door[LEVEL] && row === door[ROW] && col === door[COL]) continue;
        maze.put((level * maze.height + row) * maze.width + col, CODES[WALL]);
      }
    }
  }
}
