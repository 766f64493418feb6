/**
 * Makes an extension of JupyterLab with no npm package. It is a folder with a `package.json`, and a
 * script that gives Lab two functions: one takes Lab's modules, and the other gives the plugins.
 *
 * @module
 */
import { dirname, join, relative, sep } from "node:path";
import { hashOf } from "../../lib/hash.ts";
import { ROOT } from "../course/project.ts";
import { statOf } from "../support/files.ts";
import { browserModules, linkedByAddress } from "./modules.ts";

/** The extension's name, and that of its folder. */
export const EXTENSION = "dedale";

const PLUGINS = `${import.meta.dirname}/../../notebooks/lab/plugins.ts`;

/** The script that starts an extension. */
export interface Extension {
  readonly entry: string;
  /** Its path, in the extension's folder. */
  readonly load: string;
  /** Lab's plugins that the extension replaces. */
  readonly disabled: readonly string[];
}

/** The extension whose plugins come from the module at `address`. */
export function extensionFor(address: string, settings: object): Extension {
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
  return { entry, load, disabled: ["@jupyterlab/notebook-extension:cell-executor"] };
}

/** Writes the extension of `deno task lab` in `parent`. */
export async function writeExtension(parent: string, settings: object): Promise<void> {
  const main = relative(ROOT, PLUGINS).replaceAll(sep, "/");
  const read = (path: string): string => Deno.readTextFileSync(join(ROOT, path));
  const version = String(Date.now());
  const modules = await browserModules([main], read, linkedByAddress(version));
  const scriptOf = (path: string): string => path.replace(/ts$/, "js");
  const { entry, load, disabled } = extensionFor(`${scriptOf(main)}?v=${version}`, settings);
  const _build = { load, extension: "./extension" };
  const jupyterlab = { extension: true, disabledExtensions: disabled, _build };
  const files = [
    ...[...modules].map(([path, code]) => [`static/${scriptOf(path)}`, code]),
    [load, entry],
    ["package.json", JSON.stringify({ name: EXTENSION, version: "1.0.0", jupyterlab })],
  ];
  const folder = join(parent, EXTENSION);
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  for (const [path, text] of files) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    Deno.writeTextFileSync(join(folder, path), text);
  }
}
