/**
 * Mistakes in the flow of control, which beginners make in any language.
 *
 * @module
 */
import type { Scopes } from "../../typescript/scopes.ts";
import { type Node, unwrapped } from "../../typescript/tree.ts";
import { code, type Habit, methodOf, replace } from "./habit.ts";

function isOwnCall(node: Node, scopes: Scopes): boolean {
  if (!node.is("Call")) return false;
  const declaration = scopes.bindingOf(unwrapped(node.get("callee")))?.declarations[0];
  return declaration !== undefined && !declaration.is("Specifier", "Parameter");
}

function isInLoop(node: Node): boolean {
  return node.ancestors().find((around) => around.isLoop || around.isFunction)?.isLoop ?? false;
}

function endsFlow(statement: Node | undefined): boolean {
  if (statement?.is("Block")) return endsFlow(statement.children.at(-1));
  return statement?.is("Break", "Continue", "Return", "Throw") ?? false;
}

function expressionOf(statement: Node): Node | undefined {
  return statement.is("ExpressionStatement") ? statement.get("value") : undefined;
}

const PURE_METHODS = ["concat", "filter", "map", "replace", "slice", "toReversed", "with"];

const STRAY_SEMICOLON = [
  "The `;` after this condition is its whole body: what follows is not governed by it.",
  "Le `;` qui suit cette condition en est tout le corps : la suite n’en dépend pas.",
] as const;

/** The habits, in the order in which they are tried. */
export const FLOW_HABITS: readonly Habit[] = [{
  diagnosis: "missing-break",
  proof: "further",
  cure(node) {
    const last = node.is("Case") ? node.all("item").at(-1) : undefined;
    return last && !endsFlow(last) ? replace(last, `${last.text}; break;`) : undefined;
  },
  explain: () => [
    "A `case` that does not end with `break` runs on into the next one.",
    "Un `case` qui ne se termine pas par `break` continue dans le suivant.",
  ],
}, {
  diagnosis: "stray-semicolon",
  proof: "shape",
  cure(node) {
    const isUseless = node.is("Empty") && node.role === "then" &&
      node.parent!.children.length === 2;
    return isUseless ? replace(node, "") : undefined;
  },
  explain: () => STRAY_SEMICOLON,
}, {
  diagnosis: "called-too-soon",
  proof: "shape",
  cure(node) {
    const isAssertion = node.is("Call") && node.get("callee").text === "assertThrows";
    const action = isAssertion ? node.children[1] : undefined;
    const isRun = action?.is("Call") && !action.get("callee").text.endsWith(".bind");
    return isRun ? replace(action!, `() => ${action!.text}`) : undefined;
  },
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
    return call && isOwnCall(call, scopes)
      ? replace(node, `{ if (${call.text}) return true; }`)
      : undefined;
  },
  explain: (node) => [
    `What ${
      code(node.get("value"))
    } returns is thrown away. A \`return\` ends only its own call: the caller must pass the news on.`,
    `Ce que renvoie ${
      code(node.get("value"))
    } est perdu. Un \`return\` ne termine que son propre appel : l’appelant doit transmettre la nouvelle.`,
  ],
}, {
  diagnosis: "return-in-callback",
  proof: "all",
  cure(node) {
    const call = expressionOf(node);
    const callback = call && methodOf(call) === "forEach" ? call.find("argument") : undefined;
    if (!call || !callback) return undefined;
    const list = unwrapped(call.get("callee")).get("object").text;
    const isFalse = callback.code().some((part) =>
      part.is("Return") && part.find("value")?.word === "false"
    );
    const test = isFalse ? `(...all) => (${callback.text})(...all) === false` : callback.text;
    return replace(node, `{ if (${list}.some(${test})) return ${!isFalse}; }`);
  },
  explain: () => [
    "`forEach` throws away what its function returns: a `return` in there leaves only that inner function. Use `for … of`.",
    "`forEach` ignore ce que renvoie sa fonction : un `return` n’y quitte que cette fonction interne. Utilisez `for … of`.",
  ],
}, {
  diagnosis: "returns-too-early",
  proof: "all",
  cure(node) {
    const value = node.is("Return") && isInLoop(node) ? node.find("value") : undefined;
    if (!value) return undefined;
    return replace(node, value.is("Keyword") ? ";" : `{ if (${value.text}) return true; }`);
  },
  explain: (node) => [
    `${code(node)} ends the function inside the loop, before the other turns have had their say.`,
    `${
      code(node)
    } termine la fonction dans la boucle, avant que les autres tours aient eu leur mot à dire.`,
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
    const isValue = !value.is("Call") || isOwnCall(value, scopes);
    if (isInLoop(node) || !(isLast || isValue)) return undefined;
    return replace(node, `return ${value.text};`);
  },
  explain: (node) => [
    `The value of ${
      code(node.get("value"))
    } is worked out, but not returned: it needs \`return\`, on the same line.`,
    `La valeur de ${
      code(node.get("value"))
    } est calculée, mais pas renvoyée : il lui faut \`return\`, sur la même ligne.`,
  ],
}, {
  diagnosis: "result-dropped",
  proof: "further",
  cure(node) {
    const call = expressionOf(node);
    if (!call || !PURE_METHODS.includes(methodOf(call) ?? "")) return undefined;
    return replace(node, `${unwrapped(call.get("callee")).get("object").text} = ${call.text};`);
  },
  explain: (node) => [
    `${code(node.get("value"))} makes a new value and changes nothing: that value is thrown away.`,
    `${
      code(node.get("value"))
    } crée une nouvelle valeur sans rien modifier : cette valeur est perdue.`,
  ],
}, {
  diagnosis: "needless-else",
  proof: "all",
  cure(node) {
    if (node.role !== "else") return undefined;
    // The keyword lies between the two branches: a comment takes it out.
    const then = node.parent!.get("then");
    const first = node.find("test") ?? node;
    const opening = first === node ? "" : "if (";
    return [{ node: then, text: `${then.text} /*` }, {
      node: first,
      text: `*/ ${opening}${first.text}`,
    }];
  },
  explain: () => [
    "Because of this `else`, only one of the branches runs, when both may be needed.",
    "À cause de ce `else`, une seule des branches s’exécute, alors que les deux peuvent être nécessaires.",
  ],
}, {
  diagnosis: "missing-else",
  proof: "all",
  cure(node) {
    const then = node.is("If") && !node.find("else") ? node.get("then") : undefined;
    if (!then || endsFlow(then) || !node.owner()) return undefined;
    return replace(then, `{ ${then.text}; ${isInLoop(node) ? "continue" : "return"}; }`);
  },
  explain: (node) => [
    `When ${
      code(node.get("test"))
    } holds, the lines after this \`if\` run too, though they are for the other case. An \`else\` or a \`return\` is missing.`,
    `Quand ${
      code(node.get("test"))
    } est vrai, les lignes qui suivent ce \`if\` s’exécutent aussi, alors qu’elles concernent l’autre cas. Il manque un \`else\` ou un \`return\`.`,
  ],
}];
