/**
 * Has one student's answers checked in a process of their own, and outlives whatever they do to it.
 *
 * @module
 */
import { failed } from "../../lib/course/check/outcome.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { CheckerProcess, MAX_SECONDS } from "./checker_process.ts";
import { type CheckRequest, MAX_MEGABYTES, type Setup, type Verdict } from "./protocol.ts";

/** Why an answer got no verdict. */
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

/** A verdict, and the page that steps through the failing case. */
export interface Result extends Verdict {
  readonly film?: string;
}

/** Keeps a process for one student, and replaces it whenever an answer may have spoilt it. */
export class Supervisor {
  #checker: CheckerProcess | undefined;

  /** No process is started until there is something to check. */
  constructor(readonly setup: Omit<Setup, "token">) {}

  /** Checks an answer. It fails if it has to be stopped, but only in a process that it had alone. */
  async check(request: CheckRequest): Promise<Result> {
    const isFresh = this.#checker === undefined;
    this.#checker ??= await CheckerProcess.start(this.setup);
    this.#checker.send(request);
    const reply = await this.#checker.receive();
    if (reply.kind === "verdict") return { ...reply.verdict, film: await this.#film() };
    await this.close();
    if (!isFresh) return await this.check(request);
    const cause = reply.kind === "time" || reply.kind === "memory" ? reply.kind : "crash";
    return { ...failed(STOPS[cause]), imported: [] };
  }

  /** Waits for the end of a request. The verdict stands, even if its film cannot be had. */
  async #film(): Promise<string | undefined> {
    const reply = await this.#checker!.receive();
    if (reply.kind !== "ending" || reply.isTainted) await this.close();
    return reply.kind === "ending" ? reply.film : undefined;
  }

  /** Ends the process, if there is one. */
  async close(): Promise<void> {
    await this.#checker?.stop();
    this.#checker = undefined;
  }
}
