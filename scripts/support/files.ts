/**
 * The user's files: where they are, and how to read and write them safely.
 *
 * @module
 */
import { isAbsolute } from "node:path";
import { InputError, refuse } from "../../lib/errors.ts";
import { checkInputSize } from "../../lib/read/text.ts";

/** What stands for standard input where a file is expected. */
export const STANDARD_INPUT = "-";

/** The ending of a file that is being written. */
export const PARTIAL = ".partial";

/** The end of a system's message, as in ` (os error 13): open 'maze.txt'`. */
const ERROR_CODES = / \(os error.*/s;
/** In bytes. It doubles whenever it is full. */
const FIRST_BUFFER_SIZE = 65_536;

/** An environment variable, if it may be read and is not empty. It never asks. */
export function environment(variable: string): string | undefined {
  if (Deno.permissions.querySync({ name: "env", variable }).state !== "granted") return undefined;
  const value = Deno.env.get(variable);
  return value === "" ? undefined : value;
}

/** The file that the user means. `deno task` moves to the project's folder, and notes where from. */
export function userPath(path: string): string {
  const origin = environment("INIT_CWD");
  if (origin === undefined || isAbsolute(path)) return path;
  // The tasks may read a few variables only. Under `deno run -A`, this one is left over from npm.
  const isTask = isSameFile(".", `${import.meta.dirname}/../..`) &&
    Deno.permissions.querySync({ name: "env" }).state !== "granted";
  return isTask ? `${origin}/${path}` : path;
}

/** The file that the user means to read. `deno task` keeps an origin that npm has noted, however stale. */
export function inputPath(path: string): string {
  const meant = userPath(path);
  const isOnlyInProject = meant !== path && !statOf(meant) && statOf(path) !== undefined;
  return isOnlyInProject ? path : meant;
}

/** What is at `path`, if anything can be. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
    return undefined;
  }
}

/** Whether two paths lead to one file, through links or not. */
export function isSameFile(a: string, b: string): boolean {
  try {
    const first = Deno.statSync(a);
    const second = Deno.statSync(b);
    // Some systems do not number their files.
    if (!first.ino) return Deno.realPathSync(a) === Deno.realPathSync(b);
    return first.ino === second.ino && first.dev === second.dev;
  } catch {
    return false;
  }
}

/** The system's reason for a failure, without its codes. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.replace(ERROR_CODES, "").toLowerCase();
}

/** The bytes of a file, or of standard input for `-`. Too large a file is refused unread. */
export function readInput(path: string): Uint8Array {
  if (path === STANDARD_INPUT) return readStream(Deno.stdin);
  const info = statOf(path);
  if (info === undefined) {
    refuse(
      "there is no such file: check its name and folder",
      "ce fichier n’existe pas : vérifiez son nom et son dossier",
    );
  }
  if (info.isDirectory) {
    refuse("this is a folder: name a file in it", "c’est un dossier : nommez-y un fichier");
  }
  checkInputSize(info.size);
  try {
    return info.isFile ? Deno.readFileSync(path) : readDevice(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    refuse(`cannot read it: ${reasonOf(error)}`, `lecture impossible : ${reasonOf(error)}`);
  }
}

/** The bytes of the file that the user names, or of standard input for `-`. */
export function readNamedInput(name: string): Uint8Array {
  return readInput(name === STANDARD_INPUT ? name : inputPath(name));
}

/** A pipe or a device does not tell its size, and may have no end. */
function readDevice(path: string): Uint8Array {
  const device = Deno.openSync(path);
  try {
    return readStream(device);
  } finally {
    device.close();
  }
}

function readStream(stream: { readSync(buffer: Uint8Array): number | null }): Uint8Array {
  let bytes = new Uint8Array(FIRST_BUFFER_SIZE);
  let size = 0;
  while (true) {
    const count = stream.readSync(bytes.subarray(size));
    if (count === null) return bytes.subarray(0, size);
    size += count;
    checkInputSize(size);
    if (size === bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(2 * size));
  }
}

/** Writes beside `path`, then renames: a reader sees the old file or the whole new one. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const [randomPart] = crypto.randomUUID().split("-");
  const partial = `${path}.${randomPart}${PARTIAL}`;
  try {
    if (typeof content === "string") Deno.writeTextFileSync(partial, content);
    else Deno.writeFileSync(partial, content);
    Deno.renameSync(partial, path);
  } catch (error) {
    if (statOf(partial)) Deno.removeSync(partial);
    refuse(
      `cannot write ${path}: ${reasonOf(error)}`,
      `impossible d’écrire ${path} : ${reasonOf(error)}`,
    );
  }
}

/** Copies a file to the first of `PATH.1.bak`, `PATH.2.bak`… that is free, and returns that. */
export function backUp(path: string): string {
  let number = 1;
  while (statOf(`${path}.${number}.bak`)) number++;
  const backup = `${path}.${number}.bak`;
  Deno.writeFileSync(backup, Deno.readFileSync(path), { createNew: true });
  return backup;
}

/**
 * Whether a text has a letter that no typed board has, and so may name a file. On a board, `a` to
 * `f` are tiles, and `x` is the blank.
 */
export function hasNonTileLetter(text: string): boolean {
  return /[g-wyz]/i.test(text);
}
