/**
 * The command's end of the process that runs `checker.ts`.
 *
 * @module
 */
import { ownExerciseFiles } from "../course/own.ts";
import { ROOT } from "../course/project.ts";
import { refuse } from "../support/args.ts";
import { type CheckRequest, linesOf, type Reply, type Setup } from "./protocol.ts";

/** The longest wait for one verdict. The check's own limits stop ordinary runaways far sooner. */
export const MAX_SECONDS = 20;
/** The first process may have the whole course to compile. */
const MAX_STARTING_SECONDS = 120;
/** In characters. A film takes up to a few million. */
const LONGEST_REPLY = 30_000_000;

/** Why no reply came. */
interface Silence {
  readonly kind: "time" | "crash";
}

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
  static async start(setup: Omit<Setup, "token">): Promise<CheckerProcess> {
    const checker = new CheckerProcess();
    running.add(checker.#child);
    checker.send({ ...setup, token: checker.#token });
    const { kind } = await checker.receive(MAX_STARTING_SECONDS);
    if (kind === "ready") return checker;
    refuse(
      "the process that checks answers does not start: try deno task exercises, to see why",
      "le processus de vérification ne démarre pas : essayez deno task exercises, pour voir pourquoi",
    );
  }

  /** Writes a line to the process, and does not wait. */
  send(message: Setup | CheckRequest): void {
    const bytes = new TextEncoder().encode(`${JSON.stringify(message)}\n`);
    // If the process has died, `receive` says so.
    this.#input.write(bytes).catch(() => {});
  }

  /** The next reply. The process is killed if none comes in time. */
  async receive(seconds = MAX_SECONDS): Promise<Reply | Silence> {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      kill(this.#child);
    }, seconds * 1000);
    const reply = await this.#nextReply();
    clearTimeout(timer);
    return reply ?? { kind: isLate ? "time" : "crash" };
  }

  async #nextReply(): Promise<Reply | undefined> {
    while (true) {
      const { done, value: line } = await this.#output.next();
      if (done) return undefined;
      if (!line.startsWith(this.#token)) continue;
      try {
        return JSON.parse(line.slice(this.#token.length));
      } catch {
        // The alarm about memory came in the middle of a film.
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
