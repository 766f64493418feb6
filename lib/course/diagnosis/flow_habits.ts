/**
 * Mistakes in the flow of control, which beginners make in any language.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import { type Node, unwrapped } from "../../typescript/tree.ts";
import { type Habit, methodOf, receiverOf, replace } from "./habit.ts";

/** Whether `node` calls a function that the answer itself declares. */
function callsWrittenFunction(node: Node, scopes: Scopes): boolean {
  if (!node.is("Call")) return false;
  const declaration = scopes.bindingOf(unwrapped(node.get("callee")))?.declarations[0];
  return declaration !== undefined && !declaration.is("Specifier", "Parameter");
}

/** Whether `node` is in a loop of its own function. */
function isInLoop(node: Node): boolean {
  const nearest = node.ancestors().find((around) => around.isLoop || around.isFunction);
  return nearest?.isLoop ?? false;
}

/** Whether a statement ends with a jump, so that nothing runs on from it. */
function endsFlow(statement: Node | undefined): boolean {
  if (statement?.is("Block")) return endsFlow(statement.children.at(-1));
  return statement?.is("Break", "Continue", "Return", "Throw") ?? false;
}

function expressionOf(statement: Node): Node | undefined {
  return statement.is("ExpressionStatement") ? statement.get("value") : undefined;
}

/** The `;` of `if (test);`, where no `else` follows. */
function isEmptyIfBody(node: Node): boolean {
  return node.is("Empty") && node.role === "then" && !node.parent!.find("else");
}

/** `assertThrows(f())`, for `assertThrows(() => f())`. */
function assertsOnResult(node: Node): boolean {
  if (!node.is("Call") || node.get("callee").text !== "assertThrows") return false;
  const action = node.find("argument");
  if (!action?.is("Call")) return false;
  return !action.get("callee").text.endsWith(".bind");
}

function returnsFalse(node: Node): boolean {
  return node.is("Return") && node.find("value")?.word === "false";
}

/** The methods that make a new value, and change nothing. */
const PURE_METHODS = ["concat", "filter", "map", "replace", "slice", "toReversed", "with"];

const STRAY_SEMICOLON: Text = [
  "The `;` after this condition is its whole body: what follows is not governed by it.",
  "Le `;` qui suit cette condition en est tout le corps : la suite n’en dépend pas.",
];

/** The habits, in the order in which they are tried. */
export const FLOW_HABITS: readonly Habit[] = [{
  diagnosis: "missing-break",
  proof: "further",
  cure(node) {
    if (!node.is("Case")) return undefined;
    const last = node.all("item").at(-1);
    if (!last || endsFlow(last)) return undefined;
    return replace(last, `${last.text}; break;`);
  },
  explain: () => [
    "A `case` that does not end with `break` runs on into the next one.",
    "Un `case` qui ne se termine pas par `break` continue dans le suivant.",
  ],
}, {
  diagnosis: "stray-semicolon",
  proof: "shape",
  matches: isEmptyIfBody,
  explain: () => STRAY_SEMICOLON,
}, {
  diagnosis: "called-too-soon",
  proof: "shape",
  matches: assertsOnResult,
  explain: () => [
    "`assertThrows` takes a function, and calls it itself: write `() =>` before the call.",
    "`assertThrows` attend une fonction, qu’elle appelle elle-même : écrivez `() =>` devant l’appel.",
  ],
}, {
  diagnosis: "stray-semicolon",
  proof: "further",
  cure(node) {
    const isBody = node.is("Empty") && (node.role === "then" || node.role === "body");
    return isBody ? replace(node, "") : undefined;
  },
  explain: () => STRAY_SEMICOLON,
}, {
  diagnosis: "result-dropped",
  proof: "all",
  cure(node, scopes) {
    const call = expressionOf(node);
    if (!call || !callsWrittenFunction(call, scopes)) return undefined;
    return replace(node, `{ if (${call.text}) return true; }`);
  },
  subject: (node) => node.get("value"),
  explain: (code) => [
    `What ${code} returns is thrown away. A \`return\` ends only its own call: the caller must pass the news on.`,
    `Ce que renvoie ${code} est perdu. Un \`return\` ne termine que son propre appel : l’appelant doit transmettre la nouvelle.`,
  ],
}, {
  diagnosis: "return-in-callback",
  proof: "all",
  cure(node) {
    const call = expressionOf(node);
    if (!call || methodOf(call) !== "forEach") return undefined;
    const callback = call.find("argument");
    if (!callback) return undefined;
    const list = receiverOf(call).text;
    if (!callback.code().some(returnsFalse)) {
      return replace(node, `{ if (${list}.some(${callback.text})) return true; }`);
    }
    const refuses = `(...all) => (${callback.text})(...all) === false`;
    return replace(node, `{ if (${list}.some(${refuses})) return false; }`);
  },
  explain: () => [
    "`forEach` throws away what its function returns: a `return` in there leaves only that inner function. Use `for … of`.",
    "`forEach` ignore ce que renvoie sa fonction : un `return` n’y quitte que cette fonction interne. Utilisez `for … of`.",
  ],
}, {
  diagnosis: "returns-too-early",
  proof: "all",
  cure(node) {
    if (!node.is("Return") || !isInLoop(node)) return undefined;
    const value = node.find("value");
    if (!value) return undefined;
    return replace(node, value.is("Keyword") ? ";" : `{ if (${value.text}) return true; }`);
  },
  explain: (code) => [
    `${code} ends the function inside the loop, before the other turns have had their say.`,
    `${code} termine la fonction dans la boucle, avant que les autres tours aient eu leur mot à dire.`,
  ],
}, {
  diagnosis: "return-for-continue",
  proof: "all",
  cure: (node) => node.is("Return") && isInLoop(node) ? replace(node, "continue;") : undefined,
  explain: () => [
    "This `return` ends the whole function, when only this turn of the loop should end. That is what `continue` does.",
    "Ce `return` termine toute la fonction, alors que seul ce tour de boucle devrait finir. C’est le rôle de `continue`.",
  ],
}, {
  diagnosis: "missing-return",
  proof: "further",
  cure(node, scopes) {
    const value = expressionOf(node);
    if (!value || !node.owner() || value.is("Assignment", "Update")) return undefined;
    // Anywhere but at the very end, a `return` would also skip what follows, and prove nothing.
    const isLast = node.owner()!.get("body").children.at(-1) === node;
    const isValue = !value.is("Call") || callsWrittenFunction(value, scopes);
    if (isInLoop(node) || !(isLast || isValue)) return undefined;
    return replace(node, `return ${value.text};`);
  },
  subject: (node) => node.get("value"),
  explain: (code) => [
    `The value of ${code} is worked out, but not returned: it needs \`return\`, on the same line.`,
    `La valeur de ${code} est calculée, mais pas renvoyée : il lui faut \`return\`, sur la même ligne.`,
  ],
}, {
  diagnosis: "result-dropped",
  proof: "further",
  cure(node) {
    const call = expressionOf(node);
    if (!call || !PURE_METHODS.includes(methodOf(call) ?? "")) return undefined;
    return replace(node, `${receiverOf(call).text} = ${call.text};`);
  },
  subject: (node) => node.get("value"),
  explain: (code) => [
    `${code} makes a new value and changes nothing: that value is thrown away.`,
    `${code} crée une nouvelle valeur sans rien modifier : cette valeur est perdue.`,
  ],
}, {
  diagnosis: "needless-else",
  proof: "all",
  cure(node) {
    if (node.role !== "else") return undefined;
    // The keyword lies between the two branches: a comment takes it out.
    const then = node.parent!.get("then");
    const opening = { node: then, text: `${then.text} /*` };
    const test = node.find("test");
    if (test) return [opening, { node: test, text: `*/ if (${test.text}` }];
    return [opening, { node, text: `*/ ${node.text}` }];
  },
  explain: () => [
    "Because of this `else`, only one of the branches runs, when both may be needed.",
    "À cause de ce `else`, une seule des branches s’exécute, alors que les deux peuvent être nécessaires.",
  ],
}, {
  diagnosis: "missing-else",
  proof: "all",
  cure(node) {
    if (!node.is("If") || node.find("else") || !node.owner()) return undefined;
    const then = node.get("then");
    if (endsFlow(then)) return undefined;
    const jump = isInLoop(node) ? "continue" : "return";
    return replace(then, `{ ${then.text}; ${jump}; }`);
  },
  subject: (node) => node.get("test"),
  explain: (code) => [
    `When ${code} holds, the lines after this \`if\` run too, though they are for the other case. An \`else\` or a \`return\` is missing.`,
    `Quand ${code} est vrai, les lignes qui suivent ce \`if\` s’exécutent aussi, alors qu’elles concernent l’autre cas. Il manque un \`else\` ou un \`return\`.`,
  ],
}];
