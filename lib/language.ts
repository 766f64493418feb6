/**
 * English and French: every text that a person reads is written in both, side by side.
 *
 * @module
 */
import { EDITION_LANGUAGE } from "./edition_data.ts";

/** The languages of messages, pictures, questions and feedback. */
export const LANGUAGES: readonly Language[] = Object.freeze(["en", "fr"]);

/** English or French. */
export type Language = "en" | "fr";

/** A text in English, then in French. */
export type Text = readonly [en: string, fr: string];

let current: Language = "en";

/**
 * Sets the language of errors, reasons, notes and pictures. It starts as English. It is global,
 * because a value that draws itself can be given no option; each worker has its own.
 *
 * Time O(1), memory O(1).
 *
 * ```ts
 * import { readMaze, solveMaze, useLanguage } from "@dedale/dedale";
 *
 * useLanguage("fr");
 * const { reason } = solveMaze(readMaze("S#E\n.#."));
 * if (!reason?.includes("des murs")) throw new Error("not French");
 * ```
 */
export function useLanguage(language: Language): void {
  // Code that is not type-checked may well say "FR" or "fr-CA".
  const given = String(language).toLowerCase();
  const known = LANGUAGES.find((name) => given.startsWith(name));
  if (known === undefined) {
    throw new RangeError(say(
      `Cannot use the language "${given}": choose "en" or "fr"`,
      `Impossible d’utiliser la langue "${given}" : choisissez "en" ou "fr"`,
    ));
  }
  current = known;
}

/** The language in use. Time O(1), memory O(1). */
export function currentLanguage(): Language {
  return current;
}

/** Matches `fr` and `fr-CA`, but not `frr`, which is North Frisian. */
const FRENCH_LOCALE = /^fr(?![a-z])/i;

/** The language of a locale such as `fr-CA`. */
export function languageOf(locale: string): Language {
  return FRENCH_LOCALE.test(locale) ? "fr" : "en";
}

/** What to speak until the user chooses: the language of this copy, or else that of their locale. */
export function defaultLanguage(locale: string): Language {
  return EDITION_LANGUAGE ?? languageOf(locale);
}

/** The one of the two texts that is in the current language. */
export function say(...[en, fr]: Text): string {
  return current === "en" ? en : fr;
}

/** Runs `action` in English, then goes back to the current language. */
export async function inEnglish<T>(action: () => Promise<T>): Promise<T> {
  const before = current;
  current = "en";
  try {
    return await action();
  } finally {
    current = before;
  }
}
