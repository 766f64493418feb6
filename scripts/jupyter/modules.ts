/**
 * The project's modules as JavaScript, for a browser.
 *
 * @module
 */
import { dirname, join, posix } from "node:path";
import { treeOf } from "../../lib/course/declarations.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { requestsOf } from "../../lib/runner/compile/imports.ts";
import { specifierOf } from "../../lib/runner/program.ts";
import { Scopes } from "../../lib/typescript/scopes.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { LOCAL } from "./paths.ts";

/** How modules find each other. Paths are from the project's folder. */
export interface Linking {
  /** The address by which the module at `importer` gets the one at `path`. */
  address(path: string, importer: string): string;
  /** The code to put in place of `import.meta`. */
  meta(path: string): string;
}

/** As files of a server. A browser that has kept an older `version` does not mix the two. */
export function linkedByAddress(version: string): Linking {
  return {
    address(path, importer): string {
      const way = posix.relative(posix.dirname(importer), path);
      return `./${way.replace(/ts$/, "js")}?v=${version}`;
    },
    meta: () => "import.meta",
  };
}

/** The module that a statement of the one at `path` asks for. */
function targetOf(request: Node, path: string): string {
  const address = specifierOf(request)!;
  if (address === "@dedale/dedale") return "mod.ts";
  if (address.startsWith(".")) return posix.join(posix.dirname(path), address);
  throw new InputError(say(
    `${path}:${request.line}: a browser cannot import ${address}`,
    `${path}:${request.line} : un navigateur ne peut pas importer ${address}`,
  ));
}

/** A module's text, with its imports and its `import.meta` linked; and the paths that it imports. */
function linked(path: string, text: string, linking: Linking): { text: string; imports: string[] } {
  const tree = treeOf(text);
  const requests = requestsOf(tree, new Scopes(tree));
  const imports = requests.map((request) => targetOf(request, path));
  const edits = new Map<Node, string>();
  for (const [i, request] of requests.entries()) {
    edits.set(request.get("from"), JSON.stringify(linking.address(imports[i], path)));
  }
  const nodes = tree.code();
  for (const node of nodes.filter((one) => one.is("ImportMeta"))) {
    edits.set(node, linking.meta(path));
  }
  let result = tree.source.text;
  for (const node of nodes.filter((one) => edits.has(one)).reverse()) {
    result = result.slice(0, node.start) + edits.get(node) + result.slice(node.end);
  }
  return { text: result, imports };
}

async function transpiled(modules: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  Deno.mkdirSync(LOCAL, { recursive: true });
  const cwd = Deno.makeTempDirSync({ dir: LOCAL });
  try {
    for (const [path, text] of modules) {
      Deno.mkdirSync(dirname(join(cwd, path)), { recursive: true });
      Deno.writeTextFileSync(join(cwd, path), text);
    }
    const paths = [...modules.keys()];
    const args = ["transpile", "--quiet", "--no-config", "--outdir", "out", ...paths];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd }).output();
    if (!success) throw new InputError(new TextDecoder().decode(stderr));
    const outputOf = (path: string): string =>
      Deno.readTextFileSync(join(cwd, "out", path.replace(/ts$/, "js")));
    return new Map(paths.map((path) => [path, outputOf(path)]));
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

/** The modules at `roots` and all that they import, by path. `read` gives the source of each. */
export function browserModules(
  roots: readonly string[],
  read: (path: string) => string,
  linking: Linking,
): Promise<Map<string, string>> {
  const modules = new Map<string, string>();
  // The loop also reaches the paths that it adds.
  const paths = new Set(roots);
  for (const path of paths) {
    const { text, imports } = linked(path, read(path), linking);
    modules.set(path, text);
    for (const other of imports) paths.add(other);
  }
  return transpiled(modules);
}
