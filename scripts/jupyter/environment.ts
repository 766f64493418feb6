/**
 * The project's own set-up of JupyterLab, made with whichever package manager is there.
 *
 * @module
 */
import { say } from "../../lib/language.ts";
import { refuse } from "../support/args.ts";
import { warn } from "../support/terminal.ts";
import { ENVIRONMENT, findProgram, NOTEBOOKS } from "./paths.ts";

const RECIPE = `${NOTEBOOKS}/environment.yml`;
/** An item of a list in the recipe, as in `  - jupyterlab=4`, with its name. */
const RECIPE_ITEM = /^ *- ([\w-]+)/gm;

/** A program, then its arguments. */
type Command = readonly string[];

/** The packages of the recipe, but for Deno, which is not Python's. */
function pythonPackages(): string[] {
  const [, dependencies] = Deno.readTextFileSync(RECIPE).split("dependencies:");
  const names = [...dependencies.matchAll(RECIPE_ITEM)].map(([, name]) => name);
  return names.filter((name) => name !== "deno");
}

/** A program that installs from conda-forge, if there is one. */
export function findConda(): string | undefined {
  return findProgram("micromamba") ?? findProgram("mamba") ?? findProgram("conda");
}

/** The commands that make the environment, with the first package manager that is there. */
function setUpCommands(): Command[] {
  const fromRecipe = ["--prefix", ENVIRONMENT, "--file", RECIPE];
  const micromamba = findProgram("micromamba");
  if (micromamba) return [[micromamba, "create", "--yes", "--quiet", ...fromRecipe]];
  const conda = findProgram("mamba") ?? findProgram("conda");
  if (conda) return [[conda, "env", "create", "--yes", ...fromRecipe]];
  const uv = findProgram("uv");
  if (uv) {
    const install = [uv, "pip", "install", "--python", ENVIRONMENT, ...pythonPackages()];
    return [[uv, "venv", "--clear", ENVIRONMENT], install];
  }
  refuse(
    "JupyterLab is missing. Install one of micromamba, mamba, conda or uv and run this again, " +
      "or install JupyterLab yourself: pip install jupyterlab",
    "JupyterLab est introuvable. Installez micromamba, mamba, conda ou uv, puis relancez ; ou installez JupyterLab vous-même : pip install jupyterlab",
  );
}

/** Makes the environment. Throws an `InputError` if it cannot. */
export async function setUpEnvironment(): Promise<void> {
  const commands = setUpCommands();
  warn(say(
    `Setting JupyterLab up in ${ENVIRONMENT}. This is done once.`,
    `Installation de JupyterLab dans ${ENVIRONMENT}. Elle n’est faite qu’une fois.`,
  ));
  for (const [program, ...args] of commands) {
    const { success } = await new Deno.Command(program, { args }).spawn().status;
    if (success) continue;
    refuse(
      `${program} could not set JupyterLab up: see its message above`,
      `${program} n’a pas pu installer JupyterLab : voyez son message ci-dessus`,
    );
  }
}
