/**
 * Has answers checked in other processes, and outlives whatever they do to those. Students share the
 * processes, and the verdicts on answers that are the same.
 *
 * @module
 */
import { failed } from "../../lib/course/check/outcome.ts";
import { isLearnerFile } from "../../lib/course/check/resolve.ts";
import { experiment } from "../../lib/course/evidence.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { Source } from "../../lib/typescript/source.ts";
import { tokenAt, unescaped } from "../../lib/typescript/tokens.ts";
import { bytesText } from "../support/format.ts";
import { CheckerProcess } from "./checker_process.ts";
import {
  addressOf,
  type CheckRequest,
  type Job,
  MAX_MEMORY_BYTES,
  type Setup,
  undecided,
  type Verdict,
} from "./protocol.ts";

/** A verdict, and the page that steps through the failing case. */
export interface Result extends Verdict {
  readonly film?: string;
}

/** The processor time for one verdict. The check's own limits stop ordinary runaways far sooner. */
const MAX_SECONDS = 60;

/** The verdict on an answer, given what came in its place. */
function stopped(kind: string, seconds: number): Verdict {
  if (kind === "time") {
    return undecided(
      `The code was stopped after ${seconds} seconds of computing, with no verdict.`,
      `Le code a été arrêté après ${seconds} secondes de calcul, sans verdict.`,
    );
  }
  if (kind !== "memory") {
    return undecided(
      "The process that was checking the code ended with no verdict.",
      "Le processus qui vérifiait le code s’est arrêté sans verdict.",
    );
  }
  const limit = bytesText(MAX_MEMORY_BYTES);
  const mistake = new Mistake("stopped-memory", [
    `The code was stopped when it had taken ${limit} of memory.`,
    `Le code a été arrêté après avoir pris ${limit} de mémoire.`,
  ]);
  return { ...failed(mistake), imported: [] };
}

/** A string that holds a path, as in an import. */
const QUOTED_PATH = /(["'])(\.{0,2}\/.*?)\1/g;

/** Those of `files` that an answer may import, be it through one another. */
function importable({ text, address }: CheckRequest, files: Setup["files"]): Setup["files"] {
  const found = new Set<string>();
  const follow = (code: string, from: string): void => {
    for (const [, , written] of code.matchAll(QUOTED_PATH)) {
      const specifier = unescaped(written);
      const url = isLearnerFile(specifier) ? URL.parse(specifier, from)?.href : undefined;
      const next = url && addressOf(url, files);
      if (!next || found.has(next)) continue;
      found.add(next);
      follow(files[next], url);
    }
  };
  follow(text, address);
  return Object.fromEntries(Object.entries(files).filter(([known]) => found.has(known)));
}

/** Code without its comments and its spacing; or whole, if it cannot be parsed. */
function bare(code: string): string {
  const nodes = experiment(() => parse(new Source(code)).code());
  if (nodes === undefined) return code;
  // In these, what looks like a comment or a space is text.
  const literals = nodes.filter((node) => node.is("Regex", "Template"));
  const ends = new Map(literals.map(({ start, end }) => [start, end]));
  let text = "";
  let token = tokenAt(code, 0);
  while (token.kind !== "end") {
    const end = ends.get(token.start) ?? token.end;
    text += (token.startsLine ? "\n" : " ") + code.slice(token.start, end);
    token = tokenAt(code, end);
  }
  return text.trim();
}

/** The same for two jobs that differ only in what no run of the code can tell. */
function bareKey(job: Job): string {
  const files = Object.entries(job.files).map(([address, code]) => [address, bare(code)]);
  return JSON.stringify({ ...job, text: bare(job.text), files, restarts: [] });
}

/** The processes that check a class, and the results that they have given. */
export class Checkers {
  readonly #idle: CheckerProcess[] = [];
  readonly #results = new Map<string, Promise<Result>>();
  /** How many answers have really been checked. */
  checkedCount = 0;

  /** @param seconds The processor time for one verdict. */
  constructor(readonly seconds = MAX_SECONDS) {}

  /** The result of a job. A failure quotes its code, so only the very same text shares one. */
  async resultOf(job: Job): Promise<Result> {
    const exactly = (): Promise<Result> => this.#once(JSON.stringify(job), () => this.#check(job));
    const alike = await this.#once(`bare ${bareKey(job)}`, exactly);
    return alike.status === "passed" || alike.status === "todo" ? alike : await exactly();
  }

  #once(key: string, work: () => Promise<Result>): Promise<Result> {
    if (!this.#results.has(key)) this.#results.set(key, work());
    return this.#results.get(key)!;
  }

  /** If a used process stops short, an earlier answer may be to blame: a new one is tried. */
  async #check(job: Job): Promise<Result> {
    this.checkedCount++;
    const used = this.#idle.pop();
    const first = used && await this.#checkIn(used, job);
    if (first?.isWhole) return first.result;
    const { result } = await this.#checkIn(await CheckerProcess.start(this.seconds), job);
    return result;
  }

  /** The result, and whether the process went to its end. A verdict stands without its film. */
  async #checkIn(checker: CheckerProcess, job: Job): Promise<{ result: Result; isWhole: boolean }> {
    checker.send(job);
    const reply = await checker.receive();
    const verdict = reply.kind === "verdict" ? reply.verdict : stopped(reply.kind, this.seconds);
    const ending = reply.kind === "verdict" ? await checker.receive() : reply;
    const isWhole = ending.kind === "ending";
    if (isWhole && !ending.isTainted) this.#idle.push(checker);
    else await checker.stop();
    return { result: { ...verdict, film: isWhole ? ending.film : undefined }, isWhole };
  }

  /** Ends the processes. */
  async close(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((checker) => checker.stop()));
  }
}

/** Those of the command. Their processes end when it does. */
const CHECKERS = new Checkers();

/** Checks one student's answers. */
export class Supervisor {
  constructor(readonly setup: Setup, readonly checkers = CHECKERS) {}

  /** Checks an answer. Of the student's files, only those that it may import go with it. */
  check(request: CheckRequest): Promise<Result> {
    const files = importable(request, this.setup.files);
    return this.checkers.resultOf({ ...this.setup, ...request, files });
  }
}
