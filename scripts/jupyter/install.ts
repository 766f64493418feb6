/**
 * Finds Jupyter, or sets it up inside the project, and gives it the project's own kernel.
 *
 * @module
 */
import { refuse } from "../support/args.ts";
import { writeAtomically } from "../support/files.ts";
import { setUpEnvironment } from "./environment.ts";
import { ENVIRONMENT_FOLDERS, findProgram, LOCAL, pathFolders, SEPARATOR } from "./paths.ts";

/** The arguments of `deno` that start a kernel, given a connection file: alone, or with the relay. */
const PLAIN_KERNEL = ["jupyter", "--kernel", "--conn"];
const RELAYED_KERNEL = ["run", "--quiet", "--allow-all", `${import.meta.dirname}/relay.ts`];

/** Tells Jupyter how to start the kernel, in one of its folders of `data`. */
function describeKernel(data: string, args: readonly string[]): void {
  const deno = findProgram("deno", ENVIRONMENT_FOLDERS) ?? Deno.execPath();
  const kernel = {
    argv: [deno, ...args, "{connection_file}"],
    display_name: "Deno",
    language: "typescript",
    // With Deno's own description of its kernel, an interrupt kills it.
    interrupt_mode: "message",
  };
  Deno.mkdirSync(`${data}/kernels/deno`, { recursive: true });
  writeAtomically(`${data}/kernels/deno/kernel.json`, JSON.stringify(kernel, null, 2));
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
  const folders = [...ENVIRONMENT_FOLDERS, ...pathFolders()];
  Deno.mkdirSync(LOCAL, { recursive: true });
  if (!findProgram(name, pinned ? ENVIRONMENT_FOLDERS : folders)) await setUpEnvironment();
  const program = findProgram(name, folders);
  if (program === undefined) {
    refuse(
      `${name} is missing: delete ${LOCAL} and run this again`,
      `${name} est introuvable : supprimez ${LOCAL} et relancez`,
    );
  }

  const data = plain ? `${LOCAL}/plain` : LOCAL;
  describeKernel(data, plain ? PLAIN_KERNEL : RELAYED_KERNEL);
  const dataFolders = [data, Deno.env.get("JUPYTER_PATH")].filter(Boolean);
  const env = { JUPYTER_PATH: dataFolders.join(SEPARATOR), PATH: folders.join(SEPARATOR) };
  return (options) => new Deno.Command(program, { ...options, env: { ...env, ...options.env } });
}
