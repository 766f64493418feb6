/**
 * Syntax errors, and the habits of other languages that cause them.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { NOWHERE, type ParseError } from "../../typescript/parser.ts";
import type { Source } from "../../typescript/source.ts";
import { roughTokens } from "../../typescript/tokens.ts";
import { Mistake } from "../exercise.ts";

/** Marks, among the tokens of a line, the one at which reading failed. */
const HERE = "‸";
const C_TYPE = "(?:int|char|bool|float|double|long|unsigned|void|string|number|boolean|\\w+_t)";

/** The patterns backtrack, so they are given no more of a line than this. */
const MAX_TOKENS = 200;

// A declaration as C writes it, in four parts: `for (` `Cell` `[] *` `next =`.
const STATEMENT_START = "(^|[({;] |const |let )";
const ANY_TYPE = `(${C_TYPE}|[A-Z]\\w*)`;
const BRACKETS_AND_STARS = "( \\[ ‸?\\])* (\\* )?‸?(\\* )?";
const DECLARED_NAME = "\\w+ ‸?([=;,:[]|$)";
const C_DECLARATION = new RegExp(STATEMENT_START + ANY_TYPE + BRACKETS_AND_STARS + DECLARED_NAME);

/** Each is tried on the faulty line, as `markedLine` writes it. Above each is a line that it fits. */
const TIPS: readonly (readonly [diagnosis: string, pattern: RegExp, advice: Text])[] = [
  // const compt ‸� = 0
  ["not-utf-8", /‸\uFFFD/, [
    "This file's accents cannot be read: save it as UTF-8.",
    "Les accents de ce fichier sont illisibles : enregistrez-le en UTF-8.",
  ]],
  // cell - ‸> next
  ["c-arrow", /- ‸>/, [
    "Write `a.b` where C has `a->b`: a variable that holds an object is already a pointer.",
    "Écrivez `a.b` là où le C a `a->b` : une variable qui contient un objet est déjà un pointeur.",
  ]],
  // struct ‸Point {
  ["c-struct", /\b(struct|typedef) ‸/, [
    "A struct is declared as `type Point = { x: number }`, and made as `{ x: 1 }`.",
    "Une struct se déclare par `type Point = { x: number }`, et se crée par `{ x: 1 }`.",
  ]],
  // int ‸size ( Queue q ) {
  ["c-function", new RegExp(`${C_TYPE} ‸?\\w+ \\( .*\\) ‸?(\\{|$)`), [
    "A function starts with `function`, and its types come after: `function f(n: number): number`.",
    "Une fonction commence par `function`, et les types se placent après : `function f(n: number): number`.",
  ]],
  // function f ( int ‸n )
  ["c-parameter", /\bfunction\b.*[(,] \w+ ‸(\w|\*)/, [
    "A parameter's type comes after its name: `n: number`.",
    "Le type d’un paramètre se place après son nom : `n: number`.",
  ]],
  // int ‸n = 0 ;
  ["c-declaration", C_DECLARATION, [
    "Declare a variable with `let` or `const`, and no type in front: `let n = 0`, not `int n = 0`. In a type, a field is written `n: number`.",
    "Déclarez une variable avec `let` ou `const`, sans type devant : `let n = 0`, et non `int n = 0`. Dans un type, un champ s’écrit `n: number`.",
  ]],
  // half = ( int ) ‸x ;
  ["c-cast", new RegExp(`\\( ${C_TYPE} \\) ‸`), [
    "There is no `(int)` cast: `Math.floor(x)` rounds down.",
    "La conversion `(int)` n’existe pas : `Math.floor(x)` arrondit vers le bas.",
  ]],
  // add ( ‸& queue )   or   next : Cell < T > ‸* ;
  ["c-pointer", /‸[*&]|: \w+( < \w+ >)? ‸?\*/, [
    "There is no `*` and no `&`: a variable that holds an object or an array is already a pointer.",
    "Il n’y a ni `*` ni `&` : une variable qui contient un objet ou un tableau est déjà un pointeur.",
  ]],
  // ‸#include < stdio . h >
  ["c-include", /^‸?#include/, [
    "There is no `#include`: what you need is imported already.",
    "Il n’y a pas de `#include` : le nécessaire est déjà importé.",
  ]],
  // t = { 1 ‸, 2 }   or   let t ‸[ 3 ]
  ["c-array", /(= |return |\( )\{ (\{ )?[-\w +]+ ‸?,|(let|const) \w+ ‸\[/, [
    "An array is written with brackets and no size: `const t = [1, 2, 3]`.",
    "Un tableau s’écrit entre crochets, sans taille : `const t = [1, 2, 3]`.",
  ]],
  // return ‸if ( done )
  ["return-statement", /\breturn ‸(if|for|while|let|const|switch)\b/, [
    "`return` is followed by a value. Take away the `return` that the blank had in front of `todo`.",
    "`return` est suivi d’une valeur. Retirez le `return` qui précédait `todo`.",
  ]],
  // if ( a ‸and b )
  ["word-operator", /‸(and|or)\b|\b(not ‸|elif\b)/, [
    "Write `&&`, `||`, `!` and `else if`, as in C.",
    "Écrivez `&&`, `||`, `!` et `else if`, comme en C.",
  ]],
  // for ‸cell in cells :   or   def ‸size ( queue ) :
  ["python-block", /\b(for|if|while|def) ‸[\w!]/, [
    "Unlike in Python, a test goes in parentheses and a block in braces: `if (n > 0) { … }`, `for (const x of list) { … }`, `function f(n) { … }`.",
    "Contrairement à Python, un test s’écrit entre parenthèses et un bloc entre accolades : `if (n > 0) { … }`, `for (const x of liste) { … }`, `function f(n) { … }`.",
  ]],
  // return head ‸is None
  ["python-is", /‸is\b/, [
    "Write `=== null` for Python's `is None`, and `!== null` for `is not None`.",
    "Écrivez `=== null` pour le `is None` de Python, et `!== null` pour `is not None`.",
  ]],
  // return ‸“ h ”
  ["curly-quotes", /‸[“”‘’«»]/, [
    'Strings take straight quotes, `"…"`: these come from a word processor.',
    'Une chaîne prend des guillemets droits, `"…"` : ceux-ci viennent d’un traitement de texte.',
  ]],
];

/** The tokens of the line at `offset`, with a space between two, strings emptied, and `HERE` put in. */
function markedLine(source: Source, offset: number): string {
  const { start, end } = source.lineSpan(offset);
  const tokens = roughTokens(source.text.slice(start, end)).slice(0, MAX_TOKENS);
  const words = tokens.map((token) => {
    const word = token.kind === "string" ? '""' : token.text;
    return start + token.start === offset ? HERE + word : word;
  });
  return words.join(" ");
}

/** What to tell of code that cannot be read. */
export function syntaxMistake({ reason, source, offset }: ParseError): Mistake {
  if (offset === NOWHERE) {
    return new Mistake("syntax", [
      `Syntax error: ${reason[0]}.`,
      `Erreur de syntaxe : ${reason[1]}.`,
    ]);
  }
  const line = source.line(offset);
  const marked = markedLine(source, offset);
  const tip = TIPS.find(([, pattern]) => pattern.test(marked));
  if (!tip) {
    return new Mistake("syntax", [
      `Syntax error at line ${line}: ${reason[0]}.`,
      `Erreur de syntaxe à la ligne ${line} : ${reason[1]}.`,
    ]);
  }
  const [diagnosis, , [en, fr]] = tip;
  return new Mistake(diagnosis, [
    `Syntax error at line ${line}. ${en}`,
    `Erreur de syntaxe à la ligne ${line}. ${fr}`,
  ]);
}
