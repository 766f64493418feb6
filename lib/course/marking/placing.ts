/**
 * Which of a student's files answer which exercise.
 *
 * @module
 */
import { say } from "../../language.ts";
import { Source } from "../../typescript/source.ts";
import { COURSE } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import { MANIFEST } from "../hand_in.ts";
import { answerCell, savedCell } from "../notebook/saved.ts";
import { holderOfWords, wordsIn } from "../words.ts";
import { answerPath, fileStem } from "../workspace/answer_files.ts";
import { moduleOf } from "../workspace/merge.ts";
import { LEDGERS, notebooksFor, type Workspace } from "../workspace/workspace.ts";
import { answersIn, type Reading, readingsOf } from "./handed_notebook.ts";
import { type HandedFile, isInWorkspace, workspaceAt } from "./handed_workspace.ts";
import type { LeftOut } from "./marks.ts";

/** What may be a student's answer to an exercise. */
export interface Candidate {
  readonly file: string;
  readonly source: Source;
  /** The files whose version the student had replaced by this one. */
  readonly older?: readonly string[];
  /** What had to be undone to find it. */
  readonly note?: string;
}

/** The name that is given to what a student typed in Moodle or Canvas. */
export const ONLINE_TEXT = "onlinetext.html";

/** A made-up folder for the student's files, against which their imports are resolved. */
const FOLDER = "file:///hand-in/";

/** A name such as `queue.test.ts` or `queue_test.ts`. */
const TEST_FILE = /[._]test\.ts$/i;
/** The course's own files that answer nothing, even if they were renamed as copies. */
const NO_QUESTIONS = /(^|\/)(00-tour|05-beyond|exercises\.test)\b[^/]*$/;

/** The address of a student's file. */
export function handInUrl(path: string): string {
  const parts = path.toWellFormed().split("/");
  return FOLDER + parts.map(encodeURIComponent).join("/");
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, "");
}

/** The exercise that a file is named after, as `19_hasPath (2).ts` and `Ada-19-has-path.ts` are. */
function exerciseCalled(name: string): Exercise | undefined {
  const letters = lettersOf(name.replace(/\.ts$/i, ""));
  return COURSE.find((exercise) =>
    letters === lettersOf(exercise.name) || name.includes(fileStem(exercise))
  );
}

/** A `.ts` file, with the exercise that it is named after and the others that it answers. */
interface Module extends Candidate {
  readonly named?: Exercise;
  readonly answered: readonly Exercise[];
}

function readModule({ path, cells: [{ text }] }: HandedFile): Module {
  const module = { file: path, source: new Source(text, handInUrl(path)), answered: [] };
  if (TEST_FILE.test(path)) return module;
  const named = exerciseCalled(path.split("/").at(-1)!);
  const functions = Object.keys(named?.reference ?? {});
  if (functions.some((name) => text.includes(`function ${name}`))) return { ...module, named };
  const cells = [savedCell(text)];
  const answered = COURSE.filter((exercise) => answerCell(cells, exercise) !== undefined);
  // With a name that its contents belie, a file counts for both.
  return { ...module, named, answered: named && answered.includes(named) ? [] : answered };
}

/** What counted for an exercise on the student's machine, in their copy of the course at `top`. */
function latestIn(top: string, workspace: Workspace, exercise: Exercise): Candidate[] {
  const answer = workspace.answerTo(exercise);
  const main = answer.versions.find(({ isBlank }) => !isBlank) ?? answer.versions.at(0);
  const place = main?.place ?? answer.file;
  if (place === undefined) return [];
  const source = moduleOf(answer, handInUrl(top + answerPath(exercise)));
  const older = answer.others.map((version) => top + version.place.file);
  return [{ file: top + place.file, source, older }];
}

/** The folder of the copy of the course that a manifest or a ledger is in, with its last slash. */
function topOf({ path }: HandedFile): string {
  return path.slice(0, path.lastIndexOf(path.endsWith(MANIFEST) ? MANIFEST : LEDGERS));
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** A student's files, sorted by exercise. */
export class Placing {
  readonly #files: readonly HandedFile[];
  readonly #modules: readonly Module[];
  readonly #readings: readonly Reading[];
  /** The copies of the course that have ledgers or a manifest, by their folders. */
  readonly #workspaces = new Map<string, Workspace>();
  /** The files of hand-ins that Dédale wrote, whose ledgers say what counts. */
  readonly #inHandIns = new Set<string>();

  /** Reads the files, and runs none. `records` are the manifests and the ledgers. */
  constructor(files: readonly HandedFile[], records: readonly HandedFile[]) {
    // Of versions that score the same, the last by name is shown, as `v2` is after `v1`.
    const byName = (a: HandedFile, b: HandedFile): number => ALPHABET.compare(b.path, a.path);
    this.#files = files.toSorted(byName);
    this.#modules = this.#files.filter(({ isNotebook }) => !isNotebook).map(readModule);
    this.#readings = this.#files.filter(({ isNotebook }) => isNotebook).flatMap(readingsOf);
    for (const top of new Set(records.toSorted(byName).map(topOf))) {
      const inside = [...files, ...records].filter(({ path }) =>
        path.startsWith(top) && isInWorkspace(path.slice(top.length))
      );
      this.#workspaces.set(top, workspaceAt(top, inside));
      const isHandIn = records.some(({ path }) => path === top + MANIFEST);
      if (isHandIn) inside.forEach(({ path }) => this.#inHandIns.add(path));
    }
  }

  /** The different answers to an exercise, blanks included, the likeliest first. */
  candidates(exercise: Exercise): Candidate[] {
    const loose = this.#modules.filter(({ file }) => !this.#inHandIns.has(file));
    const all = [
      ...[...this.#workspaces].flatMap(([top, workspace]) => latestIn(top, workspace, exercise)),
      ...loose.filter(({ named }) => named === exercise),
      ...this.#inNotebooks(exercise),
      ...loose.filter(({ answered }) => answered.includes(exercise)),
    ];
    const byText = Map.groupBy(all, ({ source }) => source.text);
    return [...byText.values()].map(([first]) => first);
  }

  #inNotebooks(exercise: Exercise): Candidate[] {
    const candidates: Candidate[] = [];
    const overruled = new Set<string>();
    for (const reading of notebooksFor(exercise, this.#readings)) {
      const { note } = reading;
      const file = reading.file.slice(1);
      const sources = answersIn(reading, exercise).map((one) => moduleOf(one, handInUrl(file)));
      // A ledger has already weighed this one against the student's other places.
      if (!note && this.#inHandIns.has(file)) overruled.add(sources[0]?.text);
      candidates.push(...sources.map((source) => ({ file, source, note })));
    }
    return candidates.filter(({ source }) => !overruled.has(source.text));
  }

  /** What the student wrote in words for an exercise, in any file, or `""`. */
  words(exercise: Exercise): string {
    const name = holderOfWords(exercise);
    if (name === undefined) return "";
    const cells = this.#files.flatMap(({ cells }) => cells);
    const holding = cells.filter(({ text }) => text.includes(name));
    const texts = new Set(holding.map(({ text }) => wordsIn(text, exercise)));
    return [...texts].filter((text) => text !== "").join("\n\n");
  }

  /** The files that answer nothing, but for those at the addresses that answers have `imported`. */
  leftOut(imported: ReadonlySet<string>): LeftOut[] {
    const modules = this.#modules.filter(({ named, answered }) => named || answered.length > 0);
    const notebooks = this.#readings.filter(({ cells }) =>
      COURSE.some((exercise) => answerCell(cells, exercise))
    );
    const placed = new Set(modules.map(({ file }) => file));
    for (const { file } of notebooks) placed.add(file.slice(1));
    // Beside answers, an online text is only a word to the teacher.
    if (placed.size > 0) placed.add(ONLINE_TEXT);
    const isLeftOut = ({ path }: HandedFile): boolean =>
      !placed.has(path) && !imported.has(handInUrl(path)) && !NO_QUESTIONS.test(path);
    const unused = this.#files.filter(isLeftOut).toReversed();
    return unused.map((file) => ({ file: file.path, reason: whyUnplaced(file) }));
  }
}

function whyUnplaced({ isNotebook }: HandedFile): string {
  if (isNotebook) return say("it answers no exercise", "il ne répond à aucun exercice");
  return say(
    "it is the answer to no exercise, and no answer imports it",
    "il ne répond à aucun exercice, et aucune réponse ne l’importe",
  );
}
