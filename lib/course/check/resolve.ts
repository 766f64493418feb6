/**
 * What an answer's imports lead to.
 *
 * @module
 */
import { type Exports, ImportError, type Resolver } from "../../runner/program.ts";
import { Source } from "../../typescript/source.ts";
import * as standard from "../std/std.ts";
import type { Host } from "./host.ts";
import { LIBRARY } from "./library.ts";

const PACKAGE = "@dedale/dedale";
/**
 * The project's own modules, known by the end of their path, wherever the learner's file has been
 * moved to: `../../mod.ts`, `../lib/maze/maze.ts`, `./lib/random.ts`.
 */
const PROJECT_FILE =
  /(^|\/)(mod\.ts|notebooks\/kit\.ts|lib\/(course|draw|maze|queue|read|taquin)\/.*|lib\/\w+\.ts)$/;
/** An address that starts with `/`, `./` or `../`. */
const PATH = /^\.{0,2}\//;

/** Stand for the modules of Node that the sandbox replaces. A run swaps them for its own. */
export const SANDBOXED: Readonly<Record<string, Exports>> = { process: {}, console: {} };

/** `support/std.ts`, `@std/assert` or `@std/testing/mock`, with or without `jsr:` and a version. */
export const STANDARD: RegExp =
  /(^|\/)support\/std\.ts$|^(jsr:)?@std\/(assert\b|testing(@[^/]+)?\/mock$)/;
/** The modules of Node that only compute. */
export const PURE_NODE_MODULES: readonly string[] = [
  "node:assert",
  "node:assert/strict",
  "node:buffer",
  "node:path",
  "node:util",
];

/** Whether an import asks for another of the learner's files. */
export function isLearnerFile(specifier: string): boolean {
  return PATH.test(specifier) && !PROJECT_FILE.test(specifier) && !STANDARD.test(specifier);
}

/** Finds the project, the assertions, or another of the learner's files. It never uses a network. */
export function resolver(host: Host): Resolver {
  return (specifier, request) => {
    if (specifier === PACKAGE || PROJECT_FILE.test(specifier)) return LIBRARY;
    if (STANDARD.test(specifier)) return standard;
    const sandboxed = specifier.match(/^node:(process|console)$/)?.[1];
    if (sandboxed) return SANDBOXED[sandboxed];
    const builtIn = PURE_NODE_MODULES.includes(specifier) && host.builtIn(specifier);
    if (builtIn) return { ...builtIn, default: builtIn };
    if (!PATH.test(specifier)) {
      throw new ImportError([
        `an answer cannot import ${specifier}. It may import the kit, @std/assert, @std/testing/mock, and your other answers`,
        `une réponse ne peut pas importer ${specifier}. Elle peut importer le kit, @std/assert, @std/testing/mock et vos autres réponses`,
      ], request);
    }
    const url = URL.parse(specifier, request.source.name)?.href;
    const text = url ? host.read(url) : undefined;
    if (url && text !== undefined) return new Source(text, url);
    throw new ImportError([
      `${specifier} cannot be read. Check its name, with its .ts; a bare deno test reads only the numbered files`,
      `${specifier} est illisible. Vérifiez son nom, avec son .ts ; deno test seul ne lit que les fichiers numérotés`,
    ], request);
  };
}
