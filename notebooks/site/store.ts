/**
 * The files that the browser keeps for this course, in IndexedDB. What it refuses to keep stays in
 * memory, so that the learner can go on, and download it.
 *
 * @module
 */
import { say } from "../../lib/language.ts";
import { COURSE_NAME } from "./site.ts";

/** A file. Learners' browsers hold these, so its fields never change. */
export interface Stored {
  readonly text: string;
  readonly savedAt: number;
  /** For a notebook of the course: the version of the original that it came from. */
  readonly origin?: string;
}

/** Makes a file's new state from its present one. Nothing stands for no file. */
export type Change = (old: Stored | undefined) => Stored | undefined;

const TABLE = "files";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(COURSE_NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return await resultOf(request);
}

/** Reads and writes in one transaction, so that no other tab can come between the two. */
function changeIn(database: IDBDatabase, path: string, change: Change): Promise<void> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    const reading = table.get(path);
    reading.onsuccess = () => {
      const changed = change(reading.result);
      if (changed) table.put(changed, path);
      else table.delete(path);
    };
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** It sends a `change` event after each write. */
export class Store extends EventTarget {
  readonly #database: IDBDatabase | undefined;
  /** What the database last held, should it stop answering. */
  #known = new Map<string, Stored>();
  /** The changes that it has refused. */
  readonly #refused = new Map<string, Stored | undefined>();

  private constructor(database: IDBDatabase | undefined) {
    super();
    this.#database = database;
  }

  static async open(): Promise<Store> {
    return new Store(await openDatabase().catch(() => undefined));
  }

  /** Why some work would be lost with the tab, if any would. */
  get problem(): string | undefined {
    if (this.#database && this.#refused.size === 0) return undefined;
    return say(
      "This browser is not keeping your work: its storage is off or full. Download your work before you leave.",
      "Ce navigateur ne garde pas votre travail : son stockage est désactivé ou plein. Téléchargez votre travail avant de partir.",
    );
  }

  /** Every file, by its path in a clone of the course. */
  async files(): Promise<Map<string, Stored>> {
    this.#known = await this.#read().catch(() => this.#known);
    const files = new Map(this.#known);
    for (const [path, file] of this.#refused) {
      if (file) files.set(path, file);
      else files.delete(path);
    }
    return files;
  }

  async #read(): Promise<Map<string, Stored>> {
    const table = this.#database!.transaction(TABLE).objectStore(TABLE);
    const [paths, files] = await Promise.all([
      resultOf(table.getAllKeys()),
      resultOf(table.getAll()),
    ]);
    return new Map(paths.map((path, i) => [String(path), files[i]]));
  }

  /** Changes a file. It never throws: see {@link problem}. */
  async change(path: string, change: Change): Promise<void> {
    const latest = (old?: Stored): Stored | undefined =>
      this.#refused.has(path) ? this.#refused.get(path) : old;
    try {
      await changeIn(this.#database!, path, (old) => change(latest(old)));
      this.#refused.delete(path);
    } catch {
      const files = await this.files();
      this.#refused.set(path, change(files.get(path)));
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Replaces a file. */
  write(path: string, text: string): Promise<void> {
    return this.change(path, () => ({ text, savedAt: Date.now() }));
  }
}
