/**
 * The cases of `neighbours3d`.
 *
 * @module
 */
import type { Cell } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import type { Random } from "../../random.ts";
import { areAlike, expectReturn, gotOnly, leavingUnchanged, shown } from "../evidence.ts";
import { type Case, Mistake, type Reason } from "../exercise.ts";
import { unseen } from "../unseen.ts";

type Answer = Pick<typeof sheet, "neighbours3d">;

const USUAL_CELLS = [[2, 5, 8], [1, 1, 1], [7, 4, 9]];
/** How far an unseen cell may be from a usual one, along each axis. */
const MAX_SHIFT = 30;
/** How many cells of a result are shown and compared: twice what a right one has. */
const MAX_LISTED = 12;

function isTriple(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 3;
}

/** Whether every coordinate of `other` is within one of that of `cell`. */
function isAround(cell: Cell, other: Cell): boolean {
  return other.every((value, axis) => Math.abs(value - cell[axis]) <= 1);
}

function axesChanged(cell: Cell, other: Cell): number {
  return other.filter((value, axis) => value !== cell[axis]).length;
}

function wrongNeighbours(cell: Cell, got: unknown): Reason {
  if (!Array.isArray(got) || !got.every(isTriple)) {
    return [null, [
      "The result should be a list of cells, each written `[level, row, col]`.",
      "Le résultat devrait être une liste de cases, chacune de la forme `[niveau, ligne, colonne]`.",
    ]];
  }
  if (new Set(got).size < got.length) {
    return ["shared-array", [
      "The same array is in the list several times, so changing one neighbour changes them all. Make a new array for each.",
      "Le même tableau figure plusieurs fois dans la liste : modifier une voisine les modifie toutes. Créez un tableau pour chacune.",
    ]];
  }
  const areAround = got.every((other) => isAround(cell, other));
  if (areAround && got.some((other) => axesChanged(cell, other) > 1)) {
    return ["diagonal-steps", [
      "Some of these cells are diagonal. A step changes one coordinate only: there is one neighbour through each face.",
      "Certaines de ces cases sont en diagonale. Un pas ne change qu’une coordonnée : il y a une voisine par face.",
    ]];
  }
  const absent = sheet.neighbours3d(cell).find((one) => !got.some((other) => areAlike(one, other)));
  if (absent) {
    return ["neighbour-missing", [
      `${shown(absent)} is missing. There is one neighbour through each face, above and below too.`,
      `Il manque ${shown(absent)}. Il y a une voisine par face, y compris dessus et dessous.`,
    ]];
  }
  return ["neighbour-extra", [
    "There are more than six cells: a cell is not its own neighbour, and each comes once.",
    "Il y a plus de six cases : une case n’est pas sa propre voisine, et chacune ne figure qu’une fois.",
  ]];
}

/** A list of cells, one a line, whatever their order. */
function listed(cells: unknown): string {
  if (!Array.isArray(cells)) return shown(cells);
  return cells.slice(0, MAX_LISTED).map(shown).sort().join("\n");
}

function shifted(cell: Cell, random: Random): Cell {
  return cell.map((value) => value + 1 + random.int(MAX_SHIFT));
}

export function neighbours3dCases(seed?: string): Case<Answer>[] {
  const cells = [...USUAL_CELLS, ...unseen(seed, USUAL_CELLS, shifted)];
  return cells.map((cell) => ({
    given: `neighbours3d(${shown(cell)})`,
    run({ neighbours3d }): void {
      const got = leavingUnchanged("cell", cell, (copy) => neighbours3d(copy));
      expectReturn(got);
      if (listed(got) === listed(sheet.neighbours3d(cell))) return;
      throw new Mistake(...wrongNeighbours(cell, got), gotOnly(listed(got)));
    },
  }));
}
