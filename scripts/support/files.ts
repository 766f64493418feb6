import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { checkInputSize } from "../../lib/read/text.ts";

/** An environment variable, if it may be read. It never asks. */
export function environment(variable: string): string | undefined {
  const granted = Deno.permissions.querySync({ name: "env", variable }).state === "granted";
  return granted ? Deno.env.get(variable) || undefined : undefined;
}

/** Whether a path means the same from every folder. */
export function isAbsolute(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path);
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
  return meant !== path && !statOf(meant) && statOf(path) ? path : meant;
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
    const [first, second] = [Deno.statSync(a), Deno.statSync(b)];
    return first.ino
      ? first.ino === second.ino && first.dev === second.dev
      : Deno.realPathSync(a) === Deno.realPathSync(b);
  } catch {
    return false;
  }
}

/** The system's reason for a failure, without its codes. */
export function reasonOf(error: unknown): string {
  return (error as Error).message.replace(/ \(os error.*/s, "").toLowerCase();
}

/** The bytes of a file, or of standard input for `-`. Too large a file is refused unread. */
export function readInput(path: string): Uint8Array {
  if (path === "-") return readStream(Deno.stdin);
  const info = statOf(path);
  if (info === undefined) {
    throw new InputError(
      say(
        "there is no such file: check its name and folder",
        "ce fichier n’existe pas : vérifiez son nom et son dossier",
      ),
    );
  }
  if (info.isDirectory) {
    throw new InputError(
      say("this is a folder: name a file in it", "c’est un dossier : nommez-y un fichier"),
    );
  }
  checkInputSize(info.size);
  try {
    if (info.isFile) return Deno.readFileSync(path);
    const device = Deno.openSync(path);
    try {
      return readStream(device);
    } finally {
      device.close();
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(
      say(`cannot read it: ${reasonOf(error)}`, `lecture impossible : ${reasonOf(error)}`),
    );
  }
}

function readStream(stream: { readSync(buffer: Uint8Array): number | null }): Uint8Array {
  let bytes = new Uint8Array(1 << 16), size = 0;
  for (let count; (count = stream.readSync(bytes.subarray(size))) !== null;) {
    checkInputSize(size += count);
    if (size === bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(2 * size));
  }
  return bytes.subarray(0, size);
}

/** The ending of a file that is being written. */
export const PARTIAL = ".partial";

/** Writes beside `path`, then renames: a reader sees the old file or the whole new one. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${crypto.randomUUID().slice(0, 8)}${PARTIAL}`;
  try {
    Deno.writeFileSync(
      partial,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
    Deno.renameSync(partial, path);
  } catch (error) {
    if (statOf(partial)) Deno.removeSync(partial);
    throw new InputError(
      say(
        `cannot write ${path}: ${reasonOf(error)}`,
        `impossible d’écrire ${path} : ${reasonOf(error)}`,
      ),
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
