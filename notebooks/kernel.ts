/**
 * What a kernel calls to run a cell: `start`, then `result` once `waiting` is over. The calls are
 * written by `lib/course/notebook/request.ts`.
 *
 * @module
 */
import { cellsNeededBy, type EarlierCell } from "../lib/course/notebook/catch_up.ts";
import type { CellRequest } from "../lib/course/notebook/request.ts";
import { useLanguage } from "../lib/language.ts";
import { CellPrints } from "./kit/cell_console.ts";
import { cells, inCellOf } from "./kit/cell_history.ts";
import { cellError, traceless } from "./kit/errors.ts";
import { isPending, note } from "./kit/note.ts";
import { type Importer, runCell, type Steps } from "./kit/run_cell.ts";
import { Session } from "./kit/session.ts";

/** What the cell under way waits for, if it imports a file or awaits. It is never rejected. */
export let waiting: Promise<unknown> | undefined;

let ending: { value?: unknown; error?: Error } = {};

/** V8's message for a name that has no value, with that name. */
const MISSING_NAME = /^(?:Cannot access ')?([\w$]+)/;

function explained(error: unknown): Error {
  const name = error instanceof ReferenceError ? error.message.match(MISSING_NAME)![1] : "";
  const stale = cells.whyStale([name]);
  return stale ? traceless(new Error(stale.message)) : cellError(error, cells.meter);
}

/** Runs an earlier cell unseen. If it fails, that is said, and the cell asked for still runs. */
function* replay({ text, name }: EarlierCell, load: Importer): Steps<void> {
  CellPrints.current = new CellPrints(true);
  const cell = cells.add(text);
  // A cell that cannot be read is named when its name is used.
  if ("message" in cell) return;
  try {
    yield* runCell(cell, load);
  } catch (error) {
    console.log(`✗ ${inCellOf(name, explained(error).message)}`);
  }
}

function* answer(request: CellRequest, load: Importer): Steps<void> {
  if (cells.names.size === 0) useLanguage(request.language);
  for (const earlier of cellsNeededBy(request, cells.names)) yield* replay(earlier, load);
  CellPrints.current = new CellPrints();
  const cell = cells.add(request.text);
  try {
    ending = "message" in cell ? { value: note(cell) } : yield* runCell(cell, load);
  } catch (error) {
    ending = { error: explained(error) };
  }
  CellPrints.current.end();
}

/** Goes on from a pause to the end. */
async function finish(steps: Steps<void>, paused: Promise<unknown>): Promise<void> {
  const next = await paused.then((value) => steps.next(value), (error) => steps.throw(error));
  if (!next.done) return await finish(steps, next.value);
  // Deno holds a cell's value weakly, and loses it if memory is collected while promises settle.
  await new Promise((resolve) => setTimeout(resolve));
}

/** Runs a cell, after the earlier ones that it needs, as far as it can go without waiting. */
export function start(request: CellRequest, load: Importer): void {
  ending = {};
  const steps = answer(request, load);
  const first = steps.next();
  waiting = first.done ? undefined : finish(steps, first.value);
}

/** The value that the cell ended on. Throws its error, explained, if it failed. */
export function result(): unknown {
  if (ending.error) throw ending.error;
  return ending.value;
}

/** Throws if an interrupt has cut a film or a check short, which leaves the kernel unfit for use. */
export function confirmUsable(): void {
  if (Session.current || isPending()) throw new Error("The kernel must be restarted");
}
