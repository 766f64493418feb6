/**
 * How a maze is laid out: which of its levels are drawn, and how wide its rooms are beside its walls.
 *
 * @module
 */
import { CODES, type Maze, WALL } from "../maze/maze.ts";
import { TiledMaze } from "../maze/tiled/maze.ts";
import { isShaped } from "./outside.ts";
import type { Grid } from "./page/cell_shapes.ts";
import { tilesOf } from "./maze_outlines.ts";

/** How many times as wide as a wall a room is drawn. Slim walls leave room for a mark in each door. */
export const ROOM_WIDTHS = { blocks: 1, slim: 3, thin: 8 } as const;

/** The same in a tiled maze, whose walls are always lines. */
const TILED_ROOM_WIDTHS = { blocks: 4, slim: 8, thin: 8 } as const;

/** How thick walls are drawn. */
export type Walls = keyof typeof ROOM_WIDTHS;

/** In a maze of rooms, what a cell is, by how many of its row and its column are odd. */
const PILLAR = 0;
const ROOM = 2;

function isOdd(count: number): boolean {
  return count % 2 === 1;
}

/** Whether every cell of the levels from `first` on, two by two, passes a test. */
function everyCell(
  { cells, width, height, depth }: Maze,
  first: number,
  test: (isFree: boolean, kind: number) => boolean,
): boolean {
  const wall = CODES[WALL];
  for (let level = first; level < depth; level += 2) {
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const isFree = cells[(level * height + row) * width + col] !== wall;
        if (!test(isFree, (row % 2) + (col % 2))) return false;
      }
    }
  }
  return true;
}

/** Whether its odd levels are solid, but for stairs between rooms. */
export function hasFloorsBetweenLevels(maze: Maze): boolean {
  if (maze.depth === 1 || !isOdd(maze.depth)) return false;
  if ([maze.entrance, ...maze.exits].some(([level]) => isOdd(level))) return false;
  return everyCell(maze, 1, (isFree, kind) => !isFree || kind === ROOM);
}

/** Whether the rooms of its even levels are free and their pillars solid, inside its shape. */
function isMadeOfRooms(maze: Maze): boolean {
  const { width, height } = maze;
  if (!isOdd(width) || !isOdd(height) || Math.min(width, height) === 1) return false;
  const isInPlace = (isFree: boolean, kind: number): boolean =>
    isFree ? kind !== PILLAR : kind !== ROOM;
  return everyCell(maze, 0, isInPlace) || isShaped(maze);
}

/** How to lay a maze out. Only a maze of rooms can have walls thinner than its rooms. */
export function gridOf(maze: Maze, walls: Walls): Grid {
  const { width, height, depth } = maze;
  if (maze instanceof TiledMaze) {
    // Rooms that stand apart have two walls between them, so each is thinner.
    const room = TILED_ROOM_WIDTHS[walls] * (maze.tiling.gap ? 1.5 : 1);
    return { width, height, depth, hasFloors: false, room, tiles: tilesOf(maze, room + 1) };
  }
  const hasFloors = hasFloorsBetweenLevels(maze);
  const mayHaveRooms = walls !== "blocks" && !maze.prices && (depth === 1 || hasFloors);
  const room = mayHaveRooms && isMadeOfRooms(maze) ? ROOM_WIDTHS[walls] : ROOM_WIDTHS.blocks;
  return { width, height, depth, hasFloors, room };
}

/** The levels that are drawn. */
export function levelsOf({ depth, hasFloors }: Grid): number[] {
  const levels = Array.from({ length: depth }, (_, level) => level);
  return hasFloors ? levels.filter((level) => !isOdd(level)) : levels;
}

/** The part of `values`, one for each cell of a maze, that belongs to a level. It is not a copy. */
export function onLevel({ width, height }: Grid, values: Uint8Array, level: number): Uint8Array {
  const area = width * height;
  return values.subarray(level * area, (level + 1) * area);
}
