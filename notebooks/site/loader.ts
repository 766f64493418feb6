/**
 * A worker. It calls the functions of the course's modules for the page, which `remote.ts` asks for.
 *
 * The modules come in one file, and each is then loaded by itself. A bundler would rename their
 * functions, whose names and texts the checks, the films and the sealed answers all rely on.
 *
 * @module
 */
import { type Language, useLanguage } from "../../lib/language.ts";
import { fetchFile } from "./site.ts";

/** A call of the function `name` of the module at `path`. */
export interface Call {
  readonly id: number;
  readonly language: Language;
  readonly path: string;
  readonly name: string;
  readonly parameters: unknown[];
}

/** The end of a call; or, with no id, something that the worker says meanwhile. */
export interface Reply {
  readonly id?: number;
  readonly value?: unknown;
  readonly error?: string;
}

/** What a function that the page calls has for `this`. */
export interface Loader {
  load(path: string): Promise<Record<string, unknown>>;
}

/** How one module names another: by its path in the course. */
const LINK = /"course:([^"]+)"/g;

let texts: Record<string, string> | undefined;
/** Calls that come during the download share it. After one that fails, the next starts another. */
let download: Promise<Record<string, string>> | undefined;
const addresses = new Map<string, string>();

async function fetchTexts(): Promise<Record<string, string>> {
  const { body } = await fetchFile("course/modules.bin");
  return await new Response(body!.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** An address for a module. Imports form no cycle, so those that it needs can be made first. */
function addressOf(path: string): string {
  if (!addresses.has(path)) {
    if (texts![path] === undefined) throw new Error(`Cannot import ${path}`);
    const code = texts![path].replace(LINK, (_, other) => `"${addressOf(other)}"`);
    addresses.set(path, URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  }
  return addresses.get(path)!;
}

async function load(path: string): Promise<Record<string, (...given: unknown[]) => unknown>> {
  if (texts === undefined) {
    download ??= fetchTexts().finally(() => {
      download = undefined;
    });
    texts = await download;
  }
  return await import(addressOf(path));
}

async function answer({ id, language, path, name, parameters }: Call): Promise<void> {
  try {
    useLanguage(language);
    const speech = await load("lib/language.ts");
    // A cell may have chosen another language since.
    if (id === 0) speech.useLanguage(language);
    const module = await load(path);
    send({ id, value: await module[name].apply({ load }, parameters) });
  } catch (error) {
    send({ id, error: (error as Error).message });
  }
}

// A cell may declare any global, these two included.
const send: (reply: Reply) => void = postMessage.bind(globalThis);
addEventListener("message", ({ data }) => answer(data));
