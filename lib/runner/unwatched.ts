/**
 * The runner's own copies of two globals that marking watches.
 *
 * An answer that uses `Function` or `addEventListener` may leave something running, so
 * `scripts/grade/tripwires.ts` replaces both with versions that note each use, and the next answer
 * then gets a fresh process. The runner needs both for every answer. It takes them here, as it loads
 * and before the tripwires are set, so that its own uses are not taken for the learner's.
 *
 * @module
 */

/** The global `Function`, as it was. */
export const UnwatchedFunction = Function;

/** The global `addEventListener`, as it was. */
export const addUnwatchedListener = addEventListener;
