/**
 * The readers, for a notebook: a mistyped puzzle gets its message alone.
 *
 * @module
 */
import * as readers from "../../lib/read/read.ts";
import { politely } from "./errors.ts";

export const readBoard: typeof readers.readBoard = politely(readers.readBoard);
export const readMaze: typeof readers.readMaze = politely(readers.readMaze);
