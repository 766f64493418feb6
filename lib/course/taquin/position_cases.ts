/**
 * The cases of `startPosition`, `isWon` and `concat`.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { say } from "../../language.ts";
import { inRows, MOVES } from "../../taquin/board.ts";
import type * as sheet from "../../taquin/sheet/position.ts";
import {
  areAlike,
  contrast,
  expectReturn,
  expectValue,
  experiment,
  leaving,
  outcome,
  shown,
} from "../evidence.ts";
import { type Case, type Exercise, Mistake } from "../exercise.ts";
import { pick, unseen } from "../unseen.ts";
import {
  goalGrid,
  type OnGrid,
  onGrid,
  onShapedGrid,
  SHAPES,
  shuffledGrids,
  unseenGrids,
} from "./boards.ts";

/** The functions of an answer to one of the sheet's questions. */
export type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

const FIELDS = ["grid", "blank", "solution"] as const;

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

/** Rows taken for columns. */
export function swapped(evidence: string): Mistake {
  return new Mistake("rows-and-columns-swapped", [
    "Rows and columns are swapped. The row comes first, in `grid[row][col]` and in `blank`; h and b change the row.",
    "Lignes et colonnes sont inversées. La ligne vient d’abord, dans `grid[row][col]` comme dans `blank` ; h et b changent la ligne.",
  ], evidence);
}

/** Throws unless `got` is an object with the three fields of a position. */
export function expectFields(got: sheet.Position): void {
  expectReturn(got);
  const absent = FIELDS.find((field) => got?.[field] === undefined);
  if (absent === undefined) return;
  throw new Mistake("field-missing", [
    `The result has no field \`${absent}\`. A position is \`{ grid, blank, solution }\`.`,
    `Le résultat n’a pas de champ \`${absent}\`. Une position s’écrit \`{ grid, blank, solution }\`.`,
  ], outcome(shown(got)));
}

/** Throws unless `got` has the fields of `expected`. */
export function expectPosition(got: sheet.Position, expected: sheet.Position): void {
  expectFields(got);
  const field = FIELDS.find((name) => !areAlike(got[name], expected[name]));
  if (field === undefined) return;
  const evidence = contrast(shown(expected[field]), shown(got[field]));
  if (field === "blank" && areAlike(got.blank, expected.blank.toReversed())) {
    throw swapped(evidence);
  }
  if (field === "solution" && expected.solution === "") {
    throw new Mistake("solution-not-empty", [
      `No move has been played yet, so \`solution\` is the empty string, \`""\`. Yours is ${
        shown(got.solution)
      }.`,
      `Aucun coup n’a encore été joué : \`solution\` est donc la chaîne vide, \`""\`. La vôtre vaut ${
        shown(got.solution)
      }.`,
    ]);
  }
  throw new Mistake(null, [
    `The field \`${field}\` is not right.`,
    `Le champ \`${field}\` n’est pas le bon.`,
  ], evidence);
}

function starting(grids: number[][][], on: OnGrid): Case<Answer<"startPosition">>[] {
  return grids.map((grid) =>
    on("startPosition(grid)", grid, ({ startPosition }, expected) => {
      expectPosition(leaving("grid", grid, (copy) => startPosition(copy)), expected);
    })
  );
}

export function positionCases(seed?: string): Case<Answer<"startPosition">>[] {
  const usual = SHAPES.flatMap((shape) => shuffledGrids(shape));
  return [...starting(usual, onShapedGrid), ...starting(unseenGrids(seed), onGrid)];
}

/** The goal, then the goal with each pair of its cells exchanged, then with all of them shifted. */
function nearlyWon(shape: readonly number[]): number[][][] {
  const goal = goalGrid(shape).flat();
  const pairs = goal.flatMap((first, i) =>
    goal.slice(0, i).map((second, j) => goal.with(i, second).with(j, first))
  );
  const blankAnywhere = goal.slice(1).map((_, cell) => goal.slice(0, -1).toSpliced(cell, 0, 0));
  return [goal, ...pairs, ...blankAnywhere].map((tiles) => inRows(tiles, shape[1]));
}

/** What `isWon` says of these tiles, which need not be a board's. */
type Ask = (tiles: number[]) => unknown;

function goalRefused(goal: number[], ask: Ask): Mistake | undefined {
  if (ask(goal.with(-1, goal.length)) === true) {
    return new Mistake("blank-not-expected", [
      `The won grid is refused: your code wants ${goal.length} in the last cell, where the blank, 0, is.`,
      `La grille gagnante est refusée : votre code veut ${goal.length} dans la dernière case, où se trouve la case vide, 0.`,
    ]);
  }
  if (ask(goal.map((_, cell) => cell)) !== true) return undefined;
  return new Mistake("blank-first", [
    "Your code wants 0, 1, 2… The goal starts at 1, and ends with the blank.",
    "Votre code veut 0, 1, 2… La grille gagnante commence à 1, et finit par la case vide.",
  ]);
}

function cellsIgnored(goal: number[], cols: number, ask: Ask): Mistake | undefined {
  const ignored = goal.map((_, cell) => ask(goal.with(cell, 99)) === true);
  const count = ignored.filter(Boolean).length;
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

function isWonCase(grid: number[][], on: OnGrid): Case<Answer<"isWon">> {
  const rows = grid.length;
  const cols = grid[0].length;
  const goal = goalGrid([rows, cols]).flat();
  const isGoal = areAlike(grid.flat(), goal);
  return on("isWon(position)", grid, ({ isWon }, position) => {
    const got = leaving("position", position, (copy) => isWon(copy));
    if (got !== !isGoal) return expectValue(got, isGoal);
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

export function concatCases(seed?: string): Case<Answer<"concat">>[] {
  const drawn = unseen(
    seed,
    UNSEEN_LENGTHS,
    (length, random) => Array.from({ length }, () => pick([...MOVES], random)).join(""),
  );
  return ["gb", "", "b", "hhdbg", ...drawn].flatMap((solution) =>
    [..."dhbg"].map((move): Case<Answer<"concat">> => ({
      given: `concat("${solution}", "${move}")`,
      run: ({ concat }) => expectJoined(concat(solution, move), solution, move),
    }))
  );
}
