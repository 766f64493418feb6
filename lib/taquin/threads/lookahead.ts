import type { Board } from "../board.ts";
import type { SearchTables } from "../engine/optimal/search_tables.ts";
import { canonical } from "../engine/symmetry.ts";
import { canReach, type TaquinGoal } from "../goal.ts";
import { isSameGeometry, problemOf } from "../problem.ts";
import {
  type BoardQueue,
  newBoardQueue,
  readReport,
  type Report,
  solveNextBoard,
} from "./board_queue.ts";
import type { WorkerPool } from "./pool.ts";

/** Boards that take less than this, on average, are better shared out whole. */
const SHORT_PROOF_MILLISECONDS = 50;
const BOARDS_PER_QUEUE = 2048;
/** How long the leader solves other boards, while it waits for a report that may never come. */
const MAX_WAIT_MILLISECONDS = 300;

/** A board of a batch. */
export interface BatchEntry {
  readonly board: Board;
  readonly goal?: TaquinGoal;
}

/** Gives the boards of a batch to a pool's workers before their turn, if their proofs are short. */
export class Lookahead {
  readonly #pool: WorkerPool;
  readonly #entries: readonly BatchEntry[];
  readonly #positions: Map<Board, number>;
  /** The boards that were given out last, and where each is on their queue. */
  #shared: { queue: BoardQueue; tables: SearchTables; places: Map<Board, number> } | undefined;
  /** When the pool was first seen to have tables, and at which board. */
  #first: { time: number; position: number } | undefined;

  /** For boards that will be solved in this order. */
  constructor(pool: WorkerPool, entries: readonly BatchEntry[]) {
    this.#pool = pool;
    this.#entries = entries;
    this.#positions = new Map(entries.map(({ board }, position) => [board, position]));
  }

  /**
   * What is known of a solvable board whose turn has come. Until a worker has reported on it, the
   * leader solves later boards of the queue.
   */
  reportOn(board: Board, goal: Board): Report | undefined {
    if (this.#pool.tables !== undefined) this.#pool.grow();
    if (!this.#shared?.places.has(board)) this.#shareFrom(board, goal);
    const place = this.#shared?.places.get(board);
    if (this.#shared === undefined || place === undefined) return undefined;
    const { queue, tables } = this.#shared;
    const deadline = performance.now() + MAX_WAIT_MILLISECONDS;
    while (performance.now() < deadline) {
      const report = readReport(queue, place);
      if (report !== undefined) return report;
      if (!solveNextBoard(queue, tables)) break;
    }
    return readReport(queue, place);
  }

  /** Gives out `board` and the next ones like it, if there are workers and that suits them. */
  #shareFrom(board: Board, goal: Board): void {
    const { tables, threads } = this.#pool;
    const position = this.#positions.get(board);
    if (tables === undefined || position === undefined) return;
    this.#first ??= { time: performance.now(), position };
    const elapsed = performance.now() - this.#first.time;
    const boardsSolved = position - this.#first.position;
    const areShort = elapsed < SHORT_PROOF_MILLISECONDS * boardsSolved;
    if (threads === 1 || !areShort) return;
    if (!isSameGeometry(canonical(problemOf(board, goal)), tables.geometry)) return;

    const boards = this.#alikeFrom(position).filter((other) => canReach(other, goal));
    const queue = newBoardQueue(boards.map((other) => problemOf(other, goal)));
    const places = new Map(boards.map((other, place) => [other, place]));
    this.#shared = { queue, tables, places };
    this.#pool.shareBoards(queue);
  }

  /** The boards from `position` on, as long as their shape and their goal stay the same. */
  #alikeFrom(position: number): Board[] {
    const first = this.#entries[position];
    const boards: Board[] = [];
    for (const { board, goal } of this.#entries.slice(position, position + BOARDS_PER_QUEUE)) {
      const hasSameShape = board.rows === first.board.rows && board.cols === first.board.cols;
      if (!hasSameShape || goal !== first.goal) break;
      boards.push(board);
    }
    return boards;
  }
}
