import { fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { say } from "../../lib/language.ts";
import { fromCToTypeScript } from "./notebooks.ts";

/** A handout's first page, in the current language: how to start, and what to hand in. */
export function readme(chosen: readonly Exercise[]): string {
  const { name } = chosen[0];
  const list = chosen.map((one) => `- \`${fileName(one)}\` · ${say(...one.title)}`).join("\n");
  const fromC = fromCToTypeScript();
  return say(
    `# Dédale

Install [Deno](https://deno.com), and open a terminal in this folder. Answer in the notebooks or in
your editor: the checks are the same. In each exercise, replace \`todo(…)\` with your code.

## In the notebooks

\`deno task lab\` opens JupyterLab on a short tour. Shift+Enter runs a cell, and checks its answer.

## In your editor

The exercises are in \`tests/exercises/\`, each with its question at the top.

\`\`\`sh
deno task exercises  # your progress; add --watch to check at each save
deno task exercises hint ${name}  # a nudge; ask again for more
deno task exercises film ${name}  # a page that steps through your code
deno task exercises reset ${name}  # start again; your work is kept in a .bak file
deno test  # the same checks, as tests
\`\`\`

\`deno task generate\` makes a puzzle, and \`deno task solve\` solves it: with \`--mine\`, by your own
functions. Each command has \`--help\`.

## What to hand in

The zip that \`deno task exercises submit\` writes. It holds your work, from your files and from your
notebooks.

${list}

${fromC}
`,
    `# Dédale

Installez [Deno](https://deno.com), et ouvrez un terminal dans ce dossier. Répondez dans les carnets
ou dans votre éditeur : les vérifications sont les mêmes. Dans chaque exercice, remplacez \`todo(…)\`
par votre code.

## Dans les carnets

\`deno task lab\` ouvre JupyterLab sur une courte visite. Maj+Entrée exécute un bloc, et vérifie sa
réponse.

## Dans votre éditeur

Les exercices sont dans \`tests/exercises/\`, chacun avec sa question en tête.

\`\`\`sh
deno task exercises  # vos progrès ; avec --watch, à chaque enregistrement
deno task exercises hint ${name}  # un coup de pouce ; redemandez pour la suite
deno task exercises film ${name}  # une page qui déroule votre code
deno task exercises reset ${name}  # recommencer ; votre travail est gardé dans un .bak
deno test  # les mêmes vérifications, sous forme de tests
\`\`\`

\`deno task generate\` crée un casse-tête, et \`deno task solve\` le résout : avec \`--mine\`, par vos
propres fonctions. Chaque commande a son \`--help\`.

## Ce qu’il faut rendre

Le zip qu’écrit \`deno task exercises submit\`. Il contient votre travail, celui de vos fichiers comme
celui de vos carnets.

${list}

${fromC}
`,
  );
}
