/**
 * What the cases of the maze's searches share: running one on a watched maze, and telling from what
 * it did why it never ends.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { distanceMap } from "../../maze/distances.ts";
import { type Cell, EMPTY, type Maze, WALL } from "../../maze/maze.ts";
import type { Meter } from "../../runner/meter.ts";
import { experiment, leaving, outcome, shown, unlessRunaway } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { closedHall } from "./mazes.ts";
import { WatchedMaze } from "./watched.ts";

/** Calls an answer on a maze, from a cell. */
export type Search<Functions> = (answer: Functions, maze: Maze, start: Cell) => unknown;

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
export const RECURSIVE = 3;
/** A cell that is written to this often is being entered again and again. */
export const MANY_WRITES = 20;

/** Why a search does not end, if the marks show it. */
function unending(watched: WatchedMaze, meter: Meter): Mistake | undefined {
  const comesBack = watched.looks.some((count) => count > MANY_WRITES);
  if (watched.order.length === 0 && comesBack && meter.collections.size === 0) {
    return new Mistake("no-marking", [
      "The search goes back and forth for ever: it has marked no cell. Change each cell as you enter it, before you try its neighbours.",
      "La recherche va et vient sans fin : elle n’a marqué aucune case. Modifiez chaque case en y entrant, avant d’essayer ses voisines.",
    ]);
  }
  const repeated = watched.order.filter((index) => watched.writes[index] > MANY_WRITES);
  if (repeated.length < 2 || watched.erasures > MANY_WRITES) return undefined;
  return new Mistake("marks-ignored", [
    "The search enters the same cells again and again, though it has written in them. It must stop at a cell that it has already dealt with, not only at a wall.",
    "La recherche entre sans fin dans les mêmes cases, alors qu’elle y a déjà écrit. Elle doit s’arrêter à une case déjà traitée, et pas seulement à un mur.",
  ]).in(repeated.map((index) => watched.cellAt(index)));
}

/** Throws if a wall has been broken or built. */
function expectSameWalls(before: Maze, watched: WatchedMaze): void {
  const after = watched.plain();
  const changed = [...before.allCells()].filter((cell) =>
    (before.at(cell) === WALL) !== (after.at(cell) === WALL)
  );
  if (changed.length === 0) return;
  const [cell] = changed;
  const explanation: Text = before.at(cell) === WALL
    ? [
      `The wall at ${
        shown(cell)
      } has been written over. Look at what a cell holds before you write in it.`,
      `Le mur en ${shown(cell)} a été écrasé. Regardez ce que contient une case avant d’y écrire.`,
    ]
    : [
      `A wall has been built at ${shown(cell)}. The walls must stay as they are.`,
      `Un mur a été construit en ${shown(cell)}. Les murs doivent rester tels quels.`,
    ];
  throw new Mistake("walls-changed", explanation, outcome(`${after}`))
    .at(watched.writers.get(before.index(cell))).in(changed);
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
  const got = leaving("cell", start, (copy) => {
    try {
      return search(answer, watched, copy);
    } catch (error) {
      const isEmptied = error instanceof Mistake && error.diagnosis === "number-for-cell" &&
        copy.length < 2;
      if (!isEmptied) throw error;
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

/** A case that runs a search on a copy of `maze`. */
export function searchCase<Functions>(
  searching: Searching<Functions>,
  maze: Maze,
  start: Cell = maze.entrance,
): Case<Functions> {
  const isUsual = maze.index(maze.entrance) === 1 && maze.exit[1] === maze.width - 1;
  const ends = isUsual ? "" : `, entrance = ${shown(maze.entrance)}, exit = ${shown(maze.exit)}`;
  return {
    given: `${searching.call(shown(start))}${ends}\n${maze}`,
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
  return searchCase({
    ...searching,
    judge(trial): void {
      searching.judge(trial);
      // No call at all is seen in a notebook's function whose source could not be had.
      const { recursion } = trial.watched;
      if (recursion >= RECURSIVE || recursion === 0) return;
      throw new Mistake("not-recursive", [
        "The results are right, but the question asks for a recursive function: one that calls itself on the neighbouring cells.",
        "Les résultats sont justes, mais la question demande une fonction récursive : qui se rappelle elle-même sur les cases voisines.",
      ]);
    },
  }, closedHall(3));
}

/** The free cells that are linked to `start`. */
export function linkedTo(maze: Maze, start: Cell): Cell[] {
  const distances = distanceMap(maze, start);
  return [...maze.allCells()].filter((cell) => distances[maze.index(cell)] >= 0);
}

/** The cells that hold a mark. */
export function markedIn(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) !== EMPTY && maze.at(cell) !== WALL);
}
