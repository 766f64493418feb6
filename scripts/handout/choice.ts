/**
 * What a teacher chooses for a copy of the course.
 *
 * @module
 */
import { COURSE, exercisesFor } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import type { Language } from "../../lib/language.ts";
import { loadOwnExercises } from "../course/own.ts";
import { languageNamed } from "../support/language_option.ts";

/** What a copy holds. */
export interface Choice {
  readonly exercises: readonly Exercise[];
  /** The language of its blanks, its README and its commands. It has the notebooks in both. */
  readonly language?: Language;
  /** Whether the reference answers can be read. */
  readonly solutions: boolean;
}

/** What `--only` and `--lang` ask for. It loads the teacher's own exercises. */
export async function choiceOf(
  { only, lang }: { readonly only?: string; readonly lang?: string },
  solutions: boolean,
): Promise<Choice> {
  await loadOwnExercises();
  const exercises = only === undefined ? COURSE : exercisesFor(only);
  const language = lang === undefined ? undefined : languageNamed(lang);
  return { exercises, language, solutions };
}
