/**
 * How this copy of the course differs from the whole: here, in nothing. A copy for students has
 * this one module written anew. Read it through `edition.ts`.
 *
 * @module
 */
import type { Language } from "../language.ts";

/** The learner's file of each exercise that was handed out, before any work, by name. */
export const BLANKS: Readonly<Record<string, string>> | undefined = undefined;

/** Whether the reference answers can be read. */
export const HAS_SOLUTIONS: boolean = true;

/** The only language of this copy, if it has one. */
export const EDITION_LANGUAGE: Language | undefined = undefined;
