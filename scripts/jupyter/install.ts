/**
 * Finds Jupyter, or sets it up inside the project, and gives it the project's own kernel.
 *
 * @module
 */
import { refuse } from "../../lib/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { findConda, setUpEnvironment } from "./environment.ts";
import { findProgram, LOCAL, pathFolders, programFolders, SEPARATOR } from "./paths.ts";

/** The releases of Deno whose kernel shows no output (denoland/deno#35328). */
const SILENT_KERNELS = ["2.8.2", "2.8.3"];

/** The Deno that runs the kernel: that of the project's set-up, or else this one if it can. */
export async function kernelProgram(version: string = Deno.version.deno): Promise<string> {
  const pinned = (): string | undefined => findProgram("deno", programFolders());
  if (!SILENT_KERNELS.includes(version)) return pinned() ?? Deno.execPath();
  if (!pinned() && findConda()) await setUpEnvironment();
  return pinned() ?? refuse(
    `the notebooks show nothing on Deno ${version}: run deno upgrade, then this again`,
    `les carnets n’affichent rien avec Deno ${version} : lancez deno upgrade, puis recommencez`,
  );
}

/** Tells Jupyter how to start the kernel. */
function describeKernel(deno: string): void {
  const kernel = {
    argv: [deno, "jupyter", "--kernel", "--conn", "{connection_file}"],
    display_name: "Deno",
    language: "typescript",
    // With Deno's own description of its kernel, an interrupt kills it.
    interrupt_mode: "message",
  };
  Deno.mkdirSync(`${LOCAL}/kernels/deno`, { recursive: true });
  writeAtomically(`${LOCAL}/kernels/deno/kernel.json`, JSON.stringify(kernel, null, 2));
}

/**
 * A command that runs one of Jupyter's programs with the project's kernel. With `pinned`, only the
 * project's own environment will do.
 */
export async function jupyter(
  tool: "lab" | "execute",
  { pinned = false } = {},
): Promise<(options: Deno.CommandOptions) => Deno.Command> {
  const name = `jupyter-${tool}`;
  const folders = [...programFolders(), ...pathFolders()];
  Deno.mkdirSync(LOCAL, { recursive: true });
  if (!findProgram(name, pinned ? programFolders() : folders)) await setUpEnvironment();
  const program = findProgram(name, folders);
  if (program === undefined) {
    refuse(
      `${name} is missing: delete ${LOCAL} and run this again`,
      `${name} est introuvable : supprimez ${LOCAL} et relancez`,
    );
  }

  describeKernel(await kernelProgram());
  const dataFolders = [LOCAL, Deno.env.get("JUPYTER_PATH")].filter(Boolean);
  const env = { JUPYTER_PATH: dataFolders.join(SEPARATOR), PATH: folders.join(SEPARATOR) };
  return (options) => new Deno.Command(program, { ...options, env: { ...env, ...options.env } });
}
