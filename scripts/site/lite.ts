/**
 * JupyterLite's own files, which are set up on this machine once.
 *
 * @module
 */
import { join, relative, sep } from "node:path";
import { refuse } from "../../lib/errors.ts";
import { setUpEnvironment } from "../jupyter/environment.ts";
import { findProgram, LOCAL, NOTEBOOKS, pathFolders, programFolders } from "../jupyter/paths.ts";
import { statOf } from "../support/files.ts";

const RECIPE = `${NOTEBOOKS}/site/environment.yml`;

/** The version that the recipe asks for. */
export const LITE_VERSION: string = Deno.readTextFileSync(RECIPE).match(/(?<==)[\d.]+/)![0];

const FOLDER = join(LOCAL, `lite-${LITE_VERSION}`);
const APPLICATION = join(FOLDER, "application");

/** Has JupyterLite write its application. The folder gets its name only once it is whole. */
async function setUpLite(): Promise<void> {
  const environment = join(FOLDER, "env");
  const find = (): string | undefined =>
    findProgram("jupyter-lite", [...programFolders(environment), ...pathFolders()]);
  if (!find()) await setUpEnvironment({ tool: "JupyterLite", recipe: RECIPE, environment });
  Deno.mkdirSync(FOLDER, { recursive: true });
  const cwd = Deno.makeTempDirSync({ dir: FOLDER });
  const args = ["build", "--apps", "lab", "--no-sourcemaps", "--output-dir", "out"];
  const { success, stderr } = await new Deno.Command(find()!, { args, cwd }).output();
  if (success && !statOf(APPLICATION)) Deno.renameSync(join(cwd, "out"), APPLICATION);
  Deno.removeSync(cwd, { recursive: true });
  if (success) return;
  const report = new TextDecoder().decode(stderr);
  refuse(
    `JupyterLite could not be set up: ${report}`,
    `JupyterLite n’a pas pu être installé : ${report}`,
  );
}

function pathsUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? pathsUnder(join(folder, name)) : [join(folder, name)]
  );
}

/** The files of `build/`, by their paths in a site. */
export async function liteFiles(): Promise<Map<string, Uint8Array>> {
  if (!statOf(APPLICATION)) await setUpLite();
  const files = pathsUnder(join(APPLICATION, "build")).map((path) => {
    const name = relative(APPLICATION, path).replaceAll(sep, "/");
    return [name, Deno.readFileSync(path)] as const;
  });
  return new Map(files);
}
