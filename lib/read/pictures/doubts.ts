/**
 * What a maze that was found in a picture leaves unexplained. When walls and floor are swapped,
 * the margin becomes a wall with no opening, the outer wall a corridor, and the floor falls apart.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import type { Doubt } from "../decide.ts";
import { FLOOR, type Plane, WALL } from "./colours.ts";
import type { Cells } from "./cut_into_cells.ts";
import type { Finding } from "./finding.ts";

/** The share of an outer wall that must stand, with two openings at most, and with more. */
const STANDING = { fewOpenings: 0.7, manyOpenings: 0.9 } as const;
/** A ring with no more than this share of wall is a corridor. */
const CORRIDOR_WALLS = 0.05;

/** The indices of the cells that are `inset` from the edge, in order round the grid. */
function ringOf({ width, height }: Plane, inset: number): number[] {
  const right = width - 1 - inset;
  const bottom = height - 1 - inset;
  const ring: number[] = [];
  for (let col = inset; col < right; col++) ring.push(inset * width + col);
  for (let row = inset; row < bottom; row++) ring.push(row * width + right);
  for (let col = right; col > inset; col--) ring.push(bottom * width + col);
  for (let row = bottom; row > inset; row--) ring.push(row * width + inset);
  return ring;
}

function wallShare(cells: Plane, inset: number): number {
  const ring = ringOf(cells, inset);
  return ring.filter((cell) => cells.values[cell] === WALL).length / ring.length;
}

/** Whether a corridor goes round the grid, inside its outer wall, however thick that is. */
function hasRingOfFloor(cells: Cells): boolean {
  let inset = isWalled(cells) ? 1 : 0;
  while (wallShare(cells, inset) === 1) inset++;
  return wallShare(cells, inset) <= CORRIDOR_WALLS;
}

/** The first cell of each opening in the outer wall. */
function openingsOf(cells: Plane): number[] {
  const { values } = cells;
  const ring = ringOf(cells, 0);
  return ring.filter((cell, i) => values[cell] === FLOOR && values[ring.at(i - 1)!] === WALL);
}

/** Whether so much of an outer wall stands that nothing outside it can be floor. */
export function isWellWalled(cells: Cells): boolean {
  return cells.isRuled || wallShare(cells, 0) >= STANDING.manyOpenings;
}

/** Whether a grid shows where it ends, by an outer wall or by a line round every cell. */
export function isWalled(cells: Cells): boolean {
  const hasFewOpenings = openingsOf(cells).length <= 2;
  return isWellWalled(cells) || (hasFewOpenings && wallShare(cells, 0) >= STANDING.fewOpenings);
}

/** The cells, with all the floor that can be reached from `first` turned to wall. */
function flooded({ width, values }: Plane, first: number): Uint8Array {
  const unreached = values.slice();
  const waiting: number[] = [];
  const reach = (cell: number): void => {
    if (unreached[cell] !== FLOOR) return;
    unreached[cell] = WALL;
    waiting.push(cell);
  };
  reach(first);
  while (waiting.length > 0) {
    const cell = waiting.pop()!;
    if (cell % width > 0) reach(cell - 1);
    if (cell % width < width - 1) reach(cell + 1);
    reach(cell - width);
    reach(cell + width);
  }
  return unreached;
}

function partsMarks({ cells, marks: { starts, goals } }: Finding): boolean {
  if (starts.length === 0 || goals.length === 0) return false;
  const unreached = flooded(cells, starts[0]);
  return goals.every((goal) => unreached[goal] === FLOOR);
}

/** What speaks against a finding. */
export function doubtsOf(finding: Finding): Doubt[] {
  const { hasDarkerColour, hasRareColour, isOffCentre, isFragment, unscaled } = finding;
  // Both grids of a scaled picture have the same doubts, since only its author knows which is right.
  const cells = unscaled ?? finding.cells;
  const grid = optionName("grid");
  const hasOuterWall = isWalled(cells);
  const openings = openingsOf(cells);
  const unreached = flooded(cells, openings[0] ?? cells.values.indexOf(FLOOR));
  const leadsThrough = hasOuterWall && openings.length === 2 && unreached[openings[1]] !== FLOOR;
  const hasRing = hasRingOfFloor(cells);
  const { width, values } = cells;
  const corners = [0, width - 1, values.length - width, values.length - 1];
  const lacksCorner = hasOuterWall && corners.some((corner) => values[corner] !== WALL);
  const doubts: [holds: boolean | undefined, Doubt["weight"], Text][] = [
    [isFragment, "notable", ["most of the drawing is left out", "le gros du dessin est ignoré"]],
    [hasRareColour, "notable", [
      "a commoner colour is floor",
      "une couleur plus fréquente est du sol",
    ]],
    [partsMarks(finding), "slight", [
      "no path joins the marks",
      "aucun chemin ne relie les marques",
    ]],
    [unscaled !== undefined, "slight", [
      `perhaps scaled: ${grid} takes any size`,
      `peut-être agrandie : ${grid} accepte toute taille`,
    ]],
    [isOffCentre, "notable", ["its margin is uneven", "sa marge est inégale"]],
    [!hasOuterWall, "slight", ["no outer wall", "pas de mur extérieur"]],
    [!leadsThrough && !cells.isRuled, "notable", ["no way in and out", "ni entrée ni sortie"]],
    [finding.hasCaption, "slight", ["something is left out", "quelque chose est ignoré"]],
    [hasDarkerColour, "slight", ["a darker colour is floor", "une couleur plus sombre est du sol"]],
    [lacksCorner, "slight", ["a corner is missing", "il manque un coin"]],
    [hasRing, "slight", ["a corridor goes all round", "un couloir en fait le tour"]],
    [unreached.includes(FLOOR), "slight", ["some floor is walled in", "du sol est emmuré"]],
    [cells.wall > 2 * cells.room, "slight", ["very thick walls", "des murs très épais"]],
  ];
  const held = doubts.filter(([holds]) => holds);
  return held.map(([, weight, what]) => ({ weight, what: say(...what) }));
}
