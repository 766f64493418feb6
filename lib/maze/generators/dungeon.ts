/**
 * Halls and corridors, after the game Rogue (Toy and Wichman, 1980). The map is cut into plots,
 * each plot gets a hall, and corridors join neighbouring halls.
 *
 * The corridors are chosen as Kruskal's algorithm chooses doors, so all the halls are linked; a few
 * more make loops.
 *
 * @module
 */
import { type SeededRandom, shuffle } from "../../random.ts";
import { UnionFind } from "../union_find.ts";
import { CODES, EMPTY, type Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";

/** A room, by its row and column among the rooms. */
type Room = readonly [row: number, col: number];

/** A plot is about this many rooms a side. */
const PLOT_SIDE = 5;
const SMALLEST_HALL = 2;
/** Of the corridors that are not needed, one in this many is dug all the same, and makes a loop. */
const SPARE_ODDS = 5;

/** Digs a dungeon in one piece, out of a flat maze that is solid rock. */
export function dungeon(maze: Maze, random: SeededRandom): void {
  const { rows, cols } = roomsOf(maze);
  const down = Math.ceil(rows / PLOT_SIDE);
  const across = Math.ceil(cols / PLOT_SIDE);
  // For each hall, the room that its corridors start from.
  const halls = Array.from({ length: down * across }, (_, plot): Room => {
    const plotRow = Math.floor(plot / across);
    const plotCol = plot % across;
    const [top, bottom] = hallSide(rows, { plot: plotRow, plots: down }, random);
    const [left, right] = hallSide(cols, { plot: plotCol, plots: across }, random);
    dig(maze, [top, left], [bottom, right]);
    return [randomBetween(top, bottom, random), randomBetween(left, right, random)];
  });
  const linked = new UnionFind(halls.length);
  for (const [one, other] of shuffle(neighbouringPlots(down, across), random)) {
    const isNeeded = linked.join(one, other);
    if (isNeeded || random.int(SPARE_ODDS) === 0) digCorridor(maze, halls[one], halls[other]);
  }
  digCorridor(maze, [0, 0], halls[0]);
  digCorridor(maze, halls[halls.length - 1], [rows - 1, cols - 1]);
}

function randomBetween(least: number, most: number, random: SeededRandom): number {
  return least + random.int(most - least + 1);
}

/** The first and the last line of a hall, along an axis that has so many lines and plots. */
function hallSide(
  lines: number,
  { plot, plots }: { plot: number; plots: number },
  random: SeededRandom,
): [number, number] {
  const start = Math.floor(plot * lines / plots);
  const space = Math.floor((plot + 1) * lines / plots) - start;
  const least = Math.min(SMALLEST_HALL, space);
  const length = randomBetween(least, Math.max(least, space - 1), random);
  const first = start + randomBetween(0, space - length, random);
  return [first, first + length - 1];
}

/** Each pair of plots that share a side. */
function neighbouringPlots(down: number, across: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let plot = 0; plot < down * across; plot++) {
    if (plot % across > 0) pairs.push([plot - 1, plot]);
    if (plot >= across) pairs.push([plot - across, plot]);
  }
  return pairs;
}

/** Along the row of `from`, then along the column of `to`. */
function digCorridor(maze: Maze, from: Room, to: Room): void {
  const bend: Room = [from[0], to[1]];
  dig(maze, from, bend);
  dig(maze, bend, to);
}

/** Clears the rectangle that has these two rooms at opposite corners. */
function dig(maze: Maze, one: Room, other: Room): void {
  const top = 2 * Math.min(one[0], other[0]) + 1;
  const bottom = 2 * Math.max(one[0], other[0]) + 1;
  const left = 2 * Math.min(one[1], other[1]) + 1;
  const right = 2 * Math.max(one[1], other[1]) + 1;
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const index = row * maze.width + col;
      if (maze.cells[index] !== CODES[EMPTY]) maze.put(index, CODES[EMPTY]);
    }
  }
}
