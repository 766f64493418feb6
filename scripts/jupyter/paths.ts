/**
 * Where the notebooks are, and the programs that run them.
 *
 * @module
 */
import { statOf } from "../support/files.ts";

/** The folder of the notebooks. */
export const NOTEBOOKS: string = Deno.realPathSync(`${import.meta.dirname}/../../notebooks`);
/** What is made on this machine: the environment, the kernel's description, scratch notebooks. */
export const LOCAL = `${NOTEBOOKS}/.jupyter`;
/** The project's own set-up of JupyterLab. */
export const ENVIRONMENT = `${LOCAL}/env`;
/** The module that runs cells in a kernel. It is never loaded here. */
export const RUNNER_ADDRESS: string = import.meta.resolve("../../notebooks/kernel.ts");

const IS_WINDOWS = Deno.build.os === "windows";
const PROGRAM_ENDINGS = IS_WINDOWS ? [".exe", ".bat"] : [""];
const PROGRAM_FOLDERS = IS_WINDOWS ? ["Scripts", "Library/bin", "."] : ["bin"];

/** What parts the folders of a variable such as `PATH`. */
export const SEPARATOR: string = IS_WINDOWS ? ";" : ":";

/** The folders of an environment's programs. */
export function programFolders(environment: string = ENVIRONMENT): string[] {
  return PROGRAM_FOLDERS.map((name) => `${environment}/${name}`);
}

/** The folders of `PATH`. */
export function pathFolders(): string[] {
  const folders = (Deno.env.get("PATH") ?? "").split(SEPARATOR);
  return folders.filter((folder) => folder !== "");
}

/** The file of a program, in the first of `folders` that has it. */
export function findProgram(
  name: string,
  folders: readonly string[] = pathFolders(),
): string | undefined {
  for (const folder of folders) {
    const paths = PROGRAM_ENDINGS.map((ending) => `${folder}/${name}${ending}`);
    const found = paths.find((path) => statOf(path)?.isFile);
    if (found) return found;
  }
  return undefined;
}
