import { wholeNumber } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Helpers } from "../engine/prove.ts";
import { type Equipment, pack } from "./equipment.ts";
import type { Iteration } from "./iteration.ts";
import { canShare, sharedWords } from "./memory.ts";
import type { Tray } from "./tray.ts";
import { type Order, SIGNALS, startWorker, type Task } from "./worker.ts";

/** The most threads that may be asked for. */
export const MAX_THREADS = 256;

/** A worker costs about a tenth of a second to start and warm up: shorter work would not repay it. */
const PATIENCE = 250;
/** Starting one also holds the leader up, so they come one at a time, this many milliseconds apart. */
const HIRING_INTERVAL = 30;

/** How a crew takes workers on. */
export interface CrewOptions {
  /** The milliseconds of work before the first. */
  readonly patience?: number;
  readonly start?: () => Worker;
}

/**
 * The workers that help the calling thread with its proofs. Nothing waits for them or relies on
 * them: where they cannot start, or if they fail, the caller does the work alone.
 */
export class Crew implements Helpers {
  readonly #workers: Worker[] = [];
  readonly #signals = sharedWords(SIGNALS.length);
  readonly #patience: number;
  readonly #start: () => Worker;
  #vacancies: number;
  #nextHiring: number | undefined;
  #equipment: Equipment | undefined;
  /** The last task of each kind on the present tables, for the workers that come later. */
  readonly #tasks = new Map<Task["kind"], Task>();

  /** For `threads` in all, the caller's included. It starts none yet. */
  constructor(threads: number, { patience = PATIENCE, start = startWorker }: CrewOptions = {}) {
    wholeNumber(say("the number of threads", "le nombre de fils"), threads, [1, MAX_THREADS]);
    this.#vacancies = canShare() ? threads - 1 : 0;
    this.#patience = patience;
    this.#start = start;
  }

  /** How many threads have come to work, the caller's included. */
  get threads(): number {
    return 1 + Atomics.load(this.#signals, SIGNALS.present);
  }

  /** The tables of the last proof. */
  get equipment(): Equipment | undefined {
    return this.#equipment;
  }

  /** Sets the tables of the work to come. */
  equip(equipment: Equipment): void {
    if (equipment.tables === this.#equipment?.tables) return;
    this.#equipment = equipment;
    this.#tasks.clear();
    if (this.#workers.length === 0) return;
    this.#post({ kind: "tables", equipment: pack(equipment) });
  }

  /** Asks for help with an iteration. */
  invite(iteration: Iteration): void {
    this.#announce({ kind: "iteration", iteration });
  }

  /** Gives out whole boards, for when there is no iteration to help with. */
  serve(tray: Tray): void {
    this.#announce({ kind: "tray", tray });
  }

  /** To be called often during the work: starts one more worker, if it is time. */
  grow(): void {
    if (this.#vacancies === 0 || this.#equipment === undefined) return;
    this.#nextHiring ??= performance.now() + this.#patience;
    if (performance.now() < this.#nextHiring) return;
    this.#hire(this.#equipment);
    this.#nextHiring = performance.now() + HIRING_INTERVAL;
  }

  /** Stops every worker, for good. */
  dismiss(): void {
    this.#vacancies = 0;
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }

  #hire(equipment: Equipment): void {
    this.#vacancies--;
    try {
      const tables: Task = { kind: "tables", equipment: pack(equipment) };
      const worker = this.#start();
      // The leader does a failed worker's part again, and meets the error itself if it is real.
      worker.addEventListener("error", (event) => event.preventDefault());
      this.#workers.push(worker);
      for (const task of [tables, ...this.#tasks.values()]) this.#send(task, worker);
    } catch {
      this.#vacancies = 0;
    }
  }

  #announce(task: Task): void {
    this.#tasks.set(task.kind, task);
    this.#post(task);
  }

  #post(task: Task): void {
    Atomics.add(this.#signals, SIGNALS.lastOrder, 1);
    for (const worker of this.#workers) this.#send(task, worker);
  }

  #send(task: Task, worker: Worker): void {
    const number = Atomics.load(this.#signals, SIGNALS.lastOrder);
    const order: Order = { task, number, signals: this.#signals };
    worker.postMessage(order);
  }
}
