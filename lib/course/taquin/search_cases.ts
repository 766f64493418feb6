/**
 * The cases of `solve` and `solveWithVisited`.
 *
 * @module
 */
import { say } from "../../language.ts";
import { Board } from "../../taquin/board.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type * as sheet from "../../taquin/sheet/search.ts";
import {
  contrast,
  expectReturn,
  expectValue,
  experiment,
  leaving,
  shown,
  unlessRunaway,
} from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { pick, unseen } from "../unseen.ts";
import { goalGrid, nearGoal, onGrid } from "./boards.ts";
import { Watch } from "./watch.ts";

type Name = "solve" | "solveWithVisited";

const SHAPES = [[3, 3], [2, 2], [2, 3], [3, 2]];
const UNSEEN_SHAPES = [[3, 3], [2, 4], [4, 2]];
/** A search that deepens by steps comes back to a position, but not this often. */
const MANY_REPEATS = 20;
/** Forgetting to mark the start costs one repeat, and is no fault. */
const ALLOWED_REPEATS = 2;

/** What is wrong with the order in which the positions were taken, if it shows. */
function disorder(watch: Watch, shortest: number | null): Mistake | undefined {
  const { tested, removed, expanded, repeats, added } = watch;
  if (shortest === 0 && !tested.has("") && tested.size > 0) {
    return new Mistake("start-not-tested", [
      "The start is already won, but it is never tested: only the positions that follow it are. Its solution is the empty string.",
      "La position de départ est déjà gagnante, mais elle n’est jamais testée : seules les suivantes le sont. Sa solution est la chaîne vide.",
    ]);
  }
  if (repeats.position > MANY_REPEATS && expanded.size === 1 && added > 0) {
    return removed.size > 1
      ? new Mistake("expands-the-start", [
        "Positions leave the queue, but the moves are always made from the start. Make them from the position that you have just removed.",
        "Des positions quittent la file, mais les coups sont toujours joués depuis le départ. Jouez-les depuis la position que vous venez de retirer.",
      ])
      : removed.size === 0
      ? new Mistake("head-never-removed", [
        "The same position is expanded again and again. The sheet forgets a step: when does the head leave the queue?",
        "La même position est développée sans fin. Le sujet oublie une étape : quand la tête quitte-t-elle la file ?",
      ])
      : undefined;
  }
  const depths = [...expanded].map(({ length }) => length);
  const dives = depths.length > 2 && depths.slice(0, 3).every((depth, i) => depth === i);
  if (!dives || removed.size > 0 || added > 0) return undefined;
  return new Mistake("depth-first", [
    "The search dives deep before it has tried the short solutions, as with a stack. Take the oldest position first.",
    "La recherche plonge avant d’avoir essayé les solutions courtes, comme avec une pile. Prenez d’abord la plus ancienne position.",
  ]);
}

/** What the sets and maps of a search hold. */
function keysOf({ meter }: Watch): unknown[] {
  return [...meter.collections].flatMap((collection) => [...collection.keys().take(2000)]);
}

/** Why grids are explored several times. */
function forgetful(watch: Watch): Mistake {
  const keys = keysOf(watch);
  const texts = keys.filter((key) => typeof key === "string");
  const longest = [...watch.expanded].at(-1) ?? "";
  if (texts.some((key) => /[hbgd]{2}/.test(longest) && key.includes(longest))) {
    return new Mistake("key-has-the-moves", [
      "The same grid is explored several times, because the moves are part of its key: reached another way, it looks new. Make the key of the grid alone.",
      "La même grille est explorée plusieurs fois, car les coups font partie de sa clé : atteinte autrement, elle paraît nouvelle. Faites la clé avec la grille seule.",
    ], shown(texts.at(-1)));
  }
  return new Mistake("grids-repeated", [
    "The same grid is explored several times. Each grid must be recorded in one set that lasts for the whole search, and looked up before it is explored.",
    "La même grille est explorée plusieurs fois. Chaque grille doit être notée dans un ensemble qui dure toute la recherche, et y être cherchée avant d’être explorée.",
  ]);
}

/** Why a search gave up on a board that has a solution, if it shows. */
function gaveUp(watch: Watch): Mistake | undefined {
  const keys = keysOf(watch);
  if (keys.some((key) => typeof key === "string" && key.includes("[object Object]"))) {
    return new Mistake("object-as-text", [
      'Turned into a string, every object reads "[object Object]": all positions get that one key, and look already seen. Make the key of the grid.',
      'Changé en chaîne, tout objet donne "[object Object]" : toutes les positions ont cette même clé, et semblent déjà vues. Faites la clé avec la grille.',
    ]);
  }
  if (keys.length === 0 || keys.length >= watch.grids.size) return undefined;
  return new Mistake("key-too-coarse", [
    `The search met ${watch.grids.size} different grids, but its set has only ${keys.length} key(s): new grids pass for seen ones. The key must tell the whole grid, and be that of the position being tested.`,
    `La recherche a rencontré ${watch.grids.size} grilles différentes, mais son ensemble n’a que ${keys.length} clé(s) : des grilles nouvelles passent pour déjà vues. La clé doit décrire toute la grille, celle de la position testée.`,
  ], shown(keys));
}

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
  const known = disorder(watch, shortest) ?? (got ? undefined : gaveUp(watch));
  if (known) throw known;
  throw new Mistake(
    null,
    isSolution
      ? ["These moves win, but fewer would.", "Ces coups gagnent, mais il existe plus court."]
      : ["This is not a string of moves that wins.", "Ce n’est pas une chaîne de coups gagnante."],
    evidence,
  );
}

function searchCase<N extends Name>(
  name: N,
  { grid, shortest }: { grid: number[][]; shortest: number | null },
): Case<Pick<typeof sheet, N>> {
  const remembers = name === "solveWithVisited";
  return onGrid(`${name}(start, tools)`, grid, (answer, start, meter) => {
    const watch = new Watch(meter);
    const repeated = (): Mistake | undefined =>
      remembers && watch.repeats.grid > ALLOWED_REPEATS ? forgetful(watch) : undefined;
    const got = unlessRunaway(
      () => leaving("start", start, (copy) => answer[name](copy, watch.tools)),
      () => disorder(watch, shortest) ?? repeated(),
    );
    if (shortest === null) expectValue(got, null);
    else expectSolution(start, got, shortest, watch);
    const mistake = repeated();
    if (mistake) throw mistake;
  });
}

function solvable<N extends Name>(name: N, longest: number): Case<Pick<typeof sheet, N>>[] {
  // A won start comes second: an answer that never searches should be told that first.
  const lengths = [1, 0, ...Array.from({ length: longest - 1 }, (_, i) => i + 2)];
  return lengths.flatMap((length) =>
    SHAPES.map((shape) => searchCase(name, nearGoal(shape, length)))
  );
}

/** Boards drawn from `seed`, each shuffled by one of `lengths` moves. */
function unseenCases<N extends Name>(
  name: N,
  lengths: number[],
  seed?: string,
): Case<Pick<typeof sheet, N>>[] {
  return unseen(
    seed,
    UNSEEN_SHAPES,
    (shape, random) => searchCase(name, nearGoal(shape, pick(lengths, random), random)),
  );
}

export function solveCases(seed?: string): Case<Pick<typeof sheet, "solve">>[] {
  return [...solvable("solve", 5), ...unseenCases("solve", [3, 4, 5], seed)];
}

export function visitedSetCases(seed?: string): Case<Pick<typeof sheet, "solveWithVisited">>[] {
  const name = "solveWithVisited";
  const unsolvable = [[[2, 1], [3, 0]], [[2, 1, 3], [4, 5, 0]]];
  return [
    ...solvable(name, 9),
    ...unsolvable.map((grid) => searchCase(name, { grid, shortest: null })),
    ...unseenCases(name, [6, 7, 8], seed),
  ];
}
