import type { Text } from "../../language.ts";
import type { Cell } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import { type Case, type Exercise, exercise, type Misconception } from "../exercise.ts";
import { listed, type Neighbourhood, neighboursCase } from "./shared/neighbours.ts";

type Answer = Pick<typeof sheet, "hexNeighbours">;

const SMALL_CELLS = [[1, 1], [2, 1], [2, 4], [3, 2], [0, 0]];
const DRAWN_COUNT = 12;
const LARGEST_COORDINATE = 200;

const HEXAGONS: Neighbourhood = {
  name: "hexNeighbours",
  form: ["[row, col]", "[ligne, colonne]"],
  whySix: [
    "A hexagon touches two cells of its own row, two of the row above and two of the row below, even if they are outside the grid.",
    "Un hexagone touche deux cases de sa ligne, deux de la ligne du dessus et deux de celle du dessous, même hors de la grille.",
  ],
  whyNoMore: [
    "A hexagon has six sides, and is not its own neighbour.",
    "Un hexagone a six côtés, et n’est pas son propre voisin.",
  ],
};

const PICTURE = `\`\`\`text
| 0,0 | 0,1 | 0,2 | 0,3 |
···| 1,0 | 1,1 | 1,2 | 1,3 |
| 2,0 | 2,1 | 2,2 | 2,3 |
···| 3,0 | 3,1 | 3,2 | 3,3 |
\`\`\``;

function cellCase(cell: Cell): Case<Answer> {
  return neighboursCase(HEXAGONS, cell);
}

/** The steps to the columns that an answer takes in the rows above and below a cell. */
type Columns = (cell: Cell) => number[];

const LEFTWARDS = [-1, 0];
const RIGHTWARDS = [0, 1];

function taking(diagnosis: string, explanation: Text, ...all: Columns[]): Misconception<Answer> {
  const programs = all.map((columns): Answer => ({
    hexNeighbours(cell): Cell[] {
      const [row, col] = cell;
      const cols = columns(cell).map((step) => col + step);
      const slanting = cols.flatMap((other) => [[row - 1, other], [row + 1, other]]);
      return [[row, col - 1], [row, col + 1], ...slanting];
    },
  }));
  return { diagnosis, explanation, programs };
}

export const hexagons: Exercise = exercise({
  name: "hexagons",
  question: "extra",
  filmedCase: 1,
  title: ["The neighbours of a hexagon", "Les voisines d’un hexagone"],
  statement: [
    `In a grid of hexagons, a cell is still written \`[row, col]\`, but each odd row is shifted to the right by half a cell, like bricks in a wall:\n\n${PICTURE}\n\nWrite \`hexNeighbours\`, which returns the list of the six cells that touch \`cell\`, in any order. Include the cells that are outside the grid, such as \`[-1, 0]\`.`,
    `Dans une grille d’hexagones, une case s’écrit toujours \`[ligne, colonne]\`, mais chaque ligne impaire est décalée d’une demi-case vers la droite, comme les briques d’un mur :\n\n${PICTURE}\n\nÉcrivez \`hexNeighbours\`, qui renvoie la liste des six cases qui touchent \`cell\`, dans n’importe quel ordre. Gardez les cases qui sont hors de la grille, comme \`[-1, 0]\`.`,
  ],
  hints: [
    [
      "In the picture, list the cells that touch `1,1`, then those that touch `2,1`. What differs?",
      "Sur le dessin, relevez les cases qui touchent `1,1`, puis celles qui touchent `2,1`. Qu’est-ce qui change ?",
    ],
    [
      "Two neighbours are in the cell's own row. In the row above and in the row below, one is in the same column, and the other is one column to the side. Which side depends on whether the row is even or odd.",
      "Deux voisines sont sur la ligne de la case. Sur la ligne du dessus et sur celle du dessous, l’une est dans la même colonne, et l’autre une colonne à côté. Ce côté dépend de la ligne, paire ou impaire.",
    ],
    [
      "A row is even if `row % 2` is 0. Then the rows above and below give the columns `col - 1` and `col`; otherwise, `col` and `col + 1`. Return those four cells, and the two beside the cell.",
      "Une ligne est paire si `row % 2` vaut 0. Les lignes du dessus et du dessous donnent alors les colonnes `col - 1` et `col` ; sinon, `col` et `col + 1`. Renvoyez ces quatre cases, et les deux qui sont à côté de la case.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { hexNeighbours: sheet.hexNeighbours },
  cases: () => SMALL_CELLS.map(cellCase),
  drawn(random) {
    const coordinate = (): number => random.int(LARGEST_COORDINATE);
    return Array.from({ length: DRAWN_COUNT }, () => cellCase([coordinate(), coordinate()]));
  },
  behaviour: listed,
  mistakes: [
    {
      diagnosis: "steps-for-cells",
      explanation: [
        "These are the steps to the neighbours, and not the neighbours themselves. Add each step to the cell's row and column.",
        "Ce sont les pas qui mènent aux voisines, et non les voisines elles-mêmes. Ajoutez chaque pas à la ligne et à la colonne de la case.",
      ],
      programs: [{
        hexNeighbours: ([row, col]) =>
          sheet.hexNeighbours([row, col]).map((next) => [next[0] - row, next[1] - col]),
      }],
    },
    taking("half-columns", [
      "A column is a whole number. The shift of half a cell shows only in the picture: each cell keeps the number that is written in it.",
      "Une colonne est un nombre entier. Le décalage d’une demi-case ne se voit que sur le dessin : chaque case garde le numéro qui y est écrit.",
    ], () => [-0.5, 0.5]),
    taking(
      "square-neighbours",
      [
        "These are the cells around a square. A hexagon touches two cells of the row above, and two of the row below.",
        "Ce sont les cases qui entourent un carré. Un hexagone touche deux cases de la ligne du dessus, et deux de celle du dessous.",
      ],
      () => [0],
      () => [-1, 0, 1],
    ),
    taking(
      "shift-ignored",
      [
        "Every row is treated alike, which is right for only one row in two. An odd row is shifted to the right, so it does not touch the same columns as an even one.",
        "Toutes les lignes sont traitées de la même façon, ce qui n’est juste que pour une ligne sur deux. Une ligne impaire est décalée vers la droite : elle ne touche pas les mêmes colonnes qu’une ligne paire.",
      ],
      () => LEFTWARDS,
      () => RIGHTWARDS,
    ),
    taking("shift-reversed", [
      "Even rows and odd rows are the wrong way round. It is the odd rows that are shifted to the right: `1,1` lies under `0,1` and `0,2`.",
      "Les lignes paires et impaires sont inversées. Ce sont les lignes impaires qui sont décalées vers la droite : `1,1` est sous `0,1` et `0,2`.",
    ], ([row]) => row % 2 === 0 ? RIGHTWARDS : LEFTWARDS),
    taking(
      "shift-by-column",
      [
        "The neighbours are chosen by whether the column is even. It is the rows that are shifted, so the row must decide.",
        "Les voisines sont choisies selon que la colonne est paire ou non. Or ce sont les lignes qui sont décalées : c’est à la ligne de décider.",
      ],
      ([, col]) => col % 2 === 0 ? LEFTWARDS : RIGHTWARDS,
      ([, col]) => col % 2 === 0 ? RIGHTWARDS : LEFTWARDS,
    ),
  ],
});
