/**
 * Why and where running code was stopped.
 *
 * @module
 */
import type { Node } from "../typescript/tree.ts";
import type { Frame } from "./site.ts";

/** Where running code was. */
export interface Place {
  /** The statement or the expression. */
  readonly node: Node;
  readonly frame: Frame | undefined;
}

/** The whole statement that was running at `place`. */
export function statementAt({ node, frame }: Place): Node {
  return frame?.at.node ?? node;
}

/**
 * Why code was stopped:
 *
 * - `steps`, `memory`: it used its budget up, a little at a time;
 * - `allocation`: one value would have been larger than the whole budget;
 * - `exit`: it asked for the program to end;
 * - `outside`: it reached for files, the network or the keyboard;
 * - `library`: it called a function that is not lent to it;
 * - `clock`: a single built-in ran for seconds;
 * - `over`: its run had ended, and a promise or a timer brought it back.
 */
export type Cause =
  | "steps"
  | "memory"
  | "allocation"
  | "exit"
  | "outside"
  | "library"
  | "clock"
  | "over";

/** Thrown into code that must stop. Catching it is of no use: the next step throws it again. */
export class Fault extends Error {
  /** @param detail What was called, or how many bytes were asked for. */
  constructor(
    override readonly cause: Cause,
    readonly place: Place | undefined,
    readonly detail: string | number = "",
  ) {
    super(`The code was stopped: ${cause}`);
  }
}

/** How V8 and Safari say it, then how Firefox does. */
const STACK_OVERFLOW = /^(Maximum call stack|too much recursion)/;

/** Whether `error` is the engine's way to say that the call stack is full. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && STACK_OVERFLOW.test(error.message);
}

/** Whether code was stopped because it went on and on. */
export function isEndless(error: unknown): boolean {
  if (error instanceof Fault) return error.cause === "steps" || error.cause === "memory";
  return isStackOverflow(error);
}
