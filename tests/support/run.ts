// Runs the project's commands as a user would.
import { dirname } from "node:path";

export const ROOT = Deno.realPathSync(`${import.meta.dirname}/../..`);

export async function run([program, ...args]: string[], { cwd = ROOT, input = "", env = {} } = {}) {
  const child = new Deno.Command(program === "deno" ? Deno.execPath() : program, {
    args,
    cwd,
    env: { NO_COLOR: "1", LANG: "en_US.UTF-8", LC_ALL: "en_US.UTF-8", INIT_CWD: cwd, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [output] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {}),
  ]);
  const [out, err] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  return {
    code: output.code,
    out,
    err,
    json: () => out.split("\n").filter(Boolean).map((line) => JSON.parse(line)),
  };
}

/** A folder that goes away, with some files in it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "dedale-" }));
  const write = (name: string, content: string | Uint8Array) => {
    Deno.mkdirSync(dirname(`${path}/${name}`), { recursive: true });
    Deno.writeFileSync(
      `${path}/${name}`,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    read: (name: string) => Deno.readTextFileSync(`${path}/${name}`),
    names: (folder = "") =>
      [...Deno.readDirSync(`${path}/${folder}`)].map(({ name }) => name).sort(),
    /** Runs a task of the project from this folder. */
    task: (args: string[], options = {}) =>
      run(["deno", "task", "-q", "--config", `${ROOT}/deno.json`, ...args], {
        cwd: path,
        ...options,
      }),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** Copies the project into `target`, without what was made on this machine, or a teacher's exercises. */
export function copyProject(target: string, source = ROOT) {
  Deno.mkdirSync(target, { recursive: true });
  for (const { name, isDirectory } of Deno.readDirSync(source)) {
    if (/^(\.git|\.jupyter|\.hints|work-..)$|\.bak$/.test(name)) continue;
    if (/\/tests\/(own\/.*\.ts|exercises\/(own-.*|.*\.blank))$/.test(`${source}/${name}`)) continue;
    if (isDirectory) copyProject(`${target}/${name}`, `${source}/${name}`);
    else Deno.copyFileSync(`${source}/${name}`, `${target}/${name}`);
  }
}
