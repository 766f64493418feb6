/**
 * Whether a builder has made a perfect maze of a region, and of nothing else.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { Groups } from "../../maze/groups.ts";
import { type Cell, EMPTY, type Maze } from "../../maze/maze.ts";
import type { Region } from "../../maze/sheet/build.ts";
import { outcome, shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import type { WatchedMaze } from "./watched.ts";

/** Whether `cell` lies in a region. */
export function contains({ top, left, bottom, right }: Region, [row, col]: Cell): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** The rooms of a region. */
export function roomsIn({ top, left, bottom, right }: Region): Cell[] {
  const rooms: Cell[] = [];
  for (let row = top; row <= bottom; row += 2) {
    for (let col = left; col <= right; col += 2) rooms.push([row, col]);
  }
  return rooms;
}

/** The bound of a region that a cell outside it has crossed. */
function boundCrossed(region: Region, [row, col]: Cell): keyof Region {
  if (row < region.top) return "top";
  if (row > region.bottom) return "bottom";
  return col < region.left ? "left" : "right";
}

/** The cells that a builder has changed, in the order in which it first wrote to them. */
function changedCells(before: Maze, watched: WatchedMaze): Cell[] {
  const changed = watched.order.filter((index) => watched.cells[index] !== before.cells[index]);
  return changed.map((index) => before.cellAt(index));
}

/** The mistake of having changed cells outside `region`, if any were. */
export function trespass(before: Maze, watched: WatchedMaze, region: Region): Mistake | undefined {
  const changed = changedCells(before, watched);
  const outside = changed.filter((cell) => !contains(region, cell));
  if (outside.length === 0) return undefined;
  const evidence = outcome(`${watched}`);
  const turned = changed.map((cell) => cell.toReversed());
  const isTransposed = outside.length === changed.length &&
    turned.every((cell) => contains(region, cell)) &&
    roomsIn(region).every((room) => turned.some((cell) => `${cell}` === `${room}`));
  const [first] = outside;
  const bound = boundCrossed(region, first);
  const mistake = isTransposed
    ? new Mistake("rows-and-columns-swapped", [
      "Rows and columns are swapped: a cell is `[row, col]`.",
      "Lignes et colonnes sont inversées : une case s’écrit `[ligne, colonne]`.",
    ], evidence)
    : new Mistake("outside-region", [
      `${shown(first)} has changed, and it lies beyond the region's \`${bound}\`, which is ${
        region[bound]
      }. The work must be bounded by the region's own four sides, not by the maze's.`,
      `${shown(first)} a changé, alors qu’elle est au-delà du \`${bound}\` de la région, qui vaut ${
        region[bound]
      }. Le travail doit être borné par les quatre côtés de la région, et non par ceux du labyrinthe.`,
    ], evidence);
  return mistake.at(watched.writers.get(before.index(first))).in(outside);
}

/** What to say of a loop, and of rooms that are cut off. */
export interface Wording {
  readonly loop: readonly [diagnosis: string, Text];
  readonly apart: readonly [diagnosis: string, Text];
}

/** For a builder that opens every door itself. */
export const OWN_DOORS: Wording = {
  loop: ["loop", [
    "There is a loop: a wall is opened between two rooms that were already linked.",
    "Il y a une boucle : un mur est ouvert entre deux salles déjà reliées.",
  ]],
  apart: ["doors-missing", [
    "The rooms are EMPTY, but some cannot be reached from the others: the walls between them must be opened too.",
    "Les salles sont EMPTY, mais certaines sont inaccessibles depuis les autres : il faut aussi ouvrir les murs entre elles.",
  ]],
};

/** Throws unless the rooms of `region`, and they alone, have become a perfect maze. */
export function expectPerfect(
  before: Maze,
  watched: WatchedMaze,
  region: Region,
  wording: Wording,
): void {
  const outside = trespass(before, watched, region);
  if (outside) throw outside;
  const after = watched.plain();
  const evidence = outcome(`${after}`);
  const rooms = roomsIn(region);
  const left = rooms.filter((room) => after.at(room) !== EMPTY);
  if (left.length > 0) {
    throw new Mistake(null, [
      `The room ${
        shown(left[0])
      } is in the region, and is not EMPTY. Its four bounds are all part of it.`,
      `La salle ${
        shown(left[0])
      } est dans la région, et n’est pas EMPTY. Ses quatre bornes en font toutes partie.`,
    ], evidence).in(left);
  }
  const linked = new Groups(after.cells.length);
  for (const cell of changedCells(before, watched)) {
    const [row, col] = cell;
    const door = after.index(cell);
    if (row % 2 === 1 && col % 2 === 1) continue;
    if (row % 2 === col % 2 || after.at(cell) !== EMPTY) {
      throw new Mistake("not-a-door", [
        `${
          shown(cell)
        } is not a door. Only a wall between two rooms may change, and to EMPTY: it has one odd coordinate and one even.`,
        `${
          shown(cell)
        } n’est pas une porte. Seul un mur entre deux salles peut changer, et pour devenir EMPTY : il a une coordonnée impaire et une paire.`,
      ], evidence).at(watched.writers.get(door)).in([cell]);
    }
    const step = row % 2 === 1 ? 1 : after.width;
    if (!linked.join(door - step, door + step)) {
      throw new Mistake(...wording.loop, evidence).at(watched.writers.get(door)).in([cell]);
    }
  }
  const corner = linked.leader(after.index(rooms[0]));
  const apart = rooms.filter((room) => linked.leader(after.index(room)) !== corner);
  if (apart.length > 0) throw new Mistake(...wording.apart, evidence).in(apart);
}
