/**
 * The process that runs students' code. It has no permission: the answers come on its standard
 * input, and the verdicts leave on its standard output.
 *
 * @module
 */
import vm from "node:vm";
import { check } from "../../lib/course/check/check.ts";
import type { Host } from "../../lib/course/check/host.ts";
import { engineCalls } from "../../lib/course/check/library.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { PURE_NODE_MODULES } from "../../lib/course/check/resolve.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { isQuiz } from "../../lib/course/exercise.ts";
import { filmCase } from "../../lib/course/film/film.ts";
import { say, useLanguage } from "../../lib/language.ts";
import { settle } from "../../lib/runner/realm.ts";
import { Source } from "../../lib/typescript/source.ts";
import { unescaped } from "../../lib/typescript/tokens.ts";
import { HOST } from "../course/host.ts";
import { additionsIn, lockDown, lockHandedOver } from "./lockdown.ts";
import {
  addressOf,
  type Greeting,
  type Job,
  linesOf,
  MAX_MEMORY_BYTES,
  type Reply,
  undecided,
  type Verdict,
} from "./protocol.ts";

const MILLISECONDS_BETWEEN_LOOKS = 50;
/** How V8 refuses a change to what is frozen. */
const REFUSED_CHANGE =
  /not extensible|Cannot (redefine|delete) property|read only property|trap returned falsish/;

// The global `Deno` is gone by the time that an answer runs.
const { stdin, stdout, exit } = Deno;
const input = linesOf(stdin.readable);
const firstLine = await input.next();
const { token, seconds }: Greeting = JSON.parse(firstLine.value!);

function lineOf(reply: Reply): string {
  return `\n${token}${JSON.stringify(reply)}\n`;
}

/**
 * Starts a thread that raises the alarm if the process takes too much memory, or too much processor
 * time between two messages. A busy thread cannot look at itself.
 */
function startWatchdog(): Worker {
  const alarm = (kind: "memory" | "time"): string => JSON.stringify(lineOf({ kind }));
  const code = `
    const used = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
    let limit = Infinity;
    onmessage = ({ data: seconds }) => limit = used() + seconds;
    setInterval(() => {
      if (Deno.memoryUsage().rss > ${MAX_MEMORY_BYTES}) console.log(${alarm("memory")});
      if (used() > limit) console.log(${alarm("time")});
    }, ${MILLISECONDS_BETWEEN_LOOKS});`;
  return new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type: "module" });
}

const watchdog = startWatchdog();

function send(reply: Reply): void {
  const bytes = new TextEncoder().encode(lineOf(reply));
  let done = 0;
  while (done < bytes.length) done += stdout.writeSync(bytes.subarray(done));
}

let isFresh = true;
let isTainted = false;
/** Whether the page of a film is being written, which is no answer's doing. */
let isWriting = false;

/** Keeps the process for the answer under way. A used one ends, and the answer goes to a new one. */
function keepToItself(): void {
  if (isWriting) return;
  if (!isFresh) exit(0);
  isTainted = true;
}

/** A host that reads the files of `job`, and adds their addresses to `imported`. */
function hostFor({ files }: Job, imported: Set<string>): Host {
  return {
    guard: HOST.guard,
    builtIn(specifier): ReturnType<Host["builtIn"]> {
      keepToItself();
      return HOST.builtIn(specifier);
    },
    read(url): string | undefined {
      const address = addressOf(url, files);
      if (address === undefined) return undefined;
      imported.add(address);
      return files[address];
    },
  };
}

function verdictOf(outcome: Outcome): Omit<Verdict, "imported"> {
  const { status, score, message, diagnosis, error } = outcome;
  const mayPassElsewhere = error instanceof TypeError && REFUSED_CHANGE.test(error.message);
  if (!mayPassElsewhere) return { status, score, message, diagnosis };
  return undecided(
    "The code changes something that is frozen, as the built-ins are while answers are marked.",
    "Le code modifie un objet gelé, comme le sont les objets prédéfinis pendant la notation.",
  );
}

async function filmOf({ replay }: Outcome, host: Host): Promise<string | undefined> {
  if (replay === undefined) return undefined;
  const film = await filmCase(replay, host);
  await settle();
  isWriting = true;
  const page = await film.toPage(say(...replay.entry.exercise!.title));
  isWriting = false;
  return page;
}

/** Changes if an answer leaves a global behind, or calls an engine. */
function traces(): string {
  return `${Reflect.ownKeys(globalThis).length} ${engineCalls.count}`;
}

async function answer(job: Job): Promise<void> {
  const { text, address, restarts, seed } = job;
  const code = [text, ...Object.values(job.files)].join("\n");
  if (additionsIn(code).length > 0) keepToItself();
  if (isFresh) {
    // To load, these add to built-ins that are about to be frozen.
    for (const specifier of PURE_NODE_MODULES) HOST.builtIn(specifier);
    const language = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
    lockDown({ language, code, onUnfrozen: keepToItself });
  }
  useLanguage(job.language);
  const exercise = exerciseNamed(job.exercise);
  lockHandedOver(exercise, seed);
  const before = traces();
  const imported = new Set<string>();
  const host = hostFor(job, imported);

  watchdog.postMessage(seconds);
  const outcome = await check(
    exercise,
    { source: new Source(text, address, restarts), seed },
    host,
  );
  const verdict = { ...verdictOf(outcome), imported: [...imported] };
  send({ kind: "verdict", verdict });

  watchdog.postMessage(seconds);
  // Filmed code is lent the real `eval`, to read its variables with.
  const isFilmed = job.wantsFilms && verdict.status === "failed" && !isQuiz(exercise) &&
    !/\beval\b/.test(unescaped(code));
  const film = isFilmed ? await filmOf(outcome, host) : undefined;
  send({ kind: "ending", film, isTainted: isTainted || traces() !== before });
  isFresh = false;
}

send({ kind: "ready" });
for await (const line of input) await answer(JSON.parse(line));
exit(0);
