/**
 * Slips of the pen. Any code might have them, so they are believed only if all cases then pass.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import type { Change } from "../../../runner/compile/changes.ts";
import { isWritten, type Node, unwrapped } from "../../../typescript/tree.ts";
import { snippet } from "../snippet.ts";
import {
  type Code,
  declarationOf,
  exchange,
  type Facts,
  following,
  isAssignment,
  isBinary,
  isCondition,
  isEquality,
  isList,
  isOrdering,
  js,
  loopAround,
  put,
  type Rewrite,
  target,
  variablesAt,
} from "./rewrite.ts";

/** The signs that may have been meant in place of each. */
type Signs = Readonly<Record<string, readonly string[]>>;

const NEAR: Signs = { "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"] };
const OPPOSITE: Signs = {
  "<": [">", ">="],
  "<=": [">=", ">"],
  ">": ["<", "<="],
  ">=": ["<=", "<"],
  "==": ["!="],
  "===": ["!=="],
  "!=": ["=="],
  "!==": ["==="],
};
const OPERATORS: Signs = {
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "++": ["--"],
  "--": ["++"],
};

/** Names and letters that are easily taken for one another. */
const CONFUSABLE = [
  "head tail",
  "top bottom left right",
  "height width",
  "entrance exit",
  "grid blank",
  "peek remove",
  "pop shift",
  "push unshift",
  "some every forEach",
  "floor ceil",
  "min max",
  "EMPTY WALL MARKED DEAD_END PATH",
  "h b g d",
].map((names) => names.split(" "));

function confusedWith(word: string): string[] {
  return CONFUSABLE.find((names) => names.includes(word))?.filter((name) => name !== word) ?? [];
}

function otherSigns(signs: Signs): Pick<Rewrite, "matches" | "fixes"> {
  return {
    matches: (node) => node.is("Binary", "Assignment", "Update") && Object.hasOwn(signs, node.word),
    fixes: ({ word, children: [left, right] }) =>
      signs[word].map((sign) => right ? js`(${left} ${sign} ${right})` : js`${left}${sign}`),
  };
}

function offByOne(code: string): Text {
  return [`${code} is off by one.`, `${code} est décalé d’une unité.`];
}

function swapped(code: string): Text {
  return [`Two values are swapped in ${code}.`, `Deux valeurs sont inversées dans ${code}.`];
}

function notTheOne(code: string, node: Node): Text {
  const around = snippet(node.parent!);
  return [
    `In ${around}, ${code} is not the one that you need.`,
    `Dans ${around}, ce n’est pas ${code} qu’il vous faut.`,
  ];
}

/** The exchanges of two neighbouring items or arguments, or of the two indices of a grid. */
function exchanges(node: Node, { typeOf }: Facts): Change[] {
  const inner = node.is("Index") ? node.get("object") : undefined;
  if (inner?.is("Index")) return [exchange(inner.get("key"), node.get("key"))];
  const items = node.is("Array", "ArrayPattern") ? node.all("item") : node.all("argument");
  const pairs = items.slice(1).map((second, i) => [items[i], second]);
  const mayBeSwapped = ([first, second]: Node[]): boolean =>
    first.text !== second.text && (node.is("Call") || areAlike(typeOf(first), typeOf(second)));
  return pairs.filter(mayBeSwapped).map(([first, second]) => exchange(first, second));
}

/** Whether two types may be the same one. The type of an empty list is the start of any list's. */
function areAlike(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

/** The variables that might stand where `node` does. */
function otherVariables(node: Node, { scopes, typeOf }: Facts): Code[] {
  const fitting = variablesAt(node, scopes).filter((variable) =>
    variable.name !== node.text && areAlike(typeOf(declarationOf(variable)), typeOf(node))
  );
  return fitting.map(({ name }) => js` ${name}`);
}

/** The fields and items that are read near `node`, and might stand where it does. */
function otherFields(node: Node, { typeOf }: Facts): Code[] {
  const block = node.ancestors().find((around) => around.is("Block"));
  const fitting = (block?.code() ?? []).filter((other) =>
    other.is("Member") && other.text !== node.text && typeOf(other) === typeOf(node)
  );
  return [...new Map(fitting.map((other) => [other.text, js`${other}`])).values()];
}

/** The sizes that a number may stand for: those of the grid, and of the arrays at hand. */
function sizes(node: Node, facts: Facts): Code[] {
  const variables = variablesAt(node, facts.scopes).map(declarationOf);
  const holder = variables.find((one) => /grid|list of list/.test(facts.typeOf(one)));
  const grids = holder ? [`dedaleGrid(${holder.text})`, `dedaleGrid(${holder.text})[0]`] : [];
  const lists = variables.filter((one) => isList(one, facts)).map(({ text }) => text);
  const lengths = [...grids, ...lists].map((list) => `${list}.length`);
  if (holder) lengths.push(`${lengths[0]} * ${lengths[1]}`);
  return lengths.flatMap((length) => [js`(${length})`, js`(${length} - 1)`]);
}

/** To move a draw only changes which numbers come out, and may pass by luck. */
function isMovable(node: Node): boolean {
  const isDraw = node.is("Variables") && node.text.includes("random");
  return node.role === "item" && node.isStatement && node.parent!.is("Block") && !isDraw;
}

function moved(node: Node, side: "before" | "after", other: Node): Change {
  const code = side === "before" ? js`${node} ${other}` : js`${other} ${node}`;
  return [put(node, js``), put(other, code)];
}

/** The `if` or the loop whose block `statement` is in. */
function holderOf(statement: Node): Node | undefined {
  const holder = statement.parent!.parent;
  return isMovable(statement) && (holder!.is("If") || holder!.isLoop) ? holder : undefined;
}

/** The moves of `node` into the `if` or the loop that is just before it, or just after. */
function movesInwards(node: Node): Change[] {
  const siblings = node.parent!.children;
  const index = siblings.indexOf(node);
  const bodyOf = (other: Node | undefined): Node | undefined =>
    other?.isLoop ? other.get("body") : other?.find("then");
  const [before, after] = [siblings[index - 1], siblings[index + 1]].map(bodyOf);
  const intoEnd = before ? [moved(node, "after", before)] : [];
  return after ? [...intoEnd, moved(node, "before", after)] : intoEnd;
}

/** A loop, after one of its own steps done once for a value that is named before it. */
function stepsForStart(loop: Node, facts: Facts): Code[] {
  const steps = loop.code().filter((node) => node.is("If", "ExpressionStatement"));
  return steps.flatMap((step) => {
    const isInner = (node: Node): boolean => {
      const declaration = facts.scopes.bindingOf(node)?.declarations[0];
      return declaration !== undefined && loop.contains(declaration);
    };
    const [first, ...others] = step.code().filter(isInner);
    if (!first || facts.typeOf(first) === "" || others.some(({ word }) => word !== first.word)) {
      return [];
    }
    const before = loop.owner()!.code().filter((node) =>
      node.is("Identifier", "Member") && node.end < loop.start
    );
    const starts = before.filter((node) => facts.typeOf(node) === facts.typeOf(first));
    return [...new Set(starts.map(({ text }) => text))].map((start) =>
      js`{ const ${first.word} = ${start}; ${step} } ${loop}`
    );
  });
}

/** The slips that mutation testing makes too: a sign, a bound, a swap, a statement too many. */
export const MUTATIONS: readonly Rewrite[] = [{
  diagnosis: "off-by-one",
  ...otherSigns(NEAR),
  explain: offByOne,
}, {
  diagnosis: "off-by-one",
  matches: (node) => isOrdering(node) && !node.get("right").is("Number"),
  fixes: (
    { word, children: [left, right] },
  ) => [js`${left} ${word} (${right}) ${word.startsWith("<") ? "-" : "+"} 1`],
  explain: offByOne,
}, {
  diagnosis: "wrong-comparison",
  ...otherSigns(OPPOSITE),
  explain: (code) => [
    `The comparison ${code} is the wrong way round.`,
    `La comparaison ${code} est à l’envers.`,
  ],
}, {
  diagnosis: "wrong-operator",
  ...otherSigns(OPERATORS),
  explain: (code) => [
    `The operator of ${code} is not the right one.`,
    `L’opérateur de ${code} n’est pas le bon.`,
  ],
}, {
  diagnosis: "wrong-condition",
  matches: (node) =>
    node.is("Unary")
      ? node.word === "!"
      : node.role === "test" && !node.is("Binary") && isCondition(node),
  fixes: (node) => [node.is("Unary") ? js` ${node.get("value")}` : js`!(${node})`],
  explain: (code) => [
    `The condition ${code} says the opposite of what you need.`,
    `La condition ${code} dit le contraire de ce qu’il vous faut.`,
  ],
}, {
  diagnosis: "off-by-one",
  matches: (node) => node.is("Number") && Number.isInteger(Number(node.word)),
  fixes: ({ word }) => [1, -1].map((change) => js`(${String(Number(word) + change)})`),
  subject: (node) => node.parent!,
  explain: offByOne,
}, {
  diagnosis: "wrong-result",
  matches: (node) => node.is("Keyword") && (node.word === "true" || node.word === "false"),
  fixes: ({ word }) => [word === "true" ? js`false` : js`true`],
  explain: (code) => [`This ${code} is the wrong way round.`, `Ce ${code} est à l’envers.`],
}, {
  diagnosis: "swapped-values",
  matches: (node) => node.is("Array", "ArrayPattern", "Call", "New", "Index"),
  fixes: exchanges,
  explain: swapped,
}, {
  diagnosis: "extra-statement",
  matches: (node) =>
    node.is("ExpressionStatement", "If", "Return", "Continue", "Break") || node.isLoop,
  fixes: () => [js`;`],
  explain: (code) => [`${code} should not be here.`, `${code} est de trop ici.`],
}];

/** Sizes that are right only for some grids. */
export const SIZES: readonly Rewrite[] = [{
  diagnosis: "square-only",
  matches: (node, facts) =>
    node.is("Member") && node.get("key").word === "length" && isList(node.get("object"), facts),
  fixes({ children: [list] }, { typeOf }) {
    if (typeOf(list).startsWith("list of list")) return [js`${list}[0].length`];
    return list.is("Index") ? [js`${list.get("object")}.length`] : [];
  },
  explain: (code) => [
    `${code} mixes up the number of rows and the number of columns. They are equal only in a square grid.`,
    `${code} confond le nombre de lignes et le nombre de colonnes. Ils ne sont égaux que dans une grille carrée.`,
  ],
}, {
  diagnosis: "fixed-size",
  matches: (node) =>
    node.is("Number") && Number(node.word) > 1 && node.parent!.is("Binary", "Declarator") &&
    !(node.word === "2" && isBinary(node.parent!, "*", "/", "%")),
  fixes: sizes,
  explain: (code, node) => [
    `In ${
      snippet(node.parent!)
    }, ${code} is right for one size only. Work it out from what the function is given.`,
    `Dans ${
      snippet(node.parent!)
    }, ${code} ne convient qu’à une seule taille. Calculez-le à partir de ce que reçoit la fonction.`,
  ],
}];

/** The rows, in the order in which they are tried. */
export const SLIPS: readonly Rewrite[] = [{
  diagnosis: "list-reversed",
  matches: (node, facts) => isList(node, facts) && node.parent!.is("Return", "Property"),
  fixes: (node) => [js`${node}.toReversed()`],
  explain: (code) => [`${code} is in reverse order.`, `${code} est dans l’ordre inverse.`],
}, {
  diagnosis: "wrong-variable",
  matches: (node) => node.is("Member", "Identifier", "String"),
  fixes(node) {
    if (node.is("String") && !node.parent!.is("Return")) {
      return confusedWith(node.word).map((letter) => js`"${letter}"`);
    }
    if (!node.is("Member")) {
      return confusedWith(node.word).filter((name) => /^[A-Z]/.test(name)).map((name) =>
        js` ${name}`
      );
    }
    return confusedWith(node.get("key").word).map((name) => js`${node.get("object")}.${name}`);
  },
  explain: notTheOne,
}, {
  diagnosis: "swapped-values",
  matches: (node, { typeOf }) =>
    isAssignment(node) || isBinary(node, "-") ||
    (isBinary(node, "+") && typeOf(node.get("right")) !== "number"),
  fixes: (
    { word, children: [left, right] },
  ) => [js`${word === "=" ? target(unwrapped(right)) : js`(${right})`} ${word} (${left})`],
  explain: swapped,
}, {
  diagnosis: "swapped-values",
  matches: (node) => node.parent!.is("ExpressionStatement"),
  fixes(node, { typeOf }) {
    const names = node.code().filter((one) => one.is("Identifier") && typeOf(one) !== "");
    const isPair = (a: Node, b: Node): boolean =>
      a.start < b.start && a.word !== b.word && typeOf(a) === typeOf(b);
    return names.flatMap((a) => names.filter((b) => isPair(a, b)).map((b) => exchange(a, b))).slice(
      0,
      2,
    );
  },
  explain: swapped,
}, {
  diagnosis: "start-forgotten",
  matches: (node) => node.isLoop && !loopAround(node),
  fixes: stepsForStart,
  explain: () => [
    "The loop does something for each new item that is never done for the very first one. It is missing before the loop.",
    "La boucle fait pour chaque nouvel élément une chose qui n’est jamais faite pour le tout premier. Elle manque avant la boucle.",
  ],
}, {
  diagnosis: "first-item-missing",
  matches: (node) => node.text === "[]" && node.role !== "name",
  fixes: (node, { scopes }) =>
    variablesAt(node, scopes).slice(0, 3).map(({ name }) => js`[${name}]`),
  explain: () => [
    "This list starts empty, so it lacks its first item.",
    "Cette liste est vide au départ : il lui manque donc son premier élément.",
  ],
}, {
  diagnosis: "item-for-list",
  matches: (node, facts) =>
    node.role === "value" && node.is("Identifier", "Member") && isList(node, facts),
  fixes: (node) => [js`[${node}]`],
  explain: (code) => [
    `${code} is a single item, and a list of such items is needed here.`,
    `${code} est un seul élément, alors qu’il faut ici une liste de tels éléments.`,
  ],
}, {
  diagnosis: "value-overwritten",
  matches: (node, { typeOf }) =>
    isAssignment(node) &&
    /^(number|string)/.test(typeOf(node.get("left")) || typeOf(node.get("right"))),
  fixes: ({ children: [left, right] }) => [js`${left} += ${right}`],
  explain: (code) => [
    `${code} replaces the old value, when it should add to it.`,
    `${code} remplace l’ancienne valeur, alors qu’il faut y ajouter la nouvelle.`,
  ],
}, {
  diagnosis: "wrong-result",
  matches: (node) =>
    node.parent!.is("Return") && /^(""|''|\[\]|null|undefined|false|-1|0)$/.test(node.text),
  fixes: () => [js`null`, js`""`, js`false`],
  explain: (code) => [
    `${code} is not what the statement asks you to return in this case.`,
    `${code} n’est pas ce que l’énoncé demande de renvoyer dans ce cas.`,
  ],
}, {
  diagnosis: "wrong-variable",
  matches(node, { scopes, typeOf }) {
    if (node.role === "callee" || node.role === "name" || typeOf(node) === "") return false;
    if (node.is("Object")) return true;
    if (node.is("Member")) return !isWritten(node) && node.role !== "object";
    return scopes.bindingOf(node)?.scope.is("Program") === false;
  },
  fixes: otherVariables,
  explain: notTheOne,
}, {
  diagnosis: "wrong-block",
  matches: (node) => holderOf(node) !== undefined,
  fixes(node) {
    const holder = holderOf(node)!;
    const outermost = holder.ancestors().findLast((one) =>
      one.isLoop && one.owner() === node.owner()
    );
    const before = [holder, outermost ?? []].flat().map((other) => moved(node, "before", other));
    return node.is("Variables") ? before : [moved(node, "after", holder), ...before];
  },
  explain(code, node) {
    const [en, fr] = holderOf(node)!.isLoop
      ? ["at each turn of the loop", "à chaque tour de la boucle"]
      : ["only in one case of the `if`", "dans un seul cas du `if`"];
    return [
      `${code} runs ${en}. Its place is outside.`,
      `${code} s’exécute ${fr}. Sa place est à l’extérieur.`,
    ];
  },
}, {
  diagnosis: "wrong-order",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "If", "Variables"),
  fixes: (node) =>
    following(node).filter((next) => !next.is("Return")).slice(
      0,
      node.is("Variables") ? 1 : undefined,
    ).map((next) => moved(node, "after", next)),
  explain: (code) => [
    `${code} comes too soon: a line that is further down must run before it.`,
    `${code} vient trop tôt : une ligne placée plus bas doit s’exécuter avant.`,
  ],
}, {
  diagnosis: "wrong-order",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "If"),
  fixes(node) {
    const earlier = node.parent!.children.filter(({ end }) => end <= node.start);
    // To pass just one statement is the row above, unless that one is a loop.
    const passed = earlier.at(-1)?.isLoop ? earlier : earlier.slice(0, -1);
    return passed.map((other) => moved(node, "before", other));
  },
  explain: (code) => [
    `${code} comes too late: it must run before some of the lines above it.`,
    `${code} vient trop tard : il doit s’exécuter avant certaines des lignes qui le précèdent.`,
  ],
}, {
  diagnosis: "wrong-block",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "Variables"),
  fixes: movesInwards,
  explain: (code) => [
    `${code} is outside the loop or the \`if\` next to it. Its place is inside.`,
    `${code} est en dehors de la boucle ou du \`if\` voisin. Sa place est à l’intérieur.`,
  ],
}, {
  diagnosis: "incomplete-condition",
  matches: (node) => isEquality(node) && node.get("right").is("Identifier"),
  fixes({ word, children: [value, mark] }) {
    const sign = word.startsWith("!") ? "&&" : "||";
    const marks = /^[A-Z]/.test(mark.word) ? confusedWith(mark.word) : [];
    return marks.map((other) => js`(${value} ${word} ${mark} ${sign} ${value} ${word} ${other})`);
  },
  explain: (code) => [
    `The condition with ${code} forgets one of the things that a cell can hold.`,
    `La condition qui contient ${code} oublie l’un des contenus possibles d’une case.`,
  ],
}, {
  diagnosis: "extra-condition",
  matches: ({ parent, role }) =>
    isBinary(parent!, "&&", "||") || (parent!.is("If") && role === "test"),
  fixes: ({ parent }) => [parent!.word === "||" ? js`false` : js`true`],
  explain: (code) => [`The test ${code} should not be here.`, `Le test ${code} est de trop ici.`],
}];

/** Whether `node` is a number that is passed on, stored or returned whole. */
function isWholeNumber(node: Node, { typeOf }: Facts): boolean {
  const isWhole = ["argument", "item", "key"].includes(node.role!) ||
    node.parent!.is("Return", "Declarator", "Property");
  return isWhole && node.role !== "name" && !node.is("Number") && typeOf(node) === "number";
}

/** Values that lack a part, or have one too many. They fit in so many places that they come last. */
export const TERMS: readonly Rewrite[] = [{
  diagnosis: "extra-term",
  matches: (node) => isBinary(node.parent!, "+") && !node.is("Number"),
  fixes: (
    node,
  ) => [[put(node.parent!, js`${node.parent!.children.find((side) => side !== node)!}`)]],
  explain: (code, node) => [
    `In ${snippet(node.parent!)}, ${code} should not be added.`,
    `Dans ${snippet(node.parent!)}, il ne faut pas ajouter ${code}.`,
  ],
}, {
  diagnosis: "wrong-variable",
  matches: (node, { typeOf }) =>
    node.is("Identifier", "Member") && typeOf(node) !== "" && !isWritten(node) &&
    (node.role === "argument" || node.parent!.is("Property")),
  fixes: otherFields,
  explain: notTheOne,
}, {
  diagnosis: "whole-for-field",
  matches: (node, { typeOf }) =>
    typeOf(node).startsWith("object Object") &&
    (node.role === "argument" || node.parent!.is("Template", "Binary") ||
      node.parent!.text.endsWith(".toString")),
  fixes: (node, { typeOf }) =>
    typeOf(node).split(/[ ,]/).slice(2).map((field) => js`${node}.${field}`),
  explain: (code) => [
    `${code} is a whole object, and only one of its fields is needed here.`,
    `${code} est un objet entier, alors qu’il ne faut ici qu’un de ses champs.`,
  ],
}, {
  diagnosis: "off-by-one",
  matches: (node, facts) =>
    isWholeNumber(node, facts) || (node.role === "left" && isBinary(node.parent!, "/", "*", ">>")),
  fixes: (node) => [js`(${node} - 1)`, js`(${node} + 1)`],
  explain: offByOne,
}, {
  diagnosis: "missing-term",
  matches: (node, facts) => isWholeNumber(node, facts) && node.role !== "key",
  fixes: (node, facts) => otherVariables(node, facts).map((other) => js`(${node} + ${other})`),
  explain: (code) => [
    `${code} is only a part of the value that is needed here.`,
    `${code} n’est qu’une partie de la valeur qu’il faut ici.`,
  ],
}];
