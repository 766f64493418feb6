/**
 * The learner's folder, as JupyterLite asks for it: one flat folder of notebooks and texts.
 *
 * @module
 */
import { bytesOfBase64, textOf as decoded } from "../../lib/bytes.ts";
import { type Notebook, serialise, textOf } from "../../lib/course/notebook/ipynb.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import type { Stored } from "./store.ts";
import { isNotebook, type Work } from "./work.ts";

/** A file or the folder, in Jupyter's words. */
interface Model {
  readonly path: string;
  readonly type: "notebook" | "file" | "directory";
  readonly format: string;
  readonly content: unknown;
  readonly created: string;
  readonly last_modified: string;
}

/** What Lab calls an event, for whoever sends it. */
interface Emitter {
  emit(change: object): void;
}

function describe(path: string, savedAt = 0): Model {
  const time = new Date(savedAt).toISOString();
  const kind = isNotebook(path)
    ? { type: "notebook", format: "json" } as const
    : { type: "file", format: "text" } as const;
  // Saves are merged, so none is a conflict: to Lab, a file's hash never changes.
  const rest = { name: path, created: time, last_modified: time, writable: true, hash: "merged" };
  return { ...kind, ...rest, path, content: null };
}

/** In the list of files, a notebook that has never been saved has no date. */
function forList(model: Model): Model {
  const isSaved = Date.parse(model.last_modified) > 0;
  return isSaved ? model : { ...model, created: "", last_modified: "" };
}

function haveSameTexts(a: Notebook, b: Notebook): boolean {
  return a.cells.map(textOf).join("\0") === b.cells.map(textOf).join("\0");
}

export class Drive {
  readonly name = "";
  readonly #folder = `notebooks/work-${currentLanguage()}/`;
  /** Each notebook as this tab last read or saved it. */
  readonly #seen = new Map<string, Notebook>();

  constructor(readonly work: Work, readonly fileChanged: Emitter) {}

  #stored(path: string): Stored | undefined {
    return this.work.store.files.get(this.#folder + path);
  }

  #list(): Model[] {
    const { files } = this.work.store;
    const paths = [...new Set([...Object.keys(this.work.outline), ...files.keys()])];
    const here = paths.filter((path) => path.startsWith(this.#folder));
    return here.map((path) => describe(path.slice(this.#folder.length), files.get(path)?.savedAt));
  }

  async get(given: string, { content = true } = {}): Promise<Model> {
    const path = given.replace(/^\//, "");
    const listed = this.#list();
    if (path === "") {
      return { ...describe(""), type: "directory", format: "json", content: listed.map(forList) };
    }
    const model = listed.find((one) => one.path === path);
    if (model === undefined) {
      const missing = new Error(say(`There is no ${path}.`, `${path} n’existe pas.`));
      throw Object.assign(missing, { response: { status: 404 } });
    }
    if (!content) return model;
    const stored = this.#stored(path);
    if (!isNotebook(path)) return { ...model, content: stored!.text };
    const notebook = stored
      ? JSON.parse(stored.text)
      : await this.work.original(this.#folder + path);
    this.#seen.set(path, structuredClone(notebook));
    return { ...model, content: notebook };
  }

  async save(path: string, { format, content }: Pick<Model, "format" | "content">): Promise<Model> {
    // An uploaded file comes in base 64.
    const given = format === "base64" ? decoded(bytesOfBase64(content as string)) : content;
    if (isNotebook(path)) {
      const notebook = typeof given === "string" ? notebookIn(given) : given as Notebook;
      const base = this.#seen.get(path) ?? { cells: [] };
      await this.work.saveNotebook(this.#folder + path, notebook, base);
      this.#seen.set(path, notebook);
    } else {
      await this.work.store.write(this.#folder + path, given as string);
    }
    const model = describe(path, Date.now());
    this.fileChanged.emit({ type: "save", oldValue: null, newValue: model });
    return model;
  }

  /** Whether another tab has changed a notebook since this one read it. */
  isStale(path: string): boolean {
    const stored = this.#stored(path);
    const seen = this.#seen.get(path);
    return !!stored && !!seen && !haveSameTexts(seen, JSON.parse(stored.text));
  }

  #freeName(stem: string, ending: string): string {
    const taken = this.#list().map(({ path }) => path);
    let number = 1;
    while (taken.includes(`${stem}-${number}${ending}`)) number++;
    return `${stem}-${number}${ending}`;
  }

  async newUntitled({ type = "file", ext = "txt" } = {}): Promise<Model> {
    if (type === "directory") {
      throw new Error(say("This site has no folders.", "Ce site n’a pas de dossiers."));
    }
    const ending = type === "notebook" ? ".ipynb" : `.${ext.replace(".", "")}`;
    const path = this.#freeName(say("untitled", "sans-titre"), ending);
    const content = isNotebook(path) ? serialise({ cells: [] }) : "";
    return await this.save(path, { format: "text", content });
  }

  async copy(path: string): Promise<Model> {
    const [, stem, ending] = path.match(/^(.*?)(\.\w+)?$/)!;
    return await this.save(this.#freeName(stem, ending ?? ""), await this.get(path));
  }

  async rename(from: string, to: string): Promise<Model> {
    const isTaken = this.#list().some(({ path }) => path === to);
    if (isTaken || isNotebook(from) !== isNotebook(to)) {
      throw new Error(say(`It cannot be called ${to}.`, `Impossible de l’appeler ${to}.`));
    }
    const model = await this.save(to, await this.get(from));
    await this.work.store.change(this.#folder + from, () => undefined);
    this.fileChanged.emit({ type: "rename", oldValue: { path: from }, newValue: model });
    return model;
  }

  /** A notebook of the course is then the original again. */
  async delete(path: string): Promise<void> {
    await this.work.store.change(this.#folder + path, () => undefined);
    this.fileChanged.emit({ type: "delete", oldValue: { path }, newValue: null });
  }

  async getDownloadUrl(path: string): Promise<string> {
    const { content } = await this.get(path);
    const text = typeof content === "string" ? content : JSON.stringify(content);
    return URL.createObjectURL(new Blob([text]));
  }

  /** There are no checkpoints: the learner's download is the way back. */
  listCheckpoints(): Promise<never[]> {
    return Promise.resolve([]);
  }

  createCheckpoint(): Promise<object> {
    return Promise.resolve({ id: "", last_modified: "" });
  }
}

/** The notebook in an uploaded text. Throws if it is not one. */
function notebookIn(text: string): Notebook {
  const notebook = JSON.parse(text);
  if (Array.isArray(notebook?.cells)) return notebook;
  throw new Error(say("This is not a notebook.", "Ce n’est pas un carnet."));
}
