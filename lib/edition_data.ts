/**
 * How this copy of the course differs from the whole: here, in nothing. A copy for students has
 * this module written anew.
 *
 * @module
 */

/** Whether the reference answers can be read. */
export const HAS_SOLUTIONS: boolean = true;

/** The language that the teacher chose for this copy, if they chose one. */
export const EDITION_LANGUAGE: "en" | "fr" | undefined = undefined;

/** The learner's file of each exercise that was handed out, before any work, by name. */
export const BLANKS: Readonly<Record<string, string>> | undefined = undefined;
