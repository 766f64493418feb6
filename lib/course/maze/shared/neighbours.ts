/**
 * What the exercises that ask for the six neighbours of a cell share: their cases.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import type { Cell } from "../../../maze/maze.ts";
import * as sheet from "../../../maze/sheet/find_path.ts";
import { areAlike, expectReturn, gotOnly, leavingUnchanged, shown } from "../../evidence.ts";
import { type Case, Mistake, type Reason } from "../../exercise.ts";

/** A kind of cell, and what is said of its neighbours. */
export interface Neighbourhood {
  readonly name: "neighbours3d" | "hexNeighbours";
  /** How a cell is written. */
  readonly form: Text;
  /** What follows "… is missing", and "There are more than six cells". */
  readonly whySix: Text;
  readonly whyNoMore: Text;
}

/** How many cells of a result are shown and compared: more than a cube of side 3 has. */
const MAX_LISTED = 30;

/** A list of cells, one a line, whatever their order. */
export function listed(cells: unknown): string {
  if (!Array.isArray(cells)) return shown(cells);
  return cells.slice(0, MAX_LISTED).map(shown).sort().join("\n");
}

function whatIsWrong(around: Neighbourhood, cell: Cell, got: unknown): Reason {
  const { name, form, whySix, whyNoMore } = around;
  const isCell = (value: unknown): boolean => Array.isArray(value) && value.length === cell.length;
  if (!Array.isArray(got) || !got.every(isCell)) {
    return [null, [
      `The result should be a list of cells, each written \`${form[0]}\`.`,
      `Le résultat devrait être une liste de cases, chacune de la forme \`${form[1]}\`.`,
    ]];
  }
  if (new Set(got).size < got.length) {
    return ["shared-array", [
      "The same array is in the list several times, so changing one neighbour changes them all. Make a new array for each.",
      "Le même tableau figure plusieurs fois dans la liste : modifier une voisine les modifie toutes. Créez un tableau pour chacune.",
    ]];
  }
  const absent = sheet[name](cell).find((one) => !got.some((other) => areAlike(one, other)));
  if (absent) {
    return ["neighbour-missing", [
      `${shown(absent)} is missing. ${whySix[0]}`,
      `Il manque ${shown(absent)}. ${whySix[1]}`,
    ]];
  }
  return ["neighbour-extra", [
    `There are more than six cells. ${whyNoMore[0]}`,
    `Il y a plus de six cases. ${whyNoMore[1]}`,
  ]];
}

/** The case that asks for the neighbours of `cell`. */
export function neighboursCase(around: Neighbourhood, cell: Cell): Case<Partial<typeof sheet>> {
  const { name } = around;
  return {
    given: `${name}(${shown(cell)})`,
    run(answer): void {
      const got = leavingUnchanged("cell", cell, (copy) => answer[name]!(copy));
      expectReturn(got);
      if (listed(got) === listed(sheet[name](cell))) return;
      throw new Mistake(...whatIsWrong(around, cell, got), gotOnly(listed(got)));
    },
  };
}
