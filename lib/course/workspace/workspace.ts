/**
 * The learner's work, wherever it is. The commands and the notebooks both ask here for an answer.
 *
 * @module
 */
import { LANGUAGES, say } from "../../language.ts";
import { exerciseOf } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import {
  answerCell,
  codeCellsOf,
  type SavedCell,
  savedCell,
  strictCodeTextsOf,
} from "../notebook/saved.ts";
import { holderOfWords, wordsIn } from "../words.ts";
import { answerPath } from "./answer_files.ts";
import { areAlike, type Ledger, ranked } from "./latest.ts";
import { hasCheck, namesAskedBy, type Place, type Version, versionIn } from "./versions.ts";

/** The project's files, by their paths from its folder. What is there and cannot be had throws. */
export interface Storage {
  /** When a file was saved, in milliseconds; nothing if there is none. */
  savedAt(path: string): number | undefined;
  read(path: string): string;
  /** The names in a folder; none if there is no such folder. */
  list(path: string): string[];
  /** Replaces a file whole, and makes its folder if need be. */
  write(path: string, text: string): void;
}

/** What counts for an exercise. */
export interface Answer {
  /** The version that counts of each name, which is a blank only if there is nothing else. */
  readonly versions: readonly Version[];
  /** The version that counts of each function of another exercise that those call. */
  readonly called: readonly Version[];
  /** The older versions that differ from those, the latest first. */
  readonly others: readonly Version[];
  /** The answer in words, or `""`. Where places differ, it has each one's, the latest saved first. */
  readonly words: string;
  /** The exercise's file, if it can be had. */
  readonly file: Place | undefined;
  /** A sentence for each place that may hold an answer, and cannot be read. */
  readonly unreadable: readonly string[];
}

/** The folders of the learner's notebooks. */
export const WORK_FOLDERS: readonly string[] = LANGUAGES.map((name) => `notebooks/work-${name}`);
/** It has a ledger for each exercise, so that two programs seldom write the same one. */
export const LEDGERS = "tests/exercises/.versions";
/** The name of a notebook that is not hidden. */
const NOTEBOOK_NAME = /^[^.].*\.ipynb$/;

/** Thrown for a file that is not the notebook that its name says. */
class Damaged extends Error {}

function ledgerPath({ name }: Exercise): string {
  return `${LEDGERS}/${name}.json`;
}

function notebookCells(json: string): SavedCell[] {
  let texts: ReturnType<typeof strictCodeTextsOf>;
  try {
    texts = strictCodeTextsOf(json);
  } catch {
    throw new Damaged();
  }
  return texts.map(({ text, id }) => savedCell(text, id));
}

function complaint(path: string, error: unknown): string {
  if (error instanceof Damaged) {
    return say(
      `${path} is damaged, so its answers are not counted. Put a copy back (look in .ipynb_checkpoints beside it), or move it away.`,
      `${path} est abîmé : ses réponses ne sont pas comptées. Remettez-en une copie (voyez .ipynb_checkpoints à côté), ou déplacez-le.`,
    );
  }
  // What follows a colon or a comma is the system's own name for the call and the path.
  const [reason] = (error as Error).message.split(/ \(os error|[:,] | to "/);
  return say(
    `${path} cannot be read (${reason}), so its answers are not counted. Check its permissions; on a network drive, copy the course to this computer.`,
    `${path} est illisible (${reason}) : ses réponses ne sont pas comptées. Vérifiez ses droits ; sur un lecteur réseau, copiez le cours sur cet ordinateur.`,
  );
}

/** Leaves out the notebooks of other lessons, where `isEmpty` or `add` is just a helper's name. */
export function notebooksFor<P extends Place>(
  exercise: Exercise,
  notebooks: readonly P[],
): readonly P[] {
  const nameOf = ({ file }: Place): string => file.slice(file.lastIndexOf("/"));
  const asking = notebooks.filter(({ cells }) => cells.some((cell) => hasCheck(cell, exercise)));
  if (asking.length === 0) return notebooks;
  const isLesson = ({ cells }: Place): boolean => cells.some((cell) => hasCheck(cell));
  return notebooks.filter((one) => asking.map(nameOf).includes(nameOf(one)) || !isLesson(one));
}

/** Words count even where the function is blank, or is not the version that counts. */
function wordsAt(places: readonly Place[], exercise: Exercise): string {
  const name = holderOfWords(exercise);
  if (name === undefined) return "";
  const cells = places.toSorted((a, b) => b.savedAt - a.savedAt).flatMap(({ cells }) => cells);
  const holding = cells.filter(({ declares }) => declares.includes(name));
  const texts = new Set(holding.map(({ text }) => wordsIn(text, exercise)));
  return [...texts].filter((text) => text !== "").join("\n\n");
}

/** The places of one learner. */
export class Workspace {
  /** Each place as it was last read. It is parsed again only if its text changes. */
  readonly #places = new Map<string, { place: Place; text: string }>();
  /** The ledgers that could not be written. */
  readonly #unsaved = new Map<string, string>();

  constructor(readonly storage: Storage, readonly now: () => number = Date.now) {}

  /** The notebooks, the latest saved first; and why each other one cannot be read, by its path. */
  notebooks(): { places: Place[]; unreadable: Map<string, string> } {
    const unreadable = new Map<string, string>();
    const places: Place[] = [];
    for (const folder of WORK_FOLDERS) {
      const names = attempt(folder, unreadable, () => this.storage.list(folder)) ?? [];
      for (const name of names.filter((one) => NOTEBOOK_NAME.test(one)).sort()) {
        const path = `${folder}/${name}`;
        const place = attempt(path, unreadable, () => this.#notebookAt(folder, name));
        if (place) places.push(place);
      }
    }
    return { places: places.sort((a, b) => b.savedAt - a.savedAt), unreadable };
  }

  /** A sentence for each notebook, folder, or file of these exercises, that cannot be read. */
  unreadable(exercises: readonly Exercise[]): string[] {
    const { unreadable } = this.notebooks();
    for (const exercise of exercises) this.#fileOf(exercise, unreadable);
    return [...unreadable.values()];
  }

  /** What counts for an exercise. In a notebook, `running` has its functions as the kernel does. */
  answerTo(exercise: Exercise, running?: Place): Answer {
    const answer = this.#versionsFor(exercise, running);
    const all = [...answer.versions];
    // The loop also reaches the versions that it adds.
    for (const { uses } of all) {
      for (const name of uses) {
        if (all.some((version) => version.name === name)) continue;
        const { versions } = this.#versionsFor(exerciseOf(name)!, running);
        all.push(...versions.filter((version) => version.name === name));
      }
    }
    return { ...answer, called: all.slice(answer.versions.length) };
  }

  /** The files that say which version counts, for the exercises that have several, by path. */
  ledgers(exercises: readonly Exercise[]): Map<string, string> {
    const ledgers = new Map<string, string>();
    for (const exercise of exercises) {
      const names = this.#versionsFor(exercise).versions.filter(({ isBlank }) => !isBlank);
      const ledger = this.#withLedger(exercise, (known) => known);
      const hasSeveral = Object.keys(ledger).length > names.length;
      if (hasSeveral) ledgers.set(ledgerPath(exercise), JSON.stringify(ledger));
    }
    return ledgers;
  }

  #versionsFor(exercise: Exercise, running?: Place): Omit<Answer, "called"> {
    const { places: notebooks, unreadable } = this.notebooks();
    const file = this.#fileOf(exercise, unreadable);
    const places = [running ?? [], file ?? [], notebooksFor(exercise, notebooks)].flat();
    const found = namesAskedBy(exercise).map((name) =>
      places.flatMap((place) => versionIn(place, name) ?? [])
    );
    const rankings = this.#withLedger(
      exercise,
      (ledger) => found.map((versions) => ranked(versions, ledger, this.now())),
    );
    // A blank is taken from beside the other answers, where it is likeliest to be filled in.
    const home = rankings.find(([latest]) => latest)?.[0].place ?? running ?? file;
    const versions = rankings.flatMap(([latest], i) => {
      const at = (wanted?: Place): Version | undefined =>
        found[i].find(({ place }) => place === wanted);
      return latest ?? at(home) ?? at(running ?? file) ?? [];
    });
    const others = rankings.flatMap(([latest, ...older]) =>
      older.filter((version) => !areAlike(version, latest))
    );
    const relevant = [...unreadable].filter(([path]) => this.#mayHold(path, exercise));
    const words = wordsAt(places, exercise);
    return { versions, others, words, file, unreadable: relevant.map(([, sentence]) => sentence) };
  }

  #fileOf(exercise: Exercise, unreadable: Map<string, string>): Place | undefined {
    const path = answerPath(exercise);
    const folder = path.slice(0, path.lastIndexOf("/"));
    const isListed = attempt(folder, unreadable, () => this.storage.list(folder));
    return isListed && attempt(path, unreadable, () => this.#placeAt(path, "file"));
  }

  /** Jupyter writes over a notebook in place, and meanwhile keeps the last whole one as `.~NAME`. */
  #notebookAt(folder: string, name: string): Place | undefined {
    const file = `${folder}/${name}`;
    // If that copy is gone too, the save has ended.
    for (const path of [file, `${folder}/.~${name}`]) {
      const whole = attempt(path, new Map(), () => this.#placeAt(path, "notebook"));
      if (whole) return path === file ? whole : { ...whole, file };
    }
    return this.#placeAt(file, "notebook");
  }

  #placeAt(file: string, kind: Place["kind"]): Place | undefined {
    const savedAt = this.storage.savedAt(file);
    if (savedAt === undefined) return undefined;
    const known = this.#places.get(file);
    // Each exercise looks in every notebook, and notebooks are large.
    if (kind === "notebook" && known?.place.savedAt === savedAt) return known.place;
    const text = this.storage.read(file);
    const parse = (): SavedCell[] => kind === "file" ? [savedCell(text)] : notebookCells(text);
    const place = {
      kind,
      file,
      savedAt,
      cells: known?.text === text ? known.place.cells : parse(),
    };
    this.#places.set(file, { place, text });
    return place;
  }

  /** A copy of one of the course's notebooks is taken to hold the exercises of its original. */
  #mayHold(path: string, exercise: Exercise): boolean {
    if (!path.endsWith(".ipynb")) return true;
    try {
      const original = this.storage.read(path.replace("/work-", "/"));
      return answerCell(codeCellsOf(original), exercise) !== undefined;
    } catch {
      return true;
    }
  }

  /** A ledger that is lost or spoilt starts again. One that cannot be written is kept in memory. */
  #withLedger<T>(exercise: Exercise, use: (ledger: Ledger) => T): T {
    const path = ledgerPath(exercise);
    let ledger: Ledger;
    try {
      const read: Ledger = JSON.parse(this.#unsaved.get(path) ?? this.storage.read(path));
      const dated = Object.entries(read).filter(([, seen]) => typeof seen?.since === "number");
      ledger = Object.fromEntries(dated);
    } catch {
      ledger = {};
    }
    const before = JSON.stringify(ledger);
    const result = use(ledger);
    const after = JSON.stringify(ledger);
    if (after === before) return result;
    try {
      this.storage.write(path, after);
      this.#unsaved.delete(path);
    } catch {
      this.#unsaved.set(path, after);
    }
    return result;
  }
}

/** What `read` gives; or nothing, and why not is noted under `path`. */
function attempt<T>(path: string, unreadable: Map<string, string>, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    unreadable.set(path, complaint(path, error));
    return undefined;
  }
}
