/**
 * Finds Jupyter, or sets it up inside the project, and gives it the project's own kernel.
 *
 * @module
 */
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { warn } from "../support/terminal.ts";

/** The folder of the notebooks. */
export const NOTEBOOKS: string = Deno.realPathSync(`${import.meta.dirname}/../../notebooks`);
/** What is made on this machine: the environment, the kernel's description, scratch notebooks. */
export const LOCAL = `${NOTEBOOKS}/.jupyter`;

const RELAY = `${import.meta.dirname}/relay.ts`;
const IS_WINDOWS = Deno.build.os === "windows";
const SEPARATOR = IS_WINDOWS ? ";" : ":";
const ENVIRONMENT = `${LOCAL}/env`, RECIPE = `${NOTEBOOKS}/environment.yml`;
const OWN_FOLDERS = (IS_WINDOWS ? ["Scripts", "Library/bin", "."] : ["bin"]).map((name) =>
  `${ENVIRONMENT}/${name}`
);

function find(program: string, folders: readonly string[]): string | undefined {
  const names = IS_WINDOWS ? [`${program}.exe`, `${program}.bat`] : [program];
  return folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)).find((path) =>
    statOf(path)?.isFile
  );
}

function pathFolders(): string[] {
  return (Deno.env.get("PATH") ?? "").split(SEPARATOR).filter((folder) => folder !== "");
}

/** The commands that make the environment, with the first package manager that is there. */
function setUpCommands(): string[][] {
  const [micromamba, mamba, conda, uv] = ["micromamba", "mamba", "conda", "uv"].map((name) =>
    find(name, pathFolders())
  );
  if (micromamba) {
    return [[micromamba, "create", "--yes", "--quiet", "--prefix", ENVIRONMENT, "--file", RECIPE]];
  }
  if (mamba ?? conda) {
    return [[
      (mamba ?? conda)!,
      "env",
      "create",
      "--yes",
      "--prefix",
      ENVIRONMENT,
      "--file",
      RECIPE,
    ]];
  }
  if (uv) {
    const recipe = Deno.readTextFileSync(RECIPE).split("dependencies:")[1];
    const packages = [...recipe.matchAll(/^ *- ([\w-]+)/gm)].map(([, name]) => name).filter((
      name,
    ) => name !== "deno");
    return [[uv, "venv", "--clear", ENVIRONMENT], [
      uv,
      "pip",
      "install",
      "--python",
      ENVIRONMENT,
      ...packages,
    ]];
  }
  throw new InputError(
    say(
      "JupyterLab is missing. Install one of micromamba, mamba, conda or uv and run this again, " +
        "or install JupyterLab yourself: pip install jupyterlab",
      "JupyterLab est introuvable. Installez micromamba, mamba, conda ou uv, puis relancez ; ou installez JupyterLab vous-même : pip install jupyterlab",
    ),
  );
}

async function setUp(): Promise<void> {
  const commands = setUpCommands();
  warn(
    say(
      `Setting JupyterLab up in ${ENVIRONMENT}. This is done once.`,
      `Installation de JupyterLab dans ${ENVIRONMENT}. Elle n’est faite qu’une fois.`,
    ),
  );
  for (const [program, ...args] of commands) {
    if ((await new Deno.Command(program, { args }).spawn().status).success) continue;
    throw new InputError(
      say(
        `${program} could not set JupyterLab up: see its message above`,
        `${program} n’a pas pu installer JupyterLab : voyez son message ci-dessus`,
      ),
    );
  }
}

/**
 * A command that runs one of Jupyter's programs with the project's kernel. With `pinned`, only the
 * project's own environment will do. With `plain`, the kernel is Deno's alone, without the relay.
 */
export async function jupyter(
  tool: "lab" | "execute",
  { pinned = false, plain = false } = {},
): Promise<(options: Deno.CommandOptions) => Deno.Command> {
  const name = `jupyter-${tool}`;
  const data = plain ? `${LOCAL}/plain` : LOCAL;
  Deno.mkdirSync(`${data}/kernels/deno`, { recursive: true });
  if (!find(name, pinned ? OWN_FOLDERS : [...OWN_FOLDERS, ...pathFolders()])) await setUp();
  const program = find(name, [...OWN_FOLDERS, ...pathFolders()]);
  if (program === undefined) {
    throw new InputError(
      say(
        `${name} is missing: delete ${LOCAL} and run this again`,
        `${name} est introuvable : supprimez ${LOCAL} et relancez`,
      ),
    );
  }

  const kernel = {
    argv: [
      find("deno", OWN_FOLDERS) ?? Deno.execPath(),
      ...plain ? ["jupyter", "--kernel", "--conn"] : ["run", "--quiet", "--allow-all", RELAY],
      "{connection_file}",
    ],
    display_name: "Deno",
    language: "typescript",
    // With Deno's own description of its kernel, an interrupt kills it.
    interrupt_mode: "message",
  };
  writeAtomically(`${data}/kernels/deno/kernel.json`, JSON.stringify(kernel, null, 2));
  const env = {
    JUPYTER_PATH: [data, Deno.env.get("JUPYTER_PATH")].filter(Boolean).join(SEPARATOR),
    PATH: [...OWN_FOLDERS, ...pathFolders()].join(SEPARATOR),
  };
  return (options) => new Deno.Command(program, { ...options, env: { ...env, ...options.env } });
}

const FRENCH_PACK = "jupyterlab-language-pack-fr-fr";
const MAX_INSTALL_MILLISECONDS = 60_000;

/** Whether Lab has French menus. It tries once to add them to the project's own set-up. */
export async function hasFrenchMenus(): Promise<boolean> {
  const record = `${LOCAL}/french-menus`;
  if (statOf(record)) return Deno.readTextFileSync(record) === "yes";
  const [conda] = ["micromamba", "mamba", "conda"].flatMap((name) =>
    find(name, pathFolders()) ?? []
  );
  const isConda = conda !== undefined && statOf(`${ENVIRONMENT}/conda-meta`) !== undefined;
  const program = isConda ? conda : find("uv", pathFolders());
  if (program === undefined || !statOf(ENVIRONMENT)) return false;
  const args = isConda
    ? [
      "install",
      "--yes",
      "--quiet",
      "--freeze-installed",
      "--prefix",
      ENVIRONMENT,
      "--channel",
      "conda-forge",
    ]
    : ["pip", "install", "--python", ENVIRONMENT];
  const signal = AbortSignal.timeout(MAX_INSTALL_MILLISECONDS);
  const install = new Deno.Command(program, { args: [...args, FRENCH_PACK], signal });
  const { success } = await install.output().catch(() => ({ success: false }));
  writeAtomically(record, success ? "yes" : "no");
  return success;
}
