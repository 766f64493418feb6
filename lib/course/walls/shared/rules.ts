/**
 * The rules of the trade of a builder: it keeps to its region, opens only walls between two rooms,
 * and never links two rooms twice.
 *
 * @module
 */
import { type Cell, EMPTY, type Maze } from "../../../maze/maze.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import { UnionFind } from "../../../maze/union_find.ts";
import type { Node } from "../../../typescript/tree.ts";
import { shown } from "../../evidence.ts";
import type { TradeRule } from "../../trade.ts";
import type { LoggedMaze } from "./logged.ts";
import { contains, isPillar, isRoom, roomsBeside, widened } from "./regions.ts";

/** A rule that is broken, the cell where it is, and the line that wrote there. */
export interface Breach {
  readonly rule: TradeRule;
  readonly cell: Cell;
  readonly line: Node | undefined;
}

/** What is said of a loop, unless an exercise has more to say. */
export const NO_LOOP: TradeRule = {
  diagnosis: "loop",
  explanation: [
    "There is a loop: a wall is opened between two rooms that were already linked. Open a wall only to link a room that was not.",
    "Il y a une boucle : un mur est ouvert entre deux salles déjà reliées. N’ouvrez un mur que pour relier une salle qui ne l’était pas.",
  ],
};

/** The bound of a region that a cell outside it has crossed. */
function boundCrossed(region: Region, [row, col]: Cell): keyof Region {
  if (row < region.top) return "top";
  if (row > region.bottom) return "bottom";
  return col < region.left ? "left" : "right";
}

function keepInside(region: Region, cell: Cell): TradeRule {
  const place = shown(cell);
  const mirrored = cell.toReversed();
  // A cell next to the region may be one step too far, whatever its mirror image is.
  if (contains(region, mirrored) && !contains(widened(region), cell)) {
    return {
      diagnosis: "rows-and-columns-swapped",
      explanation: [
        `A row and a column are swapped: ${place} is far from the region, and ${
          shown(mirrored)
        } is in it. A cell is \`[row, col]\`, with the row between \`top\` and \`bottom\`.`,
        `Une ligne et une colonne sont inversées : ${place} est loin de la région, alors que ${
          shown(mirrored)
        } en fait partie. Une case s’écrit \`[ligne, colonne]\`, avec la ligne entre \`top\` et \`bottom\`.`,
      ],
    };
  }
  const bound = boundCrossed(region, cell);
  return {
    diagnosis: "outside-region",
    isSeenLate: true,
    explanation: [
      `${place} has changed, but it is outside the region, whose \`${bound}\` is ${
        region[bound]
      }. Every cell that you change must lie between \`top\` and \`bottom\`, and between \`left\` and \`right\`.`,
      `${place} a changé, alors qu’elle est hors de la région, dont le \`${bound}\` vaut ${
        region[bound]
      }. Toute case modifiée doit être entre \`top\` et \`bottom\`, et entre \`left\` et \`right\`.`,
    ],
  };
}

function doorsOnly(cell: Cell): TradeRule {
  const place = shown(cell);
  return {
    diagnosis: "not-a-door",
    explanation: [
      `${place} is not a door. A door is a wall between two rooms that is set to EMPTY: either its row or its column is even, but not both.`,
      `${place} n’est pas une porte. Une porte est un mur entre deux salles, mis à EMPTY : soit sa ligne est paire, soit sa colonne, mais pas les deux.`,
    ],
  };
}

/** Where a builder has worked. */
export interface Site {
  readonly before: Maze;
  readonly maze: LoggedMaze;
  readonly region: Region;
}

/** The cells that differ in the end, each with its last writer. What a tool has built comes first. */
function lastingChanges({ before, maze }: Site): [index: number, line: Node | undefined][] {
  const written = new Map(maze.changes.map(({ cell, line }) => [maze.index(cell), line]));
  const differs = (index: number): boolean => maze.cells[index] !== before.cells[index];
  const byTools = [...maze.cells.keys()].filter((index) => differs(index) && !written.has(index));
  const byAnswer = [...written.keys()].filter(differs);
  return [...byTools, ...byAnswer].map((index) => [index, written.get(index)]);
}

/**
 * Goes through what a builder has done. It gives the first change that breaks a rule or, if none
 * does, the groups of rooms that are linked. A change that was undone breaks no rule.
 */
export function survey(site: Site, noLoop: TradeRule): Breach | UnionFind {
  const { region } = site;
  const after = site.maze.plain();
  const linked = new UnionFind(after.cells.length);
  for (const [index, line] of lastingChanges(site)) {
    const cell = after.cellAt(index);
    if (!contains(region, cell)) return { rule: keepInside(region, cell), cell, line };
    if (isRoom(cell)) continue;
    if (isPillar(cell) || after.at(cell) !== EMPTY) return { rule: doorsOnly(cell), cell, line };
    const [one, other] = roomsBeside(cell);
    const wereApart = linked.join(after.index(one), after.index(other));
    if (!wereApart) return { rule: noLoop, cell, line };
  }
  return linked;
}
