/**
 * Judges a position that an answer has made.
 *
 * @module
 */
import type * as sheet from "../../../taquin/sheet/position.ts";
import { areAlike, contrast, expectReturn, gotOnly, shown } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";

/** The fields of a position. */
export const FIELDS = ["grid", "blank", "solution"] as const;

/** Rows taken for columns. */
export function rowsForColumns(evidence: string): Mistake {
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
  ], gotOnly(shown(got)));
}

/** Throws unless `got` has the fields of `expected`. */
export function expectPosition(got: sheet.Position, expected: sheet.Position): void {
  expectFields(got);
  const field = FIELDS.find((name) => !areAlike(got[name], expected[name]));
  if (field === undefined) return;
  const evidence = contrast(shown(expected[field]), shown(got[field]));
  if (field === "blank" && areAlike(got.blank, expected.blank.toReversed())) {
    throw rowsForColumns(evidence);
  }
  if (field === "solution" && expected.solution === "") {
    const written = shown(got.solution);
    throw new Mistake("solution-not-empty", [
      `No move has been played yet, so \`solution\` is the empty string, \`""\`. Yours is ${written}.`,
      `Aucun coup n’a encore été joué : \`solution\` est donc la chaîne vide, \`""\`. La vôtre vaut ${written}.`,
    ]);
  }
  throw new Mistake(null, [
    `The field \`${field}\` is not right.`,
    `Le champ \`${field}\` n’est pas le bon.`,
  ], evidence);
}
