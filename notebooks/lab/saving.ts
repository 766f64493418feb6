/**
 * Saves each open file as it is typed. Lab's own timer starts a save before the last has ended,
 * takes its own write for someone else's, and marks as saved what was typed meanwhile. Here saves
 * go one at a time, and one that ends with more to save is followed by another.
 *
 * @module
 */
import { keepDrafts, restoreDrafts, type Texts, textsOf } from "./drafts.ts";
import type { Application, Context, DocumentModel, Plugin, SharedCell } from "./lab_types.ts";

/** How long changes gather before they are saved. */
const PAUSE_MILLISECONDS = 400;

class Saver {
  readonly #course: string;
  readonly #write: () => Promise<void>;
  /** The save under way, then the one that will take whatever has changed since it began. */
  #running: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The cells as the file has them, and as it will if the save under way arrives. */
  #saved: Texts;
  #sent: Texts;
  #hasChanged = false;

  constructor(readonly context: Context, course: string) {
    this.#course = course;
    this.#write = context.save.bind(context);
    this.#saved = textsOf(context);
    this.#sent = this.#saved;
    // Ctrl-S and Lab's dialogs save through this too, and so wait their turn.
    context.save = () => this.save();
    context.model.contentChanged.connect(() => this.#noteChange());
    restoreDrafts(context, this.#key);
  }

  get #key(): string {
    return `dedale drafts ${this.#course} ${this.context.path}`;
  }

  #noteChange(): void {
    this.#hasChanged = true;
    keepDrafts(this.context, this.#key, [this.#saved, this.#sent]);
    this.#timer ??= setTimeout(() => this.flush(), PAUSE_MILLISECONDS);
  }

  /** Saves all that there is now. */
  save(): Promise<void> {
    this.#next ??= this.#running.then(() => this.#saveNow());
    this.#running = this.#next.catch(() => {});
    return this.#next;
  }

  /** Waits until there is nothing left to save. Lab itself reports a save that fails. */
  flush(): Promise<void> {
    this.#timer = undefined;
    if (this.#hasChanged && !this.context.isDisposed) this.save();
    return this.#running;
  }

  /** Waits until the file holds a cell, which may change meanwhile. Throws if a save fails. */
  async keep(cell: SharedCell): Promise<void> {
    const isSafe = (): boolean => {
      const id = cell.getId();
      return this.context.isDisposed || this.#saved.get(id) === textsOf(this.context).get(id);
    };
    if (!isSafe()) await this.#running;
    while (!isSafe()) await this.save();
  }

  async #saveNow(): Promise<void> {
    this.#next = undefined;
    this.#hasChanged = false;
    this.#sent = textsOf(this.context);
    try {
      await this.#write();
    } catch (error) {
      this.#hasChanged = true;
      throw error;
    }
    if (this.context.isDisposed) return;
    this.#saved = this.#sent;
    this.context.model.dirty = this.#hasChanged;
    keepDrafts(this.context, this.#key, [this.#saved]);
  }
}

const savers = new Map<DocumentModel, Saver>();

/** Waits until a cell of `notebook` is in its file, or until Lab has said why it cannot be. */
export async function untilSaved(notebook: DocumentModel, cell: SharedCell): Promise<void> {
  await savers.get(notebook)?.keep(cell).catch(() => {});
}

/** The files that are open. */
export function openFiles(): Context[] {
  return [...savers.values()].map(({ context }) => context).filter(({ isDisposed }) => !isDisposed);
}

/** Waits until every open file is saved. */
export async function saveAll(): Promise<void> {
  await Promise.all([...savers.values()].map((saver) => saver.flush()));
}

/** The plugin that saves. `course` tells this copy of the course from others at the same address. */
export function savingPlugin(course: string): Plugin {
  async function createNew(_widget: unknown, context: Context): Promise<void> {
    await context.ready;
    if (!savers.has(context.model)) savers.set(context.model, new Saver(context, course));
  }

  function activate({ docRegistry, serviceManager: { sessions } }: Application): void {
    for (const kind of ["Notebook", "Editor"]) {
      docRegistry.addWidgetExtension(kind, { createNew: (...given) => void createNew(...given) });
    }
    // File ▸ Shut Down ends the sessions, then the server.
    const shutdownAll = sessions.shutdownAll.bind(sessions);
    sessions.shutdownAll = () => saveAll().then(shutdownAll);
    document.addEventListener("visibilitychange", saveAll);
  }

  return { id: "dedale:saving", autoStart: true, activate };
}
