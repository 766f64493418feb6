/**
 * Folders and zips as one kind of tree. A zip is read in memory and never unpacked on the disk, so
 * no name in it can lead anywhere.
 *
 * @module
 */
import { refuse } from "../../lib/errors.ts";
import { unpack, zipEntries, type ZipEntry } from "../../lib/read/unpack/zip_entries.ts";
import { reasonOf, statOf } from "../support/files.ts";
import { bytesText } from "../support/format.ts";
import { RECORD } from "./report_folder.ts";

/** A file. Nothing is read until it is asked for. */
export interface FileItem {
  readonly kind: "file";
  readonly name: string;
  /** In bytes. */
  readonly size: number;
  /** Throws an `InputError` if it cannot be read. */
  read(): Uint8Array;
}

/** A folder, or a zip. */
export interface FolderItem {
  readonly kind: "folder" | "zip";
  readonly name: string;
  /** What it holds, by name. Throws an `InputError` if it cannot be read. */
  items(): Item[];
}

/** A file or a folder. */
export type Item = FileItem | FolderItem;

/** In bytes. */
export const MEGABYTE = 1_000_000;

/** The largest zip on the disk, and the largest within another. */
const MAX_ZIP = 2000 * MEGABYTE;
const MAX_INNER_ZIP = 200 * MEGABYTE;

/** What systems and tools leave behind, and no student means to hand in, in lower case. */
const LITTER: ReadonlySet<string> = new Set([
  "__macosx",
  ".ds_store",
  "thumbs.db",
  "desktop.ini",
  ".git",
  ".github",
  ".gitignore",
  ".gitkeep",
  ".vscode",
  ".jupyter",
  ".hints",
  ".ipynb_checkpoints",
  "node_modules",
]);

/** Throws if a file is larger than `limit` bytes. */
export function checkSize({ size }: Pick<FileItem, "size">, limit: number): void {
  if (size <= limit) return;
  refuse(
    `it is larger than the limit of ${bytesText(limit)}`,
    `il dépasse la limite de ${bytesText(limit)}`,
  );
}

function isLitter({ name }: Item): boolean {
  // Beside each file, macOS may put its attributes in one whose name starts with `._`.
  return LITTER.has(name.toLowerCase()) || name.startsWith("._");
}

function tidied(items: readonly Item[]): Item[] {
  const kept = items.filter((item) => !isLitter(item));
  return kept.sort((a, b) => a.name < b.name ? -1 : 1);
}

/** Runs `action`, and words a failure of the system for the teacher. */
function reading<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const reason = reasonOf(error);
    refuse(`cannot read it: ${reason}`, `lecture impossible : ${reason}`);
  }
}

/** A file, or the folder that it stands for if it is a zip. */
function opened(file: FileItem, limit: number): Item {
  if (!/\.zip$/i.test(file.name)) return file;
  const items = (): Item[] => {
    checkSize(file, limit);
    const archive = file.read();
    const entries = zipEntries(archive).map((entry) => ({ entry, path: entry.name.split("/") }));
    return itemsInZip(archive, entries);
  };
  return { kind: "zip", name: file.name, items };
}

/** An entry of a zip, with its path from the folder that is being listed. */
interface Placed {
  readonly entry: ZipEntry;
  readonly path: readonly string[];
}

/** Whether a part of a path names something. The others are dropped. */
function isName(part: string): boolean {
  return part !== "" && part !== "." && part !== "..";
}

function itemsInZip(archive: Uint8Array, entries: readonly Placed[]): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, Placed[]>();
  for (const { entry, path } of entries) {
    const first = path.findIndex(isName);
    if (first < 0) continue;
    // macOS writes an accent apart from its letter.
    const name = path[first].normalize();
    const rest = path.slice(first + 1);
    if (rest.length === 0) {
      const read = (): Uint8Array => unpack(archive, entry);
      items.push(opened({ kind: "file", name, size: entry.size, read }, MAX_INNER_ZIP));
      continue;
    }
    if (!folders.has(name)) folders.set(name, []);
    folders.get(name)!.push({ entry, path: rest });
  }
  for (const [name, inside] of folders) {
    items.push({ kind: "folder", name, items: () => itemsInZip(archive, inside) });
  }
  return tidied(items);
}

/** A file that refuses to be read: a link could lead to the solutions, or to another student. */
function linkNamed(name: string): FileItem {
  const read = (): never => {
    refuse("it is a link, which is not followed", "c’est un lien, qui n’est pas suivi");
  };
  return { kind: "file", name, size: 0, read };
}

function itemsOnDisk(folder: string): Item[] {
  const items: Item[] = [];
  const entries = reading(() => [...Deno.readDirSync(folder)]);
  for (const { name, isFile, isDirectory } of entries) {
    const path = `${folder}/${name}`;
    const isReport = isDirectory && statOf(`${path}/${RECORD}`) !== undefined;
    if (isReport) continue;
    items.push(isFile || isDirectory ? itemAt(path, name) : linkNamed(name.normalize()));
  }
  return tidied(items);
}

/** What is on the disk at `path`, under the name `written`. */
export function itemAt(path: string, written: string): Item {
  const name = written.normalize();
  const info = statOf(path);
  if (info?.isDirectory) return { kind: "folder", name, items: () => itemsOnDisk(path) };
  const read = (): Uint8Array => reading(() => Deno.readFileSync(path));
  return opened({ kind: "file", name, size: info?.size ?? 0, read }, MAX_ZIP);
}
