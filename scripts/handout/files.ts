/**
 * A handout's files: gathered in memory, then written all at once.
 *
 * @module
 */
import { writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { refuse } from "../../lib/errors.ts";
import { ROOT } from "../course/project.ts";
import { reasonOf, statOf } from "../support/files.ts";

/** Texts, by their paths from the handout's folder. */
export type Files = Map<string, string>;

/**
 * How a module names another file: by a relative address between quotes, as in `"../kit.ts"`, or
 * from its own folder, in a template that starts with `import.meta.dirname`.
 */
const MENTION = /(?:["']|import\.meta\.dirname\})(\.{0,2}\/[\w./-]+\.(?:ts|json))["'`]/g;
/** An answer, such as `tests/exercises/08-concat.ts`. */
const LEARNERS_FILE = /^tests\/exercises\/(\d|own-)/;
/** How the name of a folder ends while it is being written. */
const DRAFT = ".dedale-draft";

/** A file of the project, with Unix line ends. */
export function projectText(path: string): string {
  return Deno.readTextFileSync(`${ROOT}/${path}`).replaceAll("\r\n", "\n");
}

/** How the module at `from` imports the one at `to`. */
export function specifier(from: string, to: string): string {
  const path = posix.relative(posix.dirname(from), to);
  return path.startsWith("..") ? path : `./${path}`;
}

function isProjectFile(path: string): boolean {
  if (LEARNERS_FILE.test(path) || path.startsWith("..")) return false;
  return statOf(`${ROOT}/${path}`)?.isFile ?? false;
}

/**
 * The project's files at `paths`, and all that they import: so a stray file is never handed out,
 * nor a learner's. Those in `replaced` stand in for the project's.
 */
export function modulesFrom(paths: readonly string[], replaced: Files): Files {
  const files: Files = new Map();
  const wanted = new Set([...paths, ...replaced.keys()]);
  for (const path of wanted) {
    if (!replaced.has(path) && !isProjectFile(path)) continue;
    const text = replaced.get(path) ?? projectText(path);
    files.set(path, text);
    const folder = posix.dirname(path);
    for (const [, other] of text.matchAll(MENTION)) wanted.add(posix.join(folder, other));
  }
  return files;
}

/** Where a path leads, through links, even if its last folders do not exist yet. */
function realPath(path: string): string {
  if (statOf(path)) return Deno.realPathSync(path);
  const parent = dirname(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

function isInProject(folder: string): boolean {
  const way = relative(Deno.realPathSync(ROOT), realPath(resolve(folder)));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Throws unless `folder` is new or empty, and outside the project. `name` is how the user wrote it. */
export function checkFolder(folder: string, name: string): void {
  if (isInProject(folder)) {
    refuse(
      `${name} is inside the project, whose tests would run it: name a folder outside, such as ../handout`,
      `${name} est dans le projet, dont les tests l’exécuteraient : nommez un dossier extérieur, comme ../sujet`,
    );
  }
  checkEmpty(folder, name);
}

function namesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].map(({ name }) => name);
}

function checkEmpty(folder: string, name: string): void {
  const info = statOf(folder);
  if (info === undefined) return;
  if (info.isDirectory && namesIn(folder).every((entry) => entry === DRAFT)) return;
  refuse(
    `${name} exists and is not an empty folder: name a new one`,
    `${name} existe et n’est pas un dossier vide : nommez-en un nouveau`,
  );
}

function discard(draft: string): void {
  if (statOf(draft)) Deno.removeSync(draft, { recursive: true });
}

/**
 * Writes the files as `folder`, which is new or empty. They go to a hidden draft, which is then
 * renamed: so an interrupted build leaves nothing in the way of the next.
 */
export function writeFolder(files: ReadonlyMap<string, string | Uint8Array>, folder: string): void {
  checkEmpty(folder, folder);
  // A folder that exists is filled, not replaced: a terminal may be in it, or a server serving it.
  const exists = statOf(folder) !== undefined;
  const draft = exists
    ? join(folder, DRAFT)
    : join(dirname(folder), `.${basename(folder)}${DRAFT}`);
  try {
    discard(draft);
    for (const [name, content] of files) {
      const path = join(draft, name);
      Deno.mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
    if (exists) {
      for (const name of namesIn(draft)) Deno.renameSync(join(draft, name), join(folder, name));
    } else {
      Deno.renameSync(draft, folder);
    }
  } catch (error) {
    refuse(
      `cannot write ${folder}: ${reasonOf(error)}`,
      `impossible d’écrire ${folder} : ${reasonOf(error)}`,
    );
  } finally {
    discard(draft);
  }
}
