import { InputError } from "../../lib/errors.ts";
import { complain, EXIT } from "../support/terminal.ts";

type Ending = keyof typeof EXIT;

/** When puzzles end in different ways, the exit status is that of the first of these. */
const GRAVEST_FIRST: readonly Ending[] = ["error", "wrong", "gave-up", "unsolvable"];

/** The ways in which the puzzles of a run have ended so far. */
export class Endings {
  readonly #seen = new Set<Ending>();

  /** Whether no puzzle has ended yet. */
  get isEmpty(): boolean {
    return this.#seen.size === 0;
  }

  /** The status of the gravest ending. */
  get exitStatus(): number {
    const gravest = GRAVEST_FIRST.find((ending) => this.#seen.has(ending));
    return EXIT[gravest ?? "solved"];
  }

  /** Notes how a puzzle ended. */
  add(ending: Ending): void {
    this.#seen.add(ending);
  }

  /** Reports bad input, at `line` unless it knows its own. Any other error is a bug, and is thrown. */
  fail(error: unknown, sourceName: string, line?: number): void {
    if (!(error instanceof InputError)) throw error;
    complain(new InputError(error.message, error.line ?? line), sourceName);
    this.add("error");
  }
}
