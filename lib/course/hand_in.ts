/**
 * The hand-in: a zip of the learner's work, laid out as in a clone of the course.
 *
 * @module
 */
import { textOf } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { isZip, unpack, zipEntries, type ZipEntry } from "../read/unpack/zip_entries.ts";
import { withStreams } from "../read/unpack/zlib.ts";
import type { Exercise } from "./exercise.ts";
import { zipOf } from "./zip_writer.ts";

/** The file that describes a hand-in, at its top. */
export const MANIFEST = "dedale.json";
/** It changes only if an older Dédale would misread a hand-in. */
const FORMAT = 1;

/** The most that is unpacked from one hand-in. */
const MAX_FILES = 1000;
const MAX_MEGABYTES = 100;

/** In a path: what is hidden (but the ledgers), what leads elsewhere, and what systems leave. */
const NOT_WORK =
  /(^|\/)(\.(?!versions\/)|\/|(__MACOSX|Thumbs\.db|desktop\.ini)(\/|$))|^[a-z]:|^\/|\/$/i;

/** What {@link MANIFEST} holds. */
export interface Manifest {
  readonly format: number;
  /** The names of the exercises that were set. */
  readonly exercises: readonly string[];
}

/** A notebook without its outputs. One that is damaged stays as it is, since it may be mended. */
function withoutOutputs(json: string): string {
  try {
    const notebook = JSON.parse(json);
    for (const cell of notebook.cells) {
      if (cell.cell_type === "code") Object.assign(cell, { outputs: [], execution_count: null });
    }
    return `${JSON.stringify(notebook, null, 1)}\n`;
  } catch {
    return json;
  }
}

/** The hand-in of some files, by their paths in a clone, for the `exercises` that were set. */
export function handInZip(
  files: ReadonlyMap<string, string>,
  exercises: readonly Exercise[],
): Promise<Uint8Array> {
  const manifest: Manifest = { format: FORMAT, exercises: exercises.map(({ name }) => name) };
  const contents = new Map<string, string>();
  for (const [path, text] of files) {
    contents.set(path, path.endsWith(".ipynb") ? withoutOutputs(text) : text);
  }
  contents.set(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
  return zipOf(contents);
}

function notAHandIn(): InputError {
  return new InputError(say(
    `this is not a zip of your work, with its ${MANIFEST}: choose the file that Dédale wrote`,
    `ce n’est pas un zip de votre travail, avec son ${MANIFEST} : choisissez le fichier écrit par Dédale`,
  ));
}

/** Reads the text of a {@link MANIFEST}. Throws an `InputError` if it cannot be followed. */
export function manifestOf(json: string): Manifest {
  let manifest: Manifest | null;
  try {
    manifest = JSON.parse(json);
  } catch {
    manifest = null;
  }
  if (typeof manifest?.format !== "number") {
    throw new InputError(say(
      `${MANIFEST} is damaged: make the zip again with Dédale`,
      `${MANIFEST} est abîmé : refaites le zip avec Dédale`,
    ));
  }
  if (manifest.format <= FORMAT) return manifest;
  throw new InputError(say(
    "this work was saved by a newer Dédale: update the course to open it",
    "ce travail vient d’un Dédale plus récent : mettez le cours à jour pour l’ouvrir",
  ));
}

/** The entries that may be work, by their paths from the folder of the only manifest. */
function workIn(archive: Uint8Array): Map<string, ZipEntry> {
  // macOS writes an accent apart from its letter, and some tools start each path with `./`.
  const pathOf = ({ name }: ZipEntry): string => name.normalize().replace(/^\.\//, "");
  const entries = zipEntries(archive).filter((entry) => !NOT_WORK.test(pathOf(entry)));
  const manifests = entries.map(pathOf).filter((path) => `/${path}`.endsWith(`/${MANIFEST}`));
  if (manifests.length === 0) throw notAHandIn();
  if (manifests.length > 1) {
    throw new InputError(say(
      "this zip holds several copies of your work: zip only the one that you want",
      "ce zip contient plusieurs copies de votre travail : ne compressez que celle que vous voulez",
    ));
  }
  const top = manifests[0].slice(0, -MANIFEST.length);
  const inside = entries.filter((entry) => pathOf(entry).startsWith(top));
  return new Map(inside.map((entry) => [pathOf(entry).slice(top.length), entry]));
}

/** The files of text in a hand-in, even one that was zipped again. Throws an `InputError`. */
export async function filesOfHandIn(bytes: Uint8Array): Promise<Map<string, string>> {
  if (!isZip(bytes)) throw notAHandIn();
  const entries = workIn(bytes);
  const sizes = [...entries.values()].map(({ size, packedSize }) => Math.max(size, packedSize));
  const megabytes = sizes.reduce((sum, size) => sum + size, 0) / 1e6;
  if (entries.size > MAX_FILES || megabytes > MAX_MEGABYTES) {
    throw new InputError(say(
      `this zip holds more than ${MAX_FILES} files or ${MAX_MEGABYTES} MB: keep only your work in it`,
      `ce zip contient plus de ${MAX_FILES} fichiers ou de ${MAX_MEGABYTES} Mo : n’y gardez que votre travail`,
    ));
  }
  const files = new Map<string, string>();
  for (const [path, entry] of entries) {
    const text = textOf(await withStreams(() => unpack(bytes, entry)));
    if (path === MANIFEST) manifestOf(text);
    else if (!text.includes("\0")) files.set(path, text);
  }
  return files;
}
