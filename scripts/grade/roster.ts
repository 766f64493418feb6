/**
 * Who is in the class: from the paths that the teacher gives, to each student's folders.
 *
 * @module
 */
import { basename, resolve } from "node:path";
import { crc32 } from "node:zlib";
import type { LeftOut } from "../../lib/course/marking/marks.ts";
import { ONLINE_TEXT } from "../../lib/course/marking/placing.ts";
import { InputError, refuse } from "../../lib/errors.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import { inputPath, statOf } from "../support/files.ts";
import { type FolderItem, type Item, itemAt } from "./items.ts";

/** A student, and what they handed in. */
export interface Student {
  readonly name: string;
  /** The name of their folder in the report: plain letters, and nobody else's. */
  readonly slug: string;
  /** Their number on Moodle or Canvas. */
  readonly id?: string;
  readonly isFromCanvas?: boolean;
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
  /** What tells two students of one name apart: their number, or where they were found. */
  readonly origin: string;
  readonly id?: string;
  readonly isFromCanvas?: boolean;
  readonly item: Item;
}

/**
 * Moodle's name for a student's or a group's folder, as in `Ada Lovelace_1201_assignsubmission_file`.
 * The default group has no number. Where it makes no folders, the file's own name follows.
 */
const MOODLE = /^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)$/s;
/**
 * Canvas's name for a file, as in `lovelaceada_LATE_1001_50001_19-has-path.ts`: the student's number,
 * then the file's. With anonymous grading, it starts as `anon_a1B2c_` does.
 */
const CANVAS =
  /^(LATE_)?(?<name>anon_[a-zA-Z\d]{5}(?=_)|[^\p{Lu}\s.-]*?(?=(_LATE)?_\d))(_LATE)?(_(?<id>[1-9]\d*))?_((?<upload>[1-9]\d{2,})_(?<file>.+)|(?<typed>text|link)\.html)$/su;
/** A file that is somebody's work, even if it is in an archive that cannot be opened. */
const WORK = /\.(ts|ipynb|rar|7z|tgz|tar(\.\w+)?)$/i;
/** The name of a group of students, in plain letters. */
const GROUP = /^(groupe?|grp?|section|classe?)s?(\b|\d)/;
/** What the name of a try has, and a person's has not, in plain letters: `v2`, `essai-1`, a date. */
const TRY_WORDS =
  /\b(20\d\d(-\d\d)*|v|version|try|essai|final|old|ancien|new|copy|copie|backup|work|travail|rendu|dedale|proje[ct]+|src|t[dp])(-?\d\d?)?\b/g;
/** How deep groups are looked for, and their students' files. */
const MAX_DEPTH = 4;
/** What is found in a student's folder, and never in a class's. */
const INSIDE_A_HAND_IN =
  /^(tests|notebooks|exercises|(work-)?(en|fr)|\.versions|\d\d-.*\.(ts|ipynb))$/;
/** The names that Windows keeps for its devices, and refuses to a folder. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;
/** The marks that Unicode's form NFD writes apart from their letters. */
const ACCENTS = /\p{M}/gu;
const LONGEST_SLUG = 60;

function stemOf({ kind, name }: Item): string {
  if (kind === "folder") return name;
  return name.replace(kind === "zip" ? /\.zip$/i : WORK, "");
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
  if (outer.kind !== "zip" || isOneStudent(inside)) return items;
  const isClass = inside.filter(isFolder).length > 1 || stemOf(only) === stemOf(outer);
  return isClass ? inside : items;
}

/** What Moodle has named, if it has. */
function fromMoodle(item: Item, place: string): Submission[] | undefined {
  const parts = MOODLE.exec(item.name)?.groups;
  if (parts === undefined) return undefined;
  const { name, id, plugin, file } = parts;
  const who = { name, id, origin: id ?? place };
  const renamed = { ...item, name: file || item.name };
  // The name of the page that holds an online text depends on the teacher's language.
  const inside = isFolder(renamed) ? peek(renamed) : [renamed];
  if (plugin !== "onlinetext" || inside.length === 0) return [{ ...who, item: renamed }];
  return inside.map((one) => {
    return { ...who, item: one.name.endsWith(".html") ? { ...one, name: ONLINE_TEXT } : one };
  });
}

/** What Canvas has named, if it has: no two of its files have the same number. */
function fromCanvas(item: Item, siblings: readonly Item[]): Submission[] | undefined {
  const parts = item.kind === "folder" ? undefined : CANVAS.exec(item.name)?.groups;
  if (parts === undefined) return undefined;
  const { name, id, upload, file, typed } = parts;
  const hasSameStart = (other: Item): boolean =>
    other.name.startsWith(item.name.slice(0, -file.length));
  if (upload && siblings.filter(hasSameStart).length > 1) return undefined;
  const own = typed === "text" ? ONLINE_TEXT : file ?? item.name;
  const who = { name: name || id, id, origin: id ?? name, isFromCanvas: true };
  return [{ ...who, item: { ...item, name: own } }];
}

function fromPlatform(item: Item, siblings: readonly Item[], place = ""): Submission[] | undefined {
  return fromMoodle(item, place) ?? fromCanvas(item, siblings);
}

/** The names of the files of work in a folder. No zip within it is opened. */
function workIn(folder: FolderItem, depth = 0): string[] {
  return peek(folder).flatMap((item) => {
    if (item.kind === "folder") return depth < MAX_DEPTH ? workIn(item, depth + 1) : [];
    return WORK.test(item.name) || item.kind === "zip" ? [item.name] : [];
  });
}

/** What an item's name says of whose it is: nothing, if it has only a try's words and numbers. */
function personOf(item: Item): string {
  const rest = plainLetters(plainLetters(stemOf(item)).replace(TRY_WORDS, ""));
  return /[a-z]|\d{3}/.test(rest) ? rest : "";
}

/** Whether a name is `original` with a number or words after it, or none. `etu12` is not `etu1`'s. */
function isCopyOf(name: string, original: string): boolean {
  return `${name}-`.startsWith(`${original}-`) || name.replace(/\d+$/, "") === original;
}

/** Whether a folder holds students, and not one student's tries or the parts of their work. */
function isGroup(folder: FolderItem): boolean {
  const items = peek(folder);
  const others = items.filter((item) => !fromPlatform(item, items));
  if (isOneStudent(others)) return false;
  if (others.length < items.length) return true;
  const people = items.filter(isFolder).filter((item) => personOf(item) !== "");
  if (people.length === 0) return false;
  if ([folder, ...people].some(({ name }) => GROUP.test(plainLetters(name)))) return true;
  const names = people.map(personOf);
  const isOriginal = (original: string): boolean => names.every((one) => isCopyOf(one, original));
  if ([personOf(folder), ...names].some(isOriginal)) return false;
  // Two people hand in files of the same name. Two parts of one person's work do not.
  const files = people.flatMap((person) => [...new Set(workIn(person))]);
  return new Set(files).size < files.length;
}

/** The submissions among `items`, which are at `place`. The other files are added to `strays`. */
function submissionsIn(
  items: readonly Item[],
  place: readonly string[],
  strays: string[],
): Submission[] {
  const origin = place.join("/");
  return items.flatMap((item): Submission[] => {
    const named = fromPlatform(item, items, origin);
    if (named) return named;
    if (isFolder(item) && place.length <= MAX_DEPTH && isGroup(item)) {
      return submissionsIn(peek(item), [...place, item.name], strays);
    }
    const isSomebodys = WORK.test(item.name) && !INSIDE_A_HAND_IN.test(item.name);
    if (isFolder(item) || isSomebodys) return [{ name: stemOf(item), origin, item }];
    strays.push([...place.slice(1), item.name].join("/"));
    return [];
  });
}

/** The items of a path, each of which should be a student's. */
function classAt(given: string): readonly Item[] {
  const path = inputPath(given);
  try {
    if (!statOf(path)) {
      refuse("there is no such folder or zip", "ce dossier ou ce zip n’existe pas");
    }
    if (/\.csv$/i.test(path)) {
      refuse(
        "a spreadsheet goes after --gradebook or --points",
        "un tableau se donne après --gradebook ou --points",
      );
    }
    const root = itemAt(path, basename(resolve(path)));
    if (!isFolder(root) || MOODLE.test(root.name)) return [root];
    const items = root.items();
    const inside = unwrapped(root, items);
    return isOneStudent(inside) ? [root] : inside;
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
      const [{ id, isFromCanvas }] = own;
      students.push({ name: fullName, id, isFromCanvas, items: own.map(({ item }) => item) });
    }
  }
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  return withSlugs(students.sort((a, b) => compare(a.name, b.name)));
}

/** Finds the students under `paths`. Throws if there is none. */
export function rosterOf(paths: readonly string[]): Roster {
  const strays: string[] = [];
  const given = [...new Set(paths)];
  const submissions = given.flatMap((path) => submissionsIn(classAt(path), [path], strays));
  const reason = say("it is in no student’s folder", "il n’est dans le dossier d’aucun étudiant");
  const leftOut = strays.map((file) => ({ file, reason }));
  if (submissions.length > 0) return { students: studentsOf(submissions), leftOut };
  const [first] = paths;
  refuse(
    `${first}: no student was found: give a folder or a zip that holds a folder or a zip for each`,
    `${first} : aucun étudiant trouvé : donnez un dossier ou un zip qui contient un dossier ou un zip par étudiant`,
  );
}
