/**
 * The files of one student that may hold answers, read within limits.
 *
 * @module
 */
import { textOf } from "../../lib/bytes.ts";
import { BUILT_IN, COURSE } from "../../lib/course/course.ts";
import { MANIFEST, manifestOf } from "../../lib/course/hand_in.ts";
import type { HandedFile } from "../../lib/course/marking/handed_workspace.ts";
import type { LeftOut } from "../../lib/course/marking/marks.ts";
import { ONLINE_TEXT } from "../../lib/course/marking/placing.ts";
import { cellTextsOf } from "../../lib/course/notebook/saved.ts";
import { InputError, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { unescaped } from "../../lib/read/unpack/xml.ts";
import { bytesText } from "../support/format.ts";
import { checkSize, type FileItem, type FolderItem, type Item, MEGABYTE } from "./items.ts";
import type { Student } from "./roster.ts";

/** The limits, in bytes. A notebook holds its films. */
const MAX_CODE = MEGABYTE;
const MAX_TEXT = 20_000;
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

/** In a handout, the module that lists its exercises; and one of their names there. */
const EDITION = "lib/edition_data.ts";
const NAME_IN_EDITION = /(?<=^ {2}"?)[\w-]+(?="?:)/gm;

/** In HTML: a tag that ends a line, and any tag. */
const LINE_END = /<(br|\/p|\/div|\/pre|\/li|\/h\d)\b[^<>]*>/gi;
const TAG = /<[^<>]*>/g;
/** A line that starts a declaration. */
const DECLARATION = /^ *(import|export|function|const|let|class|type|interface) /m;

/** What Notepad or a browser adds to a name, as in `19-has-path.ts.txt` or `04.ipynb.json`. */
const ADDED_ENDING = /\.(txt|json)$/;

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

/** The code in an online text, without the greetings around it. */
function codeInHtml(html: string): string {
  const plain = html.replace(LINE_END, "\n").replace(TAG, "").replaceAll("&nbsp;", " ");
  const text = unescaped(plain).replaceAll("\u00a0", " ");
  const start = text.search(DECLARATION);
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf(";")) + 1;
  return start < 0 ? "" : text.slice(start, end);
}

function cellsOf(name: string, text: string): HandedFile["cells"] {
  if (name === ONLINE_TEXT) return [{ text: codeInHtml(text), isCode: true }];
  if (!name.endsWith(".ipynb")) return [{ text, isCode: true }];
  try {
    // A cell of text may hold a picture, which is larger than any code.
    return cellTextsOf(text).filter((cell) => cell.isCode || cell.text.length < MAX_TEXT);
  } catch {
    refuse("this notebook is damaged", "ce carnet est abîmé");
  }
}

/** A student's code and notebooks, and a word on each other file. */
export class HandIn {
  readonly files: HandedFile[] = [];
  /** The manifests and the ledgers, which say what counts in a zip that Dédale wrote. */
  readonly records: HandedFile[] = [];
  readonly leftOut: LeftOut[] = [];
  /** The names of the exercises that its manifests and handouts say were set. */
  readonly exercisesSet = new Set<string>();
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
      if (mayBeWork(item, inner) || inner?.join("/") === EDITION) this.#take(item, place);
    }
  }

  #takeFile(item: FileItem, path: string): void {
    const isRecord = item.name === MANIFEST || LEDGER.test(path);
    const name = isRecord ? MANIFEST : item.name.toLowerCase().replace(ADDED_ENDING, "");
    const isNotebook = name.endsWith(".ipynb") || name === ONLINE_TEXT;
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
    if (`/${path}`.endsWith(`/${EDITION}`)) return this.#noteSet(text.match(NAME_IN_EDITION));
    const cells = cellsOf(name, text);
    const size = cells.reduce((sum, cell) => sum + cell.text.length, 0);
    checkSize({ size }, MAX_CODE);
    this.#code += size;
    if (this.#code > MAX_TOTAL_CODE) {
      const limit = bytesText(MAX_TOTAL_CODE);
      throw pastLimit(say(`${limit} of code`, `${limit} de code`));
    }
    // It throws if the manifest is damaged, or too new.
    if (item.name === MANIFEST) this.#noteSet(manifestOf(text).exercises);
    const kept = isRecord ? this.records : this.files;
    kept.push({ path, cells, isNotebook });
  }

  #noteSet(names: unknown): void {
    if (!Array.isArray(names)) return;
    // A copy of the whole course lists every exercise, whatever the teacher asked for.
    if (BUILT_IN.every(({ name }) => names.includes(name))) return;
    for (const { name } of COURSE) if (names.includes(name)) this.exercisesSet.add(name);
  }
}

function pastLimit(limit: string): InputError {
  return new InputError(say(
    `it goes past the limit of ${limit} for one student`,
    `il fait dépasser la limite de ${limit} par étudiant`,
  ));
}
