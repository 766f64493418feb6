/**
 * The learner's notebooks, in `notebooks/work-en/` and `work-fr/`. Nothing here writes in them.
 *
 * @module
 */
import type { Place } from "../../lib/course/workspace/versions.ts";
import { offeredExercises } from "../../lib/course/edition.ts";
import { WORKSPACE } from "./host.ts";

/** A notebook of the learner's. */
export type LearnerNotebook = Place;

/** The learner's notebooks that can be read, the latest saved first. */
export function learnerNotebooks(): LearnerNotebook[] {
  return WORKSPACE.notebooks().places;
}

/** A sentence for each damaged notebook, and each file or folder of answers that cannot be read. */
export function unreadablePlaces(): string[] {
  return WORKSPACE.unreadable(offeredExercises());
}
