/**
 * A name that nothing declares: where it comes from tells what was meant.
 *
 * @module
 */
import { nearest } from "../../errors.ts";
import type { Text } from "../../language.ts";
import { type Place, statementAt } from "../../runner/fault.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";
import { exerciseOf, fileName } from "../course.ts";
import { type Exercise, Mistake } from "../exercise.ts";
import * as kit from "../kit.ts";
import type { ParsedCell } from "../notebook/parsed_cell.ts";

/** Where a name was looked for. */
interface Setting {
  readonly place: Place;
  readonly module: ParsedCell;
  readonly exercise?: Exercise;
}

/** The name of a mistake, and what to do about it. */
type Advice = readonly [diagnosis: string, advice: Text];

/** The questions whose answers are letters, for a choice or for a move. */
const QUESTIONS_WITH_LETTERS = ["maze.1", "maze.2", "maze.9", "taquin.2"];
/** A choice (a, b, c, d) or a move (h, b, g, d). */
const LETTER = /^[abcdgh]$/i;
/** A shorter name is near to too many others for a guess. */
const SHORTEST_MISSPELT_NAME = 4;

/** Names from C, from Python and from the sheet. */
const FOREIGN_NAMES: readonly (readonly [pattern: RegExp, diagnosis: string, advice: Text])[] = [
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
  [/^(len|range)$/, "python-library", [
    "The length of an array or a string is `t.length`. To count, write `for (let i = 0; i < n; i++)`.",
    "La longueur d’un tableau ou d’une chaîne est `t.length`. Pour compter, écrivez `for (let i = 0; i < n; i++)`.",
  ]],
  [/^(strlen|strcat|strcpy|strcmp)$/, "c-library", [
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

/** The types that a parameter may have: the one written, or those that its name suggests. */
function likelyTypes(parameter: Node): string[] {
  const name = parameter.find("name")?.word;
  if (!name) return [];
  const written = parameter.find("type")?.get("type").word;
  const known = Object.keys(FIELDS);
  if (written) return known.filter((type) => type === written);
  return known.filter((type) => type.toLowerCase().endsWith(name));
}

function ifAssigned(use: Node): Advice | undefined {
  if (!isWritten(use)) return undefined;
  return ["undeclared-variable", ["Declare it with `let`.", "Déclarez-le avec `let`."]];
}

function ifFieldOfParameter(use: Node): Advice | undefined {
  const name = use.word;
  const parameters = use.ancestors().flatMap((around) => around.all("parameter"));
  const parameter = parameters.find((one) =>
    likelyTypes(one).some((type) => FIELDS[type].includes(name))
  );
  if (!parameter) return undefined;
  const holder = parameter.get("name").word;
  return ["field-without-object", [
    `It is a field of \`${holder}\`: write \`${holder}.${name}\`.`,
    `C’est un champ de \`${holder}\` : écrivez \`${holder}.${name}\`.`,
  ]];
}

function ifForeign(name: string): Advice | undefined {
  for (const [pattern, diagnosis, advice] of FOREIGN_NAMES) {
    if (pattern.test(name)) return [diagnosis, advice];
  }
  return undefined;
}

/** Whether code comes from a file, and not from a notebook's cell. */
function isFile({ source }: ParsedCell): boolean {
  return source.name.endsWith(".ts");
}

function ifOtherExercise(name: string, { module, exercise }: Setting): Advice | undefined {
  const other = exerciseOf(name);
  if (!other || other === exercise) return undefined;
  const line = `\`import { ${name} } from "./${fileName(other)}";\``;
  const [en, fr] = isFile(module)
    ? [`To use yours, add ${line}`, `Pour utiliser le vôtre, ajoutez ${line}`]
    : ["Run its cell first.", "Lancez d’abord son bloc."];
  return ["other-exercise", [
    `It belongs to the exercise ${other.name}. ${en}`,
    `Il appartient à l’exercice ${other.name}. ${fr}`,
  ]];
}

function ifInKit(name: string, module: ParsedCell): Advice | undefined {
  if (!isFile(module) || !Object.hasOwn(kit, name)) return undefined;
  return ["not-imported", [
    "Add it to the `import` at the top.",
    "Ajoutez-le à l’`import` du début.",
  ]];
}

function declaredNames({ tree, scopes }: ParsedCell): Node[] {
  return tree.code().filter((node) => node.is("Identifier") && scopes.bindingOf(node));
}

function ifOutOfScope(name: string, module: ParsedCell): Advice | undefined {
  const namesake = declaredNames(module).find((node) => node.word === name);
  if (!namesake) return undefined;
  return ["out-of-scope", [
    `The \`${name}\` of line ${namesake.line} exists only between its own braces: declare it further out.`,
    `Le \`${name}\` de la ligne ${namesake.line} n’existe qu’entre ses propres accolades : déclarez-le plus à l’extérieur.`,
  ]];
}

function ifLetter(name: string, exercise: Exercise | undefined): Advice | undefined {
  const wantsLetter = exercise !== undefined && QUESTIONS_WITH_LETTERS.includes(exercise.question);
  if (!wantsLetter || !LETTER.test(name)) return undefined;
  return ["missing-quotes", [
    `A letter is a text, and needs its quotes: \`"${name}"\`.`,
    `Une lettre est un texte, et prend des guillemets : \`"${name}"\`.`,
  ]];
}

function ifMisspelt(name: string, module: ParsedCell): Advice | undefined {
  if (name.length < SHORTEST_MISSPELT_NAME) return undefined;
  const meant = nearest(name, declaredNames(module).map(({ word }) => word));
  if (!meant) return undefined;
  return ["misspelt-name", [`Did you mean \`${meant}\`?`, `Vouliez-vous écrire \`${meant}\` ?`]];
}

function lastResort(module: ParsedCell): Advice {
  const [en, fr] = isFile(module)
    ? ["declare it", "déclarez-le"]
    : ["run the cell that declares it", "lancez le bloc qui le déclare"];
  return ["undeclared-variable", [
    `Check its spelling, or ${en}.`,
    `Vérifiez son orthographe, ou ${fr}.`,
  ]];
}

/** The first guess that fits, from the surest to the weakest. */
function adviceOn(use: Node, setting: Setting): Advice {
  const name = use.word;
  const { module, exercise } = setting;
  return ifAssigned(use) ??
    ifFieldOfParameter(use) ??
    ifForeign(name) ??
    ifOtherExercise(name, setting) ??
    ifInKit(name, module) ??
    ifOutOfScope(name, module) ??
    ifLetter(name, exercise) ??
    ifMisspelt(name, module) ??
    lastResort(module);
}

/** The mistake behind "`name` is not defined". */
export function undefinedName(name: string, setting: Setting): Mistake | undefined {
  const uses = setting.module.scopes.free.filter(({ word }) => word === name);
  const statement = statementAt(setting.place);
  const use = uses.find((node) => statement.contains(node)) ?? uses[0];
  if (use === undefined) return undefined;
  const [diagnosis, [en, fr]] = adviceOn(use, setting);
  return new Mistake(diagnosis, [
    `\`${name}\` does not exist here. ${en}`,
    `\`${name}\` n’existe pas ici. ${fr}`,
  ]).at(use);
}
