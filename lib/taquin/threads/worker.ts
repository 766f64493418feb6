/**
 * What a worker runs. It takes its tasks by message, and answers only through shared memory, so the
 * leading thread never has to stop and listen.
 *
 * @module
 */
import { boundedSearch, type SearchTables } from "../engine/optimal/search_tables.ts";
import { type Errand, runErrand } from "../engine/up_to_16/errand.ts";
import { type BoardQueue, solveNextBoard } from "./board_queue.ts";
import { help, isOver, type Iteration } from "./iteration.ts";
import { type PackedTables, unpackTables } from "./shared_tables.ts";

const NAME = "dedale-taquin-worker";

/** The words that a pool shares: its last message's number, and how many workers have tables. */
export const SIGNALS = { lastMessage: 0, readyWorkers: 1, length: 2 } as const;

/** Tables to build; tables, which serve for the tasks that follow; an iteration; or whole boards. */
export type Task =
  | { readonly kind: "errand"; readonly errand: Errand }
  | { readonly kind: "tables"; readonly tables: PackedTables }
  | { readonly kind: "iteration"; readonly iteration: Iteration }
  | { readonly kind: "boards"; readonly queue: BoardQueue };

/** A message to a worker. */
export interface Message {
  readonly task: Task;
  /** A worker knows that a newer message waits once `SIGNALS.lastMessage` differs from this. */
  readonly number: number;
  readonly signals: Int32Array;
}

/** Starts a worker on this very module, whose address is right however the project was packed. */
export function startWorker(): Worker {
  return new Worker(import.meta.url, { type: "module", name: NAME });
}

let tables: SearchTables | undefined;
let queue: BoardQueue | undefined;

function handle({ task, number, signals }: Message): void {
  if (task.kind === "errand") runErrand(task.errand);
  if (task.kind === "tables") {
    if (tables === undefined) Atomics.add(signals, SIGNALS.readyWorkers, 1);
    tables = unpackTables(task.tables);
    queue = undefined;
  }
  if (tables === undefined) return;
  if (task.kind === "boards") queue = task.queue;
  if (task.kind === "iteration" && !isOver(task.iteration)) {
    help(task.iteration, boundedSearch(tables, task.iteration.board));
  }
  // Whole boards fill the time until the next message.
  while (queue !== undefined && Atomics.load(signals, SIGNALS.lastMessage) === number) {
    if (!solveNextBoard(queue, tables)) queue = undefined;
  }
}

// The leading thread imports this module too, and so may any worker of the caller's.
if ("WorkerGlobalScope" in globalThis && Reflect.get(globalThis, "name") === NAME) {
  addEventListener("message", (event) => handle((event as MessageEvent<Message>).data));
}
