/**
 * What differs from one site to the next. A site has its own values here.
 *
 * @module
 */
import type { Language } from "../../lib/language.ts";

/** It changes whenever a file of the site does. */
export const VERSION: string = "";

/** The languages that the site has. */
export const SITE_LANGUAGES: readonly Language[] = ["en", "fr"];
