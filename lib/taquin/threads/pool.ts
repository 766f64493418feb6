import { wholeNumber } from "../../errors.ts";
import { say } from "../../language.ts";
import { MAX_THREADS } from "../choices.ts";
import type { Workers } from "../engine/optimal/prove.ts";
import type { SearchTables } from "../engine/optimal/search_tables.ts";
import type { Errand } from "../engine/up_to_16/errand.ts";
import { canShare, sharedWords } from "../shared_memory.ts";
import type { BoardQueue } from "./board_queue.ts";
import type { Iteration } from "./iteration.ts";
import { packTables, type SharedTables } from "./shared_tables.ts";
import { type Message, SIGNALS, startWorker, type Task } from "./worker.ts";

/** In milliseconds. A worker takes about 100 to start and warm up, so short work gets none. */
const FIRST_START_DELAY = 250;
/** In milliseconds. Starting a worker holds the leader up, so they come one at a time. */
const START_INTERVAL = 30;

/** How a pool starts its workers. */
export interface PoolOptions {
  /** The milliseconds of work before the first. */
  readonly delay?: number;
  /** Makes one worker. */
  readonly start?: () => Worker;
}

/**
 * The workers that help the leader, which is the calling thread, with its proofs. Nothing waits for
 * them or relies on them: where they cannot start, or if they fail, the leader does the work alone.
 */
export class WorkerPool implements Workers {
  readonly #workers: Worker[] = [];
  readonly #signals = sharedWords(SIGNALS.length);
  readonly #delay: number;
  readonly #start: () => Worker;
  /** How many more workers may be started, and when the next is due. */
  #leftToStart: number;
  #nextStart: number | undefined;
  #shared: SharedTables | undefined;
  /** The last task of each kind on the present tables, for the workers that come later. */
  readonly #tasks = new Map<Task["kind"], Task>();

  /** For `threads` in all, the caller's included. It starts none yet. */
  constructor(threads: number, options: PoolOptions = {}) {
    wholeNumber(say("the number of threads", "le nombre de fils"), threads, [1, MAX_THREADS]);
    this.#leftToStart = canShare() ? threads - 1 : 0;
    this.#delay = options.delay ?? FIRST_START_DELAY;
    this.#start = options.start ?? startWorker;
  }

  /** How many threads are ready to work, the caller's included. */
  get threads(): number {
    return 1 + Atomics.load(this.#signals, SIGNALS.readyWorkers);
  }

  /** The tables of the last proof. */
  get tables(): SearchTables | undefined {
    return this.#shared?.tables;
  }

  /** Sets the tables of the work to come. */
  shareTables(shared: SharedTables): void {
    if (shared.tables === this.tables) return;
    this.#shared = shared;
    this.#tasks.clear();
    if (this.#workers.length > 0) this.#broadcast(tablesTask(shared));
  }

  /** Gives one worker a part of the tables to build. If there is none yet, it starts one now. */
  sendErrand(errand: Errand): void {
    if (this.#workers.length === 0) {
      this.#nextStart = 0;
      this.grow();
    }
    if (this.#workers.length > 0) this.#send({ kind: "errand", errand }, this.#workers[0]);
  }

  /** Asks for help with an iteration. */
  shareIteration(iteration: Iteration): void {
    this.#assign({ kind: "iteration", iteration });
  }

  /** Gives out whole boards, for when there is no iteration to help with. */
  shareBoards(queue: BoardQueue): void {
    this.#assign({ kind: "boards", queue });
  }

  /** To be called often during the work: starts one more worker, if it is time. */
  grow(): void {
    if (this.#leftToStart === 0) return;
    this.#nextStart ??= performance.now() + this.#delay;
    if (performance.now() < this.#nextStart) return;
    this.#addWorker();
    this.#nextStart = performance.now() + START_INTERVAL;
  }

  /** Stops every worker, for good. */
  close(): void {
    this.#leftToStart = 0;
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }

  #addWorker(): void {
    this.#leftToStart--;
    try {
      const worker = this.#start();
      // The leader does a failed worker's part again, and meets the error itself if it is real.
      worker.addEventListener("error", (event) => event.preventDefault());
      this.#workers.push(worker);
      if (this.#shared !== undefined) this.#send(tablesTask(this.#shared), worker);
      for (const task of this.#tasks.values()) this.#send(task, worker);
    } catch {
      this.#leftToStart = 0;
    }
  }

  /** Gives a task to the workers, those yet to start included. */
  #assign(task: Task): void {
    this.#tasks.set(task.kind, task);
    this.#broadcast(task);
  }

  #broadcast(task: Task): void {
    Atomics.add(this.#signals, SIGNALS.lastMessage, 1);
    for (const worker of this.#workers) this.#send(task, worker);
  }

  #send(task: Task, worker: Worker): void {
    const number = Atomics.load(this.#signals, SIGNALS.lastMessage);
    const message: Message = { task, number, signals: this.#signals };
    worker.postMessage(message);
  }
}

function tablesTask(shared: SharedTables): Task {
  return { kind: "tables", tables: packTables(shared) };
}
