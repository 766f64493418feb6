/**
 * The project's own set-up of JupyterLab, made with whichever package manager is there.
 *
 * @module
 */
import { refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { warn } from "../support/terminal.ts";
import { ENVIRONMENT, findProgram, NOTEBOOKS } from "./paths.ts";

/** A tool to install, the file that lists its packages, and the folder to put them in. */
interface SetUp {
  readonly tool: string;
  readonly recipe: string;
  readonly environment: string;
}

const LAB: SetUp = {
  tool: "JupyterLab",
  recipe: `${NOTEBOOKS}/environment.yml`,
  environment: ENVIRONMENT,
};
/** An item of a list in the recipe, as in `  - jupyterlab=4`, without its dash. */
const RECIPE_ITEM = /^ *- (\S+)/gm;

/** A program, then its arguments. */
type Command = readonly string[];

/** The packages of the recipe, but for Deno, which is not Python's. */
function pythonPackages(recipe: string): string[] {
  const [, dependencies] = Deno.readTextFileSync(recipe).split("dependencies:");
  const items = [...dependencies.matchAll(RECIPE_ITEM)].map(([, item]) => item.replace("=", "=="));
  return items.filter((item) => !item.startsWith("deno"));
}

/** A program that installs from conda-forge, if there is one. */
export function findConda(): string | undefined {
  return findProgram("micromamba") ?? findProgram("mamba") ?? findProgram("conda");
}

/** The commands that make the environment, with the first package manager that is there. */
function setUpCommands({ tool, recipe, environment }: SetUp): Command[] {
  const fromRecipe = ["--prefix", environment, "--file", recipe];
  const micromamba = findProgram("micromamba");
  if (micromamba) return [[micromamba, "create", "--yes", "--quiet", ...fromRecipe]];
  const conda = findProgram("mamba") ?? findProgram("conda");
  if (conda) return [[conda, "env", "create", "--yes", ...fromRecipe]];
  const uv = findProgram("uv");
  const packages = pythonPackages(recipe);
  const install = ["pip", "install", "--python", environment, ...packages];
  if (uv) return [[uv, "venv", "--clear", environment], [uv, ...install]];
  const [main] = packages;
  refuse(
    `${tool} is missing. Install one of micromamba, mamba, conda or uv and run this again, or install it yourself: pip install ${main}`,
    `${tool} est introuvable. Installez micromamba, mamba, conda ou uv, puis relancez ; ou installez-le vous-même : pip install ${main}`,
  );
}

/** Makes the environment. Throws an `InputError` if it cannot. */
export async function setUpEnvironment(setUp: SetUp = LAB): Promise<void> {
  const { tool, environment } = setUp;
  const commands = setUpCommands(setUp);
  warn(say(
    `Setting ${tool} up in ${environment}. This is done once.`,
    `Installation de ${tool} dans ${environment}. Elle n’est faite qu’une fois.`,
  ));
  for (const [program, ...args] of commands) {
    const { success } = await new Deno.Command(program, { args }).spawn().status;
    if (success) continue;
    refuse(
      `${program} could not set ${tool} up: see its message above`,
      `${program} n’a pas pu installer ${tool} : voyez son message ci-dessus`,
    );
  }
}
