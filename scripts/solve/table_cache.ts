import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Shape } from "../../lib/taquin/board.ts";
import { sharedBytes, tablesName, TaquinTables } from "../../lib/taquin/engine/tables.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import {
  environment,
  isAbsolute,
  PARTIAL,
  reasonOf,
  statOf,
  userPath,
  writeAtomically,
} from "../support/files.ts";
import { warn } from "../support/terminal.ts";
import { showProgress } from "./progress.ts";

const HOUR = 3_600_000;
const loaded = new Map<string, TaquinTables>();

/** The large tables for a shape and a goal: from memory, else from the cache, else built and saved. */
export async function largeTables({ rows, cols }: Shape, goal?: TaquinGoal): Promise<TaquinTables> {
  const name = tablesName({ rows, cols }, goal);
  if (!loaded.has(name)) {
    const folder = cacheFolder();
    let tables = folder === undefined ? undefined : load(`${folder}/${name}`);
    if (tables === undefined) {
      warn(
        say(
          `Building the large tables for ${rows}×${cols}. This is done once, and takes up to about a minute.`,
          `Calcul des grandes tables pour ${rows}×${cols}. Il n’est fait qu’une fois, et prend jusqu’à une minute environ.`,
        ),
      );
      tables = await TaquinTables.build({ rows, cols, goal, onProgress: showProgress });
      save(tables, folder, name);
    }
    loaded.set(name, tables);
  }
  return loaded.get(name)!;
}

function cacheFolder(): string | undefined {
  const home = environment("HOME");
  const usual = Deno.build.os === "windows"
    ? environment("LOCALAPPDATA")
    : home && `${home}/${Deno.build.os === "darwin" ? "Library/Caches" : ".cache"}`;
  const own = environment("DEDALE_CACHE");
  if (own !== undefined) return userPath(own);
  // The XDG specification has a relative path ignored.
  const chosen = environment("XDG_CACHE_HOME");
  const caches = chosen !== undefined && isAbsolute(chosen) ? chosen : usual;
  return caches && `${caches}/dedale`;
}

function load(path: string): TaquinTables | undefined {
  if (!statOf(path)) return undefined;
  try {
    return TaquinTables.load(readShared(path));
  } catch (error) {
    warn(`${path}: ${error instanceof InputError ? error.message : reasonOf(error)}`);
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

/** Failing to save costs only time: the tables are in memory, and the next run builds them again. */
function save(tables: TaquinTables, folder: string | undefined, name: string): void {
  if (folder === undefined) {
    return warn(
      say(
        "The tables are not kept: set DEDALE_CACHE to a folder.",
        "Les tables ne sont pas conservées : indiquez un dossier dans DEDALE_CACHE.",
      ),
    );
  }
  try {
    Deno.mkdirSync(folder, { recursive: true });
    // An interrupted write leaves its file behind. A recent one may belong to another run.
    for (const entry of Deno.readDirSync(folder)) {
      const path = `${folder}/${entry.name}`;
      const isOurs = entry.name.startsWith(name) && entry.name.endsWith(PARTIAL);
      if (isOurs && Date.now() - Number(statOf(path)?.mtime) > HOUR) Deno.removeSync(path);
    }
    writeAtomically(`${folder}/${name}`, tables.bytes);
    warn(
      say(
        `The tables are kept in ${folder}/${name}`,
        `Les tables sont conservées dans ${folder}/${name}`,
      ),
    );
  } catch (error) {
    warn(
      say(
        `The tables are not kept: ${error instanceof InputError ? error.message : reasonOf(error)}`,
        `Les tables ne sont pas conservées : ${
          error instanceof InputError ? error.message : reasonOf(error)
        }`,
      ),
    );
  }
}
