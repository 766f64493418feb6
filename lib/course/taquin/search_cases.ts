/**
 * The cases of `solve` and `solveWithVisited`.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { Board } from "../../taquin/board.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type * as sheet from "../../taquin/sheet/tree_search.ts";
import {
  contrast,
  expectReturn,
  expectValue,
  experiment,
  leavingUnchanged,
  shown,
  unlessRunaway,
} from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { pick, unseen } from "../unseen.ts";
import { goalGrid, type Grid, nearGoal } from "./shared/boards.ts";
import { onGrid } from "./shared/grid_case.ts";
import { gaveUp, repeatedGrids, wrongOrder } from "./search_mistakes.ts";
import { Watch } from "./shared/watch.ts";

type Name = "solve" | "solveWithVisited";
type SearchCase<N extends Name> = Case<Pick<typeof sheet, N>>;

const SHAPES = [[3, 3], [2, 2], [2, 3], [3, 2]];
const UNSEEN_SHAPES = [[3, 3], [2, 4], [4, 2]];

/**
 * How many moves from the goal the boards are, for each search. With no visited set, each move
 * nearly triples the work. A won start comes second: an answer that never searches should be told
 * that first.
 */
const DISTANCES = { solve: [1, 0, 2, 3, 4, 5], solveWithVisited: [1, 0, 2, 3, 4, 5, 6, 7, 8, 9] };
const UNSEEN_DISTANCES = { solve: [3, 4, 5], solveWithVisited: [6, 7, 8] };

/** Small enough that a search can try every grid that it can reach: 12, then 360. */
const UNSOLVABLE = [[[2, 1], [3, 0]], [[2, 1, 3], [4, 5, 0]]];

function wins({ grid }: Position, moves: string): boolean {
  const goal = new Board(goalGrid([grid.length, grid[0].length]));
  return experiment(() => new Board(grid).play(moves).equals(goal)) ?? false;
}

function expectSolution(start: Position, got: unknown, shortest: number, watch: Watch): void {
  const isSolution = typeof got === "string" && wins(start, got);
  if (isSolution && got.length === shortest) return;
  expectReturn(got);
  const evidence = contrast(
    say(`a solution of length ${shortest}`, `une solution de longueur ${shortest}`),
    shown(got),
  );
  if (typeof got === "object" && got !== null && "solution" in got) {
    throw new Mistake("position-for-solution", [
      "That is a whole position. Return its `solution`.",
      "C’est une position entière. Renvoyez son champ `solution`.",
    ], evidence);
  }
  const order = wrongOrder(watch, shortest);
  if (order) throw order;
  const earlyEnd = got ? undefined : gaveUp(watch);
  if (earlyEnd) throw earlyEnd;
  const symptom: Text = isSolution
    ? ["These moves win, but fewer would.", "Ces coups gagnent, mais il existe plus court."]
    : ["This is not a string of moves that wins.", "Ce n’est pas une chaîne de coups gagnante."];
  throw new Mistake(null, symptom, evidence);
}

function searchCase<N extends Name>(
  name: N,
  { grid, shortest }: { grid: Grid; shortest: number | null },
): SearchCase<N> {
  const remembers = name === "solveWithVisited";
  return onGrid(`${name}(start, tools)`, grid, (answer, start, meter) => {
    const watch = new Watch(meter);
    const repeated = (): Mistake | undefined => remembers ? repeatedGrids(watch) : undefined;
    const got = unlessRunaway(
      () => leavingUnchanged("start", start, (copy) => answer[name](copy, watch.tools)),
      () => wrongOrder(watch, shortest) ?? repeated(),
    );
    if (shortest === null) expectValue(got, null);
    else expectSolution(start, got, shortest, watch);
    const mistake = repeated();
    if (mistake) throw mistake;
  });
}

function solvableCases<N extends Name>(name: N): SearchCase<N>[] {
  return DISTANCES[name].flatMap((moves) =>
    SHAPES.map((shape) => searchCase(name, nearGoal(shape, moves)))
  );
}

function unseenCases<N extends Name>(name: N, seed?: string): SearchCase<N>[] {
  return unseen(seed, UNSEEN_SHAPES, (shape, random) => {
    const moves = pick(UNSEEN_DISTANCES[name], random);
    return searchCase(name, nearGoal(shape, moves, random));
  });
}

export function solveCases(seed?: string): SearchCase<"solve">[] {
  return [...solvableCases("solve"), ...unseenCases("solve", seed)];
}

export function visitedSetCases(seed?: string): SearchCase<"solveWithVisited">[] {
  const name = "solveWithVisited";
  return [
    ...solvableCases(name),
    ...UNSOLVABLE.map((grid) => searchCase(name, { grid, shortest: null })),
    ...unseenCases(name, seed),
  ];
}
