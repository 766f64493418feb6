/**
 * What passes between the command and the process that runs a student's code.
 *
 * @module
 */
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { type Language, say, type Text } from "../../lib/language.ts";

/** An answer to check. */
export interface CheckRequest {
  /** The name of its exercise. */
  readonly exercise: string;
  /** The fields of its `Source`. */
  readonly text: string;
  readonly address: string;
  readonly restarts: readonly number[];
}

/** How one student's answers are checked. */
export interface Setup {
  readonly language: Language;
  readonly seed?: string;
  readonly wantsFilms: boolean;
  /** The student's files of code, by address. */
  readonly files: Readonly<Record<string, string>>;
}

/** The first line of the process's input. Each later line is a {@link Job}. */
export interface Greeting {
  /** Starts each line of its output, so that nothing which an answer prints is taken for one. */
  readonly token: string;
  /** The processor time that a verdict may take, and then its film. */
  readonly seconds: number;
}

/** All that a verdict depends on. Its `files` are those that the answer may import. */
export type Job = CheckRequest & Setup;

/** The verdict on a request. */
export interface Verdict extends Pick<Outcome, "score" | "message" | "diagnosis"> {
  readonly status: Outcome["status"] | "undecided";
  /** The addresses of the student's files that the answer has read. */
  readonly imported: readonly string[];
}

/**
 * A line of the process's output. For each job come a verdict, then an ending, which says whether
 * the answer has left the process unfit for the next. `memory` and `time` may come at any time.
 */
export type Reply =
  | { readonly kind: "ready" }
  | { readonly kind: "verdict"; readonly verdict: Verdict }
  | { readonly kind: "ending"; readonly film?: string; readonly isTainted: boolean }
  | { readonly kind: "memory" | "time" };

/** The most memory that the process may hold. */
export const MAX_MEMORY_BYTES = 1e9;

/** The verdict that is none, with a sentence that says why. */
export function undecided(...why: Text): Verdict {
  const sequel = say("The teacher will mark it.", "L’enseignant le notera.");
  const message = `${say(...why)} ${sequel}`;
  return { status: "undecided", score: 0, message, diagnosis: null, imported: [] };
}

/** The path in an address. A student may write a `%` that starts no code. */
function pathIn(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Which file `url` names. Moodle puts them all in one folder, so the same name elsewhere will do. */
export function addressOf(url: string, files: Setup["files"]): string | undefined {
  const nameOf = (address: string): string => pathIn(address).split("/").at(-1)!;
  const addresses = Object.keys(files);
  return addresses.find((known) => pathIn(known) === pathIn(url)) ??
    addresses.find((known) => nameOf(known) === nameOf(url));
}

/** The lines of a stream. Of one that is longer than `longest` characters, only the end is kept. */
export async function* linesOf(
  stream: ReadableStream<Uint8Array>,
  longest = Infinity,
): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const bytes of stream) {
    const pieces = decoder.decode(bytes, { stream: true }).split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop()!;
    if (unfinished.length > longest) unfinished = "";
    yield* pieces;
  }
}
