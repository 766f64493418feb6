/**
 * Who is in the class: from the paths that the teacher gives, to each student's folders.
 *
 * @module
 */
import { basename, resolve } from "node:path";
import { crc32 } from "node:zlib";
import type { LeftOut } from "../../lib/course/marking/marks.ts";
import { InputError } from "../../lib/errors.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import { refuse } from "../support/args.ts";
import { inputPath, statOf } from "../support/files.ts";
import { type FolderItem, type Item, itemAt } from "./items.ts";

/** A student, and what they handed in. */
export interface Student {
  readonly name: string;
  /** The name of their folder in the report: plain letters, and nobody else's. */
  readonly slug: string;
  /** Their number on Moodle or Canvas. */
  readonly id?: string;
  readonly items: readonly Item[];
}

/** The students in the order of their names, and the files that are nobody's. */
export interface Roster {
  readonly students: readonly Student[];
  readonly leftOut: readonly LeftOut[];
}

/** One folder, zip or file of a student's. */
interface Submission {
  readonly name: string;
  /** What tells two students of one name apart: Moodle's number, or the path that was given. */
  readonly origin: string;
  readonly id?: string;
  readonly item: Item;
}

/**
 * Moodle's name for a student's folder, as in `Ada Lovelace_1201_assignsubmission_file_`. Where it
 * makes no folders, the file's own name follows.
 */
const MOODLE = /^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/s;
/** What is found in a student's folder, and never in a class's. */
const INSIDE_A_HAND_IN =
  /^(tests|notebooks|exercises|work-en|work-fr|\.versions|\d\d-.*\.(ts|ipynb))$/;
/** The names that Windows keeps for its devices, and refuses to a folder. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** The marks that Unicode's form NFD writes apart from their letters. */
const ACCENTS = /\p{M}/gu;
const LONGEST_SLUG = 60;

function stemOf({ kind, name }: Item): string {
  return kind === "zip" ? name.replace(/\.zip$/i, "") : name;
}

function isFolder(item: Item): item is FolderItem {
  return item.kind !== "file";
}

/** Whether these are one student's things. A stray answer among students' folders is not enough. */
function isOneStudent(items: readonly Item[]): boolean {
  const folders = items.filter(isFolder);
  const telling = folders.length > 0 ? folders : items;
  return telling.some(({ name }) => INSIDE_A_HAND_IN.test(name));
}

/** What a folder holds, or nothing if it cannot be read: that is reported when it is marked. */
function peek(folder: FolderItem): Item[] {
  try {
    return folder.items();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The class, if `items` are only a folder round it, as when a folder is zipped whole. */
function unwrapped(outer: FolderItem, items: readonly Item[]): readonly Item[] {
  if (items.length !== 1) return items;
  const [only] = items;
  if (!isFolder(only) || MOODLE.test(only.name)) return items;
  const inside = peek(only);
  if (inside.some(({ name }) => MOODLE.test(name))) return inside;
  if (outer.kind !== "zip" || isOneStudent(inside)) return items;
  const isClass = inside.filter(isFolder).length > 1 || stemOf(only) === stemOf(outer);
  return isClass ? inside : items;
}

function submissionOf(item: Item, origin: string): Submission | undefined {
  const moodle = MOODLE.exec(item.name)?.groups;
  if (moodle) {
    const renamed = { ...item, name: moodle.file || item.name };
    return { name: moodle.name, origin: moodle.id, id: moodle.id, item: renamed };
  }
  return isFolder(item) ? { name: stemOf(item), origin, item } : undefined;
}

/** The items of a path, each of which should be a student's. */
function classAt(given: string): readonly Item[] {
  const path = inputPath(given);
  try {
    if (!statOf(path)) {
      refuse("there is no such folder or zip", "ce dossier ou ce zip n’existe pas");
    }
    const root = itemAt(path, basename(resolve(path)));
    if (!isFolder(root) || MOODLE.test(root.name)) return [root];
    const items = root.items();
    return isOneStudent(items) ? [root] : unwrapped(root, items);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${given}: ${error.message}`);
  }
}

/** As `zoe-d-exemple` for `Zoé d’Exemple`. */
function plainLetters(name: string): string {
  const unaccented = name.normalize("NFD").replace(ACCENTS, "").toLowerCase();
  const words = unaccented.match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, LONGEST_SLUG);
}

function withSlugs(students: readonly Omit<Student, "slug">[]): Student[] {
  const bySlug = Map.groupBy(students, ({ name }) => plainLetters(name));
  return students.map((student) => {
    const plain = plainLetters(student.name);
    const isUnique = bySlug.get(plain)!.length === 1;
    const isAllowed = plain !== "" && !DEVICE_NAME.test(plain);
    if (isUnique && isAllowed) return { ...student, slug: plain };
    const digest = crc32(student.name).toString(16);
    return { ...student, slug: `${plain || "student"}_${digest}` };
  });
}

function studentsOf(submissions: readonly Submission[]): Student[] {
  const students: Omit<Student, "slug">[] = [];
  for (const [name, namesakes] of Map.groupBy(submissions, (submission) => submission.name)) {
    const people = Map.groupBy(namesakes, (submission) => submission.origin);
    for (const [origin, own] of people) {
      const fullName = people.size === 1 ? name : `${name} (${origin})`;
      students.push({ name: fullName, id: own[0].id, items: own.map(({ item }) => item) });
    }
  }
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  return withSlugs(students.sort((a, b) => compare(a.name, b.name)));
}

/** Finds the students under `paths`. Throws if there is none. */
export function rosterOf(paths: readonly string[]): Roster {
  const submissions: Submission[] = [];
  const leftOut: LeftOut[] = [];
  const reason = say("it is in no student’s folder", "il n’est dans le dossier d’aucun étudiant");
  for (const path of new Set(paths)) {
    for (const item of classAt(path)) {
      const submission = submissionOf(item, path);
      if (submission) submissions.push(submission);
      else leftOut.push({ file: item.name, reason });
    }
  }
  if (submissions.length > 0) return { students: studentsOf(submissions), leftOut };
  const [first] = paths;
  refuse(
    `${first}: no student was found: give a folder or a zip that holds a folder or a zip for each`,
    `${first} : aucun étudiant trouvé : donnez un dossier ou un zip qui contient un dossier ou un zip par étudiant`,
  );
}
