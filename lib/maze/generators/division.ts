import type { SeededRandom } from "../../random.ts";
import { CODES, type Maze, WALL } from "../maze.ts";

/** A hall, by its first and last rooms along each axis: level, row, column. */
interface Hall {
  readonly first: readonly number[];
  readonly last: readonly number[];
}

/** Recursive division: cuts an open hall by a wall with one door, then each half: long walls. */
export function division(maze: Maze, random: SeededRandom): void {
  const { depth, height, width } = maze;
  const halls: Hall[] = [{ first: [0, 1, 1], last: [depth - 1, height - 2, width - 2] }];
  for (let hall = halls.pop(); hall !== undefined; hall = halls.pop()) {
    const { first, last } = hall;
    const gaps = first.map((start, axis) => (last[axis] - start) / 2);
    const axis = gaps.indexOf(Math.max(gaps[0], gaps[1], gaps[2]));
    // A hall that is a single line of rooms has no loop left to cut.
    if (gaps[0] + gaps[1] + gaps[2] === gaps[axis]) continue;
    const cut = first[axis] + 1 + 2 * random.int(gaps[axis]);
    const door = first.map((start, a) => a === axis ? cut : start + 2 * random.int(gaps[a] + 1));
    buildWall(maze, { first: first.with(axis, cut), last: last.with(axis, cut) }, door);
    halls.push({ first: first.with(axis, cut + 1), last }, {
      first,
      last: last.with(axis, cut - 1),
    });
  }
}

function buildWall(maze: Maze, { first, last }: Hall, door: number[]): void {
  for (let level = first[0]; level <= last[0]; level += 2) {
    for (let row = first[1]; row <= last[1]; row += 2) {
      for (let col = first[2]; col <= last[2]; col += 2) {
        if (level === door[0] && row === door[1] && col === door[2]) continue;
        maze.put((level * maze.height + row) * maze.width + col, CODES[WALL]);
      }
    }
  }
}
