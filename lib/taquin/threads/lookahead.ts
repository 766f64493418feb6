import type { Board } from "../board.ts";
import { type Frame, turn } from "../engine/frame.ts";
import type { SearchTables } from "../engine/tables.ts";
import { canReach, type TaquinGoal } from "../goal.ts";
import { scrambleOf } from "../scramble.ts";
import type { Crew } from "./crew.ts";
import { newTray, type Report, reportOn, takeBoard, type Tray } from "./tray.ts";

/** Boards that take fewer milliseconds than this, on average, are better shared out whole. */
const SHORT = 50;
const BOARDS_PER_TRAY = 2048;
/** A report that is this many milliseconds late may never come. */
const PATIENCE = 300;

/** A board of a batch. */
export interface Entry {
  readonly board: Board;
  readonly goal?: TaquinGoal;
}

/** Has a crew search the short boards of a batch before their turn. */
export class Lookahead {
  readonly #crew: Crew;
  readonly #entries: readonly Entry[];
  readonly #positions: Map<Board, number>;
  /** The boards that were given out last, and where each is on their tray. */
  #served: { tray: Tray; tables: SearchTables; places: Map<Board, number> } | undefined;
  /** When the crew was first seen to have tables, and at which board. */
  #first: { time: number; position: number } | undefined;

  /** For boards that will be solved in this order. */
  constructor(crew: Crew, entries: readonly Entry[]) {
    this.#crew = crew;
    this.#entries = entries;
    this.#positions = new Map(entries.map(({ board }, position) => [board, position]));
  }

  /** What is known of a solvable board whose turn has come. Meanwhile, the caller takes others. */
  reportOn(board: Board, goal: Board): Report | undefined {
    this.#crew.grow();
    if (!this.#served?.places.has(board)) this.#serveFrom(board, goal);
    const place = this.#served?.places.get(board);
    if (this.#served === undefined || place === undefined) return undefined;
    const { tray, tables } = this.#served;
    const deadline = performance.now() + PATIENCE;
    while (performance.now() < deadline) {
      const report = reportOn(tray, place);
      if (report !== undefined) return report;
      if (!takeBoard(tray, tables)) break;
    }
    return reportOn(tray, place);
  }

  /** Gives out `board` and the next ones like it, if there are workers and that suits them. */
  #serveFrom(board: Board, goal: Board): void {
    const { equipment, threads } = this.#crew;
    const position = this.#positions.get(board);
    if (equipment === undefined || position === undefined) return;
    this.#first ??= { time: performance.now(), position };
    const elapsed = performance.now() - this.#first.time;
    const areShort = elapsed < SHORT * (position - this.#first.position);
    if (threads === 1 || !areShort) return;
    if (!isSameFrame(turn(scrambleOf(board, goal)), equipment.tables.frame)) return;

    const boards = this.#runFrom(position).filter((other) => canReach(other, goal));
    const tray = newTray(boards.map((other) => scrambleOf(other, goal)));
    const places = new Map(boards.map((other, place) => [other, place]));
    this.#served = { tray, tables: equipment.tables, places };
    this.#crew.serve(tray);
  }

  /** The boards from `position` on, as long as their shape and their goal stay the same. */
  #runFrom(position: number): Board[] {
    const first = this.#entries[position];
    const boards: Board[] = [];
    for (const { board, goal } of this.#entries.slice(position, position + BOARDS_PER_TRAY)) {
      const hasSameShape = board.rows === first.board.rows && board.cols === first.board.cols;
      if (!hasSameShape || goal !== first.goal) break;
      boards.push(board);
    }
    return boards;
  }
}

function isSameFrame(a: Frame, b: Frame): boolean {
  return a.rows === b.rows && a.cols === b.cols && a.home === b.home;
}
