/**
 * Mistakes about what a variable holds, and what it shares.
 *
 * @module
 */
import type { Change } from "../../../runner/compile/changes.ts";
import { isWritten, type Node, unwrapped } from "../../../typescript/tree.ts";
import {
  type Code,
  expressionOf,
  type Facts,
  following,
  isAssignment,
  isBinary,
  isCondition,
  isList,
  isObject,
  isOrdering,
  js,
  loopAround,
  methodOf,
  put,
  receiverOf,
  type Rewrite,
} from "./rewrite.ts";

/** Whether a parameter is given a value that nothing reads afterwards. */
function isLostAssignment(node: Node, { scopes }: Facts): boolean {
  if (!node.is("Assignment") || !node.parent!.is("ExpressionStatement")) return false;
  const binding = scopes.bindingOf(node.get("left"));
  if (!binding?.declarations[0].is("Parameter") || binding.scope !== node.owner()) return false;
  const isInLoop = node.ancestors().some((around) => around.isLoop);
  const isReadLater = (use: Node): boolean =>
    !isWritten(use) && (use.start > node.end || use.owner() !== node.owner());
  return !isInLoop && !binding.uses.some(isReadLater);
}

/** Whether `node` is all that follows an `=`, or the name of a field. */
function isAssignedValue({ role, parent }: Node): boolean {
  if (parent!.is("Declarator", "Property")) return role === "value";
  return isAssignment(parent) && role === "right";
}

/** `[...a]`, `{ ...a }`, `a.slice()`, `Array.from(a)` and the like. */
function isCopy(node: Node): boolean {
  if (node.is("Array", "Object")) return node.children.some((item) => item.is("Spread"));
  return /^(slice|from|assign|concat|map)$/.test(methodOf(node));
}

/** Whether `node` is put in an array, a queue or a map. */
function isStored(node: Node): boolean {
  return node.role === "argument" && /^(push|add|unshift|set)$/.test(methodOf(node.parent));
}

/** Whether `variable` is declared outside the loop in which `statement` is, and used after it. */
function outlivesTurn(variable: Node, statement: Node, { scopes }: Facts): boolean {
  const declaration = scopes.bindingOf(variable)?.declarations[0];
  const loop = loopAround(statement);
  return !!declaration && !!loop && !loop.contains(declaration) && following(statement).length > 0;
}

/** Leaves `variable` alone in `statement`: the rest of the block gets `value` in its place. */
function keptApart(variable: Node, statement: Node, value: Code, { scopes }: Facts): Change {
  const isLater = (use: Node): boolean => following(statement).some((next) => next.contains(use));
  const later = scopes.bindingOf(variable)!.uses.filter(isLater);
  const renamed = later.map((use) => put(use, js` dedaleNew`));
  return [put(statement, js`let dedaleNew = ${value};`), ...renamed];
}

/** `a = b;` followed by `b = a;`. */
function swapsInTwoSteps(statement: Node): boolean {
  const [first, second] = [statement, following(statement)[0]].map(expressionOf);
  if (!isAssignment(first) || !isAssignment(second)) return false;
  const [a, b] = first!.children;
  return second!.get("right").text === a.text && second!.get("left").text === b.text;
}

/** The parameters of the answer's function that `node` calls, if it is given one argument too few. */
function parametersShortOf(node: Node, { scopes }: Facts): Node[] {
  if (!node.is("Call")) return [];
  const declaration = scopes.bindingOf(node.get("callee"))?.declarations[0];
  const parameters = declaration?.all("parameter") ?? [];
  return parameters.length === node.all("argument").length + 1 ? parameters : [];
}

/** The call, with the variable that has a parameter's name put in that parameter's place. */
function withParameter(call: Node, parameter: Node, place: number): Code {
  const given: (string | Node)[] = call.all("argument");
  given.splice(place, 0, parameter.get("name").text);
  return { code: [call.get("callee"), "(", ...given.flatMap((one) => [one, ","]), ")"] };
}

/** The rows, in the order in which they are tried. */
export const VALUES: readonly Rewrite[] = [{
  diagnosis: "parameter-assigned",
  matches: isLostAssignment,
  explain: (code) => [
    `${code} changes only this function's own variable: the caller never sees it. To change what the caller has, write in a field or an item.`,
    `${code} ne change que la variable de cette fonction : l’appelant n’en voit rien. Pour modifier ce qu’il possède, écrivez dans un champ ou un élément.`,
  ],
}, {
  diagnosis: "argument-forgotten",
  matches: (node, facts) => parametersShortOf(node, facts).length > 0,
  fixes: (node, facts) =>
    parametersShortOf(node, facts).map((parameter, i) => withParameter(node, parameter, i)),
  isTelling: true,
  explain: (code) => [
    `${code} has one argument too few. Give a value for each parameter of the function, in their order.`,
    `Il manque un argument à ${code}. Donnez une valeur pour chaque paramètre de la fonction, dans l’ordre.`,
  ],
}, {
  diagnosis: "swap-loses-value",
  matches: swapsInTwoSteps,
  subject: (node) => following(node)[0].get("value"),
  explain: (code) => [
    `${code} comes too late to swap the two values: the line before has already overwritten one. Keep it in a variable first.`,
    `${code} arrive trop tard pour échanger les deux valeurs : la ligne précédente en a déjà écrasé une. Gardez-la d’abord dans une variable.`,
  ],
}, {
  diagnosis: "shared-rows",
  isTelling: true,
  matches: (node, { typeOf }) =>
    methodOf(node) === "fill" && /^list of (list|object)/.test(typeOf(node)),
  fixes: (node) => [js`${node.get("callee")}(0).map(() => (${node.get("argument")}))`],
  explain: (code) => [
    `${code} puts one and the same array in every place, so writing in one row writes in all. Make each row apart.`,
    `${code} met un seul et même tableau à chaque place : écrire dans une ligne écrit dans toutes. Créez chaque ligne à part.`,
  ],
}, {
  diagnosis: "shallow-copy",
  isTelling: true,
  matches: isCopy,
  fixes: (node) => [js` structuredClone(${node})`],
  explain: (code) => [
    `${code} copies only the outer level: the arrays inside are still shared with the original, so changing one changes both.`,
    `${code} ne copie que le premier niveau : les tableaux à l’intérieur restent partagés avec l’original, et modifier l’un modifie l’autre.`,
  ],
}, {
  diagnosis: "same-object",
  matches: (node, facts) =>
    isAssignedValue(node) && node.is("Identifier", "Member", "Index") && isObject(node, facts) &&
    !/next|head|tail/.test(facts.typeOf(node)),
  fixes: (node) => [js` structuredClone(${node})`],
  subject: (node) => node.parent!,
  explain: (code) => [
    `${code} copies nothing: unlike a C struct, an array or an object is shared by \`=\`, so changing one changes the other.`,
    `${code} ne copie rien : contrairement à une struct du C, un tableau ou un objet est partagé par \`=\`, et modifier l’un modifie l’autre.`,
  ],
}, {
  diagnosis: "shared-array",
  matches: (node, facts) => isStored(node) && node.is("Identifier") && isList(node, facts),
  fixes(node, facts) {
    const statement = node.parent!.parent!;
    const growth = statement.parent!.children.map(expressionOf).find((call) =>
      methodOf(call) === "push" && receiverOf(call!).text === node.text && call!.end < node.start
    );
    const item = growth?.find("argument");
    if (!item) return [js`[...${node}]`];
    return [keptApart(node, growth!.parent!, js`[...${node.text}, ${item}]`, facts)];
  },
  explain: (code) => [
    `${code} is stored itself, not a copy of it. Every entry is then one and the same array, and changing it changes them all.`,
    `C’est ${code} lui-même qui est rangé, et non une copie. Toutes les entrées sont alors un seul et même tableau, et le modifier les modifie toutes.`,
  ],
}, {
  diagnosis: "variable-reassigned",
  matches: (node, facts) =>
    node.is("Assignment") && outlivesTurn(node.get("left"), node.parent!, facts),
  fixes(node, facts) {
    const [variable, right] = node.children;
    const sign = node.word.slice(0, -1);
    const value = sign === "" ? js`${right}` : js`${variable} ${sign} (${right})`;
    return [keptApart(variable, node.parent!, value, facts)];
  },
  subject: (node) => node.get("left"),
  explain: (code) => [
    `This line overwrites ${code}, so the next turn of the loop starts from the new value. Each turn must start from the same one: use a second variable.`,
    `Cette ligne écrase ${code} : le tour de boucle suivant part donc de la nouvelle valeur. Chaque tour doit partir de la même : utilisez une seconde variable.`,
  ],
}, {
  diagnosis: "item-as-list",
  matches: (node) => node.role === "argument" && methodOf(node.parent) === "concat",
  fixes: (node) => [js`[${node}]`],
  explain: (code) => [
    `When ${code} is itself an array, \`concat\` adds its items one by one, instead of adding it as one item.`,
    `Quand ${code} est lui-même un tableau, \`concat\` ajoute ses éléments un par un, au lieu de l’ajouter comme un seul élément.`,
  ],
}, {
  diagnosis: "joined-with-commas",
  isTelling: true,
  matches: (node) => /^(join|toString)$/.test(methodOf(node)) && !node.find("argument"),
  fixes: (node) => [js`${receiverOf(node)}.join("")`],
  explain: (code) => [
    `${code} puts commas between the items. Give \`join\` the text that should go between them.`,
    `${code} met des virgules entre les éléments. Donnez à \`join\` le texte à mettre entre eux.`,
  ],
}, {
  diagnosis: "keys-collide",
  matches: (node) =>
    methodOf(node) === "join"
      ? /^(""|'')$/.test(node.find("argument")?.text ?? "")
      : node.is("Template") && node.text.includes("}${"),
  fixes(node) {
    if (node.is("Call")) return [js`${node.get("callee")}()`];
    return [node.children.map((part) => put(part, js`[${part}, ""]`))];
  },
  explain: (code) => [
    `${code} puts nothing between the numbers, so different values get the same text: [1, 11] and [11, 1] both give "111".`,
    `${code} ne met rien entre les nombres : des valeurs différentes ont donc le même texte. [1, 11] et [11, 1] donnent tous deux "111".`,
  ],
}, {
  diagnosis: "null-for-undefined",
  isTelling: true,
  matches: (node) =>
    isBinary(node, "===", "!==") && /^(null|undefined)$/.test(node.get("right").text),
  fixes: ({ word, children: [left] }) => [js`${left} ${word.slice(0, -1)} null`],
  explain: (code) => [
    `${code} takes null and undefined for the same value, and they are not. An item or a key that is not there gives undefined.`,
    `${code} confond null et undefined, qui sont deux valeurs différentes. Un élément ou une clé qui n’existe pas donne undefined.`,
  ],
}, {
  diagnosis: "zero-taken-for-missing",
  isTelling: true,
  matches: (node, { typeOf }) =>
    (typeOf(node) === "number" || node.text.includes("?.")) && !/length|size/.test(node.text) &&
    (isCondition(node) || (node.role === "left" && isBinary(node.parent!, "||"))),
  fixes(node) {
    if (isCondition(node)) return [js`(${node} !== undefined)`];
    return [[put(node.parent!, js`((${node}) ?? (${node.parent!.get("right")}))`)]];
  },
  explain: (code) => [
    `${code} counts as false when it is 0, just as when it is missing. Compare it with undefined, or use \`??\`.`,
    `${code} compte pour faux quand il vaut 0, comme quand il manque. Comparez-le à undefined, ou utilisez \`??\`.`,
  ],
}, {
  diagnosis: "compared-with-undefined",
  isTelling: true,
  matches: (node) => isOrdering(node.parent!) && methodOf(unwrapped(node)) === "get",
  fixes: (node) => [js`(${node} ?? Infinity)`],
  explain: (code) => [
    `${code} is undefined for a key that is not there yet, and no number is smaller or larger than undefined. Decide what a missing value counts for.`,
    `${code} vaut undefined pour une clé encore absente, et aucun nombre n’est plus petit ni plus grand que undefined. Décidez de ce que vaut une valeur absente.`,
  ],
}, {
  diagnosis: "first-value-kept",
  matches: (node) => methodOf(node) === "has" && node.children.length === 2,
  fixes(node, { typeOf }) {
    const map = receiverOf(node).text;
    const known = js`${map}.get(${node.get("argument")})`;
    const isOffer = (one: Node): boolean =>
      typeOf(one) === "number" && one.parent!.text.startsWith(`${map}.set(`);
    const offers = loopAround(node)?.code().filter(isOffer) ?? [];
    return offers.slice(-1).map((offer) => js`(${node} && ${known} <= ${offer})`);
  },
  explain: (code) => [
    `${code} only asks whether a value is already known. A smaller one must still replace it.`,
    `${code} demande seulement si une valeur est déjà connue. Une plus petite doit quand même la remplacer.`,
  ],
}, {
  diagnosis: "entries-compared",
  isTelling: true,
  matches: (node, { typeOf }) =>
    isOrdering(node) && node.children.some((side) => typeOf(side).includes("priority")),
  fixes: (node) => [node.children.map((side) => put(side, js`(${side}?.priority ?? ${side})`))],
  explain: (code) => [
    `${code} compares a whole entry, and objects have no order. Compare the \`priority\` of each.`,
    `${code} compare une entrée entière, or les objets n’ont pas d’ordre. Comparez la \`priority\` de chacune.`,
  ],
}];
