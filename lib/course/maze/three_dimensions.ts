import type { Text } from "../../language.ts";
import type { Cell } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import { type Case, type Exercise, exercise, type Misconception } from "../exercise.ts";
import { listed, type Neighbourhood, neighboursCase } from "./shared/neighbours.ts";

type Answer = Pick<typeof sheet, "neighbours3d">;

const SMALL_CELLS = [[2, 5, 8], [1, 1, 1], [7, 4, 9]];
const DRAWN_COUNT = 12;
const LARGEST_COORDINATE = 200;

const CUBES: Neighbourhood = {
  name: "neighbours3d",
  form: ["[level, row, col]", "[niveau, ligne, colonne]"],
  whySix: [
    "Each of the three coordinates can go up by 1 or down by 1, which makes six neighbours.",
    "Chacune des trois coordonnées peut augmenter de 1 ou diminuer de 1, ce qui fait six voisines.",
  ],
  whyNoMore: [
    "A neighbour differs from the cell in exactly one coordinate, and is listed once.",
    "Une voisine diffère de la case par une seule coordonnée, et ne figure qu’une fois.",
  ],
};

function cellCase(cell: Cell): Case<Answer> {
  return neighboursCase(CUBES, cell);
}

/** The steps from a cell to the 27 cells of the cube around it. */
const CUBE = [-1, 0, 1].flatMap((level) =>
  [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => [level, row, col]))
);

/** The steps that change as many coordinates as one of `counts`. */
function changing(...counts: number[]): Cell[] {
  return CUBE.filter((step) => counts.includes(step.filter((move) => move !== 0).length));
}

function stepping(diagnosis: string, explanation: Text, ...lists: Cell[][]): Misconception<Answer> {
  const programs = lists.map((steps): Answer => ({
    neighbours3d: (cell) => steps.map((step) => step.map((move, axis) => cell[axis] + move)),
  }));
  return { diagnosis, explanation, programs };
}

export const threeDimensions: Exercise = exercise({
  name: "three-dimensions",
  question: "maze.11",
  filmedCase: 1,
  title: ["One more dimension", "Une dimension de plus"],
  statement: [
    "The maze now has several levels, joined by stairs. Think of each piece of the program: the grid, a cell, its neighbours, the builder, the display, the marks and your searches. Which must be rewritten, and which can stay?\n\n`Maze`, the builders and the pictures already know about levels, and a cell is then `[level, row, col]`. The floor between two levels of rooms is a layer of cells too, like the wall between two rooms: a stair is a free cell in it.\n\nOne piece is left to you. Write `neighbours3d`, which returns the list of the cells that touch `cell` by a face, in any order. Include walls, and cells outside the grid: the search will skip them.",
    "Le labyrinthe a maintenant plusieurs étages, reliés par des escaliers. Pensez à chaque partie du programme : la grille, une case, ses voisines, la construction, l’affichage, les marques et vos recherches. Que faut-il réécrire, et que peut-on garder ?\n\n`Maze`, la construction et les dessins connaissent déjà les étages, et une case s’écrit alors `[niveau, ligne, colonne]`. Le plancher entre deux étages de salles est lui aussi une couche de cases, comme le mur entre deux salles : un escalier y est une case libre.\n\nIl vous reste une partie. Écrivez `neighbours3d`, qui renvoie la liste des cases qui touchent `cell` par une face, dans n’importe quel ordre. Gardez les murs et les cases hors de la grille : la recherche les écartera.",
  ],
  hints: [
    [
      "Only the pieces that use the coordinates of a cell must change. A cell is now a cube: how many faces does it have?",
      "Seules les parties qui se servent des coordonnées d’une case doivent changer. Une case est maintenant un cube : combien a-t-elle de faces ?",
    ],
    [
      "The grid and a cell gain a coordinate, the builder also opens floors, and the display shows one level after another. The searches can stay, if they ask the maze for neighbours. A step still changes exactly one coordinate, by 1.",
      "La grille et une case gagnent une coordonnée, la construction perce aussi des planchers, et l’affichage montre les étages un à un. Les recherches peuvent rester, si elles demandent les voisines au labyrinthe. Un pas change toujours une seule coordonnée, de 1.",
    ],
    [
      "Put the three coordinates of the cell in three variables. Return a list of six cells: two with the level 1 less and 1 more, two with the row changed in the same way, and two with the column.",
      "Mettez les trois coordonnées de la case dans trois variables. Renvoyez une liste de six cases : deux dont le niveau vaut 1 de moins et 1 de plus, deux dont la ligne change de la même façon, et deux pour la colonne.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { neighbours3d: sheet.neighbours3d },
  cases: () => SMALL_CELLS.map(cellCase),
  drawn(random) {
    const coordinate = (): number => 1 + random.int(LARGEST_COORDINATE);
    const drawCase = (): Case<Answer> => cellCase([coordinate(), coordinate(), coordinate()]);
    return Array.from({ length: DRAWN_COUNT }, drawCase);
  },
  behaviour: listed,
  mistakes: [
    stepping("floor-jumped", [
      "A step of 2 levels jumps over the floor that lies between two rooms, so a search would go through floors where there is no stair. The floor is a cell too: change the level by 1.",
      "Un pas de 2 niveaux saute le plancher qui sépare deux salles : une recherche le traverserait donc même sans escalier. Le plancher est lui aussi une case : changez le niveau de 1.",
    ], changing(1).map(([level, row, col]) => [2 * level, row, col])),
    stepping("wall-jumped", [
      "A step of 2 goes from room to room, and jumps over the wall or the floor between them. Those are cells too: a step changes a coordinate by 1.",
      "Un pas de 2 va de salle en salle, et saute le mur ou le plancher qui les sépare. Ce sont aussi des cases : un pas change une coordonnée de 1.",
    ], changing(1).map((step) => step.map((move) => 2 * move))),
    stepping(
      "diagonal-steps",
      [
        "Some of these cells are diagonal to the cell: they touch it only by an edge or a corner. A step changes one coordinate, and leaves the other two as they are.",
        "Certaines de ces cases sont en diagonale : elles ne touchent la case que par une arête ou un coin. Un pas change une coordonnée, et laisse les deux autres telles quelles.",
      ],
      CUBE,
      changing(1, 2, 3),
      changing(1, 2),
      changing(3),
    ),
  ],
});
