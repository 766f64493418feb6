import { InputError } from "../../lib/errors.ts";

/** One run of a process. */
export interface Run {
  /** For the whole process. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly lines: string[];
}

/** How a program is run. */
export interface RunOptions {
  readonly input?: string;
  readonly env?: Record<string, string>;
  /** Whether a status other than 0 is a result like any other. */
  readonly mayFail?: boolean;
}

/** Runs a program to its end. */
export async function runProgram(
  [program, ...args]: string[],
  { input = "", env = {}, mayFail = false }: RunOptions = {},
): Promise<Run> {
  const started = performance.now();
  const child = new Deno.Command(program, {
    args,
    env,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const [{ success, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  const seconds = (performance.now() - started) / 1000;
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (!success && !mayFail) {
    throw new InputError(`${program} ${args.at(-1) ?? ""} failed: ${errors.split("\n")[0]}`);
  }
  return {
    seconds,
    megabytes: Number(errors.match(/^peak (\d+)/m)?.[1]) / 1e6,
    lines: output.trim().split("\n"),
  };
}

/** Runs a script of the project, from `scripts/`, and notes its peak of memory. */
export function runScript(
  [script, ...args]: string[],
  options: RunOptions = {},
): Promise<Run> {
  const path = (name: string): string => `${import.meta.dirname}/../${name}`;
  return runProgram([
    Deno.execPath(),
    "run",
    "-qA",
    "--preload",
    path("bench/peak.ts"),
    path(script),
    ...args,
  ], options);
}

/** The sum of a field over the JSON lines of a run. */
export function total({ lines }: Run, field: string): number {
  return lines.reduce((sum, line) => sum + Number(JSON.parse(line)[field]), 0);
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
