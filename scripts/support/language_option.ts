import { oneOf } from "../../lib/errors.ts";
import { defaultLanguage, type Language, LANGUAGES, useLanguage } from "../../lib/language.ts";

/** What follows the language in a locale, as in `-CA` or `_FR.UTF-8`. */
const LOCALE_DETAILS = /[-_.].*/;
const ATTACHED = "--lang=";

/** The language that `--lang` names, as `fr`, `FR` or `fr_FR`. */
export function languageNamed(text: string): Language {
  return oneOf("language", text.toLowerCase().replace(LOCALE_DETAILS, ""), LANGUAGES);
}

/** Takes up the language of `--lang`, or else the system's, before anything can go wrong in it. */
export function chooseLanguage(args: readonly string[]): void {
  useLanguage(defaultLanguage(navigator.language));
  const asked = askedLanguage(args);
  if (asked !== undefined) useLanguage(languageNamed(asked));
}

/** The first word given to `--lang`. A missing one is left for `parseArgs` to refuse. */
function askedLanguage(args: readonly string[]): string | undefined {
  const values = args.map((arg, i) => {
    if (arg.startsWith(ATTACHED)) return arg.slice(ATTACHED.length);
    return arg === "--lang" ? args[i + 1] : undefined;
  });
  return values.find((value) => value !== undefined && /^\w/.test(value));
}
