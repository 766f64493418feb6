/**
 * What the cases of the maze's searches share: running one on a watched maze, and telling from what
 * it did why it never ends.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { type Cell, type Maze, WALL } from "../../../maze/maze.ts";
import type { Meter } from "../../../runner/meter.ts";
import { experiment, gotOnly, leavingUnchanged, shown, unlessRunaway } from "../../evidence.ts";
import { type Case, Mistake } from "../../exercise.ts";
import { closedHall, type Start } from "./mazes.ts";
import { WatchedMaze } from "./watched.ts";

/** Calls an answer on a maze, from a cell. */
type Search<Functions> = (answer: Functions, maze: Maze, start: Cell) => unknown;

/** A search that has ended. */
export interface Trial {
  readonly got: unknown;
  readonly before: Maze;
  readonly start: Cell;
  /** The maze as the search left it. */
  readonly after: Maze;
  readonly watched: WatchedMaze;
  /** Runs the same search in another maze, from its entrance. */
  again(maze: Maze): WatchedMaze;
}

/** An exercise whose answer searches a maze. */
export interface Searching<Functions> {
  /** The call as it is written, given the start. */
  call(start: string): string;
  readonly search: Search<Functions>;
  /** Throws if the search went wrong. */
  judge(trial: Trial): void;
  /** Why it does not end, if this exercise has a reason of its own. */
  endless?(watched: WatchedMaze): Mistake | undefined;
}

/** A function that is called this many deep, while it searches, is recursive. */
export const RECURSIVE_DEPTH = 3;
/** The side, in rooms, of a hall where any recursive search goes deeper than that. */
const RECURSION_HALL_SIDE = 3;
/** A cell that is written to, or looked at, this often is being entered again and again. */
export const MANY_VISITS = 20;

/** Why a search does not end, if the marks show it. */
function unending(watched: WatchedMaze, meter: Meter): Mistake | undefined {
  const comesBack = watched.looks.some((count) => count > MANY_VISITS);
  const remembersNothing = watched.order.length === 0 && meter.collections.size === 0;
  if (comesBack && remembersNothing) {
    return new Mistake("no-marking", [
      "The search goes back and forth for ever: it has marked no cell. Change each cell as you enter it, before you try its neighbours.",
      "La recherche va et vient sans fin : elle n’a marqué aucune case. Modifiez chaque case en y entrant, avant d’essayer ses voisines.",
    ]);
  }
  const repeated = watched.order.filter((index) => watched.writes[index] > MANY_VISITS);
  // Going round takes two cells. A search that rubs its marks out comes back on purpose.
  if (repeated.length < 2 || watched.erasures > MANY_VISITS) return undefined;
  return new Mistake("marks-ignored", [
    "The search enters the same cells again and again, though it has written in them. It must stop at a cell that it has already dealt with, not only at a wall.",
    "La recherche entre sans fin dans les mêmes cases, alors qu’elle y a déjà écrit. Elle doit s’arrêter à une case déjà traitée, et pas seulement à un mur.",
  ]).in(repeated.map((index) => watched.cellAt(index)));
}

function wallChange(before: Maze, cell: Cell): Text {
  const place = shown(cell);
  if (before.at(cell) === WALL) {
    return [
      `The wall at ${place} has been written over. Look at what a cell holds before you write in it.`,
      `Le mur en ${place} a été écrasé. Regardez ce que contient une case avant d’y écrire.`,
    ];
  }
  return [
    `A wall has been built at ${place}. The walls must stay as they are.`,
    `Un mur a été construit en ${place}. Les murs doivent rester tels quels.`,
  ];
}

/** Throws if a wall has been broken or built. */
function expectSameWalls(before: Maze, watched: WatchedMaze): void {
  const after = watched.plain();
  const changed = [...before.allCells()].filter((cell) =>
    (before.at(cell) === WALL) !== (after.at(cell) === WALL)
  );
  if (changed.length === 0) return;
  const [cell] = changed;
  const explanation = wallChange(before, cell);
  const mistake = new Mistake("walls-changed", explanation, gotOnly(`${after}`));
  throw mistake.at(watched.writerOf(cell)).in(changed);
}

/** Runs a search, and throws if it changes the cell that it was given, or the ends. */
export function searched<Functions>(
  { search }: Searching<Functions>,
  answer: Functions,
  watched: WatchedMaze,
  start: Cell,
): unknown {
  const ends = (): string => shown([watched.entrance, watched.exits]);
  const before = ends();
  const got = leavingUnchanged("cell", start, (copy) => {
    try {
      return search(answer, watched, copy);
    } catch (error) {
      const gaveNumber = error instanceof Mistake && error.diagnosis === "number-for-cell";
      const isTakenApart = copy.length < start.length;
      if (!gaveNumber || !isTakenApart) throw error;
      throw new Mistake("cell-for-list", [
        "The first cell is used as the list of cells itself, so what comes out of it is a number. A list that holds that cell is written `[start]`.",
        "La première case sert elle-même de liste de cases : il en sort donc un nombre. Une liste qui contient cette case s’écrit `[start]`.",
      ]);
    }
  });
  if (ends() === before) return got;
  throw new Mistake("input-changed", [
    "Your code moved the maze's entrance or its exit. A cell is an array, shared and not copied: make a new one.",
    "Votre code a déplacé l’entrée ou la sortie du labyrinthe. Une case est un tableau, partagé et non copié : créez-en un nouveau.",
  ]);
}

/** What to add to a call's text if the ends are not the sheet's: top left, and on the right side. */
function unusualEnds({ entrance, exit, width }: Maze): string {
  const isUsual = entrance[0] === 0 && entrance[1] === 1 && exit[1] === width - 1;
  return isUsual ? "" : `, entrance = ${shown(entrance)}, exit = ${shown(exit)}`;
}

/** A case that runs a search on a copy of `maze`. */
export function searchCase<Functions>(
  searching: Searching<Functions>,
  maze: Maze,
  start: Cell = maze.entrance,
): Case<Functions> {
  return {
    given: `${searching.call(shown(start))}${unusualEnds(maze)}\n${maze}`,
    run(answer, meter): void {
      const watched = new WatchedMaze(maze, meter);
      const got = unlessRunaway(
        () => searched(searching, answer, watched, start),
        () => searching.endless?.(watched) ?? unending(watched, meter),
      );
      expectSameWalls(maze, watched);
      const again = (other: Maze): WatchedMaze => {
        const copy = new WatchedMaze(other, meter);
        experiment(() => searching.search(answer, copy, [...other.entrance]));
        return copy;
      };
      searching.judge({ got, before: maze, start, after: watched.plain(), watched, again });
    },
  };
}

/** A case that a search passes only if it is recursive. */
export function recursionCase<Functions>(searching: Searching<Functions>): Case<Functions> {
  const judge = (trial: Trial): void => {
    searching.judge(trial);
    // No call at all is seen in a notebook's function whose source could not be had.
    const { recursion } = trial.watched;
    if (recursion >= RECURSIVE_DEPTH || recursion === 0) return;
    throw new Mistake("not-recursive", [
      "The results are right, but the question asks for a recursive function: one that calls itself on the neighbouring cells.",
      "Les résultats sont justes, mais la question demande une fonction récursive : qui se rappelle elle-même sur les cases voisines.",
    ]);
  };
  return searchCase({ ...searching, judge }, closedHall(RECURSION_HALL_SIDE));
}

/** A case for each of `starts`. */
export function casesFrom<Functions>(
  searching: Searching<Functions>,
  starts: readonly Start[],
): Case<Functions>[] {
  return starts.map(({ maze, start }) => searchCase(searching, maze, start));
}
