/**
 * The notebook of a teacher's own exercises, written as those of `notebooks/src/` are.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";

/** Its number keeps it last, whatever notebooks the course gains. */
export const OWN_NOTEBOOK = "99-class";

/** The source of a cell that leads there, for the end of the tour. */
export const LINK_TO_OWN = `/* md
Your teacher has added [exercises for your class](${OWN_NOTEBOOK}.ipynb).
--- fr
Cette copie du cours contient aussi des [exercices pour votre classe](${OWN_NOTEBOOK}.ipynb).
*/`;

const OPENING = `/* md
# Exercises for your class

In each one, replace \`todo(…)\` with your code and press **Shift+Enter**.
--- fr
# Exercices pour votre classe

Dans chacun, remplacez \`todo(…)\` par votre code et appuyez sur **Maj+Entrée**.
*/
// %%
import { useLanguage } from "../kit.ts";
import "../own.ts";
useLanguage("en");`;

/** The source of the notebook that asks these exercises. */
export function ownNotebookSource(exercises: readonly Exercise[]): string {
  const cells = exercises.map(({ name }) => `// %% question ${name}\n// %% answer ${name}`);
  return [OPENING, ...cells].join("\n");
}
