/**
 * What is drawn over the cells of a maze: its ends, the cells at fault, and the names of variables.
 *
 * @module
 */
import type { Cell } from "../maze/maze.ts";
import { GOAL_SIGN, type Look, sign, START_SIGN } from "./legend.ts";
import type { Painted } from "./maze_cells.ts";
import { HALF_WALL } from "./maze_outlines.ts";
import { centre, extentOf, type Grid } from "./page/cell_shapes.ts";
import { namePlate, tag } from "./svg.ts";

/** The radius of the sign of an end, as a share of a room. */
const SIGN_IN_ROOM = 0.36;
/** The same in a weave, whose rooms stand apart and are smaller. */
const SIGN_IN_WEAVE = 0.25;
/** Its least radius, as a share of the maze's longer side. */
const SMALLEST_SIGN = 1 / 110;
/** The size of the paper that is left blank behind a sign, in radii. */
const HALO = 1.22;
/** How far that paper reaches at the tips of a diamond, in radii. */
const REACH = 1.45;
/** The ring of the nearest cell is larger, so that it shows around the start too. */
const NEAREST_SIZE = 1.4;
/** That of a cell at fault is smaller, so that the rings of a path do not touch. */
const FAULT_SIZE = 0.8;

/** The sign of a cell at fault. */
export const FAULT = { colour: "fault", shape: "ring" } as const;

/** The sign of the reachable cell that is nearest to the goal. */
export const NEAREST = { colour: "goal", shape: "ring" } as const;

/** The radius of the signs of the ends, in the grid's units. */
function signRadius(grid: Grid): number {
  const side = Math.max(...extentOf(grid));
  return Math.max(
    (grid.tiles?.gap ? SIGN_IN_WEAVE : SIGN_IN_ROOM) * grid.room,
    SMALLEST_SIGN * side,
  );
}

/** The margin around a maze, in the grid's units: enough for a sign in the middle of its outer wall. */
export function marginOf(grid: Grid): number {
  return Math.ceil(REACH * signRadius(grid) - HALF_WALL);
}

function isOnLevel(grid: Grid, cell: Cell, level: number): boolean {
  return grid.depth === 1 || cell[0] === level;
}

/** A disc at the entrance and a diamond at each exit, if they are on this level. */
export function endSigns({ maze, grid }: Painted, level: number): string {
  const radius = signRadius(grid);
  const signAt = (cell: Cell, look: Look): string => {
    if (!isOnLevel(grid, cell, level)) return "";
    const point = centre(grid, maze.index(cell));
    return sign({ ...look, colour: "paper" }, point, HALO * radius) + sign(look, point, radius);
  };
  const exits = maze.exits.map((exit) => signAt(exit, GOAL_SIGN));
  return signAt(maze.entrance, START_SIGN) + exits.join("");
}

/** The sign of the nearest cell on a disc of paper, if there is one on this level. */
export function nearestSign({ maze, grid, nearest }: Painted, level: number): string {
  if (!nearest || !isOnLevel(grid, nearest, level)) return "";
  const point = centre(grid, maze.index(nearest));
  const radius = NEAREST_SIZE * signRadius(grid);
  return sign({ colour: "paper", shape: "disc" }, point, radius) + sign(NEAREST, point, radius);
}

/** A ring on a cell that is at fault. */
export function faultRing(grid: Grid, index: number): string {
  return sign(FAULT, centre(grid, index), FAULT_SIZE * signRadius(grid));
}

/** A ring on each cell of this level that is at fault. */
export function faultRings({ maze, grid, faults = [] }: Painted, level: number): string {
  const here = faults.filter((cell) => isOnLevel(grid, cell, level));
  return here.map((cell) => faultRing(grid, maze.index(cell))).join("");
}

/** A pin, in pixels: its dot, then the plate of its name, which stands `gap` from the dot's middle. */
const PIN = { radius: 4, gap: 7, height: 18, letterWidth: 8, padding: 4 };
/** A plate leans towards the middle of the maze, but keeps this share of itself on each side. */
const LEAST_OVERHANG = 0.05;

/** A dot in a cell, with a name over it or under it. A player keeps it at one size on the screen. */
export function pin(
  grid: Grid,
  index: number,
  { text, isBelow }: { text: string; isBelow: boolean },
): string {
  const [x, y] = centre(grid, index);
  const [right, bottom] = extentOf(grid);
  // A plate would go out of the drawing from the first room, and from the last.
  const rim = grid.room + 1;
  const isUnder = y < rim || (isBelow && y < bottom - rim);
  const shareAcross = x / right;
  const shareOnLeft = Math.min(1 - LEAST_OVERHANG, Math.max(LEAST_OVERHANG, shareAcross));
  const width = PIN.letterWidth * text.length + 2 * PIN.padding;
  const top = isUnder ? PIN.gap : -PIN.gap - PIN.height;
  const box = { x: -width * shareOnLeft, y: top, width, height: PIN.height };
  const rimmed = { class: "ink stroke-paper" };
  const dot = tag("circle", { r: PIN.radius, ...rimmed });
  const plate = namePlate(text, box, { plate: rimmed });
  return tag("g", { class: "pin", style: `translate:${x}px ${y}px` }, dot + plate);
}
