/**
 * The cases of `startPosition`, `isWon` and `concat`.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { say } from "../../language.ts";
import type { Random } from "../../random.ts";
import { inRows, MOVES } from "../../taquin/board.ts";
import type * as sheet from "../../taquin/sheet/position.ts";
import {
  areAlike,
  contrast,
  expectValue,
  experiment,
  leavingUnchanged,
  shown,
} from "../evidence.ts";
import { type Case, type Exercise, Mistake } from "../exercise.ts";
import { pick, unseen } from "../unseen.ts";
import {
  goalGrid,
  type Grid,
  SHAPES,
  unseenGrids,
  usualGrids,
  withBlankAt,
} from "./shared/boards.ts";
import { type OnGrid, onGrid, onShapedGrid } from "./shared/grid_case.ts";
import { expectPosition } from "./shared/positions.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

/** The type of the exercise `position`. */
export const POSITION_TYPE: Exercise["types"] = {
  Position: {
    grid: {
      purpose: ["an array of rows of numbers", "un tableau de lignes de nombres"],
      allows: [[[1, 2], [3, 0]], [[1, 2, 3], [4, 5, 0]]],
      refuses: [3, [1, 2], [["a"]]],
    },
    blank: {
      purpose: ["two numbers, `[row, col]`", "deux nombres, `[ligne, colonne]`"],
      allows: [[1, 3]],
      refuses: [3, "a", ["a", "b"]],
    },
    solution: { purpose: ["a string", "une chaîne"], allows: ["", "hb"], refuses: [3, ["h"]] },
  },
};

function startCases(grids: Grid[], makeCase: OnGrid): Case<Answer<"startPosition">>[] {
  return grids.map((grid) =>
    makeCase("startPosition(grid)", grid, ({ startPosition }, expected) => {
      const got = leavingUnchanged("grid", grid, (copy) => startPosition(copy));
      expectPosition(got, expected);
    })
  );
}

export function positionCases(seed?: string): Case<Answer<"startPosition">>[] {
  return [...startCases(usualGrids(), onShapedGrid), ...startCases(unseenGrids(seed), onGrid)];
}

/** The goal, then the goal with each pair of its cells exchanged, then with its blank elsewhere. */
function nearlyWon(shape: readonly number[]): Grid[] {
  const goal = goalGrid(shape).flat();
  const variants = [goal];
  for (let i = 0; i < goal.length; i++) {
    for (let j = 0; j < i; j++) {
      const exchanged = goal.with(i, goal[j]).with(j, goal[i]);
      variants.push(exchanged);
    }
  }
  const tilesInOrder = goal.slice(0, -1);
  for (const cell of tilesInOrder.keys()) variants.push(withBlankAt(cell, tilesInOrder));
  return variants.map((tiles) => inRows(tiles, shape[1]));
}

/** What `isWon` says of these tiles, which need not be a board's. */
type Ask = (tiles: number[]) => unknown;

/** Why `isWon` refuses the goal, if it accepts another that it has taken for it. */
function goalRefused(goal: number[], ask: Ask): Mistake | undefined {
  const withoutBlank = goal.with(-1, goal.length);
  const blankFirst = [...goal.keys()];
  if (ask(withoutBlank) === true) {
    return new Mistake("blank-not-expected", [
      `The won grid is refused: your code wants ${goal.length} in the last cell, where the blank, 0, is.`,
      `La grille gagnante est refusée : votre code veut ${goal.length} dans la dernière case, où se trouve la case vide, 0.`,
    ]);
  }
  if (ask(blankFirst) !== true) return undefined;
  return new Mistake("blank-first", [
    "Your code wants 0, 1, 2… The goal starts at 1, and ends with the blank.",
    "Votre code veut 0, 1, 2… La grille gagnante commence à 1, et finit par la case vide.",
  ]);
}

/** A tile that no grid of the cases has. */
const FOREIGN_TILE = 99;

/** Why `isWon` accepts a wrong grid, if there are cells whose tiles make no difference to it. */
function cellsIgnored(goal: number[], cols: number, ask: Ask): Mistake | undefined {
  const ignored = goal.map((_, cell) => ask(goal.with(cell, FOREIGN_TILE)) === true);
  const count = ignored.filter(Boolean).length;
  // A right answer may skip one cell: once all the others are right, so is that one.
  if (count < 2) return undefined;
  const marked = gridText(
    inRows(goal, cols),
    (text, cell) => ignored[cell] ? "?".padStart(text.length) : text,
  );
  return new Mistake("cells-ignored", [
    `${count} cells, marked ? below, have no effect on the result: whatever they hold, the grid counts as won. Every row and every column must be checked, to the last.`,
    `${count} cases, notées ? ci-dessous, n’influent pas sur le résultat : quoi qu’elles contiennent, la grille passe pour gagnante. Il faut vérifier chaque ligne et chaque colonne, jusqu’à la dernière.`,
  ], `${say("without effect", "sans effet")}\n${marked}`);
}

function isWonCase(grid: Grid, makeCase: OnGrid): Case<Answer<"isWon">> {
  const rows = grid.length;
  const cols = grid[0].length;
  const goal = goalGrid([rows, cols]).flat();
  const isGoal = areAlike(grid.flat(), goal);
  return makeCase("isWon(position)", grid, ({ isWon }, position) => {
    const got = leavingUnchanged("position", position, (copy) => isWon(copy));
    const isOpposite = got === !isGoal;
    if (!isOpposite) return expectValue(got, isGoal);
    const blank: [number, number] = [rows - 1, cols - 1];
    const ask: Ask = (tiles) =>
      experiment(() => isWon({ grid: inRows(tiles, cols), blank, solution: "" }));
    const mistake = isGoal ? goalRefused(goal, ask) : cellsIgnored(goal, cols, ask);
    if (mistake) throw mistake;
    expectValue(got, isGoal);
  });
}

/** A shape has one won grid, so an unseen one needs a shape that no usual case has. */
const UNSEEN_SHAPES = [[2, 4], [4, 2], [3, 5], [5, 2]];

export function isWonCases(seed?: string): Case<Answer<"isWon">>[] {
  const drawn = unseen(seed, UNSEEN_SHAPES, (shape, random) => {
    const [goal, ...others] = nearlyWon(shape);
    return [goal, pick(others, random), pick(others, random)];
  });
  return [
    ...SHAPES.flatMap(nearlyWon).map((grid) => isWonCase(grid, onShapedGrid)),
    ...drawn.flat().map((grid) => isWonCase(grid, onGrid)),
  ];
}

function expectJoined(got: unknown, solution: string, move: string): void {
  const expected = solution + move;
  const evidence = contrast(shown(expected), shown(got));
  if (got === `${expected}\0`) {
    throw new Mistake("c-terminator", [
      'A string knows its length, and has no final "\\0": here that is one more character.',
      'Une chaîne connaît sa longueur, et n’a pas de "\\0" final : ici, c’est un caractère de plus.',
    ], evidence);
  }
  if (got !== expected && got === move + solution) {
    throw new Mistake("swapped-values", [
      "The move comes before the solution. It is the latest, so it goes at the end.",
      "Le coup précède la solution. C’est le plus récent : il va donc à la fin.",
    ], evidence);
  }
  expectValue(got, expected);
}

const UNSEEN_LENGTHS = [6, 11];

function randomMoves(length: number, random: Random): string {
  return Array.from({ length }, () => pick([...MOVES], random)).join("");
}

function concatCase(solution: string, move: string): Case<Answer<"concat">> {
  return {
    given: `concat("${solution}", "${move}")`,
    run: ({ concat }) => expectJoined(concat(solution, move), solution, move),
  };
}

export function concatCases(seed?: string): Case<Answer<"concat">>[] {
  const solutions = ["gb", "", "b", "hhdbg", ...unseen(seed, UNSEEN_LENGTHS, randomMoves)];
  return solutions.flatMap((solution) => [..."dhbg"].map((move) => concatCase(solution, move)));
}
