/**
 * Eller's algorithm (Buck, "Mazes for Programmers", 2015) goes row after row, and remembers only
 * which rooms of the current row are linked.
 *
 * A door never joins two linked rooms, so there is no loop. Each group goes down at least once, and
 * the last row joins them all, so nothing is cut off.
 *
 * @module
 */
import { groupBy } from "../../group_by.ts";
import type { SeededRandom } from "../../random.ts";
import { UnionFind } from "../union_find.ts";
import { EMPTY, type Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";

/** A room opens to its left one time in this many, unless that would make a loop. */
const ODDS_ACROSS = 2;
/** Beside the one that must, a room of a group opens downwards one time in this many. */
const ODDS_DOWN = 3;

/** Carves a perfect, flat maze. */
export function eller(maze: Maze, random: SeededRandom): void {
  const { rows, cols } = roomsOf(maze);
  const columns = Array.from({ length: cols }, (_, col) => col);

  function carveAcross(row: number, linked: UnionFind): void {
    const isLast = row === rows - 1;
    for (let col = 0; col < cols; col++) {
      const triesLeft = col > 0 && (isLast || random.int(ODDS_ACROSS) === 0);
      if (triesLeft && linked.join(col - 1, col)) maze.set([2 * row + 1, 2 * col], EMPTY);
      maze.set([2 * row + 1, 2 * col + 1], EMPTY);
    }
  }

  /** Returns the groups that this makes in the row below. */
  function carveDown(row: number, linked: UnionFind): UnionFind {
    const below = new UnionFind(cols);
    const groups = groupBy(columns, (col) => linked.leader(col));
    for (const group of groups.values()) {
      const sure = group[random.int(group.length)];
      for (const col of group) {
        const goesDown = col === sure || random.int(ODDS_DOWN) === 0;
        if (!goesDown) continue;
        maze.set([2 * row + 2, 2 * col + 1], EMPTY);
        below.join(sure, col);
      }
    }
    return below;
  }

  let linked = new UnionFind(cols);
  for (let row = 0; row < rows; row++) {
    carveAcross(row, linked);
    if (row < rows - 1) linked = carveDown(row, linked);
  }
}
