/**
 * Runs one student's answers in a process of their own, and outlives whatever they do to it.
 *
 * @module
 */
import { failed } from "../../lib/course/check/outcome.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { ROOT } from "../course/project.ts";
import { ownExerciseFiles } from "../course/own.ts";
import {
  type Briefing,
  linesOf,
  MAX_MEGABYTES,
  type Paper,
  type Reply,
  type Verdict,
} from "./protocol.ts";

/** The longest wait for one verdict. The check's own limits stop ordinary runaways far sooner. */
const MAX_SECONDS = 20;
/** The first process may have the whole course to compile. */
const MAX_STARTING_SECONDS = 120;
/** In characters. A film takes up to a few million. */
const LONGEST_REPLY = 30_000_000;

const STOPS = {
  time: new Mistake("stopped-time", [
    `The code was stopped after ${MAX_SECONDS} seconds.`,
    `Le code a été arrêté au bout de ${MAX_SECONDS} secondes.`,
  ]),
  memory: new Mistake("stopped-memory", [
    `The code was stopped when it had taken ${MAX_MEGABYTES} MB of memory.`,
    `Le code a été arrêté après avoir pris ${MAX_MEGABYTES} Mo de mémoire.`,
  ]),
  crash: new Mistake("stopped-crash", [
    "The code brought down the process that was checking it.",
    "Le code a fait tomber le processus qui le vérifiait.",
  ]),
} as const;

/** A reply, or why none came. */
type Heard = Reply | { readonly kind: "time" | "crash" };

/** A verdict, and the page that steps through the failing case. */
export interface Result extends Verdict {
  readonly film?: string;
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

function examinerArguments(): string[] {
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
    `${import.meta.dirname}/examiner.ts`,
  ];
}

/** One process, with no permission. */
class Examiner {
  readonly #token = crypto.randomUUID();
  readonly #child = new Deno.Command(Deno.execPath(), {
    args: examinerArguments(),
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  readonly #input = this.#child.stdin.getWriter();
  readonly #output = linesOf(this.#child.stdout, LONGEST_REPLY);

  static async start(briefing: Omit<Briefing, "token">): Promise<Examiner> {
    const examiner = new Examiner();
    running.add(examiner.#child);
    examiner.send({ ...briefing, token: examiner.#token });
    const { kind } = await examiner.listen(MAX_STARTING_SECONDS);
    if (kind === "ready") return examiner;
    throw new InputError(say(
      "the process that checks answers does not start: try deno task exercises, to see why",
      "le processus de vérification ne démarre pas : essayez deno task exercises, pour voir pourquoi",
    ));
  }

  send(message: Briefing | Paper): void {
    const bytes = new TextEncoder().encode(`${JSON.stringify(message)}\n`);
    // If the process has died, `listen` says so.
    this.#input.write(bytes).catch(() => {});
  }

  /** The next reply. The process is killed if none comes in time. */
  async listen(seconds = MAX_SECONDS): Promise<Heard> {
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

  async stop(): Promise<void> {
    kill(this.#child);
    await Promise.allSettled([this.#input.close(), this.#output.return(), this.#child.status]);
  }
}

/** Where one student is checked. Its process is replaced whenever an answer may have spoilt it. */
export class Booth {
  #examiner: Examiner | undefined;

  /** No process is started until there is something to check. */
  constructor(readonly briefing: Omit<Briefing, "token">) {}

  /** Checks an answer. It fails if it has to be stopped, but only in a process that it had alone. */
  async check(paper: Paper): Promise<Result> {
    const isFresh = this.#examiner === undefined;
    this.#examiner ??= await Examiner.start(this.briefing);
    this.#examiner.send(paper);
    const heard = await this.#examiner.listen();
    if (heard.kind === "verdict") return { ...heard.verdict, film: await this.#film() };
    await this.close();
    if (!isFresh) return await this.check(paper);
    const cause = heard.kind === "time" || heard.kind === "memory" ? heard.kind : "crash";
    return { ...failed(STOPS[cause]), imported: [] };
  }

  /** Waits for the end of a paper. The verdict stands, even if its film cannot be had. */
  async #film(): Promise<string | undefined> {
    const heard = await this.#examiner!.listen();
    if (heard.kind !== "ending" || heard.isTainted) await this.close();
    return heard.kind === "ending" ? heard.film : undefined;
  }

  /** Ends the process, if there is one. */
  async close(): Promise<void> {
    await this.#examiner?.stop();
    this.#examiner = undefined;
  }
}
