/**
 * A wrong name, size, value or test, where another that is at hand was meant.
 *
 * @module
 */
import { isWritten, type Node, unwrapped } from "../../../typescript/tree.ts";
import { snippet } from "../snippet.ts";
import {
  type Code,
  declarationOf,
  exchange,
  type Facts,
  isAssignment,
  isBinary,
  isEquality,
  isList,
  js,
  loopAround,
  put,
  type Rewrite,
  target,
  variablesAt,
} from "./rewrite.ts";
import { areAlike, notTheOne, offByOne, swapped } from "./mutations.ts";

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

/** The variables that might stand where `node` does. */
function otherVariables(node: Node, { scopes, typeOf }: Facts): Code[] {
  const fitting = variablesAt(node, scopes).filter((variable) =>
    variable.name !== node.text && areAlike(typeOf(declarationOf(variable)), typeOf(node))
  );
  return fitting.map(({ name }) => js` ${name}`);
}

/** The fields of the variables at hand that might stand where `node` does. */
function otherValues(node: Node, { scopes, typeOf }: Facts): Code[] {
  const fields = variablesAt(node, scopes).map(declarationOf).flatMap((variable) => {
    const names = typeOf(variable).split(/[ ,]/).slice(2);
    const fitting = names.filter((name) => typeOf(variable, name) === typeOf(node));
    return fitting.map((name) => `${variable.text}.${name}`);
  });
  return fields.filter((text) => text !== node.text).map((text) => js` ${text}`);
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
  subject: (node) => node.parent!,
  explain: (code, { text }) => [
    `In ${code}, \`${text}\` is right for one size only. Work it out from what the function is given.`,
    `Dans ${code}, \`${text}\` ne convient qu’à une seule taille. Calculez-le à partir de ce que reçoit la fonction.`,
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
    const others = confusedWith((node.find("key") ?? node).word);
    if (node.is("Member")) return others.map((name) => js`${node.get("object")}.${name}`);
    if (node.is("String")) return others.map((letter) => js`"${letter}"`);
    return /^[A-Z]/.test(node.word) ? others.map((name) => js` ${name}`) : [];
  },
  explain: notTheOne,
}, {
  diagnosis: "swapped-values",
  matches: (node, { typeOf }) =>
    isAssignment(node) || isBinary(node, "-") ||
    (isBinary(node, "+") && typeOf(node.get("right")) !== "number"),
  fixes({ word, children: [left, right] }) {
    const first = word === "=" ? target(unwrapped(right)) : js`(${right})`;
    return [js`${first} ${word} (${left})`];
  },
  explain: swapped,
}, {
  diagnosis: "swapped-values",
  matches: (node) => isAssignment(node) && node.get("left").is("Member"),
  fixes: ({ children: [field, value] }) => [exchange(field.get("object"), value)],
  explain: swapped,
}, {
  diagnosis: "whole-for-field",
  matches: (node, { typeOf }) =>
    typeOf(node).startsWith("object Object") &&
    (node.role === "argument" || node.parent!.is("Template", "Return") ||
      isBinary(node.parent!, "+") ||
      node.parent!.text.endsWith(".toString")),
  fixes: (node, { typeOf }) =>
    typeOf(node).split(/[ ,]/).slice(2).map((field) => js`${node}.${field}`),
  explain: (code) => [
    `${code} is a whole object, and only one of its fields is needed here.`,
    `${code} est un objet entier, alors qu’il ne faut ici qu’un de ses champs.`,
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
  matches: (node) =>
    isBinary(node.parent!, "+") && !node.is("Number") && !node.text.includes("random"),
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
    node.is("Identifier", "Member", "Number") && typeOf(node) !== "" && !isWritten(node) &&
    (node.role === "argument" || node.parent!.is("Property", "Declarator") ||
      isBinary(node.parent!, "+")) &&
    node.role !== "name",
  fixes: otherValues,
  explain: notTheOne,
}, {
  diagnosis: "off-by-one",
  matches: (node, facts) =>
    isWholeNumber(node, facts) || (node.role === "left" && isBinary(node.parent!, "/", "*", ">>")),
  fixes: (node) => [js`(${node} - 1)`, js`(${node} + 1)`],
  explain: offByOne,
}, {
  diagnosis: "missing-term",
  matches: (node, facts) => isWholeNumber(node, facts) && node.role !== "key",
  fixes(node, facts) {
    const others = [...otherVariables(node, facts), ...otherValues(node, facts)];
    return others.map((other) => js`(${node} + ${other})`);
  },
  explain: (code) => [
    `${code} is only a part of the value that is needed here.`,
    `${code} n’est qu’une partie de la valeur qu’il faut ici.`,
  ],
}];
