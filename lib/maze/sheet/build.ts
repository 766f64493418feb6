/**
 * Questions 3 to 5, making a maze part by part: the reference answers.
 *
 * @module
 */
import type { Random } from "../../random.ts";
import { EMPTY, MARKED, type Maze } from "../maze.ts";

/** A rectangle of rooms, by the rows and columns of its corner rooms. All four are odd. */
export interface Region {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** What `joinFourParts` is built from. */
export interface PartTools {
  random: Random;
  /** Makes a perfect maze in one part. */
  fill(part: Region): void;
}

/** What `buildRecursively` is built from. */
export interface BuildTools {
  random: Random;
  /** Cuts `region` in four, calls `fill` on each part, and joins them. */
  join(region: Region, fill: (part: Region) => void): void;
}

/** The region that holds every room of `maze`. */
export function wholeRegion(maze: Maze): Region {
  return { top: 1, left: 1, bottom: maze.height - 2, right: maze.width - 2 };
}

/** Makes a perfect maze of the rooms of `region`, by a ghost that never leaves it. */
export function fillRegion(maze: Maze, region: Region, random: Random): void {
  const { top, left, bottom, right } = region;
  let roomsLeft = ((bottom - top) / 2 + 1) * ((right - left) / 2 + 1) - 1;
  let row = top;
  let col = left;
  maze.set([row, col], EMPTY);
  while (roomsLeft > 0) {
    const [down, across] = [[-1, 0], [1, 0], [0, -1], [0, 1]][random.int(4)];
    const nextRow = row + 2 * down;
    const nextCol = col + 2 * across;
    if (nextRow < top || nextRow > bottom || nextCol < left || nextCol > right) continue;
    if (maze.at([nextRow, nextCol]) === MARKED) {
      maze.set([row + down, col + across], EMPTY);
      maze.set([nextRow, nextCol], EMPTY);
      roomsLeft--;
    }
    row = nextRow;
    col = nextCol;
  }
}

/** Cuts `region` in four, fills each part, and opens three of the four walls between them. */
export function joinFourParts(maze: Maze, region: Region, tools: PartTools): void {
  const { top, left, bottom, right } = region;
  const { random, fill } = tools;
  // The two walls that cut the region lie at an even row and an even column, near its middle.
  const row = top + 1 + 2 * Math.floor((bottom - top) / 4);
  const col = left + 1 + 2 * Math.floor((right - left) / 4);
  fill({ top, left, bottom: row - 1, right: col - 1 });
  fill({ top, left: col + 1, bottom: row - 1, right });
  fill({ top: row + 1, left, bottom, right: col - 1 });
  fill({ top: row + 1, left: col + 1, bottom, right });
  const oddIn = (low: number, high: number): number => low + 2 * random.int((high - low) / 2 + 1);
  const doors = [
    [oddIn(top, row - 1), col],
    [oddIn(row + 1, bottom), col],
    [row, oddIn(left, col - 1)],
    [row, oddIn(col + 1, right)],
  ];
  doors.splice(random.int(4), 1);
  for (const door of doors) maze.set(door, EMPTY);
}

/** Makes a perfect maze of `region`: a corridor if it is one room wide, else four smaller mazes. */
export function buildRecursively(maze: Maze, region: Region, tools: BuildTools): void {
  const { top, left, bottom, right } = region;
  if (top === bottom || left === right) {
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) maze.set([row, col], EMPTY);
    }
  } else {
    tools.join(region, (part) => buildRecursively(maze, part, tools));
  }
}

/** The reference tools for `buildRecursively` on `maze`. */
export function buildTools(maze: Maze, random: Random): BuildTools {
  return { random, join: (region, fill) => joinFourParts(maze, region, { random, fill }) };
}
