/**
 * Keeps the large tables of the taquin between boards, in memory, and between runs, in a folder.
 *
 * @module
 */
import { isAbsolute } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Shape } from "../../lib/taquin/board.ts";
import { tablesName, TaquinTables } from "../../lib/taquin/engine/tables.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import { sharedBytes } from "../../lib/taquin/shared_memory.ts";
import {
  environment,
  PARTIAL,
  reasonOf,
  statOf,
  userPath,
  writeAtomically,
} from "../support/files.ts";
import { warn } from "../support/terminal.ts";
import { showProgress } from "./progress.ts";

/** In milliseconds: an hour. A partial file that is younger may belong to another run. */
const ABANDONED_AFTER = 3_600_000;

const loaded = new Map<string, TaquinTables>();

/**
 * The large tables for a shape and a goal: from memory, else from the cache, else built and saved.
 */
export async function largeTables({ rows, cols }: Shape, goal?: TaquinGoal): Promise<TaquinTables> {
  const name = tablesName({ rows, cols }, goal);
  const tables = loaded.get(name) ?? await loadOrBuild(name, { rows, cols }, goal);
  loaded.set(name, tables);
  return tables;
}

async function loadOrBuild(
  name: string,
  { rows, cols }: Shape,
  goal?: TaquinGoal,
): Promise<TaquinTables> {
  const folder = cacheFolder();
  const cached = folder === undefined ? undefined : load(`${folder}/${name}`);
  if (cached !== undefined) return cached;
  warn(
    say(
      `Building the large tables for ${rows}×${cols}. This is done once, and takes up to about a minute.`,
      `Calcul des grandes tables pour ${rows}×${cols}. Il n’est fait qu’une fois, et prend jusqu’à une minute environ.`,
    ),
  );
  const tables = await TaquinTables.build({ rows, cols, goal, onProgress: showProgress });
  save(tables, folder, name);
  return tables;
}

function cacheFolder(): string | undefined {
  const asked = environment("DEDALE_CACHE");
  if (asked !== undefined) return userPath(asked);
  const caches = userCaches();
  return caches === undefined ? undefined : `${caches}/dedale`;
}

/** The folder where this system keeps the caches of the user's programs. */
function userCaches(): string | undefined {
  // The XDG specification has a relative path ignored.
  const chosen = environment("XDG_CACHE_HOME");
  if (chosen !== undefined && isAbsolute(chosen)) return chosen;
  if (Deno.build.os === "windows") return environment("LOCALAPPDATA");
  const home = environment("HOME");
  if (home === undefined) return undefined;
  return Deno.build.os === "darwin" ? `${home}/Library/Caches` : `${home}/.cache`;
}

function load(path: string): TaquinTables | undefined {
  if (!statOf(path)) return undefined;
  try {
    return TaquinTables.load(readShared(path));
  } catch (error) {
    warn(`${path}: ${describe(error)}`);
    return undefined;
  }
}

/** Reads a file straight into memory that workers can share. */
function readShared(path: string): Uint8Array {
  using file = Deno.openSync(path);
  const bytes = sharedBytes(file.statSync().size);
  let filled = 0;
  while (filled < bytes.length) {
    const count = file.readSync(bytes.subarray(filled));
    if (count === null) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

/**
 * Failing to save costs only time: the tables are in memory, and the next run builds them again.
 */
function save(tables: TaquinTables, folder: string | undefined, name: string): void {
  if (folder === undefined) {
    return warn(
      say(
        "The tables are not kept: set DEDALE_CACHE to a folder.",
        "Les tables ne sont pas conservées : indiquez un dossier dans DEDALE_CACHE.",
      ),
    );
  }
  const path = `${folder}/${name}`;
  try {
    Deno.mkdirSync(folder, { recursive: true });
    removeAbandoned(folder, name);
    writeAtomically(path, tables.bytes);
    warn(say(`The tables are kept in ${path}`, `Les tables sont conservées dans ${path}`));
  } catch (error) {
    const why = describe(error);
    warn(say(`The tables are not kept: ${why}`, `Les tables ne sont pas conservées : ${why}`));
  }
}

/** Removes the partial files that interrupted writes of `name` have left behind. */
function removeAbandoned(folder: string, name: string): void {
  for (const entry of Deno.readDirSync(folder)) {
    if (!entry.name.startsWith(name) || !entry.name.endsWith(PARTIAL)) continue;
    const path = `${folder}/${entry.name}`;
    const age = Date.now() - Number(statOf(path)?.mtime);
    if (age > ABANDONED_AFTER) Deno.removeSync(path);
  }
}

function describe(error: unknown): string {
  return error instanceof InputError ? error.message : reasonOf(error);
}
