import { isSolvable } from "../../taquin/sheet/parity.ts";
import { expectValue, leavingUnchanged } from "../evidence.ts";
import { type Case, type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { drawnGrids, goalGrid, type Grid, SHAPES, shuffledGrids } from "./shared/boards.ts";
import { forGrids, onGrid } from "./shared/grid_case.ts";

type Functions = { isSolvable(grid: Grid): boolean | undefined };

function casesOf(grid: Grid): Case<Functions>[] {
  return [onGrid("isSolvable(grid)", grid, (answer) => {
    const got = leavingUnchanged("grid", grid, (copy) => answer.isSolvable(copy));
    expectValue(got, isSolvable(grid));
  })];
}

/** The grid, and the same with its tiles 1 and 2 exchanged: exactly one of them is solvable. */
function twins(grid: Grid): Grid[] {
  const exchanged = new Map([[1, 2], [2, 1]]);
  return [grid, grid.map((row) => row.map((tile) => exchanged.get(tile) ?? tile))];
}

function smallGrids(): Grid[] {
  // The last shape is the first on which counting the pairs in order differs from another mistake.
  return [...SHAPES, [3, 4]].flatMap((
    shape,
  ) => [...twins(goalGrid(shape)), ...shuffledGrids(shape)]);
}

function isEven(number: number): boolean {
  return number % 2 === 0;
}

/** The three steps of the rule that the hints lead to. */
const RULE = {
  tiles: (grid: Grid): number[] => grid.flat().filter((tile) => tile !== 0),
  count: (tiles: number[]): number =>
    tiles.flatMap((tile, i) => tiles.slice(i).filter((later) => later < tile)).length,
  added: (grid: Grid): number => isEven(grid[0].length) ? rowsBelow(grid) : 0,
};

function rowsAbove(grid: Grid): number {
  return grid.findIndex((row) => row.includes(0));
}

function rowsBelow(grid: Grid): number {
  return grid.length - 1 - rowsAbove(grid);
}

/** A program that follows the rule, but for some of its steps. */
function ruleBut(steps: Partial<typeof RULE>): Functions {
  const { tiles, count, added } = { ...RULE, ...steps };
  return { isSolvable: (grid) => isEven(count(tiles(grid)) + added(grid)) };
}

/** A program that adds something else to the inversions when the width is even. */
function adding(rows: (grid: Grid) => number): Functions {
  return ruleBut({ added: (grid) => isEven(grid[0].length) ? rows(grid) : 0 });
}

export const parity: Exercise = exercise<Functions>({
  name: "parity",
  question: "extra",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["Is there a solution at all?", "Y a-t-il seulement une solution ?"],
  statement: [
    "Half of all grids have no solution, and no search is needed to tell. Read the tiles row by row, leaving out the blank, and count the inversions: the pairs of tiles, side by side or not, in which the larger comes first. So 3, 1, 2 has two, and the won grid has none.\n\nWork out when a move changes that count from even to odd, or back: first for a sideways move, then for a vertical one. Then write `isSolvable`, which returns `true` if moves can bring `grid` to the won grid. Grids have at least two rows and two columns.",
    "Une grille sur deux n’a pas de solution, et on peut le savoir sans chercher. Lisez les jetons ligne par ligne, sans la case vide, et comptez les inversions : les paires de jetons, voisins ou non, où le plus grand vient d’abord. Ainsi 3, 1, 2 en a deux, et la grille gagnante aucune.\n\nTrouvez quand un coup fait passer ce nombre de pair à impair, ou l’inverse : d’abord pour un coup horizontal, puis pour un coup vertical. Écrivez ensuite `isSolvable`, qui renvoie `true` si des coups peuvent mener `grid` à la grille gagnante. Les grilles ont au moins deux lignes et deux colonnes.",
  ],
  hints: [
    [
      "A sideways move does not change the order in which the tiles are read. A vertical move takes one tile past how many others?",
      "Un coup horizontal ne change pas l’ordre dans lequel on lit les jetons. Un coup vertical fait passer un jeton par-dessus combien d’autres ?",
    ],
    [
      "With `cols` columns, a vertical move takes a tile past `cols - 1` others, and each adds or removes one inversion. So if `cols` is odd, an even count stays even. If `cols` is even, the count goes from even to odd, or back, each time the blank changes row.",
      "Avec `cols` colonnes, un coup vertical fait passer un jeton par-dessus `cols - 1` autres, et chacun ajoute ou retire une inversion. Si `cols` est impair, un nombre pair reste donc pair. Si `cols` est pair, le nombre passe de pair à impair, ou l’inverse, chaque fois que la case vide change de ligne.",
    ],
    [
      "Count the inversions. If the number of columns is even, add the number of rows below the blank. Return `true` if the total is even.",
      "Comptez les inversions. Si le nombre de colonnes est pair, ajoutez le nombre de lignes sous la case vide. Renvoyez `true` si le total est pair.",
    ],
  ],
  source: "taquin/sheet/parity.ts",
  reference: { isSolvable },
  cases: () => forGrids(smallGrids(), casesOf),
  drawn: (random) => forGrids(drawnGrids(random).flatMap(twins), casesOf),
  mistakes: [
    {
      diagnosis: "blank-counted",
      explanation: [
        "The blank is counted among the inversions. Leave the 0 out.",
        "La case vide est comptée dans les inversions. Laissez le 0 de côté.",
      ],
      programs: [ruleBut({ tiles: (grid) => grid.flat() })],
    },
    {
      diagnosis: "neighbours-only",
      explanation: [
        "Only tiles that follow one another are compared. Compare each tile with all those that come after it.",
        "Seuls les jetons qui se suivent sont comparés. Comparez chaque jeton à tous ceux qui viennent après lui.",
      ],
      programs: [
        ruleBut({ count: (tiles) => tiles.filter((tile, i) => tile > tiles[i + 1]).length }),
      ],
    },
    {
      diagnosis: "count-ignores-order",
      explanation: [
        "Your result is the same for every 3×3 grid, whatever the order of its tiles. A pair is an inversion only if the larger tile comes first: compare each tile with those after it, and no others.",
        "Votre résultat est le même pour toutes les grilles 3×3, quel que soit l’ordre des jetons. Une paire n’est une inversion que si le plus grand jeton vient d’abord : comparez chaque jeton à ceux qui le suivent, et à eux seuls.",
      ],
      programs: [ruleBut({ count: (tiles) => tiles.length * (tiles.length - 1) / 2 })],
    },
    {
      diagnosis: "blank-row-always",
      explanation: [
        "The blank's row is counted even though the number of columns is odd. Then the inversions alone decide.",
        "La ligne de la case vide est comptée alors que le nombre de colonnes est impair. Dans ce cas, les inversions suffisent.",
      ],
      programs: [ruleBut({ added: rowsBelow })],
    },
    {
      diagnosis: "blank-row-ignored",
      explanation: [
        "The inversions alone decide when the number of columns is odd, but here it is even. What does a vertical move do to them here, and in which row must the blank end?",
        "Les inversions suffisent quand le nombre de colonnes est impair, mais ici il est pair. Que leur fait ici un coup vertical, et sur quelle ligne la case vide doit-elle finir ?",
      ],
      programs: [adding(() => 0)],
    },
    {
      diagnosis: "blank-row-from-top",
      explanation: [
        "The blank's row is counted from the top. What matters is how far it is from the last row, where it must end.",
        "La ligne de la case vide est comptée depuis le haut. Ce qui compte est sa distance à la dernière ligne, où elle doit finir.",
      ],
      programs: [adding(rowsAbove), adding((grid) => rowsAbove(grid) + 1)],
    },
    {
      diagnosis: "blank-row-off-by-one",
      explanation: [
        "When the number of columns is even, your result is always the opposite of the right one. With the blank in the last row, there are 0 rows below it, not 1.",
        "Quand le nombre de colonnes est pair, votre résultat est toujours le contraire du bon. Si la case vide est sur la dernière ligne, il y a 0 ligne sous elle, et non 1.",
      ],
      programs: [adding((grid) => rowsBelow(grid) + 1)],
    },
    {
      diagnosis: "square-only",
      explanation: [
        "The number of rows is used for the number of columns, which is `grid[0].length`.",
        "Le nombre de lignes est pris pour le nombre de colonnes, qui vaut `grid[0].length`.",
      ],
      programs: [ruleBut({ added: (grid) => isEven(grid.length) ? rowsBelow(grid) : 0 })],
    },
  ],
});
