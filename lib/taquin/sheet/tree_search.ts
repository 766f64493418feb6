/**
 * The sheet's breadth-first search, without and with a visited set: the reference answers.
 *
 * @module
 */
import { Queue } from "../../queue/queue.ts";
import { isWon, nextPosition, type Position, possibleMoves } from "./position.ts";

/** What a search is built from. Whoever passes the tools can count their use, and stop it. */
export interface Tools {
  /** An empty queue. */
  queue: Pick<Queue<Position>, "isEmpty" | "add" | "peek" | "remove">;
  isWon(position: Position): boolean;
  possibleMoves(position: Position): string;
  nextPosition(position: Position, move: string): Position;
}

/** The reference tools, with a new queue. */
export function sheetTools(): Tools {
  return { queue: new Queue(), isWon, possibleMoves, nextPosition };
}

/** A shortest solution. With no memory of where it has been, it never ends if there is none. */
export function solve(start: Position, tools: Tools): string {
  const { queue, isWon, possibleMoves, nextPosition } = tools;
  queue.add(start);
  while (!isWon(queue.peek())) {
    const position = queue.remove();
    for (const move of possibleMoves(position)) queue.add(nextPosition(position, move));
  }
  return queue.peek().solution;
}

/** A shortest solution, or null if there is none. No grid enters the queue twice. */
export function solveWithVisited(start: Position, tools: Tools): string | null {
  const { queue, isWon, possibleMoves, nextPosition } = tools;
  const visited = new Set([start.grid.join("/")]);
  queue.add(start);
  while (!queue.isEmpty()) {
    const position = queue.remove();
    if (isWon(position)) return position.solution;
    for (const move of possibleMoves(position)) {
      const next = nextPosition(position, move);
      const key = next.grid.join("/");
      if (visited.has(key)) continue;
      visited.add(key);
      queue.add(next);
    }
  }
  return null;
}
