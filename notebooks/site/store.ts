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

async function readAll(database: IDBDatabase): Promise<Map<string, Stored>> {
  const table = database.transaction(TABLE).objectStore(TABLE);
  const [paths, files] = await Promise.all([
    resultOf(table.getAllKeys()),
    resultOf(table.getAll()),
  ]);
  return new Map(paths.map((path, i) => [String(path), files[i]]));
}

/** Reads and writes in one transaction, so that no other tab can come between the two. */
function changeIn(
  database: IDBDatabase,
  path: string,
  change: Change,
): Promise<ReturnType<Change>> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    const reading = table.get(path);
    reading.onsuccess = () => {
      const changed = change(reading.result);
      transaction.oncomplete = () => resolve(changed);
      if (changed) table.put(changed, path);
      else table.delete(path);
    };
    transaction.onabort = () => reject(transaction.error);
  });
}

/** It sends a `change` event after each write, in this tab or in another. */
export class Store extends EventTarget {
  /** Every file, by its path in a clone of the course. */
  readonly files: Map<string, Stored>;
  readonly #database: IDBDatabase | undefined;
  readonly #otherTabs: BroadcastChannel | undefined;
  /** The files whose last change the database has refused. */
  readonly #refused = new Set<string>();

  private constructor(files: Map<string, Stored>, database?: IDBDatabase) {
    super();
    this.files = files;
    this.#database = database;
    this.#otherTabs = database && new BroadcastChannel(COURSE_NAME);
    // A page that the browser has frozen, for its Back button, has missed their news.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && !this.problem) location.reload();
    });
    this.#otherTabs?.addEventListener("message", ({ data: { path, file } }) => {
      if (!this.#refused.has(path)) this.#note(path, file);
    });
  }

  static async open(): Promise<Store> {
    try {
      const database = await openDatabase();
      return new Store(await readAll(database), database);
    } catch {
      return new Store(new Map());
    }
  }

  /** Why some work would be lost with the tab, if any would. */
  get problem(): string | undefined {
    if (this.#database && this.#refused.size === 0) return undefined;
    return say(
      "This browser is not keeping your work: its storage is off or full. Download your work before you leave.",
      "Ce navigateur ne garde pas votre travail : son stockage est désactivé ou plein. Téléchargez votre travail avant de partir.",
    );
  }

  /** Changes a file. If the database refuses, that is a {@link problem}, and no error. */
  async change(path: string, change: Change): Promise<void> {
    const fromLatest: Change = (old) =>
      change(this.#refused.has(path) ? this.files.get(path) : old);
    try {
      const file = await changeIn(this.#database!, path, fromLatest);
      this.#refused.delete(path);
      this.#otherTabs!.postMessage({ path, file });
      this.#note(path, file);
    } catch {
      this.#refused.add(path);
      this.#note(path, change(this.files.get(path)));
    }
  }

  /** Replaces a file. */
  write(path: string, text: string): Promise<void> {
    return this.change(path, () => ({ text, savedAt: Date.now() }));
  }

  #note(path: string, file: Stored | undefined): void {
    if (file) this.files.set(path, file);
    else this.files.delete(path);
    this.dispatchEvent(new Event("change"));
  }
}
