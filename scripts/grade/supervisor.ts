/**
 * Has one student's answers checked in a process of their own, and outlives whatever they do to it.
 *
 * @module
 */
import { failed } from "../../lib/course/check/outcome.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { bytesText } from "../support/format.ts";
import { CheckerProcess, MAX_SECONDS } from "./checker_process.ts";
import { type CheckRequest, MAX_MEMORY_BYTES, type Setup, type Verdict } from "./protocol.ts";

/** Why an answer got no verdict, given what came in its place. */
function whyStopped(kind: string): Mistake {
  if (kind === "time") {
    return new Mistake("stopped-time", [
      `The code was stopped after ${MAX_SECONDS} seconds.`,
      `Le code a été arrêté au bout de ${MAX_SECONDS} secondes.`,
    ]);
  }
  if (kind === "memory") {
    const limit = bytesText(MAX_MEMORY_BYTES);
    return new Mistake("stopped-memory", [
      `The code was stopped when it had taken ${limit} of memory.`,
      `Le code a été arrêté après avoir pris ${limit} de mémoire.`,
    ]);
  }
  return new Mistake("stopped-crash", [
    "The code brought down the process that was checking it.",
    "Le code a fait tomber le processus qui le vérifiait.",
  ]);
}

/** A verdict, and the page that steps through the failing case. */
export interface Result extends Verdict {
  readonly film?: string;
}

/** Keeps a process for one student, and replaces it whenever an answer may have spoilt it. */
export class Supervisor {
  #checker: CheckerProcess | undefined;

  /** No process is started until there is something to check. */
  constructor(readonly setup: Omit<Setup, "token">) {}

  /**
   * Checks an answer. One that has to be stopped fails, but only in a fresh process: in a used one,
   * an earlier answer may be to blame, so it is tried again.
   */
  async check(request: CheckRequest): Promise<Result> {
    const isFresh = this.#checker === undefined;
    this.#checker ??= await CheckerProcess.start(this.setup);
    this.#checker.send(request);
    const reply = await this.#checker.receive();
    if (reply.kind === "verdict") return { ...reply.verdict, film: await this.#film() };
    await this.close();
    if (!isFresh) return await this.check(request);
    return { ...failed(whyStopped(reply.kind)), imported: [] };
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
