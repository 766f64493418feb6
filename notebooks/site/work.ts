/**
 * The learner's work on this site. A notebook is the site's original until it is first saved; from
 * then on it is in the store, and is carried over whenever the site has a newer original.
 *
 * @module
 */
import {
  codeOnly,
  isUntouched,
  type Notebook,
  textOf,
  withoutOutputs,
} from "../../lib/course/notebook/ipynb.ts";
import { mergeCells } from "../../lib/course/notebook/merge_cells.ts";
import { hashOf } from "../../lib/hash.ts";
import type * as courseWorker from "./course_worker.ts";
import type { Done, Snapshot } from "./course_worker.ts";
import { Remote } from "./remote.ts";
import { fetchFile } from "./site.ts";
import { Store, type Stored } from "./store.ts";

/** The site's notebooks, by the path of the learner's copy: the version and the code of each. */
export type Outline = Record<string, { readonly version: string; readonly code: string }>;

/** `course_worker.ts`, in a worker. */
export type CourseWorker = Remote<typeof courseWorker>;

/** Holds the fingerprint of the work that was last downloaded. */
const DOWNLOADED = ".downloaded";
/** A path of which a part starts with a dot is the site's own record, and not the learner's. */
const HIDDEN = /(^|\/)\./;
const LEDGERS = "tests/exercises/.versions/";

/** A new worker on the course. It is given what the learner's code prints. */
export function courseInWorker(print?: (text: string) => void): CourseWorker {
  return new Remote("notebooks/site/course_worker.ts", print);
}

export function isNotebook(path: string): boolean {
  return path.endsWith(".ipynb");
}

/** The files that hold work. */
interface Summary {
  readonly files: Map<string, string>;
  /** It changes whenever that work does. */
  readonly fingerprint: string;
  /** Whether there is none, or all of it has been downloaded. */
  readonly isSafe: boolean;
}

/** What is read from a file. */
interface Digest {
  /** What the learner has written in it. */
  readonly written: string;
  /** What the checks need of it. */
  readonly code: string;
}

/** Notebooks are large, and a save changes only one: each is read once. */
const digests = new WeakMap<Stored, Digest>();

function digestOf(path: string, file: Stored): Digest {
  const { text } = file;
  if (!isNotebook(path)) return { written: text, code: text };
  if (!digests.has(file)) {
    const notebook: Notebook = JSON.parse(text);
    const changed = notebook.cells.filter((cell) => !isUntouched(cell));
    digests.set(file, { written: changed.map(textOf).join("\n").trim(), code: codeOnly(notebook) });
  }
  return digests.get(file)!;
}

/** An original as Lab wants it: each output in one text. It is ours, so its players may run. */
function forLab(notebook: Notebook): Notebook {
  for (const { metadata, outputs } of notebook.cells) {
    if (outputs === undefined) continue;
    Object.assign(metadata, { trusted: true });
    for (const { data = {} } of outputs) {
      for (const [type, lines] of Object.entries(data)) {
        Reflect.set(data, type, [lines].flat().join(""));
      }
    }
  }
  return notebook;
}

export class Work {
  /** It runs none of the learner's code, so it is always free. */
  readonly #helper = courseInWorker();

  private constructor(readonly store: Store, readonly outline: Outline) {}

  static async open(): Promise<Work> {
    const outline = await fetchFile("course/outline.json");
    return new Work(await Store.open(), await outline.json());
  }

  /** A notebook as the site gives it. */
  async original(path: string): Promise<Notebook> {
    const response = await fetchFile(path.replace("notebooks/work-", "course/"));
    return forLab(await response.json());
  }

  /** Carries each notebook over to the site's version of it. The old one is kept, hidden. */
  async update(): Promise<void> {
    for (const [path, old] of [...this.store.files]) {
      const origin = this.outline[path]?.version;
      if (origin === undefined || origin === old.origin) continue;
      const before = JSON.parse(old.text);
      const updated = await this.#helper.call("update", before, await this.original(path));
      await this.store.change(`.before-update/${path}`, () => old);
      await this.store.change(path, (now = old) => {
        // Another tab may have saved it, or updated it, meanwhile.
        if (now.origin === origin) return now;
        const text = JSON.stringify(mergeCells(before, updated, JSON.parse(now.text)));
        return { text, savedAt: now.savedAt, origin };
      });
    }
  }

  /** Saves a notebook that was `base` when it was read, with whatever was saved there since. */
  saveNotebook(path: string, notebook: Notebook, base: Notebook): Promise<void> {
    return this.store.change(path, (old) => {
      const merged = old ? mergeCells(base, notebook, JSON.parse(old.text)) : notebook;
      const origin = this.outline[path]?.version;
      return { text: JSON.stringify(merged), savedAt: Date.now(), origin };
    });
  }

  /** Has a worker do something with the learner's files, and keeps the records that it writes. */
  async share<T>(use: (files: Snapshot) => Promise<Done<T>>): Promise<T> {
    const files: Snapshot = new Map();
    for (const [path, { code }] of Object.entries(this.outline)) {
      files.set(path, { text: code, savedAt: 0 });
    }
    for (const [path, file] of this.store.files) {
      files.set(path, { text: digestOf(path, file).code, savedAt: file.savedAt });
    }
    const { value, written } = await use(files);
    for (const [path, text] of written) await this.store.write(path, text);
    return value;
  }

  summary(): Summary {
    const all = this.store.files;
    const files = new Map<string, string>();
    let work = "";
    for (const [path, file] of all) {
      const written = HIDDEN.test(path) ? "" : digestOf(path, file).written;
      if (written === "") continue;
      files.set(path, file.text);
      work += path + written;
    }
    const fingerprint = hashOf(work);
    const isSafe = files.size === 0 || all.get(DOWNLOADED)?.text === fingerprint;
    return { files, fingerprint, isSafe };
  }

  /** The zip to hand in. From now on, that work counts as downloaded. */
  async pack(): Promise<Uint8Array> {
    const { files, fingerprint } = this.summary();
    // They tell the marker which of two answers to one exercise came last.
    for (const [path, { text }] of this.store.files) {
      if (path.startsWith(LEDGERS)) files.set(path, text);
    }
    const zip = await this.#helper.call("pack", files);
    await this.store.write(DOWNLOADED, fingerprint);
    return zip;
  }

  /** Adds the work of a zip to what is here, and loses neither. Returns the paths of its files. */
  async load(zip: Uint8Array): Promise<string[]> {
    const files = await this.#helper.call("unpack", zip);
    const hadWork = this.summary().files.size > 0;
    await this.update();
    for (const [path, text] of files) {
      if (isNotebook(path)) await this.#loadNotebook(path, JSON.parse(text));
      else await this.#loadText(path, text);
    }
    if (!hadWork) await this.store.write(DOWNLOADED, this.summary().fingerprint);
    return [...files.keys()];
  }

  async #loadNotebook(path: string, given: Notebook): Promise<void> {
    // An output may hold a script, and a zip may be anyone's.
    const cells = given.cells.map((cell) => cell.outputs ? withoutOutputs(cell) : cell);
    const loaded = { ...given, cells };
    if (!(path in this.outline)) return await this.saveNotebook(path, loaded, { cells: [] });
    const original = await this.original(path);
    await this.saveNotebook(path, await this.#helper.call("update", loaded, original), original);
  }

  async #loadText(path: string, text: string): Promise<void> {
    const old = this.store.files.get(path);
    if (old && (old.text === text || HIDDEN.test(path))) return;
    if (old) await this.store.change(`${path}.${hashOf(old.text)}.bak`, () => old);
    await this.store.write(path, text);
  }
}
