// Runs the project's commands as a user would.
import { dirname } from "node:path";

export const ROOT = Deno.realPathSync(`${import.meta.dirname}/../..`);

/** The names of what was made on this machine, such as `work-fr` or `answer.ts.1.bak`. */
const MADE_HERE = /^(\.git|\.jupyter|\.hints|\.versions|work-..)$|\.bak$/;
/** The paths of a teacher's exercises: their definitions, and the files made from them. */
const OWN_EXERCISE = /\/tests\/(own\/.*\.ts|exercises\/(own-.*|.*\.blank))$/;

/** Runs a command to its end, in English and with no colour, whatever its status. */
export async function run([program, ...args]: string[], { cwd = ROOT, input = "", env = {} } = {}) {
  const child = new Deno.Command(program === "deno" ? Deno.execPath() : program, {
    args,
    cwd,
    env: { NO_COLOR: "1", LANG: "en_US.UTF-8", LC_ALL: "en_US.UTF-8", INIT_CWD: cwd, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  // A command may end without reading its input.
  const feeding = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const [{ code, stdout, stderr }] = await Promise.all([child.output(), feeding]);
  const out = new TextDecoder().decode(stdout);
  const err = new TextDecoder().decode(stderr);
  const json = () => out.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  return { code, out, err, json };
}

/** Runs a command, and throws unless it ends with `status`. */
export async function exitsWith(status: number, command: string[], options = {}) {
  const result = await run(command, options);
  if (result.code === status) return result;
  const { code, out, err } = result;
  throw new Error(`${command.join(" ")} ended with ${code}, not ${status}:\n${err}${out}`);
}

/** Runs a command, and throws if it fails. */
export function succeeds(command: string[], options = {}) {
  return exitsWith(0, command, options);
}

/** Deno and the tasks of the project at `cwd`. Each throws unless it ends with `status`. */
export function commandsIn(cwd: string, status = 0) {
  const deno = (...args: string[]) => exitsWith(status, ["deno", ...args], { cwd });
  return { deno, task: (...args: string[]) => deno("task", "-q", ...args) };
}

/** A folder that goes away, with some files in it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "dedale-" }));
  const write = (name: string, content: string | Uint8Array) => {
    const file = `${path}/${name}`;
    Deno.mkdirSync(dirname(file), { recursive: true });
    if (typeof content === "string") Deno.writeTextFileSync(file, content);
    else Deno.writeFileSync(file, content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const denoTask = ["deno", "task", "-q", "--config", `${ROOT}/deno.json`];
  return {
    path,
    write,
    read: (name: string) => Deno.readTextFileSync(`${path}/${name}`),
    names: (folder = "") =>
      [...Deno.readDirSync(`${path}/${folder}`)].map(({ name }) => name).sort(),
    /** Runs a task of the project from this folder, whatever its status. */
    task: (args: string[], options = {}) => run([...denoTask, ...args], { cwd: path, ...options }),
    /** The same, but it throws unless the task ends with `status`. */
    exitsWith: (status: number, args: string[], options = {}) =>
      exitsWith(status, [...denoTask, ...args], { cwd: path, ...options }),
    /** The same, but it throws if the task fails. */
    succeeds: (args: string[], options = {}) =>
      succeeds([...denoTask, ...args], { cwd: path, ...options }),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** Copies the project into `target`, without what was made on this machine, or a teacher's exercises. */
export function copyProject(target: string, source = ROOT) {
  Deno.mkdirSync(target, { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(source)) {
    const path = `${source}/${name}`;
    if (MADE_HERE.test(name) || OWN_EXERCISE.test(path)) continue;
    if (isDirectory) copyProject(`${target}/${name}`, path);
    else Deno.copyFileSync(path, `${target}/${name}`);
  }
}
