/**
 * Whether a builder has made a perfect maze of a region, and of nothing else.
 *
 * @module
 */
import { type Cell, EMPTY, type Maze } from "../../../maze/maze.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import { UnionFind } from "../../../maze/union_find.ts";
import { gotOnly, shown } from "../../evidence.ts";
import { Mistake, type Reason } from "../../exercise.ts";
import { contains, isPillar, isRoom, roomsBeside, roomsIn } from "./regions.ts";
import type { WatchedMaze } from "../../maze/shared/watched.ts";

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

/** Whether the cells that have changed are those of `region` with rows and columns exchanged. */
function isTransposed(changed: readonly Cell[], region: Region): boolean {
  if (changed.some((cell) => contains(region, cell))) return false;
  const turned = changed.map((cell) => cell.toReversed());
  const names = new Set(turned.map(String));
  return turned.every((cell) => contains(region, cell)) &&
    roomsIn(region).every((room) => names.has(String(room)));
}

function outsideReason(changed: readonly Cell[], stray: Cell, region: Region): Reason {
  if (isTransposed(changed, region)) {
    return ["rows-and-columns-swapped", [
      "Rows and columns are swapped: a cell is `[row, col]`.",
      "Lignes et colonnes sont inversées : une case s’écrit `[ligne, colonne]`.",
    ]];
  }
  const place = shown(stray);
  const bound = boundCrossed(region, stray);
  const limit = region[bound];
  return ["outside-region", [
    `${place} has changed, and it lies beyond the region's \`${bound}\`, which is ${limit}. The work must be bounded by the region's own four sides, not by the maze's.`,
    `${place} a changé, alors qu’elle est au-delà du \`${bound}\` de la région, qui vaut ${limit}. Le travail doit être borné par les quatre côtés de la région, et non par ceux du labyrinthe.`,
  ]];
}

/** The mistake of having changed cells outside `region`, if any were. */
export function changedOutside(
  before: Maze,
  watched: WatchedMaze,
  region: Region,
): Mistake | undefined {
  const changed = changedCells(before, watched);
  const outside = changed.filter((cell) => !contains(region, cell));
  if (outside.length === 0) return undefined;
  const [first] = outside;
  const mistake = new Mistake(...outsideReason(changed, first, region), gotOnly(`${watched}`));
  return mistake.at(watched.writerOf(first)).in(outside);
}

/** What to say of a loop, and of rooms that are cut off. */
export interface DoorReasons {
  readonly loop: Reason;
  readonly apart: Reason;
}

/** For a builder that opens every door itself. */
export const ANSWER_DOORS: DoorReasons = {
  loop: ["loop", [
    "There is a loop: a wall is opened between two rooms that were already linked.",
    "Il y a une boucle : un mur est ouvert entre deux salles déjà reliées.",
  ]],
  apart: ["doors-missing", [
    "The rooms are EMPTY, but some cannot be reached from the others: the walls between them must be opened too.",
    "Les salles sont EMPTY, mais certaines sont inaccessibles depuis les autres : il faut aussi ouvrir les murs entre elles.",
  ]],
};

function roomLeft(room: Cell): Reason {
  const place = shown(room);
  return [null, [
    `The room ${place} is in the region, and is not EMPTY. Its four bounds are all part of it.`,
    `La salle ${place} est dans la région, et n’est pas EMPTY. Ses quatre bornes en font toutes partie.`,
  ]];
}

function notADoor(cell: Cell): Reason {
  const place = shown(cell);
  return ["not-a-door", [
    `${place} is not a door. Only a wall between two rooms may change, and to EMPTY: it has one odd coordinate and one even.`,
    `${place} n’est pas une porte. Seul un mur entre deux salles peut changer, et pour devenir EMPTY : il a une coordonnée impaire et une paire.`,
  ]];
}

/** Throws unless the rooms of `region`, and they alone, have become a perfect maze. */
export function expectPerfect(
  before: Maze,
  watched: WatchedMaze,
  region: Region,
  reasons: DoorReasons,
): void {
  const outside = changedOutside(before, watched, region);
  if (outside) throw outside;
  const after = watched.plain();
  const evidence = gotOnly(`${after}`);
  const rooms = roomsIn(region);
  const closed = rooms.filter((room) => after.at(room) !== EMPTY);
  if (closed.length > 0) throw new Mistake(...roomLeft(closed[0]), evidence).in(closed);

  const linked = new UnionFind(after.cells.length);
  for (const cell of changedCells(before, watched)) {
    if (isRoom(cell)) continue;
    const blame = (reason: Reason): Mistake =>
      new Mistake(...reason, evidence).at(watched.writerOf(cell)).in([cell]);
    if (isPillar(cell) || after.at(cell) !== EMPTY) throw blame(notADoor(cell));
    const [one, other] = roomsBeside(cell);
    const wereApart = linked.join(after.index(one), after.index(other));
    if (!wereApart) throw blame(reasons.loop);
  }
  const groupOf = (room: Cell): number => linked.leader(after.index(room));
  const apart = rooms.filter((room) => groupOf(room) !== groupOf(rooms[0]));
  if (apart.length > 0) throw new Mistake(...reasons.apart, evidence).in(apart);
}
