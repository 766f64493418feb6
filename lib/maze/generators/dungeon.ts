import { type SeededRandom, shuffle } from "../../random.ts";
import { Groups } from "../groups.ts";
import { CODES, EMPTY, type Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";

/** A room, by its row and column among the rooms. */
type Spot = readonly [row: number, col: number];

/** A plot is about this many rooms a side. */
const PLOT_SIDE = 5;
const SMALLEST_HALL = 2;
/** Of the corridors that are not needed, one in this many is dug all the same, and makes a loop. */
const SPARE_ODDS = 5;

/** Rooms and corridors: a hall in each plot of a grid, and corridors between neighbouring halls. */
export function dungeon(maze: Maze, random: SeededRandom): void {
  const { rows, cols } = roomsOf(maze);
  const down = Math.ceil(rows / PLOT_SIDE);
  const across = Math.ceil(cols / PLOT_SIDE);
  const halls = Array.from({ length: down * across }, (_, plot): Spot => {
    const [top, bottom] = hallSide(rows, { plot: Math.floor(plot / across), plots: down }, random);
    const [left, right] = hallSide(cols, { plot: plot % across, plots: across }, random);
    dig(maze, [top, left], [bottom, right]);
    return [between(top, bottom, random), between(left, right, random)];
  });
  const linked = new Groups(halls.length);
  for (const [one, other] of shuffle(neighbouringPlots(down, across), random)) {
    const isNeeded = linked.join(one, other);
    if (isNeeded || random.int(SPARE_ODDS) === 0) corridor(maze, halls[one], halls[other]);
  }
  corridor(maze, [0, 0], halls[0]);
  corridor(maze, halls[halls.length - 1], [rows - 1, cols - 1]);
}

function between(least: number, most: number, random: SeededRandom): number {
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
  const length = between(least, Math.max(least, space - 1), random);
  const first = start + between(0, space - length, random);
  return [first, first + length - 1];
}

function neighbouringPlots(down: number, across: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let plot = 0; plot < down * across; plot++) {
    if (plot % across > 0) pairs.push([plot - 1, plot]);
    if (plot >= across) pairs.push([plot - across, plot]);
  }
  return pairs;
}

/** Along the row of `from`, then along the column of `to`. */
function corridor(maze: Maze, from: Spot, to: Spot): void {
  const bend: Spot = [from[0], to[1]];
  dig(maze, from, bend);
  dig(maze, bend, to);
}

/** Clears the rectangle that has these two rooms at opposite corners. */
function dig(maze: Maze, one: Spot, other: Spot): void {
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
