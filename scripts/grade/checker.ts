/**
 * The process that runs one student's code. It has no permission: the answers come on its standard
 * input, and the verdicts leave on its standard output.
 *
 * @module
 */
import { check } from "../../lib/course/check/check.ts";
import type { Host } from "../../lib/course/check/host.ts";
import { failed, type Outcome } from "../../lib/course/check/outcome.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { reachesOutside } from "../../lib/course/diagnosis/runaways.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { filmCase } from "../../lib/course/film/film.ts";
import { say, useLanguage } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../course/host.ts";
import {
  type CheckRequest,
  linesOf,
  MAX_MEMORY_BYTES,
  type Reply,
  type Setup,
} from "./protocol.ts";
import { Tripwires } from "./tripwires.ts";

const MILLISECONDS_BETWEEN_MEMORY_CHECKS = 50;

const input = linesOf(Deno.stdin.readable);
const firstLine = await input.next();
const setup: Setup = JSON.parse(firstLine.value!);
useLanguage(setup.language);

// These are taken before any answer has had the chance to replace them.
const { stringify } = JSON;
const writeSync = Deno.stdout.writeSync.bind(Deno.stdout);
const encode = TextEncoder.prototype.encode.bind(new TextEncoder());
const exit = Deno.exit;

function lineOf(reply: Reply): string {
  return `\n${setup.token}${stringify(reply)}\n`;
}

function send(reply: Reply): void {
  const bytes = encode(lineOf(reply));
  let done = 0;
  while (done < bytes.length) done += writeSync(bytes.subarray(done));
}

/**
 * Starts a thread that raises the alarm if the process takes too much memory. V8's own limit does
 * not count typed arrays, and a busy thread cannot look at itself.
 */
function watchMemory(): void {
  const alarm = stringify(lineOf({ kind: "memory" }));
  const code = `setInterval(() => {
    if (Deno.memoryUsage().rss > ${MAX_MEMORY_BYTES}) console.log(${alarm});
  }, ${MILLISECONDS_BETWEEN_MEMORY_CHECKS});`;
  new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type: "module" });
}

watchMemory();
const tripwires = new Tripwires();
/** The addresses of the student's files that their answers have read. */
const imported: string[] = [];

/** The path in an address. A student may write a `%` that starts no code. */
function pathIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A student's file. Moodle puts them all in one folder, so the same name elsewhere will do. */
function read(url: string): string | undefined {
  const nameOf = (address: string): string => pathIn(address).split("/").at(-1)!;
  const addresses = Object.keys(setup.files);
  const address = addresses.find((known) => pathIn(known) === pathIn(url)) ??
    addresses.find((known) => nameOf(known) === nameOf(url));
  if (address === undefined) return undefined;
  imported.push(address);
  return setup.files[address];
}

const host: Host = {
  builtIn: HOST.builtIn,
  read,
  guard<T>(action: () => T, patience?: number): T {
    try {
      return HOST.guard(action, patience);
    } finally {
      tripwires.inspect();
    }
  },
};

/** What the tripwires have seen. It fails an answer, whatever the check found. */
function trippedWire(): Mistake | undefined {
  const { reached, replaced } = tripwires;
  if (reached !== undefined) return reachesOutside(reached);
  if (replaced === undefined) return undefined;
  const name = String(replaced);
  return new Mistake("built-in-replaced", [
    `The code replaces the built-in \`${name}\`, which the check uses too: it cannot be marked.`,
    `Le code remplace \`${name}\`, qui est prédéfini et sert aussi à la vérification : il ne peut pas être noté.`,
  ]);
}

async function filmOf({ status, replay }: Outcome): Promise<string | undefined> {
  if (!setup.wantsFilms || status !== "failed" || replay === undefined) return undefined;
  const film = await filmCase(replay, host);
  return await film.toPage(say(...replay.entry.exercise!.title));
}

async function answer({ exercise, text, address, restarts }: CheckRequest): Promise<void> {
  const source = new Source(text, address, restarts);
  const checked = await check(exerciseNamed(exercise), { source, seed: setup.seed }, host);
  const mistake = trippedWire();
  const outcome = mistake ? failed(mistake) : checked;
  const { status, score, message, diagnosis } = outcome;
  send({ kind: "verdict", verdict: { status, score, message, diagnosis, imported } });
  const { isTainted } = tripwires;
  const film = await filmOf(outcome);
  tripwires.rearm();
  send({ kind: "ending", film, isTainted });
}

send({ kind: "ready" });
for await (const line of input) await answer(JSON.parse(line));
exit(0);
