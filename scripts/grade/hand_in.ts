/**
 * The files of one student that may hold answers, read within limits.
 *
 * @module
 */
import { textOf } from "../../lib/bytes.ts";
import { COURSE } from "../../lib/course/course.ts";
import { MANIFEST, manifestOf } from "../../lib/course/hand_in.ts";
import type { HandedFile, LeftOut } from "../../lib/course/marking/marks.ts";
import { codeTextsOf } from "../../lib/course/notebook/saved.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { refuse } from "../support/args.ts";
import { bytesText } from "../support/format.ts";
import { checkSize, type FileItem, type FolderItem, type Item, MEGABYTE } from "./items.ts";
import type { Student } from "./roster.ts";

/** The limits, in bytes. A notebook holds its films. */
const MAX_CODE = MEGABYTE;
const MAX_NOTEBOOK = 100 * MEGABYTE;
const MAX_TOTAL = 300 * MEGABYTE;
const MAX_TOTAL_CODE = 3 * MEGABYTE;
/** The most files and folders, and the most zips, that are looked at for one student. */
const MAX_ITEMS = 5000;
const MAX_ZIPS = 20;
const MAX_DEPTH = 40;

/** In a copy of the course: the folders that came with it, where no work is expected. */
const COURSE_FOLDERS =
  /^(lib|scripts|docs|\.ci|\.github|notebooks\/(src|kit|lab|site)|tests\/(core|system|jupyter|release|stored|support|own))(\/|$)/;
/** And the files that came with it elsewhere, but for the blanks and the notebooks. */
const COURSE_FILES: readonly RegExp[] = [
  /^(mod\.ts|deno\.json|README[^/]*|CHANGELOG\.md|CONTRIBUTING\.md|LICENSE|\.gitattributes)$/,
  /^(notebooks\/(kit|kernel|own)\.ts|notebooks\/environment\.yml|tests\/texts\.ts)$/,
  /^tests\/exercises\/(exercises\.test\.ts|\.[^/]+)$/,
];

/** The folders of the course whose files are named after exercises, and are not answers. */
const LESSON_FOLDERS = /^(notebooks\/src|tests\/own)\//;

/** A file that says when each version of an answer was changed. */
const LEDGER = /(^|\/)\.versions\/[^/]+$/;

/** A file of code with a hyphen in its name, such as `19-has-path.ts`. */
const HYPHENATED_CODE = /-.*\.ts$/;

/** Whether an item may be the student's work, given its path in a copy of the course. */
function mayBeWork({ kind, name }: Item, inCourse: readonly string[] | undefined): boolean {
  if (inCourse === undefined || kind === "folder") return true;
  const path = inCourse.join("/");
  if (!COURSE_FOLDERS.test(path)) return !COURSE_FILES.some((pattern) => pattern.test(path));
  // The reference answers are in those folders, under names that have no hyphen.
  const isNamedForExercise = HYPHENATED_CODE.test(name) &&
    COURSE.some((exercise) => name.includes(exercise.name));
  return isNamedForExercise && !LESSON_FOLDERS.test(path);
}

/** Where an item is: from the student's folder, and from the copy of the course that it is in. */
interface Place {
  readonly path: readonly string[];
  readonly inCourse?: readonly string[];
}

function isCourse(items: readonly Item[]): boolean {
  return ["mod.ts", "lib"].every((wanted) => items.some(({ name }) => name === wanted));
}

/** A student's code and notebooks, and a word on each other file. */
export class HandIn {
  readonly files: HandedFile[] = [];
  /** The manifests and the ledgers, which say what counts in a zip that Dédale wrote. */
  readonly records: HandedFile[] = [];
  readonly leftOut: LeftOut[] = [];
  // How much has been taken so far, against each limit.
  #bytes = 0;
  #code = 0;
  #items = 0;
  #zips = 0;

  /** Reads the files at once. What cannot be read is left out, and nothing is thrown. */
  constructor({ items }: Student) {
    const [first] = items;
    // The name of a student's only folder would start every path, and tell nothing.
    const isAlone = items.length === 1 && first.kind !== "file";
    for (const item of items) this.#take(item, { path: isAlone ? [] : [item.name] });
  }

  #take(item: Item, place: Place): void {
    const file = place.path.join("/") || item.name;
    try {
      if (item.kind === "file") this.#takeFile(item, file);
      else this.#takeFolder(item, place);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.leftOut.push({ file, reason: error.message });
    }
  }

  #takeFolder(folder: FolderItem, { path, inCourse }: Place): void {
    if (folder.kind === "zip") {
      this.#zips++;
      if (this.#zips > MAX_ZIPS) throw pastLimit(`${MAX_ZIPS} zips`);
    }
    if (path.length > MAX_DEPTH) {
      throw pastLimit(say(`${MAX_DEPTH} levels of folders`, `${MAX_DEPTH} niveaux de dossiers`));
    }
    const items = folder.items();
    if (this.#items + items.length > MAX_ITEMS) {
      throw pastLimit(say(`${MAX_ITEMS} files`, `${MAX_ITEMS} fichiers`));
    }
    this.#items += items.length;
    const fromCourse = isCourse(items) ? [] : inCourse;
    for (const item of items) {
      const inner = fromCourse && [...fromCourse, item.name];
      const place = { path: [...path, item.name], inCourse: inner };
      if (mayBeWork(item, inner)) this.#take(item, place);
    }
  }

  #takeFile(item: FileItem, path: string): void {
    const name = item.name.toLowerCase();
    const isNotebook = name.endsWith(".ipynb");
    const isRecord = item.name === MANIFEST || LEDGER.test(path);
    if (!isNotebook && !isRecord && !name.endsWith(".ts")) {
      refuse(
        "it is not a .ts file, a notebook or a zip",
        "ce n’est ni un fichier .ts, ni un carnet, ni un zip",
      );
    }
    checkSize(item, isNotebook ? MAX_NOTEBOOK : MAX_CODE);
    if (this.#bytes + item.size > MAX_TOTAL) throw pastLimit(bytesText(MAX_TOTAL));
    this.#bytes += item.size;
    const text = textOf(item.read());
    const code = isNotebook ? codeTextsOf(text).map((cell) => cell.text) : [text];
    const size = code.reduce((sum, { length }) => sum + length, 0);
    checkSize({ size }, MAX_CODE);
    this.#code += size;
    if (this.#code > MAX_TOTAL_CODE) {
      const limit = bytesText(MAX_TOTAL_CODE);
      throw pastLimit(say(`${limit} of code`, `${limit} de code`));
    }
    // It throws if the manifest is damaged, or too new.
    if (item.name === MANIFEST) manifestOf(text);
    const kept = isRecord ? this.records : this.files;
    kept.push({ path, code, isNotebook });
  }
}

function pastLimit(limit: string): InputError {
  return new InputError(say(
    `it goes past the limit of ${limit} for one student`,
    `il fait dépasser la limite de ${limit} par étudiant`,
  ));
}
