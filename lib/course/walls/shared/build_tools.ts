/**
 * The tools that builders are given, in their cases and in the notebooks. They refuse a part that
 * they cannot work on.
 *
 * @module
 */
import type { Maze } from "../../../maze/maze.ts";
import * as sheet from "../../../maze/sheet/build.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import type { Random } from "../../../random.ts";
import type { Node } from "../../../typescript/tree.ts";
import { gotOnly, shown } from "../../evidence.ts";
import { BadArgument, Mistake, type Reason } from "../../exercise.ts";
import { contains, shorterSide } from "./regions.ts";

const EVEN_BOUND: Reason = ["even-bound", [
  "A side of this part is an even number, so it lies on a wall. Cut along an even row and an even column, and stop each part one cell before the cut. Beware: the middle of two odd numbers may be odd.",
  "Un côté de cette partie est un nombre pair : il tombe donc sur un mur. Coupez selon une ligne paire et une colonne paire, et arrêtez chaque partie une case avant la coupe. Attention : le milieu de deux nombres impairs peut être impair.",
]];

const WRONG_PART: Reason = ["wrong-part", [
  "This part is empty, or reaches outside the region. Each of the four must keep at least one room of it.",
  "Cette partie est vide, ou sort de la région. Chacune des quatre doit en garder au moins une salle.",
]];

const NOT_A_FUNCTION: Reason = ["fill-not-a-function", [
  "The second argument of `tools.join` must be a function, `(part) => …`, which it will call on each part.",
  "Le second argument de `tools.join` doit être une fonction, `(part) => …`, qu’elle appellera sur chaque partie.",
]];

const SAME_REGION: Reason = ["same-region", [
  "The same region is cut again, for ever. The recursive call must work on the part that it is given.",
  "La même région est coupée de nouveau, sans fin. L’appel récursif doit travailler sur la partie qu’il reçoit.",
]];

const TOO_THIN: Reason = ["missing-base-case", [
  "`tools.join` was given a region that is one room high or one room wide, which cannot be cut in four. That is a base case: build its maze yourself, and do not call `tools.join`.",
  "`tools.join` a reçu une région d’une seule salle de haut ou de large, qui ne se coupe pas en quatre. C’est un cas de base : construisez son labyrinthe vous-même, sans appeler `tools.join`.",
]];

function refusal(reason: Reason, argument: unknown): Mistake {
  return new Mistake(...reason, gotOnly(shown(argument)));
}

/** Throws unless `part` is a rectangle of rooms within `region`. `call` is to blame, if given. */
export function expectPart(part: Region, region: Region, call?: Node): void {
  const { top, left, bottom, right } = part ?? {};
  const bounds = [top, left, bottom, right];
  if (!bounds.every(Number.isInteger)) {
    const given = shown(part);
    throw new BadArgument(bounds, [
      `A part is \`{ top, left, bottom, right }\`, four whole numbers. This one is ${given}.`,
      `Une partie s’écrit \`{ top, left, bottom, right }\`, avec quatre entiers. Celle-ci vaut ${given}.`,
    ]);
  }
  if (bounds.some((bound) => bound % 2 === 0)) throw refusal(EVEN_BOUND, part).at(call);
  const isInside = contains(region, [top, left]) && contains(region, [bottom, right]);
  if (!isInside || top > bottom || left > right) throw refusal(WRONG_PART, part).at(call);
}

/** Working tools for `buildRecursively` in `region`, which say why if they are asked the impossible. */
export function checkedBuildTools(
  maze: Maze,
  random: Random,
  region: Region = sheet.wholeRegion(maze),
): sheet.BuildTools {
  const beingCut: string[] = [];
  const join: sheet.BuildTools["join"] = (part, fill) => {
    if (typeof fill !== "function") throw refusal(NOT_A_FUNCTION, fill);
    expectPart(part, region);
    if (beingCut.includes(shown(part))) throw refusal(SAME_REGION, part);
    if (shorterSide(part) === 1) throw refusal(TOO_THIN, part);
    beingCut.push(shown(part));
    sheet.joinFourParts(maze, part, { random, fill });
    beingCut.pop();
  };
  return { random, join };
}
