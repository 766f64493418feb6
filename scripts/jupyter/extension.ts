/**
 * Makes an extension of JupyterLab with no npm package. It is a folder with a `package.json`, and a
 * script that gives Lab two functions: one takes Lab's modules, and the other gives the plugins.
 *
 * @module
 */
import { dirname, join, relative } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { hashOf } from "../../lib/hash.ts";
import { statOf } from "../support/files.ts";

/** The extension's name, and that of its folder. */
export const EXTENSION = "dedale";

const ROOT = join(import.meta.dirname!, "../..");
const PLUGINS = `${import.meta.dirname}/../../notebooks/lab/plugins.ts`;
/** An import of values from another file, with its address. */
const IMPORT = /^import (?!type)[^"]*"(\.[^"]+)";/gm;

/** The files at the top of an extension, whose plugins come from the module at `address`. */
export function extensionFiles(address: string, settings: object): Map<string, string> {
  const entry = `{
    const address = new URL(${JSON.stringify(address)}, document.currentScript.src);
    let scope;
    window._JUPYTERLAB ??= {};
    window._JUPYTERLAB.${EXTENSION} = {
      init(given) { scope = given; },
      async get() {
        const module = await import(address);
        const plugins = await module.plugins(scope, ${JSON.stringify(settings)});
        return () => ({ __esModule: true, default: plugins });
      },
    };
  }`;
  // A browser keeps these files for good, so their names follow their contents.
  const load = `static/entry.${hashOf(entry)}.js`;
  const jupyterlab = {
    extension: true,
    disabledExtensions: ["@jupyterlab/notebook-extension:cell-executor"],
    _build: { load, extension: "./extension" },
  };
  const description = JSON.stringify({ name: EXTENSION, version: "1.0.0", jupyterlab });
  return new Map([[load, entry], ["package.json", description]]);
}

/** The text of a module and of all that it imports, by path. */
function withImports(path: string, found = new Map<string, string>()): Map<string, string> {
  if (found.has(path)) return found;
  const text = Deno.readTextFileSync(path);
  found.set(path, text);
  for (const [, address] of text.matchAll(IMPORT)) withImports(join(dirname(path), address), found);
  return found;
}

/** Writes the modules at `paths` under `folder`, as JavaScript. */
async function transpile(paths: readonly string[], folder: string): Promise<void> {
  const args = ["transpile", "--quiet", "--outdir", folder, ...paths];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  if (!success) throw new InputError(new TextDecoder().decode(stderr));
  for (const path of paths) {
    const file = join(folder, path.replace(/\.ts$/, ".js"));
    Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replaceAll('.ts";', '.js";'));
  }
}

/** Writes the extension of `deno task lab` in `parent`. */
export async function writeExtension(parent: string, settings: object): Promise<void> {
  const folder = join(parent, EXTENSION);
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  const modules = withImports(join(PLUGINS));
  const version = hashOf([...modules.values()].join());
  const paths = [...modules.keys()].map((path) => relative(ROOT, path));
  await transpile(paths, join(folder, "static", version));
  for (const [name, text] of extensionFiles(`${version}/notebooks/lab/plugins.js`, settings)) {
    Deno.writeTextFileSync(join(folder, name), text);
  }
}
