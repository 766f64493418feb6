/**
 * Runs a process, and measures its time and its memory.
 *
 * @module
 */
import { InputError } from "../../lib/errors.ts";

/** What `peak.ts` writes on standard error, as in `peak 81920000`. */
const PEAK_LINE = /^peak (\d+)/m;

/** One run of a process. */
export interface Run {
  /** For the whole process. */
  readonly seconds: number;
  /** NaN if the process did not tell. */
  readonly peakBytes: number;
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
  const output = new TextDecoder().decode(stdout);
  const errors = new TextDecoder().decode(stderr);
  if (!success && !mayFail) {
    const [firstError] = errors.split("\n");
    throw new InputError(`${program} ${args.at(-1) ?? ""} failed: ${firstError}`);
  }
  const peakBytes = Number(errors.match(PEAK_LINE)?.[1]);
  return { seconds, peakBytes, lines: output.trim().split("\n") };
}

/** Runs a script of the project, from `scripts/`, and notes its peak of memory. */
export function runScript(
  [script, ...args]: string[],
  options: RunOptions = {},
): Promise<Run> {
  const path = (name: string): string => `${import.meta.dirname}/../${name}`;
  const deno = [Deno.execPath(), "run", "-qA", "--preload", path("bench/peak.ts")];
  return runProgram([...deno, path(script), ...args], options);
}

/** The sum of a numeric field over the JSON lines of a run. */
export function total({ lines }: Run, field: string): number {
  return lines.reduce((sum, line) => sum + JSON.parse(line)[field], 0);
}

/** The seconds that a run says it has worked, which leave out its start-up. */
export function reportedSeconds(run: Run): number {
  return total(run, "milliseconds") / 1000;
}

/** The middle value. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}
