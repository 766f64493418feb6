/** The languages of pictures, questions and feedback. */
export const LANGUAGES = ["en", "fr"] as const;

/** English or French. */
export type Language = typeof LANGUAGES[number];

/** A text in English, then in French. */
export type Text = readonly [en: string, fr: string];

let current: Language = "en";

/** Sets the language. It is global, because a value that draws itself can be given no option. */
export function useLanguage(language: Language): void {
  current = language;
}

/** The language in use. */
export function currentLanguage(): Language {
  return current;
}

/** The language of a locale such as `fr-CA`. */
export function languageOf(locale: string): Language {
  return /^fr(?![a-z])/i.test(locale) ? "fr" : "en";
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
