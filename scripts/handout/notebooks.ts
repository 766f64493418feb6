/**
 * A handout's notebooks. They are built from their sources, so nobody's work can be in them.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { type Notebook, serialise, textOf } from "../../lib/course/notebook/ipynb.ts";
import { TOUR } from "../../lib/course/notebook/progress.ts";
import { currentLanguage, LANGUAGES } from "../../lib/language.ts";
import { ROOT } from "../course/project.ts";
import { notebookFrom, notebookNames, sourceCells, toSave } from "../jupyter/notebook.ts";
import { cellsOf, type Edition, type SourceCell } from "../jupyter/source.ts";
import { statOf } from "../support/files.ts";
import type { Choice } from "./choice.ts";
import type { Files } from "./files.ts";
import { cellsFor } from "./kept_cells.ts";
import { LINK_TO_OWN, OWN_NOTEBOOK, ownNotebookSource } from "./own_notebook.ts";

/** A link such as `[the queue](01-queue.ipynb)`, with its title and the notebook's name. */
const NOTEBOOK_LINK = /\[([^\]]*)\]\(([\w-]+)\.ipynb\)/g;
/** The paragraph that asks for a prediction, with the answer folded under it. */
const PREDICTION = /\n\n.*\n\n<details>[^]*/;
const TOUR_NAME = TOUR.replace(".ipynb", "");

function holdsAny(name: string, exercises: readonly Exercise[]): boolean {
  const cells = sourceCells(name, { language: "en", answers: "withheld" });
  return cells.some(({ exercise }) => exercise !== undefined && exercises.includes(exercise));
}

/** The tour, those that hold a chosen exercise, and with the whole course, the rest too. */
function namesFor(chosen: readonly Exercise[]): string[] {
  if (chosen.length === COURSE.length) return notebookNames();
  return notebookNames().filter((name) => name === TOUR_NAME || holdsAny(name, chosen));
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

/** The cells of each notebook of a copy, by its name. */
function notebooksOf(
  { exercises, solutions }: Choice,
  edition: Edition,
): Map<string, SourceCell[]> {
  const names = namesFor(exercises);
  const notebooks = new Map<string, SourceCell[]>();
  for (const name of names) {
    const cells = cellsFor(sourceCells(name, edition), exercises, solutions);
    notebooks.set(name, cells.map((cell) => withLinksTo(names, cell)));
  }
  const own = exercises.filter(({ isOwn }) => isOwn);
  if (own.length > 0) {
    notebooks.set(OWN_NOTEBOOK, cellsOf(ownNotebookSource(own), edition));
    notebooks.get(TOUR_NAME)!.push(...cellsOf(LINK_TO_OWN, edition));
  }
  return notebooks;
}

/** The notebooks of the chosen exercises, in each language. It changes the current language. */
export function notebookFiles(choice: Choice): Files {
  const answers = choice.solutions ? "blank" : "withheld";
  const files: Files = new Map();
  for (const language of LANGUAGES) {
    for (const [name, cells] of notebooksOf(choice, { language, answers })) {
      const path = `notebooks/${language}/${name}.ipynb`;
      files.set(path, notebookText(path, cells, choice.solutions));
    }
  }
  return files;
}

/** The part of the tour that goes from C to TypeScript, in the current language. */
export function fromCToTypeScript(): string {
  const cells = sourceCells(TOUR_NAME, { language: currentLanguage(), answers: "withheld" });
  const { text } = cells.find((cell) => cell.text.includes("| C | TypeScript |"))!;
  return text.replace(PREDICTION, "");
}
