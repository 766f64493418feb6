/**
 * The command's end of the process that runs `checker.ts`.
 *
 * @module
 */
import { refuse } from "../../lib/errors.ts";
import { ownExerciseFiles } from "../course/own.ts";
import { ROOT } from "../course/project.ts";
import { type Greeting, type Job, linesOf, type Reply } from "./protocol.ts";

/** In characters. A film takes up to a few million. */
const LONGEST_REPLY = 30_000_000;

const running = new Set<Deno.ChildProcess>();

/** Ends every process at once. */
export function stopAll(): void {
  for (const child of running) kill(child);
}

function kill(child: Deno.ChildProcess): void {
  running.delete(child);
  try {
    child.kill("SIGKILL");
  } catch {
    // It has already ended.
  }
}

function checkerArguments(): string[] {
  return [
    "run",
    "--quiet",
    "--no-prompt",
    // Imports are the one use of the network that needs no permission.
    "--cached-only",
    "--no-npm",
    `--config=${ROOT}/deno.json`,
    // A check is too short to repay V8's best compiler, and makes many short-lived objects.
    "--v8-flags=--no-turbofan,--min-semi-space-size=32",
    ...ownExerciseFiles().map((file) => `--preload=${file}`),
    `${import.meta.dirname}/checker.ts`,
  ];
}

/** One process, with no permission. */
export class CheckerProcess {
  readonly #token = crypto.randomUUID();
  readonly #child = new Deno.Command(Deno.execPath(), {
    args: checkerArguments(),
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  readonly #input = this.#child.stdin.getWriter();
  readonly #output = linesOf(this.#child.stdout, LONGEST_REPLY);

  /** Starts a process, and waits until it is ready. */
  static async start(seconds: number): Promise<CheckerProcess> {
    const checker = new CheckerProcess();
    running.add(checker.#child);
    checker.send({ seconds, token: checker.#token });
    const { kind } = await checker.receive();
    if (kind === "ready") return checker;
    refuse(
      "the process that checks answers does not start: try deno task exercises, to see why",
      "le processus de vérification ne démarre pas : essayez deno task exercises, pour voir pourquoi",
    );
  }

  /** Writes a line to the process, and does not wait. */
  send(message: Greeting | Job): void {
    const bytes = new TextEncoder().encode(`${JSON.stringify(message)}\n`);
    // If the process has died, `receive` says so.
    this.#input.write(bytes).catch(() => {});
  }

  /** The next reply, however long it takes: the process keeps watch on its own processor time. */
  async receive(): Promise<Reply | { readonly kind: "crash" }> {
    while (true) {
      const { done, value: line } = await this.#output.next();
      if (done) return { kind: "crash" };
      if (!line.startsWith(this.#token)) continue;
      try {
        return JSON.parse(line.slice(this.#token.length));
      } catch {
        // An alarm came in the middle of a film.
        return { kind: "memory" };
      }
    }
  }

  /** Kills the process, and waits until its pipes are closed. */
  async stop(): Promise<void> {
    kill(this.#child);
    await Promise.allSettled([this.#input.close(), this.#output.return(), this.#child.status]);
  }
}
