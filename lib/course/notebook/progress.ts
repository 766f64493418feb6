/**
 * What the panel beside the notebooks shows, in the learner's language.
 *
 * @module
 */
import { currentLanguage, say } from "../../language.ts";
import { type Outcome, SIGNS } from "../check/outcome.ts";
import { OFFERED_EARLY } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import type { Place } from "../workspace/versions.ts";
import { answerCell } from "./saved.ts";

/** A notebook, or one of its cells. */
export interface Target {
  readonly path: string;
  readonly cellId?: string;
}

/** An exercise's line. */
export interface ProgressLine extends Target {
  readonly name: string;
  readonly title: string;
  readonly status: Outcome["status"];
  readonly sign: string;
  /** What to know besides, such as that another version is elsewhere. */
  readonly notes: readonly string[];
}

/** The whole panel. */
export interface Progress {
  readonly headline: string;
  readonly warnings: readonly string[];
  readonly notebooks: readonly { readonly path: string; readonly lines: ProgressLine[] }[];
  /** Where the learner left off. */
  readonly resume: Target;
}

/** An exercise's verdict. */
export interface Standing extends Pick<ProgressLine, "status"> {
  readonly exercise: Exercise;
  readonly notes?: readonly string[];
  readonly isUnknown?: boolean;
}

/** The notebook that a learner starts with. */
export const TOUR = "00-tour.ipynb";

/** The sign of a verdict: `?` if the answer may be in a place that cannot be read. */
export function signOf({ status, isUnknown }: Standing): string {
  return isUnknown ? "?" : SIGNS[status];
}

/** How many are done. */
export function progressCount(standings: readonly Standing[]): string {
  const done = standings.filter(({ status }) => status === "passed").length;
  return say(
    `${done} of ${standings.length} exercises done.`,
    `Exercices réussis : ${done} sur ${standings.length}.`,
  );
}

/** The lines of a notebook's exercises, in its order. */
function linesOf(
  { path, cells }: Target & Pick<Place, "cells">,
  standings: readonly Standing[],
): ProgressLine[] {
  const answers = standings.map(({ exercise }) => answerCell(cells, exercise));
  const lineOf = (standing: Standing, cellId: string): ProgressLine => {
    const { exercise, status, notes = [] } = standing;
    const { name, title } = exercise;
    return { path, cellId, name, title: say(...title), status, sign: signOf(standing), notes };
  };
  return cells.flatMap((cell) =>
    standings.filter((_, i) => answers[i] === cell).map((standing) => lineOf(standing, cell.id))
  );
}

/** Moves up the line of the exercise that is offered early. It still leads to its own notebook. */
function withEarlyLine(notebooks: Progress["notebooks"]): Progress["notebooks"] {
  const all = notebooks.flatMap(({ lines }) => lines);
  const early = all.find(({ name }) => name === OFFERED_EARLY.name);
  const later = all.find(({ name }) => name === OFFERED_EARLY.before);
  if (!early || !later) return notebooks;
  return notebooks.map(({ path, lines }) => {
    const others = lines.filter((line) => line !== early);
    return { path, lines: others.flatMap((line) => line === later ? [early, line] : line) };
  });
}

/** The panel for the notebooks of the current language. The latest saved comes first. */
export function progressOf(
  notebooks: readonly Place[],
  standings: readonly Standing[],
  warnings: readonly string[],
): Progress {
  const folder = `notebooks/work-${currentLanguage()}/`;
  const shown = notebooks.filter(({ file }) => file.startsWith(folder));
  const sections = shown.map(({ file, cells }) => {
    const path = file.slice(folder.length);
    return { path, lines: linesOf({ path, cells }, standings) };
  });
  const lastAnswers = sections.map(({ lines }) =>
    lines.findLast(({ status }) => status !== "todo")
  );
  return {
    headline: progressCount(standings),
    warnings,
    notebooks: withEarlyLine(sections.toSorted((a, b) => a.path < b.path ? -1 : 1)),
    resume: lastAnswers.find((line) => line !== undefined) ?? { path: TOUR },
  };
}
