/**
 * The readers, for a notebook: a mistyped puzzle gets its message alone.
 *
 * @module
 */
import { InputError } from "../../lib/errors.ts";
import * as readers from "../../lib/read/read.ts";
import { traceless } from "./errors.ts";

/** The same function, whose complaints about its input have no trace. */
function withoutTrace<P extends unknown[], R>(
  read: (...parameters: P) => R,
): (...parameters: P) => R {
  return (...parameters) => {
    try {
      return read(...parameters);
    } catch (error) {
      throw error instanceof InputError ? traceless(error) : error;
    }
  };
}

export const readBoard: typeof readers.readBoard = withoutTrace(readers.readBoard);
export const readMaze: typeof readers.readMaze = withoutTrace(readers.readMaze);
