/**
 * What an answer's imports lead to.
 *
 * @module
 */
import { type Exports, ImportError, type Resolver } from "../../runner/program.ts";
import { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";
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

/** The file by which answers import the standard library, so that they work without a network. */
const STANDARD = /(^|\/)support\/std\.ts$/;

/** Finds the project, or another of the learner's files. */
export function localResolver(host: Host): (specifier: string, request: Node) => Source | Exports {
  return (specifier, request) => {
    if (specifier === PACKAGE || PROJECT_FILE.test(specifier)) return LIBRARY;
    const builtIn = specifier.match(/^node:(process|console)$/)?.[1];
    if (builtIn) return SANDBOXED[builtIn];
    if (!PATH.test(specifier)) {
      throw new ImportError([
        `an answer cannot import ${specifier}. It may import the kit, and your other answers`,
        `une réponse ne peut pas importer ${specifier}. Elle peut importer le kit, et vos autres réponses`,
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

/** Finds what an answer imports: the same, or the standard library. */
export function resolver(host: Host): Resolver {
  const local = localResolver(host);
  return async (specifier, request) => {
    if (STANDARD.test(specifier)) {
      const assertions = await host.standard("@std/assert");
      const mocks = await host.standard("@std/testing/mock");
      return { ...assertions, ...mocks };
    }
    const standard = await host.standard(specifier);
    return standard ?? local(specifier, request);
  };
}
