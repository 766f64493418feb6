/**
 * Mistakes in the flow of control, which beginners make in any language.
 *
 * @module
 */
import { nameOf, type Node, unwrapped, wrapped } from "../../../typescript/tree.ts";
import {
  type Code,
  endsFlow,
  expressionOf,
  type Facts,
  following,
  isAssignment,
  isCondition,
  js,
  loopAround,
  methodOf,
  put,
  receiverOf,
  type Rewrite,
  target,
} from "./rewrite.ts";

/** The methods that make a new value, and change nothing. */
const PURE_METHOD = /^(concat|filter|map|replace|replaceAll|slice|toReversed|toSorted|with)$/;

/** Whether `node` calls a function that the answer itself declares. */
function callsWrittenFunction(node: Node | undefined, { scopes }: Facts): boolean {
  if (!node?.is("Call")) return false;
  const declaration = scopes.bindingOf(unwrapped(node.get("callee")))?.declarations[0];
  return declaration !== undefined && !declaration.is("Specifier", "Parameter");
}

/** `assertThrows(f())`, for `assertThrows(() => f())`. */
function assertsOnResult(node: Node): boolean {
  if (!node.is("Call") || node.get("callee").text !== "assertThrows") return false;
  const action = node.find("argument");
  return action !== undefined && action.is("Call") && methodOf(action) !== "bind";
}

/** `tools.join(part, build(…))`, or `tools.join(part, build)` where `build` needs more than a part. */
function isWrongFillArgument(node: Node): boolean {
  const call = node.parent!;
  const isJoin = call.is("Call") && (methodOf(call) || call.get("callee").word) === "join";
  const owner = isJoin && call.all("argument")[1] === node && node.owner();
  if (!owner) return false;
  if (node.is("Call")) return node.get("callee").word === nameOf(owner);
  return node.is("Identifier") && node.word === nameOf(owner) && owner.all("parameter").length > 2;
}

/** Whether `node` names a function, and does not call it. */
function isUncalled(node: Node, { typeOf }: Facts): boolean {
  return node.is("Member", "Identifier") && wrapped(node).role !== "name" &&
    typeOf(node) === "function";
}

/** Whether the value of `statement` would be what its function gives, if it were returned. */
function mayBeResult(statement: Node, facts: Facts): boolean {
  const value = expressionOf(statement);
  if (!value || value.is("Assignment", "Update") || loopAround(statement)) return false;
  // Anywhere but at the very end, a `return` would also skip what follows, and prove nothing.
  const isLast = statement.owner()?.get("body").children.at(-1) === statement;
  return isLast || !value.is("Call") || callsWrittenFunction(value, facts);
}

/** The rows, in the order in which they are tried. */
export const FLOW: readonly Rewrite[] = [{
  diagnosis: "called-too-soon",
  matches: assertsOnResult,
  explain: () => [
    "`assertThrows` takes a function, and calls it itself: write `() =>` before the call.",
    "`assertThrows` attend une fonction, qu’elle appelle elle-même : écrivez `() =>` devant l’appel.",
  ],
}, {
  diagnosis: "fill-not-a-function",
  matches: isWrongFillArgument,
  explain: (code) => [
    `tools.join calls its second argument with the part alone, so ${code} will not do. Give it a function of the part, \`(part) => …\`, which supplies the rest.`,
    `tools.join appelle son second argument avec la partie seule : ${code} ne convient donc pas. Donnez-lui une fonction de la partie, \`(part) => …\`, qui fournit le reste.`,
  ],
}, {
  diagnosis: "method-not-called",
  matches: (node, facts) => isUncalled(node, facts) && isCondition(node),
  explain: (code) => [
    `${code} is the function itself, not its result: it is not called without parentheses, and as a condition it is always true.`,
    `${code} désigne la fonction elle-même, pas son résultat : sans parenthèses elle n’est pas appelée, et comme condition elle est toujours vraie.`,
  ],
}, {
  diagnosis: "unbound-method",
  isTelling: true,
  matches: (node, facts) => node.is("Member") && isUncalled(node, facts),
  fixes: (node) => [js`${node}.bind(${node.get("object")})`],
  explain: (code) => [
    `${code} is passed on by itself, so the method has lost the object that it works on. Pass a function that calls it: \`() => …\`.`,
    `${code} est transmise seule : la méthode a donc perdu l’objet sur lequel elle travaille. Transmettez une fonction qui l’appelle : \`() => …\`.`,
  ],
}, {
  diagnosis: "method-not-called",
  isTelling: true,
  matches: isUncalled,
  fixes: (node) => [js`${target(node)}()`],
  explain: (code) => [
    `${code} only names the function: without parentheses, it is not called.`,
    `${code} ne fait que nommer la fonction : sans parenthèses, elle n’est pas appelée.`,
  ],
}, {
  diagnosis: "result-dropped",
  matches: (node, facts) =>
    callsWrittenFunction(expressionOf(node), facts) && loopAround(node) !== undefined,
  fixes: (node) => [js`if (${node.get("value")}) return true;`],
  subject: (node) => node.get("value"),
  explain: (code) => [
    `What ${code} returns is thrown away. A \`return\` ends only its own call: the caller must look at the result, and return in its turn.`,
    `Ce que renvoie ${code} est perdu. Un \`return\` ne termine que son propre appel : l’appelant doit regarder ce résultat, et le renvoyer à son tour.`,
  ],
}, {
  diagnosis: "result-dropped",
  isTelling: true,
  matches: (node) => node.parent!.is("ExpressionStatement") && PURE_METHOD.test(methodOf(node)),
  fixes: (node) => [js`${target(receiverOf(node))} = ${node}`],
  explain: (code) => [
    `${code} makes a new value and changes nothing: that value is thrown away.`,
    `${code} crée une nouvelle valeur sans rien modifier : cette valeur est perdue.`,
  ],
}, {
  diagnosis: "return-in-callback",
  matches: (node) =>
    methodOf(expressionOf(node)) === "forEach" && node.get("value").children.length > 1,
  fixes(node) {
    const call = node.get("value");
    const gives = (value: string): Code =>
      js`${receiverOf(call)}.some((...all) => (${call.get("argument")})(...all) === ${value})`;
    return ["true", "false"].map((value) => js`if (${gives(value)}) return ${value};`);
  },
  explain: () => [
    "`forEach` throws away what its function returns: a `return` in there leaves only that inner function. Use `for … of`.",
    "`forEach` ignore ce que renvoie sa fonction : un `return` n’y quitte que cette fonction interne. Utilisez `for … of`.",
  ],
}, {
  diagnosis: "break-for-continue",
  matches: (node) => node.is("Break"),
  fixes: () => [js`continue;`],
  explain: () => [
    "This `break` ends the whole loop, when only this turn of it should end. That is what `continue` does.",
    "Ce `break` termine toute la boucle, alors que seul ce tour devrait finir. C’est le rôle de `continue`.",
  ],
}, {
  diagnosis: "returns-too-early",
  matches: (node) =>
    node.is("Return") && node.children.length > 0 && loopAround(node) !== undefined,
  fixes({ children: [value] }, { typeOf }) {
    if (value.is("Keyword")) return [js``];
    const isTest = value.is("Binary", "Unary") || typeOf(value) === "boolean";
    if (!isTest) return value.is("Call") ? [js`${value};`] : [];
    return [js`if (${value}) return true;`, js`if (!(${value})) return false;`];
  },
  explain: (code) => [
    `${code} ends the function in the middle of the loop, so the remaining turns never run.`,
    `${code} termine la fonction au milieu de la boucle : les tours suivants n’ont jamais lieu.`,
  ],
}, {
  diagnosis: "return-for-continue",
  matches: (node) => node.is("Return") && loopAround(node) !== undefined,
  fixes: () => [js`continue;`],
  explain: () => [
    "This `return` ends the whole function, when only this turn of the loop should end. That is what `continue` does.",
    "Ce `return` termine toute la fonction, alors que seul ce tour de boucle devrait finir. C’est le rôle de `continue`.",
  ],
}, {
  diagnosis: "missing-return",
  isTelling: true,
  matches: mayBeResult,
  fixes: (node) => [js`return ${node.get("value")};`, js`if (${node.get("value")}) return true;`],
  subject: (node) => node.get("value"),
  explain: (code) => [
    `The value of ${code} is worked out, but not returned: it needs \`return\`, on the same line.`,
    `La valeur de ${code} est calculée, mais pas renvoyée : il lui faut \`return\`, sur la même ligne.`,
  ],
}, {
  diagnosis: "needless-else",
  matches: (node) =>
    node.is("If") && (node.find("else")?.code().some((one) => one.is("If")) ?? false),
  fixes: (node) => [[put(node, js`${node} ${node.get("else")}`), put(node.get("else"), js``)]],
  subject: (node) => node.get("else"),
  explain: () => [
    "Because of this `else`, only one of the branches runs, when both may be needed.",
    "À cause de ce `else`, une seule des branches s’exécute, alors que les deux peuvent être nécessaires.",
  ],
}, {
  diagnosis: "missing-else",
  matches: (node) =>
    node.is("If") && !node.find("else") && !endsFlow(node.get("then")) &&
    following(node).length > 0,
  fixes(node) {
    const then = node.get("then");
    const jump = loopAround(node) ? "continue" : "return";
    return [[put(then, js`${then}; ${jump};`)]];
  },
  subject: (node) => node.get("test"),
  explain: (code) => [
    `When ${code} is true, the lines after this \`if\` run too, though they are for the other case. An \`else\` or a \`return\` is missing.`,
    `Quand ${code} est vrai, les lignes qui suivent ce \`if\` s’exécutent aussi, alors qu’elles concernent l’autre cas. Il manque un \`else\` ou un \`return\`.`,
  ],
}, {
  diagnosis: "if-for-while",
  matches: (node) =>
    node.is("If") && !node.find("else") && !endsFlow(node.get("then")) &&
    node.get("then").code().some(expressionOf),
  fixes: (node) => [js`while (${node.get("test")}) ${node.get("then")}`],
  explain: () => [
    "An `if` runs its lines once at most. These must be repeated for as long as the condition is true.",
    "Un `if` exécute ses lignes une fois au plus. Celles-ci doivent être répétées tant que la condition est vraie.",
  ],
}, {
  diagnosis: "flag-overwritten",
  matches: (node, { typeOf }) => isAssignment(node) && typeOf(node.get("left")) === "boolean",
  fixes: ({ children: [flag, value] }) => [js`${flag} &&= ${value}`, js`${flag} ||= ${value}`],
  subject: (node) => node.get("left"),
  explain: (code) => [
    `This overwrites ${code}, so what was found before is lost. Once the answer is known, keep it or return it.`,
    `Ceci écrase ${code} : ce qui a été trouvé avant est perdu. Une fois la réponse connue, gardez-la ou renvoyez-la.`,
  ],
}];
