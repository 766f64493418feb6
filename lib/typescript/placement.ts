/**
 * Code that is well formed but out of place. The engine would refuse it too, without a line.
 *
 * @module
 */
import type { Text } from "../language.ts";
import { ParseError } from "./parser.ts";
import type { Node } from "./tree.ts";

/** Throws at the first statement or operator of `program` that is not allowed where it is. */
export function checkPlacement(program: Node): void {
  for (const node of program.code()) {
    const reason = misplacedJump(node) ?? misplacedDeclaration(node) ?? misplacedEquals(node);
    if (reason) throw new ParseError(reason, node.source, node.start);
  }
}

/** A way to leave or to pause a function or a loop, where there is none to leave or to pause. */
function misplacedJump(node: Node): Text | undefined {
  if (node.is("Return") && !node.owner()) {
    return [
      "this `return` is outside any function: is there a `}` too many above it?",
      "ce `return` est hors de toute fonction : y a-t-il un `}` de trop au-dessus ?",
    ];
  }
  if (node.is("Break", "Continue") && !hasTarget(node)) {
    const word = `\`${node.kind.toLowerCase()}\``;
    return [
      `this ${word} is not in a loop of its own function`,
      `ce ${word} n’est pas dans une boucle de sa propre fonction`,
    ];
  }
  if (node.is("Await") && node.owner()?.has("async") === false) {
    return ["`await` needs an `async` function", "`await` exige une fonction `async`"];
  }
  if (node.is("Yield") && !node.owner()?.has("*")) {
    return ["`yield` needs a `function*`", "`yield` exige une `function*`"];
  }
  return undefined;
}

function misplacedDeclaration(node: Node): Text | undefined {
  const isModuleItem = node.is("Import", "Export", "ExportDefault", "ExportList");
  if (isModuleItem && !node.parent!.is("Program", "Namespace")) {
    return [
      "`import` and `export` go outside all braces: is a `}` missing above?",
      "`import` et `export` s’écrivent hors de toute accolade : manque-t-il un `}` au-dessus ?",
    ];
  }
  if (node.is("Declarator") && isEmptyConstant(node)) {
    return [
      "a `const` needs its value at once: use `let` for a variable",
      "un `const` reçoit sa valeur tout de suite : utilisez `let` pour une variable",
    ];
  }
  const isLexical = node.is("Variables") && node.word !== "var";
  if (isLexical && ["then", "else", "body"].includes(node.role!)) {
    return [
      "a declaration needs braces around it here",
      "ici, une déclaration exige des accolades",
    ];
  }
  return undefined;
}

/** `{ a = 1 }` is a pattern with a default value, and never an object. */
function misplacedEquals(node: Node): Text | undefined {
  const isShorthand = node.is("Property") && node.word !== "";
  if (isShorthand && node.get("value").is("Assignment")) {
    return [
      "a field gets its value with `:`, not `=`",
      "un champ reçoit sa valeur par `:`, et non `=`",
    ];
  }
  return undefined;
}

/** Whether a `break` or a `continue` has somewhere to go, within its function. */
function hasTarget(jump: Node): boolean {
  for (const around of jump.ancestors()) {
    if (around.isFunction) return false;
    if (isTargetOf(jump, around)) return true;
  }
  return false;
}

function isTargetOf(jump: Node, statement: Node): boolean {
  const label = jump.find("value");
  if (label) return statement.is("Labelled") && statement.word === label.word;
  return statement.isLoop || (statement.is("Switch") && jump.is("Break"));
}

function isEmptyConstant(declarator: Node): boolean {
  const { word, role } = declarator.parent!;
  const isLoopVariable = role === "left";
  return word === "const" && !isLoopVariable && !declarator.find("value");
}
