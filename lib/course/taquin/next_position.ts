import type { Meter } from "../../runner/meter.ts";
import { MOVES } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import { beforeAndAfter, experiment, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { drawnGrids, type Grid, SHAPES, shuffledGrids } from "./shared/boards.ts";
import { forGrids, onGrid } from "./shared/grid_case.ts";
import { expectPosition, fieldText, wrongField } from "./shared/positions.ts";
import { letterMistakes, rowsForColumns, sizeMistakes } from "./shared/wrong_ideas.ts";

type Functions = Pick<typeof sheet, "nextPosition">;

function expectMove(
  { nextPosition }: Functions,
  before: Position,
  move: string,
  meter: Meter,
): void {
  const given = structuredClone(before);
  const got = nextPosition(given, move);
  const changed = wrongField(given, before);
  if (changed !== undefined) {
    throw new Mistake("input-changed", [
      `nextPosition changed the \`${changed}\` of the position that it was given. The new position needs a \`${changed}\` of its own: make a copy, and write only in the copy.`,
      `nextPosition a modifié le champ \`${changed}\` de la position reçue. La nouvelle position doit avoir le sien : faites une copie, et n’écrivez que dans la copie.`,
    ], beforeAndAfter(fieldText(before[changed]), fieldText(given[changed])));
  }
  expectPosition(got, sheet.nextPosition(before, move), meter.firstExit);
}

/** The moves that a position has behind it. The first tile of its grid picks among them. */
const PAST_MOVES = ["", "gb", "g", "hgb"];

function casesOf(grid: Grid): Case<Functions>[] {
  const solution = PAST_MOVES[grid[0][0] % PAST_MOVES.length];
  const moves = sheet.possibleMoves(sheet.startPosition(grid));
  return [...moves].map((move) =>
    onGrid(`nextPosition(position, "${move}")`, grid, (answer, position, meter) => {
      expectMove(answer, { ...position, solution }, move, meter);
    })
  );
}

/**
 * From the middle, a move in the wrong direction stays on the grid, and does the same however it is
 * written. The drawn cases have the blank on the edges.
 */
const BLANK_IN_THE_MIDDLE = [[[1, 2, 3], [4, 0, 5], [6, 7, 8]], [[8, 6, 1], [2, 0, 7], [5, 3, 4]]];

function smallGrids(): Grid[] {
  const others = SHAPES.slice(1).flatMap((shape) => shuffledGrids(shape));
  return [...BLANK_IN_THE_MIDDLE, ...others];
}

/** A program whose result has some fields that are not those of the right one, `next`. */
function but(
  fields: (old: Position, next: Position, move: string) => Partial<Position>,
): Functions {
  return {
    nextPosition(old, move): Position {
      const next = sheet.nextPosition(old, move);
      return { ...next, ...fields(old, next, move) };
    },
  };
}

/** A program for which up, down, left and right have these letters. Others leave the blank still. */
function withLetters(letters: string): Functions {
  return {
    nextPosition(old, move): Position {
      const next = sheet.nextPosition(old, MOVES[letters.indexOf(move)]);
      return { ...next, solution: old.solution + move };
    },
  };
}

/** A program that leaves, in both cells of the move, what one of them should hold. */
function writingTwice(kept: "blank" | "tile"): Functions {
  return but(({ blank: [row, col] }, { grid, blank: [newRow, newCol] }) => {
    if (kept === "blank") grid[row][col] = 0;
    else grid[newRow][newCol] = grid[row][col];
    return { grid };
  });
}

export const nextPosition: Exercise = exercise({
  name: "next-position",
  question: "taquin.2",
  filmedCase: 4,
  legend: BOARD_LEGEND,
  title: ["Making a move", "Jouer un coup"],
  statement: [
    "Write `nextPosition`, which returns the position after `move`: the blank changes places with the tile above it (h), below it (b), on its left (g) or on its right (d). The move is always possible.\n\nThe new position has the new `grid`, the new `blank`, and a `solution` with `move` at its end. The position that you are given must stay as it was.",
    "Écrivez `nextPosition` (« nouvelleposition »), qui renvoie la position après le coup `move` : la case vide s’échange avec le jeton du haut (h), du bas (b), de gauche (g) ou de droite (d). Le coup est toujours possible.\n\nLa nouvelle position a la nouvelle grille `grid`, le nouveau `blank`, et une `solution` qui se termine par `move`. La position reçue doit rester intacte.",
  ],
  hints: [
    [
      "An object or an array is not copied when it is passed, as a C struct is. If you write in `position.grid`, the caller's grid changes.",
      "Un objet ou un tableau passé en paramètre n’est pas copié, contrairement à une struct du C. Si vous écrivez dans `position.grid`, la grille de l’appelant change.",
    ],
    [
      "`[...grid]` makes a new list of the same rows. Each row needs its own copy.",
      "`[...grid]` crée une nouvelle liste des mêmes lignes. Chaque ligne a besoin de sa propre copie.",
    ],
    [
      "Work out the blank's new row and column. Copy the grid row by row. In the copy, put the tile of the new cell in the old one, then 0 in the new one. Return a new object with the three fields.",
      "Calculez la nouvelle ligne et la nouvelle colonne de la case vide. Copiez la grille ligne par ligne. Dans la copie, mettez le jeton de la nouvelle case dans l’ancienne, puis 0 dans la nouvelle. Renvoyez un nouvel objet avec les trois champs.",
    ],
  ],
  source: "taquin/sheet/position.ts",
  reference: { nextPosition: sheet.nextPosition },
  cases: () => forGrids(smallGrids(), casesOf),
  drawn: (random) => forGrids(drawnGrids(random), casesOf),
  // Only the first wrong field counts, so that a mistake in a later one does not hide its cause.
  behaviour(result, [given, move]): string {
    const got = Object(result);
    const expected = experiment(() => sheet.nextPosition(given as Position, move as string));
    const field = expected && wrongField(got, expected);
    return field ? `${field} ${shown(got[field])}` : "";
  },
  mistakes: [
    ...letterMistakes(withLetters),
    rowsForColumns([
      but((_, { blank: [row, col] }) => ({ blank: [col, row] })),
    ]),
    {
      diagnosis: "tile-lost",
      explanation: [
        "The two cells of the move end up holding the same number. The blank and the tile must change places: read the tile before you write over it, and write in both cells.",
        "Les deux cases du coup finissent avec le même nombre. La case vide et le jeton doivent s’échanger : lisez le jeton avant de l’écraser, et écrivez dans les deux cases.",
      ],
      programs: [writingTwice("blank"), writingTwice("tile")],
    },
    {
      diagnosis: "grid-not-updated",
      explanation: [
        "The grid that you return is as it was before the move. The 0 and the tile must change places in it.",
        "La grille renvoyée est comme avant le coup. Le 0 et le jeton doivent s’y échanger.",
      ],
      programs: [but(({ grid }) => ({ grid }))],
    },
    {
      diagnosis: "blank-not-updated",
      explanation: [
        "The grid is right, but `blank` is still that of the old position.",
        "La grille est juste, mais `blank` est resté celui de l’ancienne position.",
      ],
      programs: [but(({ blank }) => ({ blank }))],
    },
    {
      diagnosis: "solution-not-updated",
      explanation: [
        "The grid is right, but `solution` is still that of the old position: the move is not added to it.",
        "La grille est juste, mais `solution` est restée celle de l’ancienne position : le coup n’y est pas ajouté.",
      ],
      programs: [but(({ solution }) => ({ solution }))],
    },
    {
      diagnosis: "solution-overwritten",
      explanation: [
        "`solution` holds this move alone. It must keep the moves before it.",
        "`solution` ne contient que ce coup. Elle doit garder les précédents.",
      ],
      programs: [but((_old, _next, move) => ({ solution: move }))],
    },
    {
      diagnosis: "move-prepended",
      explanation: [
        "The move is put at the start of `solution`. It is the latest, so it goes at the end.",
        "Le coup est mis au début de `solution`. C’est le plus récent : il va donc à la fin.",
      ],
      programs: [but((old, _, move) => ({ solution: move + old.solution }))],
    },
    ...sizeMistakes((isKnown) => but(({ grid }) => isKnown(grid) ? {} : { grid: [] })),
  ],
});
