/**
 * What the two searches share: their cases, and their known mistakes.
 *
 * @module
 */
import { say, type Text } from "../../../language.ts";
import type { Random } from "../../../random.ts";
import { Board } from "../../../taquin/board.ts";
import { isWon, type Position } from "../../../taquin/sheet/position.ts";
import type { Tools } from "../../../taquin/sheet/tree_search.ts";
import {
  contrast,
  expectReturn,
  expectValue,
  experiment,
  leavingUnchanged,
  shown,
} from "../../evidence.ts";
import { type Case, type Misconception, Mistake } from "../../exercise.ts";
import { type Grid, nearGoal, type Shape, USUAL_SHAPE } from "./boards.ts";
import { inPartOf, onGrid } from "./grid_case.ts";
import { Watch } from "./watch.ts";

type Name = "solve" | "solveWithVisited";
type Search = (start: Position, tools: Tools) => unknown;

/** An answer, which has one of the two searches under its name. */
export type Searches = Readonly<Record<string, Search>>;

/** A grid, and the length of its shortest solution if it has one. */
interface Puzzle {
  readonly grid: Grid;
  readonly shortest: number | null;
}

function wins(start: Position, moves: string): boolean {
  const end = experiment(() => new Board(start.grid).play(moves));
  return end !== undefined && isWon({ ...start, grid: end.grid });
}

function expectSolution(start: Position, got: unknown, shortest: number): void {
  const isSolution = typeof got === "string" && wins(start, got);
  if (isSolution && got.length === shortest) return;
  expectReturn(got);
  const expected = say(`a solution of length ${shortest}`, `une solution de longueur ${shortest}`);
  const symptom: Text = isSolution
    ? ["These moves win, but fewer would.", "Ces coups gagnent, mais il existe plus court."]
    : ["This is not a string of moves that wins.", "Ce n’est pas une chaîne de coups gagnante."];
  throw new Mistake(null, symptom, contrast(expected, shown(got)));
}

const STEPS_PER_POSITION = 40;

/** The case of one puzzle. With no `charge` for the tools, its steps are the answer's own. */
export function searchCase(
  name: Name,
  { grid, shortest }: Puzzle,
  charge = STEPS_PER_POSITION,
): Case<Searches> {
  const one = onGrid<Searches>(`${name}(start, tools)`, grid, (answer, start, meter) => {
    const watch = new Watch(meter, { start, remembers: name === "solveWithVisited", charge });
    const got = leavingUnchanged("start", start, (copy) => answer[name](copy, watch.tools));
    if (shortest === null) return expectValue(got, null);
    watch.noteEnd(got);
    expectSolution(start, got, shortest);
  });
  return inPartOf(grid, [one])[0];
}

const SMALL_SHAPES = [USUAL_SHAPE, [2, 2], [2, 3], [3, 2]];

/** A won start comes second: an answer that never searches should be told that first. */
const SMALL_DISTANCES = [1, 0, 2, 3, 4, 5];

/** The small cases that have a solution. */
export function smallSearches(name: Name): Case<Searches>[] {
  return SMALL_DISTANCES.flatMap((moves) =>
    SMALL_SHAPES.map((shape) => searchCase(name, nearGoal(shape, moves)))
  );
}

const DRAWN_SHAPES = [USUAL_SHAPE, USUAL_SHAPE, [2, 5], [5, 2]];

function drawnSearch(name: Name, shape: Shape, moves: number, random?: Random): Case<Searches> {
  const smaller = (): Case<Searches>[] => moves > 1 ? [drawnSearch(name, shape, moves - 1)] : [];
  return Object.assign(searchCase(name, nearGoal(shape, moves, random)), { smaller });
}

/** Cases that are each of these numbers of moves from the goal, then a 4×4 as far as the first. */
export function drawnSearches(name: Name, distances: number[], random: Random): Case<Searches>[] {
  const cases = distances.flatMap((moves) =>
    DRAWN_SHAPES.map((shape) => drawnSearch(name, shape, moves, random))
  );
  return [...cases, drawnSearch(name, [4, 4], distances[0], random)];
}

/** What a search gave. Which of the shortest solutions it is does not matter. */
export function searchBehaviour(result: unknown): string {
  const solution = Object(result).solution;
  if (typeof solution === "string") return `a position after ${solution.length} moves`;
  return typeof result === "string" ? `${result.length} moves` : shown(result);
}

/** The wrong ideas that either search may have. `search` is the right one. */
export function searchMistakes(name: Name, search: Search): Misconception<Searches>[] {
  const giving = (result: (solution: unknown) => unknown): Searches => ({
    [name]: (start, tools) => result(search(start, tools)),
  });
  return [{
    diagnosis: "position-for-solution",
    explanation: [
      "The result is a whole position. Return its `solution`.",
      "Le résultat est une position entière. Renvoyez son champ `solution`.",
    ],
    programs: [giving((solution) => ({ solution }))],
  }, {
    diagnosis: "start-not-tested",
    explanation: [
      "Your search is right, except when the start is already won. Its solution is then the empty string. Is `start` itself tested, or only the positions that follow it?",
      "Votre recherche est juste, sauf quand la position de départ est déjà gagnante. Sa solution est alors la chaîne vide. `start` est-elle testée, ou seulement les positions qui la suivent ?",
    ],
    programs: [giving((solution) => solution === "" ? "hb" : solution)],
    isBroad: true,
  }];
}
