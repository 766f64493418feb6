/**
 * A name that nothing declares: where it comes from tells what was meant.
 *
 * @module
 */
import { nearest } from "../../errors.ts";
import type { Text } from "../../language.ts";
import type { Place } from "../../runner/fault.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";
import { exerciseOf, fileName } from "../course.ts";
import { type Exercise, Mistake } from "../exercise.ts";
import * as kit from "../kit.ts";
import type { ParsedCell } from "../notebook/cells.ts";

const FROM_C: readonly (readonly [pattern: RegExp, diagnosis: string, advice: Text])[] = [
  [/^(NULL|Null|nullptr|None|nil)$/, "c-null", [
    "Write `null`, in small letters.",
    "Écrivez `null`, en minuscules.",
  ]],
  [/^(TRUE|FALSE|True|False)$/, "c-boolean", [
    "Write `true` and `false`, in small letters.",
    "Écrivez `true` et `false`, en minuscules.",
  ]],
  [/^free$/, "c-free", [
    "There is nothing to free: memory that nothing points at is collected for you.",
    "Il n’y a rien à libérer : la mémoire que plus rien ne désigne est récupérée pour vous.",
  ]],
  [/^(malloc|calloc|realloc|sizeof)$/, "c-malloc", [
    "There is no memory to reserve: `{ x: 1 }` makes an object, `[]` an array, and `t.length` is its size.",
    "Il n’y a pas de mémoire à réserver : `{ x: 1 }` crée un objet, `[]` un tableau, et `t.length` est sa taille.",
  ]],
  [/^(printf|print|puts|cout)$/, "c-library", [
    "To print, use `console.log`.",
    "Pour afficher, utilisez `console.log`.",
  ]],
  [/^(strlen|strcat|strcpy|strcmp|len)$/, "c-library", [
    "A string is a value: `s.length` is its length, `+` joins two, and `===` compares them.",
    "Une chaîne est une valeur : `s.length` est sa longueur, `+` en joint deux, et `===` les compare.",
  ]],
  [/^(s?rand)$/, "c-library", [
    "Draw with the `random.int(n)` that you are given.",
    "Tirez avec le `random.int(n)` qui vous est fourni.",
  ]],
  [/^(abs|floor|ceil|min|max|sqrt|pow)$/, "c-library", [
    "The functions of math.h are in `Math`, as in `Math.floor(x)`.",
    "Les fonctions de math.h sont dans `Math`, comme `Math.floor(x)`.",
  ]],
  [/^(int|char|float|double)$/, "c-type", [
    "There is one type of number, and no conversion to make: `Math.floor(x)` rounds down.",
    "Il n’y a qu’un type de nombre, et aucune conversion à faire : `Math.floor(x)` arrondit vers le bas.",
  ]],
  [/^exit$/, "exit", [
    "A function ends with `return`; the maze's exit is `maze.exit`.",
    "Une fonction se termine par `return` ; la sortie du labyrinthe est `maze.exit`.",
  ]],
  [/^(MUR|VIDE|ENCOURS|IMPASSE|CHEMIN)$/, "sheet-name", [
    "The sheet's MUR, VIDE, ENCOURS, IMPASSE and CHEMIN are WALL, EMPTY, MARKED, DEAD_END and PATH here.",
    "MUR, VIDE, ENCOURS, IMPASSE et CHEMIN du sujet s’appellent ici WALL, EMPTY, MARKED, DEAD_END et PATH.",
  ]],
];

/** The fields of what each kind of parameter holds. */
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  Tools: ["queue", "isWon", "possibleMoves", "nextPosition"],
  PartTools: ["random", "fill"],
  BuildTools: ["random", "join"],
  CloseTools: ["doors", "isOpen"],
  Position: ["grid", "blank", "solution"],
  Region: ["top", "left", "bottom", "right"],
  GuardedQueue: ["head", "tail"],
  Maze: ["height", "width", "entrance", "neighbours", "isExit"],
};

/** The parameter, around `use`, that has a field of that name. */
function holderOf(use: Node): string | undefined {
  const parameters = use.ancestors().flatMap((around) => around.all("parameter"));
  const holder = parameters.find((parameter) => {
    const name = parameter.find("name")?.word ?? "";
    const type = parameter.find("type")?.get("type").word;
    const types = Object.keys(FIELDS).filter((one) =>
      type ? one === type : name !== "" && one.toLowerCase().endsWith(name)
    );
    return name !== "" && types.some((one) => FIELDS[one].includes(use.word));
  });
  return holder?.get("name").word;
}

function advice(use: Node, module: ParsedCell, exercise?: Exercise): [string, Text] {
  const name = use.word;
  if (isWritten(use)) {
    return ["undeclared-variable", ["Declare it with `let`.", "Déclarez-le avec `let`."]];
  }
  const holder = holderOf(use);
  if (holder) {
    return ["field-without-object", [
      `It is a field of \`${holder}\`: write \`${holder}.${name}\`.`,
      `C’est un champ de \`${holder}\` : écrivez \`${holder}.${name}\`.`,
    ]];
  }
  const habit = FROM_C.find(([pattern]) => pattern.test(name));
  if (habit) return [habit[1], habit[2]];
  const other = exerciseOf(name);
  const isFile = module.source.name.endsWith(".ts");
  if (other && other !== exercise) {
    const line = `\`import { ${name} } from "./${fileName(other)}";\``;
    return ["other-exercise", [
      `It belongs to the exercise ${other.name}. ${
        isFile ? `To use yours, add ${line}` : "Run its cell first."
      }`,
      `Il appartient à l’exercice ${other.name}. ${
        isFile ? `Pour utiliser le vôtre, ajoutez ${line}` : "Lancez d’abord son bloc."
      }`,
    ]];
  }
  if (isFile && Object.hasOwn(kit, name)) {
    return ["not-imported", [
      "Add it to the `import` at the top.",
      "Ajoutez-le à l’`import` du début.",
    ]];
  }
  const declared = module.tree.code().filter((node) =>
    node.is("Identifier") && module.scopes.bindingOf(node)
  );
  const twin = declared.find((node) => node.word === name);
  if (twin) {
    return ["out-of-scope", [
      `The \`${name}\` of line ${twin.line} exists only between its own braces: declare it further out.`,
      `Le \`${name}\` de la ligne ${twin.line} n’existe qu’entre ses propres accolades : déclarez-le plus à l’extérieur.`,
    ]];
  }
  const wantsLetter = /^(maze\.[129]|taquin\.2)$/.test(exercise?.question ?? "");
  if (wantsLetter && /^[abcdgh]$/i.test(name)) {
    return ["missing-quotes", [
      `A letter is a text, and needs its quotes: \`"${name}"\`.`,
      `Une lettre est un texte, et prend des guillemets : \`"${name}"\`.`,
    ]];
  }
  const meant = name.length > 3 ? nearest(name, declared.map(({ word }) => word)) : undefined;
  if (meant) {
    return ["misspelt-name", [`Did you mean \`${meant}\`?`, `Vouliez-vous écrire \`${meant}\` ?`]];
  }
  return ["undeclared-variable", [
    `Check its spelling, or ${isFile ? "declare it" : "run the cell that declares it"}.`,
    `Vérifiez son orthographe, ou ${isFile ? "déclarez-le" : "lancez le bloc qui le déclare"}.`,
  ]];
}

/** The mistake behind "`name` is not defined". */
export function undefinedName(
  name: string,
  { place, module, exercise }: { place: Place; module: ParsedCell; exercise?: Exercise },
): Mistake | undefined {
  const uses = module.scopes.free.filter(({ word }) => word === name);
  const statement = place.frame?.at.node ?? place.node;
  const use = uses.find((node) => statement.contains(node)) ?? uses[0];
  if (use === undefined) return undefined;
  const [diagnosis, [en, fr]] = advice(use, module, exercise);
  return new Mistake(diagnosis, [
    `\`${name}\` does not exist here. ${en}`,
    `\`${name}\` n’existe pas ici. ${fr}`,
  ]).at(use);
}
