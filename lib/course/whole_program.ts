/**
 * The sheets' two programs, put together from a learner's functions.
 *
 * @module
 */
import { withoutMarks } from "../draw/text.ts";
import type { Cell, Maze } from "../maze/maze.ts";
import type { GuardedQueue } from "../queue/links.ts";
import type { Board } from "../taquin/board.ts";
import { goalBoard } from "../taquin/goal.ts";
import type { Position } from "../taquin/sheet/position.ts";
import type { Tools } from "../taquin/sheet/tree_search.ts";
import * as reference from "./reference.ts";

type Functions = typeof reference;

/** The learner's functions that are written, with the reference answers for the others. */
export class Parts {
  /** The names of the functions that have run, by whose they are. */
  readonly ran = { mine: new Set<string>(), reference: new Set<string>() };

  constructor(readonly written: Partial<Functions>) {}

  /** The function of that name, which notes that it runs. */
  get<Name extends keyof Functions>(name: Name): Functions[Name] {
    const learners = this.written[name];
    const ran = learners ? this.ran.mine : this.ran.reference;
    const chosen = (learners ?? reference[name]) as (...parameters: unknown[]) => unknown;
    return ((...parameters: unknown[]) => {
      ran.add(name);
      return chosen(...parameters);
    }) as Functions[Name];
  }
}

/** A queue made of the learner's operations: the fast pair, unless only the sheet's is written. */
function queueOf(parts: Parts): Tools["queue"] {
  const { written } = parts;
  const hasSheetPair = written.add !== undefined || written.remove !== undefined;
  const isFast = written.addFast !== undefined || !hasSheetPair;
  const add = parts.get(isFast ? "addFast" : "add");
  const remove = parts.get(isFast ? "removeFast" : "remove");
  const createCell = parts.get("createCell");
  const isEmpty = parts.get("isEmpty");
  const peek = parts.get("peek");
  const queue: GuardedQueue<Position> = { head: null, tail: null };
  parts.get("initQueue")(queue);
  return {
    isEmpty: () => isEmpty(queue),
    add: (position) => add(queue, createCell(position)),
    peek: () => peek(queue),
    remove(): Position {
      const head = peek(queue);
      remove(queue);
      return head;
    },
  };
}

/** Counts the work of a program, and may stop it. */
export interface Tally {
  /** A position or a cell has its neighbours looked at. */
  expand(): void;
  /** A position is made. */
  make(): void;
}

/** Runs the taquin's program: `solveWithVisited`, unless only `solve` is written. */
export function runTaquin(
  parts: Parts,
  { board, goal }: { board: Board; goal: Board },
  tally: Tally,
): unknown {
  const possibleMoves = parts.get("possibleMoves");
  const nextPosition = parts.get("nextPosition");
  // The learner's `isWon` knows the sheet's goal alone.
  const isGoal = ({ grid }: Position): boolean => `${grid}` === `${goal.tiles}`;
  const tools: Tools = {
    queue: queueOf(parts),
    isWon: goal.equals(goalBoard(board)) ? parts.get("isWon") : isGoal,
    possibleMoves(position): string {
      tally.expand();
      return possibleMoves(position);
    },
    nextPosition(position, move): Position {
      tally.make();
      return nextPosition(position, move);
    },
  };
  const hasOnlySolve = parts.written.solve && !parts.written.solveWithVisited;
  const search = parts.get(hasOnlySolve ? "solve" : "solveWithVisited");
  const start = parts.get("startPosition")(board.grid);
  return search(start, tools);
}

/** A copy of `maze` with no marks, which counts each cell whose neighbours are asked for. */
export function countedCopy(
  maze: Maze,
  tally: Tally,
  neighbours = maze.neighbours.bind(maze),
): Maze {
  const copy = withoutMarks(maze);
  copy.neighbours = (cell: Cell) => {
    tally.expand();
    return neighbours(cell);
  };
  return copy;
}

/** Runs `shortestPath` on a copy of `maze`; in 3D, with `neighbours3d`. */
export function runMaze(parts: Parts, maze: Maze, tally: Tally): unknown {
  const neighbours = maze.depth > 1 ? parts.get("neighbours3d") : undefined;
  return parts.get("shortestPath")(countedCopy(maze, tally, neighbours));
}
