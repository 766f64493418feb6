/**
 * Where the site is, and which language it speaks.
 *
 * @module
 */
/// <reference lib="dom" />
import { type Language, languageOf, say, useLanguage } from "../../lib/language.ts";
import { SITE_LANGUAGES, VERSION } from "./build_data.ts";

/** The site's folder. This module is in its `app/notebooks/site/`. */
export const ROOT: URL = new URL("../../../", import.meta.url);

/** Moodle counts the revisions of a resource in its address, as in `/mod_resource/content/3/`. */
const REVISION = /(?<=\/mod_\w+\/content\/)\d+\//;

/** Tells this course from the others on its host. Learners' work is kept under it. */
export const COURSE_NAME = `dedale ${ROOT.pathname.replace(REVISION, "")}`;

const LANGUAGE_KEY = `${COURSE_NAME} language`;

/** The address of a file of the site, as of this version. */
export function addressOf(path: string): URL {
  return new URL(`${path}?v=${VERSION}`, ROOT);
}

/** Fetches a file of the site. Throws if it does not come. */
export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(addressOf(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(say(
    `${path} could not be loaded. Check your connection, then try again.`,
    `Impossible de charger ${path}. Vérifiez votre connexion, puis réessayez.`,
  ));
}

function remembered(asked: string | null): string | null {
  try {
    if (asked !== null) localStorage.setItem(LANGUAGE_KEY, asked);
    return localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return asked;
  }
}

/** Speaks the language that the address asks for; or else the last one, or the browser's. */
export function useChosenLanguage(): Language {
  const asked = new URLSearchParams(location.search).get("lang");
  const wanted = languageOf(remembered(asked) ?? navigator.language);
  const language = SITE_LANGUAGES.includes(wanted) ? wanted : SITE_LANGUAGES[0];
  useLanguage(language);
  document.documentElement.lang = language;
  return language;
}
