/**
 * What running code did, step by step, as a page holds it. Steps and calls are arrays and each text
 * is written once, because a film has thousands of steps and a notebook's output is limited.
 *
 * @module
 */

/** One step of running code. A text is given by its number in the recording. */
export interface Step {
  /** The listing that is running, or -1; and the row in it. */
  readonly listing: number;
  readonly row: number;
  /** The innermost call under way, or -1. */
  readonly call: number;
  /** How many times the scene has changed so far. */
  readonly changes: number;
  readonly note: number;
  /** What was printed since the step before. */
  readonly printed: number;
  readonly variables: readonly number[];
  /** The number of a drawing, then the markup to lay over it, and so on. */
  readonly overlays: readonly number[];
}

/** The fields of a {@link Step}, in their order. */
export type PackedStep = readonly [
  listing: number,
  row: number,
  call: number,
  changes: number,
  note: number,
  printed: number,
  variables: readonly number[],
  overlays: readonly number[],
];

/** All that code did. */
export interface Recording {
  /** The first is the empty text. */
  readonly texts: string[];
  /** The source of each declaration that ran, with the number of its first line. */
  readonly listings: { readonly first: number; readonly lines: readonly string[] }[];
  /** A call with no caller has -1. */
  readonly calls: (readonly [caller: number, text: number, recursion: number])[];
  readonly steps: PackedStep[];
}

/** A step as a recording holds it. */
export function packStep(step: Step): PackedStep {
  const { listing, row, call, changes, note, printed, variables, overlays } = step;
  return [listing, row, call, changes, note, printed, variables, overlays];
}

/** A step with its fields named. */
export function unpackStep(packed: PackedStep): Step {
  const [listing, row, call, changes, note, printed, variables, overlays] = packed;
  return { listing, row, call, changes, note, printed, variables, overlays };
}

/** How many calls of the running function are under way at a step. */
export function recursionAt({ calls }: Recording, { call }: Step): number {
  if (call < 0) return 0;
  const [, , recursion] = calls[call];
  return recursion;
}
