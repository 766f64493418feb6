/**
 * What the cases of the maze's searches share: running one on a watched maze.
 *
 * @module
 */
import { type Cell, CODES, type Maze, WALL } from "../../../maze/maze.ts";
import type { Random } from "../../../random.ts";
import { gotOnly, leavingUnchanged, shown, unlessRunaway } from "../../evidence.ts";
import { type Case, type Growth, Mistake } from "../../exercise.ts";
import { closedHall, drawnStarts, fromEntrance, smallerStarts, type Start } from "./mazes.ts";
import { SearchedMaze, WALLS_CHANGED } from "./searched.ts";

/** A search that has ended. */
export interface Trial {
  readonly got: unknown;
  readonly before: Maze;
  readonly start: Cell;
  /** The maze as the search left it. */
  readonly after: Maze;
}

/** An exercise whose answer searches a maze. */
export interface Searching<Functions> {
  /** The call as it is written, given the start. */
  call(start: string): string;
  search(answer: Functions, maze: Maze, start: Cell): unknown;
  /** Throws if the search went wrong. */
  judge(trial: Trial): void;
  /** The maze that the answer is given, if that is not the bare one. */
  prepare?(bare: Start): Maze;
  /** Why it does not end, if this exercise has a reason of its own. */
  endless?(watched: SearchedMaze): Mistake | undefined;
}

/** Throws if a wall has been broken or built, or if an end has been moved. */
function expectSameMaze(before: Maze, after: Maze): void {
  const isWall = (maze: Maze, index: number): boolean => maze.cells[index] === CODES[WALL];
  const changed = [...before.cells.keys()].filter((i) => isWall(before, i) !== isWall(after, i));
  if (changed.length > 0) {
    const { diagnosis, explanation } = WALLS_CHANGED;
    const cells = changed.map((index) => before.cellAt(index));
    throw new Mistake(diagnosis, explanation, gotOnly(`${after}`)).in(cells);
  }
  const ends = ({ entrance, exits }: Maze): string => `${entrance} ${exits}`;
  if (ends(after) === ends(before)) return;
  throw new Mistake("input-changed", [
    "Your code moved the maze's entrance or its exit. A cell is an array, which is shared and not copied: make a new one.",
    "Votre code a déplacé l’entrée ou la sortie du labyrinthe. Une case est un tableau, partagé et non copié : créez-en un nouveau.",
  ]);
}

/** What to add to a call's text if the ends are not the usual: top left, and on the right side. */
function unusualEnds({ entrance, exit, width }: Maze): string {
  const isUsual = entrance[0] === 0 && entrance[1] === 1 && exit[1] === width - 1;
  return isUsual ? "" : `, entrance = ${shown(entrance)}, exit = ${shown(exit)}`;
}

/** A case that runs a search on a copy of a maze. */
export function searchCase<Functions>(
  searching: Searching<Functions>,
  bare: Start,
): Case<Functions> {
  const { start } = bare;
  const before = searching.prepare?.(bare) ?? bare.maze;
  return {
    get given(): string {
      return `${searching.call(shown(start))}${unusualEnds(before)}\n${before}`;
    },
    run(answer, meter): void {
      const watched = new SearchedMaze(before, start, meter);
      const got = unlessRunaway(
        () => leavingUnchanged("cell", start, (copy) => searching.search(answer, watched, copy)),
        () => searching.endless?.(watched),
      );
      const after = watched.plain();
      expectSameMaze(before, after);
      searching.judge({ got, before, start, after });
    },
  };
}

/** A case for each of `starts`. */
export function casesFrom<Functions>(
  searching: Searching<Functions>,
  starts: readonly Start[],
): Case<Functions>[] {
  return starts.map((start) => searchCase(searching, start));
}

function shrinkable<Functions>(searching: Searching<Functions>, bare: Start): Case<Functions> {
  function* smaller(): Iterable<Case<Functions>> {
    for (const one of smallerStarts(bare)) yield shrinkable(searching, one);
  }
  return Object.assign(searchCase(searching, bare), { smaller });
}

/** In rooms. The large hall has 8 times the free cells of the small one, and thousands of routes. */
const SMALL_HALL = 3;
const LARGE_HALL = 8;
/** Work in proportion to the cells grows 8 times, and work in proportion to their square 70. */
const ALLOWED_RATIO = 20;

/** Cases in mazes of real size and of odd shape. */
export function drawnCases<Functions>(
  searching: Searching<Functions>,
  random: Random,
): Case<Functions>[] {
  return drawnStarts(random).map((start) => shrinkable(searching, start));
}

/** Two halls full of loops. A search that tries every route is stopped in the large one. */
export function growthOf<Functions>(searching: Searching<Functions>): Growth<Functions> {
  return {
    small: searchCase(searching, fromEntrance(closedHall(SMALL_HALL))),
    large: searchCase(searching, fromEntrance(closedHall(LARGE_HALL))),
    allowedRatio: ALLOWED_RATIO,
    remark: [
      "It is slow in a large maze: its work grows much faster than the number of cells. If it goes through a list to know whether it has seen a cell, a `Set` or a mark in the maze would tell it at once.",
      "Elle est lente dans un grand labyrinthe : son travail croît bien plus vite que le nombre de cases. Si elle parcourt une liste pour savoir si une case a été vue, un `Set` ou une marque dans le labyrinthe le lui dirait tout de suite.",
    ],
  };
}
