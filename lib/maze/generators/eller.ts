import type { SeededRandom } from "../../random.ts";
import { Groups } from "../groups.ts";
import { EMPTY, type Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";

/** Eller's algorithm: row after row, remembering only which rooms of the last row are linked. */
export function eller(maze: Maze, random: SeededRandom): void {
  const { rows, cols } = roomsOf(maze);
  let linked = new Groups(cols);
  for (let row = 0; row < rows; row++) {
    const isLast = row === rows - 1;
    for (let col = 0; col < cols; col++) {
      if (col > 0 && (isLast || random.int(2) === 0) && linked.join(col - 1, col)) {
        maze.set([2 * row + 1, 2 * col], EMPTY);
      }
      maze.set([2 * row + 1, 2 * col + 1], EMPTY);
    }
    if (isLast) return;
    // Each group must go down at least once, or it would be cut off for good.
    const below = new Groups(cols);
    const columns = Array.from({ length: cols }, (_, col) => col);
    for (const group of Map.groupBy(columns, (col) => linked.leader(col)).values()) {
      const sure = group[random.int(group.length)];
      for (const col of group.filter((col) => col === sure || random.int(3) === 0)) {
        maze.set([2 * row + 2, 2 * col + 1], EMPTY);
        below.join(sure, col);
      }
    }
    linked = below;
  }
}
