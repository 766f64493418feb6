/**
 * The searches of a tiled maze. They ask only where each door leads.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { NO_ROOM, type TiledMaze } from "./maze.ts";

/** The letter of each side, in the moves of a result. */
export const SIDE_LETTERS = "ABCDEF";

/** The rooms that a search has entered, in order, and the one from which it entered each. */
export class Visit {
  readonly parents: Int32Array;
  readonly #entered: Int32Array;
  #count = 0;

  constructor(readonly maze: TiledMaze, readonly start: number) {
    this.parents = new Int32Array(maze.cells.length).fill(NO_ROOM);
    this.#entered = new Int32Array(maze.cells.length);
    this.#enter(start, start);
  }

  get count(): number {
    return this.#count;
  }

  get explored(): Int32Array {
    return this.#entered.subarray(0, this.#count);
  }

  /** The room that was entered after so many others. */
  roomAt(rank: number): number {
    return this.#entered[rank];
  }

  /** Enters the room that a side of `room` leads to, if it is new, and returns it; or `NO_ROOM`. */
  step(room: number, side: number): number {
    const next = this.maze.through(room, side);
    if (next === NO_ROOM || this.parents[next] !== NO_ROOM) return NO_ROOM;
    this.#enter(next, room);
    return next;
  }

  /** The moves from the start to a room that was entered. */
  movesTo(end: number): string {
    const letters: string[] = [];
    for (let room = end; room !== this.start; room = this.parents[room]) {
      letters.push(SIDE_LETTERS[this.maze.sideLeadingTo(this.parents[room], room)!]);
    }
    return letters.reverse().join("");
  }

  #enter(room: number, parent: number): void {
    this.parents[room] = parent;
    this.#entered[this.#count] = room;
    this.#count++;
  }
}

/** Goes on with a visit until it enters one of `goals`, and returns that room; or `NO_ROOM`. */
type TiledSearch = (visit: Visit, goals: readonly number[]) => number;

/** Breadth-first: the rooms entered are its queue. */
function nearestFirst(visit: Visit, goals: readonly number[]): number {
  const { sides } = visit.maze.tiling;
  for (let head = 0; head < visit.count; head++) {
    const room = visit.roomAt(head);
    if (goals.includes(room)) return room;
    for (let side = 0; side < sides; side++) visit.step(room, side);
  }
  return NO_ROOM;
}

/** Depth-first: the parents lead back to the start, so they serve as the stack. */
function deepestFirst(visit: Visit, goals: readonly number[]): number {
  let room = visit.start;
  while (!goals.includes(room)) {
    let next = NO_ROOM;
    for (let side = 0; side < visit.maze.tiling.sides && next === NO_ROOM; side++) {
      next = visit.step(room, side);
    }
    if (next === NO_ROOM && room === visit.start) return NO_ROOM;
    room = next === NO_ROOM ? visit.parents[room] : next;
  }
  return room;
}

/** The search of this name. Throws if it needs the square grid. */
export function tiledSearchFor({ grid }: TiledMaze, algorithm: string): TiledSearch {
  if (algorithm === "auto" || algorithm === "bfs") return nearestFirst;
  if (algorithm === "dfs") return deepestFirst;
  throw new InputError(say(
    `${algorithm} needs a maze of characters: in the passages of a ${grid} maze, use bfs or dfs`,
    `${algorithm} demande un labyrinthe de caractères : dans les passages d’un labyrinthe ${grid}, prenez bfs ou dfs`,
  ));
}

/** The visit of all that can be reached from `start`, nearest first. */
export function wholeVisit(maze: TiledMaze, start: number): Visit {
  const visit = new Visit(maze, start);
  nearestFirst(visit, []);
  return visit;
}
