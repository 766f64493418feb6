/**
 * A handout's notebooks. They are built from their sources, so nobody's work can be in them.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { type Language, LANGUAGES } from "../../lib/language.ts";
import { TOUR } from "../jupyter/lab_settings.ts";
import { NOTEBOOKS } from "../jupyter/install.ts";
import {
  type Notebook,
  notebookFrom,
  notebookNames,
  serialise,
  sourceCells,
  toSave,
} from "../jupyter/notebook.ts";
import type { SourceCell } from "../jupyter/source.ts";
import { statOf } from "../support/files.ts";
import { cellsFor } from "./cells.ts";
import type { Files } from "./files.ts";

/** The tour, those that hold a chosen exercise, and with the whole course, the rest too. */
function namesFor(chosen: readonly Exercise[]): string[] {
  const holdsChosen = (name: string): boolean =>
    sourceCells(name, { language: "en", answers: "withheld" })
      .some(({ exercise }) => exercise !== undefined && chosen.includes(exercise));
  const isWhole = chosen.length === COURSE.length;
  return notebookNames().filter((name) => isWhole || `${name}.ipynb` === TOUR || holdsChosen(name));
}

/** A cell in which a link to a notebook that is not handed out is plain text. */
function withLinksTo(names: readonly string[], cell: SourceCell): SourceCell {
  const text = cell.text.replace(
    /\[([^\]]*)\]\(([\w-]+)\.ipynb\)/g,
    (link, title, name) => names.includes(name) ? link : title,
  );
  return { ...cell, text };
}

/** Gives the first `count` cells the outputs that were saved for the same code. */
function withStills({ cells }: Notebook, count: number, path: string): Notebook {
  const saved: Notebook = statOf(path) ? JSON.parse(Deno.readTextFileSync(path)) : { cells: [] };
  return {
    cells: cells.map((cell, i) => {
      const twin = saved.cells.find(({ source }) => `${source}` === `${cell.source}`);
      if (i >= count || twin?.outputs === undefined) return cell;
      return { ...cell, execution_count: twin.execution_count, outputs: twin.outputs };
    }),
  };
}

/** From a notebook's first exercise on, an output could show an answer, and none is kept. */
function notebookText(name: string, language: Language, cells: readonly SourceCell[]): string {
  const firstExercise = cells.findIndex(({ exercise }) => exercise !== undefined);
  const count = firstExercise < 0 ? cells.length : firstExercise;
  const path = `${NOTEBOOKS}/${language}/${name}.ipynb`;
  return serialise(toSave(withStills(notebookFrom(cells), count, path)));
}

/** The notebooks of the chosen exercises, in each language. It changes the current language. */
export function notebookFiles(chosen: readonly Exercise[]): Files {
  const names = namesFor(chosen);
  const files: Files = new Map();
  for (const language of LANGUAGES) {
    for (const name of names) {
      const all = sourceCells(name, { language, answers: "withheld" });
      const cells = cellsFor(all, chosen).map((cell) => withLinksTo(names, cell));
      files.set(`notebooks/${language}/${name}.ipynb`, notebookText(name, language, cells));
    }
  }
  return files;
}
