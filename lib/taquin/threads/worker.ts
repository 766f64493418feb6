/**
 * What a worker runs. It takes orders by message, and answers only through shared memory, so the
 * leading thread never has to stop and listen.
 *
 * @module
 */
import { boundedSearch } from "../engine/bounded.ts";
import type { SearchTables } from "../engine/tables.ts";
import { type PackedEquipment, unpack } from "./equipment.ts";
import { help, isOver, type Iteration } from "./iteration.ts";
import { takeBoard, type Tray } from "./tray.ts";

const NAME = "dedale-taquin-worker";

/** The words of a crew's signals: the number of its last order, and how many workers answered. */
export const SIGNALS = { lastOrder: 0, present: 1, length: 2 } as const;

/** Tables, which serve for the orders that follow; an iteration; or whole boards. */
export type Task =
  | { readonly kind: "tables"; readonly equipment: PackedEquipment }
  | { readonly kind: "iteration"; readonly iteration: Iteration }
  | { readonly kind: "tray"; readonly tray: Tray };

/** A message to a worker. */
export interface Order {
  readonly task: Task;
  readonly number: number;
  readonly signals: Int32Array;
}

/** Starts a worker on this very module, whose address is right however the project was packed. */
export function startWorker(): Worker {
  return new Worker(import.meta.url, { type: "module", name: NAME });
}

let tables: SearchTables | undefined;
let tray: Tray | undefined;

function obey({ task, number, signals }: Order): void {
  if (task.kind === "tables") {
    if (tables === undefined) Atomics.add(signals, SIGNALS.present, 1);
    tables = unpack(task.equipment);
    tray = undefined;
  }
  if (tables === undefined) return;
  if (task.kind === "tray") tray = task.tray;
  if (task.kind === "iteration" && !isOver(task.iteration)) {
    help(task.iteration, boundedSearch(tables, task.iteration.board));
  }
  // Whole boards fill the time until the next order.
  while (tray !== undefined && Atomics.load(signals, SIGNALS.lastOrder) === number) {
    if (!takeBoard(tray, tables)) tray = undefined;
  }
}

if ("WorkerGlobalScope" in globalThis && Reflect.get(globalThis, "name") === NAME) {
  addEventListener("message", (event) => obey((event as MessageEvent<Order>).data));
}
