import { oneOf } from "../../lib/errors.ts";
import { type Language, languageOf, LANGUAGES, useLanguage } from "../../lib/language.ts";

/** The language that `--lang` names, as `fr`, `FR` or `fr_FR`. */
export function languageNamed(text: string): Language {
  return oneOf("language", text.toLowerCase().replace(/[-_.].*/, ""), LANGUAGES);
}

/** Takes up the language of `--lang`, or else the system's, before anything can go wrong in it. */
export function chooseLanguage(args: readonly string[]): void {
  useLanguage(languageOf(navigator.language));
  const asked = args.join("\0").match(/(?:^|\0)--lang[\0=](\w[^\0]*)/)?.[1];
  if (asked !== undefined) useLanguage(languageNamed(asked));
}
