/**
 * The cases of `possibleMoves` and `nextPosition`.
 *
 * @module
 */
import * as sheet from "../../taquin/sheet/position.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import { areAlike, contrast, expectValue, leavingUnchanged, shown } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type Grid, unseenGrids, usualGrids } from "./shared/boards.ts";
import { type OnGrid, onGrid, onShapedGrid } from "./shared/grid_case.ts";
import {
  areSameMoves,
  changedInput,
  isGrid,
  staleField,
  wrongGrid,
  wrongMoves,
} from "./move_mistakes.ts";
import { expectFields, expectPosition } from "./shared/positions.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

function listingMoves(grids: Grid[], makeCase: OnGrid): Case<Answer<"possibleMoves">>[] {
  return grids.map((grid) =>
    makeCase("possibleMoves(position)", grid, ({ possibleMoves }, position) => {
      const expected = sheet.possibleMoves(position);
      const got = leavingUnchanged("position", position, (copy) => possibleMoves(copy));
      if (Array.isArray(got)) {
        throw new Mistake("array-for-string", [
          'The result is an array. Return one string, such as "bd".',
          'Le résultat est un tableau. Renvoyez une seule chaîne, comme "bd".',
        ], contrast(shown(expected), shown(got)));
      }
      if (typeof got !== "string") return expectValue(got, expected);
      if (!areSameMoves(got, expected)) throw wrongMoves(possibleMoves, got, expected);
    })
  );
}

export function possibleMovesCases(seed?: string): Case<Answer<"possibleMoves">>[] {
  return [...listingMoves(usualGrids(), onShapedGrid), ...listingMoves(unseenGrids(seed), onGrid)];
}

/** What every move changes, besides the grid. */
const OTHER_FIELDS = ["blank", "solution"] as const;

function checkMove(
  { nextPosition }: Answer<"nextPosition">,
  before: Position,
  move: string,
): void {
  const expected = sheet.nextPosition(before, move);
  const given = structuredClone(before);
  const got = nextPosition(given, move);
  if (!areAlike(given, before)) throw changedInput(before, given, got);
  expectFields(got);
  if (isGrid(got.grid)) {
    if (!areAlike(got.grid, expected.grid)) throw wrongGrid(got.grid, before, move);
    const stale = OTHER_FIELDS.find((name) => areAlike(got[name], before[name]));
    if (stale) throw staleField(stale, expected[stale], got[stale]);
  }
  if (got.solution === move && before.solution !== "") {
    throw new Mistake("solution-overwritten", [
      "`solution` holds this move alone. It must keep the moves before it.",
      "`solution` ne contient que ce coup. Elle doit garder les précédents.",
    ], contrast(shown(expected.solution), shown(got.solution)));
  }
  expectPosition(got, expected);
}

/** The moves that a position has behind it, each grid taking the next in turn. */
const PAST_MOVES = ["", "g", "gb", "gbd"];
/** The order in which the moves are tried, on which `wrongGrid` relies. */
const MOVE_ORDER = ["h", "d", "b", "g"];

function playingMoves(grids: Grid[], makeCase: OnGrid): Case<Answer<"nextPosition">>[] {
  return grids.flatMap((grid, i) => {
    const possible = sheet.possibleMoves(sheet.startPosition(grid));
    const solution = PAST_MOVES[i % PAST_MOVES.length];
    const moves = MOVE_ORDER.filter((move) => possible.includes(move));
    return moves.map((move) =>
      makeCase<Answer<"nextPosition">>(
        `nextPosition(position, "${move}")`,
        grid,
        (answer, position) => checkMove(answer, { ...position, solution }, move),
      )
    );
  });
}

export function nextPositionCases(seed?: string): Case<Answer<"nextPosition">>[] {
  // From the middle first, where a move in the wrong direction stays on the grid and can be named.
  const usual = [[[1, 2, 3], [4, 0, 5], [6, 7, 8]], ...usualGrids()];
  return [...playingMoves(usual, onShapedGrid), ...playingMoves(unseenGrids(seed), onGrid)];
}
