/**
 * A handout's notebooks. They are built from their sources, so nobody's work can be in them.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { type Notebook, serialise, textOf } from "../../lib/course/notebook/ipynb.ts";
import { TOUR } from "../../lib/course/notebook/progress.ts";
import { LANGUAGES } from "../../lib/language.ts";
import { ROOT } from "../course/project.ts";
import { notebookFrom, notebookNames, sourceCells, toSave } from "../jupyter/notebook.ts";
import type { SourceCell } from "../jupyter/source.ts";
import { statOf } from "../support/files.ts";
import type { Choice } from "./choice.ts";
import type { Files } from "./files.ts";
import { cellsFor } from "./kept_cells.ts";

/** A link such as `[the queue](01-queue.ipynb)`, with its title and the notebook's name. */
const NOTEBOOK_LINK = /\[([^\]]*)\]\(([\w-]+)\.ipynb\)/g;

function holdsAny(name: string, exercises: readonly Exercise[]): boolean {
  const cells = sourceCells(name, { language: "en", answers: "withheld" });
  return cells.some(({ exercise }) => exercise !== undefined && exercises.includes(exercise));
}

/** The tour, those that hold a chosen exercise, and with the whole course, the rest too. */
function namesFor(chosen: readonly Exercise[]): string[] {
  if (chosen.length === COURSE.length) return notebookNames();
  return notebookNames().filter((name) => `${name}.ipynb` === TOUR || holdsAny(name, chosen));
}

/** A cell in which a link to a notebook that is not handed out is plain text. */
function withLinksTo(names: readonly string[], cell: SourceCell): SourceCell {
  const text = cell.text.replace(
    NOTEBOOK_LINK,
    (link, title, name) => names.includes(name) ? link : title,
  );
  return { ...cell, text };
}

/** Gives the first `count` cells the outputs that were saved for the same code. */
function withSavedOutputs({ cells }: Notebook, count: number, path: string): Notebook {
  if (!statOf(path)) return { cells };
  const saved: Notebook = JSON.parse(Deno.readTextFileSync(path));
  const filled = cells.slice(0, count).map((cell) => {
    const twin = saved.cells.find((other) => textOf(other) === textOf(cell));
    if (twin?.outputs === undefined) return cell;
    return { ...cell, execution_count: twin.execution_count, outputs: twin.outputs };
  });
  return { cells: [...filled, ...cells.slice(count)] };
}

/** From a notebook's first exercise on, an output could show an answer, and none is kept. */
function notebookText(path: string, cells: readonly SourceCell[], solutions: boolean): string {
  const firstExercise = cells.findIndex(({ exercise }) => exercise !== undefined);
  const count = solutions || firstExercise < 0 ? cells.length : firstExercise;
  const notebook = withSavedOutputs(notebookFrom(cells), count, `${ROOT}/${path}`);
  return serialise(toSave(notebook));
}

/** The notebooks of the chosen exercises, in each language. It changes the current language. */
export function notebookFiles({ exercises, solutions }: Choice): Files {
  const names = namesFor(exercises);
  const files: Files = new Map();
  for (const language of LANGUAGES) {
    for (const name of names) {
      const all = sourceCells(name, { language, answers: solutions ? "blank" : "withheld" });
      const cells = cellsFor(all, exercises, solutions).map((cell) => withLinksTo(names, cell));
      const path = `notebooks/${language}/${name}.ipynb`;
      files.set(path, notebookText(path, cells, solutions));
    }
  }
  return files;
}
