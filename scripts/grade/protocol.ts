/**
 * What passes between the command and the process that runs a student's code.
 *
 * @module
 */
import type { Outcome } from "../../lib/course/check/outcome.ts";
import type { Language } from "../../lib/language.ts";

/** An answer to check. */
export interface CheckRequest {
  /** The name of its exercise. */
  readonly exercise: string;
  /** The fields of its `Source`. */
  readonly text: string;
  readonly address: string;
  readonly restarts: readonly number[];
}

/** The first line of the process's input. Each later line is a {@link CheckRequest}. */
export interface Setup {
  /** Starts each line of its output, so that nothing which an answer prints is taken for one. */
  readonly token: string;
  readonly language: Language;
  readonly seed?: string;
  readonly wantsFilms: boolean;
  /** The student's files of code, by address. */
  readonly files: Readonly<Record<string, string>>;
}

/** The verdict on a request. */
export interface Verdict extends Pick<Outcome, "status" | "score" | "message" | "diagnosis"> {
  /** The addresses of the student's files that the process has read so far. */
  readonly imported: readonly string[];
}

/**
 * A line of the process's output. For each request come a verdict, then an ending, which says
 * whether the answer has left the process unfit for the next. `memory` may come at any time.
 */
export type Reply =
  | { readonly kind: "ready" }
  | { readonly kind: "verdict"; readonly verdict: Verdict }
  | { readonly kind: "ending"; readonly film?: string; readonly isTainted: boolean }
  | { readonly kind: "memory" };

/** The most memory that the process may hold. */
export const MAX_MEMORY_BYTES = 1e9;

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
