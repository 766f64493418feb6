/**
 * Writes the learner's hand-in.
 *
 * @module
 */
import { posix } from "node:path";
import { isLearnerFile } from "../../lib/course/check/resolve.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { handInZip } from "../../lib/course/hand_in.ts";
import { wordsIn } from "../../lib/course/words.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import {
  hasCheck,
  namesAskedBy,
  type Place,
  versionIn,
} from "../../lib/course/workspace/versions.ts";
import { refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { roughTokens } from "../../lib/typescript/tokens.ts";
import { backUp, reasonOf, statOf, userPath, writeAtomically } from "../support/files.ts";
import { print, warn } from "../support/terminal.ts";
import { WORKSPACE } from "./host.ts";

/** The text of each cell of a notebook, prose included. */
function cellsAt(path: string): string {
  const cells: { source: string | string[] }[] = JSON.parse(WORKSPACE.storage.read(path)).cells;
  return JSON.stringify(cells.map(({ source }) => [source].flat().join("")));
}

function isUntouched({ file }: Place): boolean {
  try {
    return cellsAt(file) === cellsAt(file.replace("/work-", "/"));
  } catch {
    // It is a copy of none of the course's notebooks.
    return false;
  }
}

/** The notebooks that the learner has written in. */
function notebookPaths(exercises: readonly Exercise[]): string[] {
  const { places } = WORKSPACE.notebooks();
  const written = places.filter((place) => !isUntouched(place));
  const isNamed = (name: string): boolean => written.some((place) => versionIn(place, name));
  const named = exercises.filter((exercise) => namesAskedBy(exercise).some(isNamed));
  // Without the notebook that asks for `add`, a helper of that name would pass for the answer.
  const asking = places.filter(({ cells }) =>
    named.some((exercise) => cells.some((cell) => hasCheck(cell, exercise)))
  );
  return [...written, ...asking].map(({ file }) => file);
}

/** The places that hold a part of an exercise's answer, or an older version of it. */
function placesOf(exercise: Exercise): string[] {
  const { versions, called, others, file } = WORKSPACE.answerTo(exercise);
  const isWrittenIn = (name: string): boolean => !!file && !versionIn(file, name)?.isBlank;
  const hasWords = !!file && wordsIn(file.cells[0].text, exercise) !== "";
  const ownFile = hasWords || namesAskedBy(exercise).some(isWrittenIn)
    ? [answerPath(exercise)]
    : [];
  if (versions.every(({ isBlank }) => isBlank)) return ownFile;
  return [...ownFile, ...[...versions, ...called, ...others].map(({ place }) => place.file)];
}

/** The learner's files that a file imports, even if it has a syntax error. */
function importsOf(path: string, text: string): string[] {
  const words = roughTokens(text).map((token) => token.text);
  const quoted = words.filter((_, i) => ["from", "import"].includes(words[i - 1]));
  const specifiers = quoted.map((word) => word.slice(1, -1)).filter(isLearnerFile);
  return specifiers.map((one) => one.startsWith("/") ? one : posix.join(path, "..", one));
}

/** The text of each file and of all that it imports, and a sentence for each that cannot be had. */
function readAll(wanted: readonly string[]): { files: Map<string, string>; problems: string[] } {
  const files = new Map<string, string>();
  const problems: string[] = [];
  // The loop also reaches the paths that it adds.
  const paths = new Set(wanted);
  for (const path of paths) {
    try {
      if (/^(\.\.)?\//.test(path)) {
        refuse("it is outside the course's folder", "il est hors du dossier du cours");
      }
      const text = WORKSPACE.storage.read(path);
      files.set(path, text);
      if (!path.endsWith(".ipynb")) importsOf(path, text).forEach((one) => paths.add(one));
    } catch (error) {
      const reason = reasonOf(error);
      problems.push(say(`${path} is left out: ${reason}`, `${path} n’est pas inclus : ${reason}`));
    }
  }
  return { files, problems };
}

/** Writes the zip of the work on `exercises`. Returns whether all of it could be read. */
export async function submit(
  exercises: readonly Exercise[],
  name: string = say("dedale-work.zip", "dedale-travail.zip"),
): Promise<boolean> {
  if (!/\.zip$/i.test(name)) refuse("end --out with .zip", "faites finir --out par .zip");
  const paths = [...notebookPaths(exercises), ...exercises.flatMap(placesOf)];
  const { files, problems } = readAll(paths.sort());
  problems.push(...WORKSPACE.unreadable(exercises));
  for (const sentence of problems) warn(sentence);
  if (files.size === 0) {
    refuse(
      "there is nothing to hand in yet: write an answer, and save it",
      "il n’y a encore rien à rendre : écrivez une réponse, et enregistrez-la",
    );
  }
  const zip = await handInZip(new Map([...files, ...WORKSPACE.ledgers(exercises)]), exercises);
  const path = userPath(name);
  if (statOf(path)?.isFile) {
    const backup = name + backUp(path).slice(path.length);
    print(say(`The previous ${name} is kept as ${backup}`, `L’ancien ${name} devient ${backup}`));
  }
  writeAtomically(path, zip);
  print(say(`Hand in ${name}. It holds:`, `Rendez ${name}. Il contient :`));
  for (const file of files.keys()) print(`  ${file}`);
  return problems.length === 0;
}
