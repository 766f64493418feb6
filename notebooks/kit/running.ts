/**
 * The kernel's functions as one more place where an answer may be, beside the files and the saved
 * notebooks.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import { declarationIn } from "../../lib/course/notebook/parsed_cell.ts";
import { type SavedCell, savedCell } from "../../lib/course/notebook/saved.ts";
import { RUNNING_CELL } from "../../lib/course/workspace/latest.ts";
import { cellWith } from "../../lib/course/workspace/merge.ts";
import {
  namesAskedBy,
  type Place,
  type Version,
  versionIn,
} from "../../lib/course/workspace/versions.ts";
import type { Answer } from "../../lib/course/workspace/workspace.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { say } from "../../lib/language.ts";
import { cells } from "./cell_history.ts";
import { Gathering, VALUE } from "./gather.ts";
import { WORKSPACE } from "./host.ts";
import { lookUp } from "./kernel_scope.ts";
import type { Shown } from "./note.ts";

/** One click selects all of it, and Lab does not take its dollar signs for mathematics. */
const TO_COPY = { class: "mathjax_ignore", style: "user-select:all;white-space:pre-wrap" };

/** Whether a version is anywhere but in the kernel. */
export function isElsewhere({ place }: Version): boolean {
  return place.kind !== "cell";
}

/** Gathered functions, as a place. */
export function runningPlace({ source }: Gathering): Place {
  const { text, restarts } = source;
  const pieces = restarts.map((start, i) => savedCell(text.slice(start, restarts[i + 1])));
  // A value that is borrowed from the kernel goes by the statement that made it, as when it is saved.
  const borrowed = pieces.filter((piece) => piece.text.includes(VALUE));
  const makers = borrowed.flatMap(({ declares }) => declares.flatMap(cellThatDeclares));
  const code = pieces.filter((piece) => !borrowed.includes(piece));
  const typed = [...makers, ...code.map((piece) => ({ ...piece, text: typedText(piece) }))];
  return { kind: "cell", file: RUNNING_CELL, savedAt: WORKSPACE.now(), cells: pieces, typed };
}

/** The cell that last declared `name`, if it is known. */
function cellThatDeclares(name: string): SavedCell[] {
  const statement = cells.declarationOf(name);
  return statement ? [savedCell(statement.cell.source.text)] : [];
}

/** All the text of the cell that a piece of gathered code is from, if that is known. */
function typedText({ declares, text }: SavedCell): string {
  return cells.declarationOf(declares[0])?.cell.source.text ?? text;
}

/** What counts for an exercise, when `written` is the kernel's version of its function `name`. */
export function answerWith(
  exercise: Exercise,
  written: { name: string },
  name = written.name,
): { answer: Answer; gathering: Gathering } {
  const siblings = Object.keys(exercise.reference).map((other) => [other, lookUp(other)]);
  const functions = { ...Object.fromEntries(siblings), [name]: written };
  const gathering = new Gathering(functions, { isIsolated: true });
  gathering.addTypes(Object.keys(exercise.types ?? {}));
  return { answer: WORKSPACE.answerTo(exercise, runningPlace(gathering)), gathering };
}

/** The cell that has each function's version from another place, with the present one in comments. */
function textToPaste(exercise: Exercise, brought: readonly Version[], here: Version[]): string {
  const isBrought = ({ name }: Version): boolean => brought.some((one) => one.name === name);
  const oldCells = new Set(here.map(({ cell }) => cell.text));
  const asked = namesAskedBy(exercise);
  const neighbours = cells.history.filter((cell) =>
    !asked.some((name) => declarationIn([cell], name))
  );
  const code = cellWith([...here.filter((version) => !isBrought(version)), ...brought], neighbours);
  const check = `check("${exercise.name}", { ${Object.keys(exercise.reference).join(", ")} });`;
  const oldLines = [...oldCells].flatMap((text) => text.trim().split("\n"));
  const comments = oldLines.map((line) => `// ${line}`.trimEnd()).join("\n");
  return [comments, code, check].filter((part) => part !== "").join("\n\n");
}

/** The other place's code, folded, if it differs. Nothing writes in a notebook that Lab has open. */
export function offerToPaste(
  exercise: Exercise,
  { versions, others }: Answer,
  running: Place,
): Shown[] {
  const all = [...versions, ...others].filter(({ statement }) => statement !== undefined);
  const elsewhere = all.filter((version) => isElsewhere(version) && !version.isBlank);
  const brought = elsewhere.filter((version) =>
    version === elsewhere.find(({ name }) => name === version.name)
  );
  if (brought.length === 0) return [];
  const typed = { ...running, cells: running.typed! };
  const here = namesAskedBy(exercise).flatMap((name) => versionIn(typed, name) ?? []);
  const files = [...new Set(brought.map(({ place }) => place.file))].join(", ");
  const title = say(
    `To work here on the code of ${files}, paste this over your cell. Your code stays, in comments.`,
    `Pour travailler ici sur le code de ${files}, collez ceci à la place de votre bloc. Votre code y reste, en commentaire.`,
  );
  const text = textToPaste(exercise, brought, here);
  const html = tag(
    "details",
    {},
    tag("summary", {}, escape(title)) + tag("pre", TO_COPY, escape(text)),
  );
  return [{ toString: () => "", toHtml: () => Promise.resolve(html) }];
}
