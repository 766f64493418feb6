import { type Exports, ImportError, type Resolver } from "../../runner/program.ts";
import { Source } from "../../typescript/source.ts";
import type { Host } from "./host.ts";
import { LIBRARY } from "./library.ts";

/** The project's own modules, wherever the learner's file has been moved to. */
const PROJECT =
  /^@dedale\/dedale$|(^|\/)(mod\.ts|notebooks\/kit\.ts|lib\/(course|draw|maze|queue|read|taquin)\/.*|lib\/\w+\.ts)$/;

/** Stand for the modules of Node that the sandbox replaces. A run swaps them for its own. */
export const SANDBOXED: Readonly<Record<string, Exports>> = { process: {}, console: {} };

/** Finds what an answer imports: the project, the standard library, or the learner's other files. */
export function resolver(host: Host): Resolver {
  return async (specifier, request) => {
    if (PROJECT.test(specifier)) return LIBRARY;
    const builtIn = specifier.match(/^node:(process|console)$/)?.[1];
    if (builtIn) return SANDBOXED[builtIn];
    if (!/^\.{0,2}\//.test(specifier)) {
      const found = await host.standard(specifier);
      if (found) return found;
      throw new ImportError([
        `an answer cannot import ${specifier}. It may import the kit, and your other answers`,
        `une réponse ne peut pas importer ${specifier}. Elle peut importer le kit, et vos autres réponses`,
      ], request);
    }
    const url = new URL(specifier, request.source.name).href;
    const text = host.read(url);
    if (text !== undefined) return new Source(text, url);
    throw new ImportError([
      `${specifier} cannot be read. Check its name, with its .ts; a bare deno test reads only the numbered files`,
      `${specifier} est illisible. Vérifiez son nom, avec son .ts ; deno test seul ne lit que les fichiers numérotés`,
    ], request);
  };
}
