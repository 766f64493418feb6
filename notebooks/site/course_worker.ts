/**
 * What the site asks of the course, in a worker: to run a cell, to check every answer, and to pack,
 * unpack and update the learner's work.
 *
 * @module
 */
import { offeredExercises } from "../../lib/course/edition.ts";
import { filesOfHandIn, handInZip } from "../../lib/course/hand_in.ts";
import type { Notebook } from "../../lib/course/notebook/ipynb.ts";
import { type Progress, progressOf } from "../../lib/course/notebook/progress.ts";
import type { CellRequest } from "../../lib/course/notebook/request.ts";
import { carriedOver } from "../../lib/course/notebook/update.ts";
import { LearnerChecks, type Report } from "../../lib/course/workspace/learner_checks.ts";
import { type Bundle, bundleOf } from "../../lib/draw/shown.ts";
import { inspect } from "../../lib/runner/inspect.ts";
import { formatted } from "../../lib/runner/output.ts";
import * as kernel from "../kernel.ts";
import { FILES, HOST, WORKSPACE, WRITTEN } from "./host.ts";
import type { Loader } from "./loader.ts";

/** The learner's files, by path. Notebooks come without their outputs. */
export type Snapshot = typeof FILES;

/** What some work on a snapshot gave, and the files that it wrote. */
export interface Done<T> {
  readonly value: T;
  readonly written: ReadonlyMap<string, string>;
}

/** What a cell shows, or why it failed. */
export interface CellEnd {
  readonly bundle?: Bundle;
  readonly error?: string;
}

/** The address of any notebook, against which its imports are resolved. */
const NOTEBOOK = "file:///notebooks/work/";
/** In characters. */
const LONGEST_VALUE = 5000;

const send = postMessage.bind(globalThis);
for (const name of Object.keys(console)) {
  Reflect.set(console, name, (...values: unknown[]) => send({ value: `${formatted(values)}\n` }));
}

async function on<T>(files: Snapshot, work: () => Promise<T>): Promise<Done<T>> {
  FILES.clear();
  WRITTEN.clear();
  for (const [path, file] of files) FILES.set(path, file);
  return { value: await work(), written: WRITTEN };
}

async function shown(value: unknown): Promise<Bundle | undefined> {
  if (value === undefined) return undefined;
  return await bundleOf(Object(value)) ?? { "text/plain": inspect(value, LONGEST_VALUE) };
}

/** Does nothing but load the course, so that the first cell need not wait for that. */
export function warmUp(): void {}

/** Runs a cell. */
export function runCell(
  this: Loader,
  request: CellRequest,
  files: Snapshot,
): Promise<Done<CellEnd>> {
  return on(files, async () => {
    kernel.start(request, (address) => this.load(new URL(address, NOTEBOOK).pathname.slice(1)));
    await kernel.waiting;
    try {
      return { bundle: await shown(kernel.result()) };
    } catch (error) {
      return { error: `✗ ${(error as Error).message}` };
    }
  });
}

const checks = new LearnerChecks(WORKSPACE, HOST);

/** Checks every answer. */
export function progress(files: Snapshot): Promise<Done<Progress>> {
  return on(files, async () => {
    const reports: Report[] = [];
    for (const exercise of offeredExercises()) reports.push(await checks.reportOn(exercise));
    return progressOf(WORKSPACE.notebooks().places, reports, WORKSPACE.unreadable([]));
  });
}

/** The zip that is handed in. */
export function pack(files: ReadonlyMap<string, string>): Promise<Uint8Array> {
  return handInZip(files, offeredExercises());
}

/** The files of such a zip. */
export function unpack(zip: Uint8Array): Promise<Map<string, string>> {
  return filesOfHandIn(zip);
}

/** A newer notebook, with the learner's work from an older one. */
export function update(old: Notebook, fresh: Notebook): Notebook {
  return carriedOver(old, fresh);
}
