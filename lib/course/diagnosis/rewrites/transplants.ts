/**
 * What an answer lacks. Steps and tests of the reference answer are tried in it, with its own
 * variables. The learner is told what kind of step is missing and where, never its code.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { parse } from "../../../typescript/parse.ts";
import { type Binding, Scopes } from "../../../typescript/scopes.ts";
import { Source } from "../../../typescript/source.ts";
import { nameOf, type Node, unwrapped, wrapped } from "../../../typescript/tree.ts";
import { sealedBodyOf } from "../../sealed.ts";
import {
  type Code,
  declarationOf,
  endsFlow,
  expressionOf,
  type Facts,
  following,
  isBinary,
  isEquality,
  isOrdering,
  js,
  methodOf,
  type Rewrite,
  variablesAt,
} from "./rewrite.ts";

/** A piece of the reference answer. */
interface Graft {
  readonly node: Node;
  readonly scopes: Scopes;
  /** The name of its function. */
  readonly owner: string;
  /** Whether the learner's code has it less often. */
  readonly isLacking: boolean;
}

/** How many ways to name the variables of a graft are tried at one place. */
const NAMINGS = 2;

/** The code of `node`, without what differs from one author to the next. */
function shapeOf(node: Node, scopes: Scopes): string {
  const inner = unwrapped(expressionOf(node) ?? node);
  const isLocal = scopes.bindingOf(inner)?.scope.is("Program") === false;
  if (isLocal && inner.role !== "callee") return "_";
  if (inner.is("Member") && inner.role === "callee") return inner.get("key").word;
  const parts = inner.children.filter((part) => !part.isErased).map((part) =>
    shapeOf(part, scopes)
  );
  return inner.is("Block")
    ? parts.join()
    : `${inner.word.replace(/(?<=[=!]=)=/, "")}${parts.length > 0 ? `(${parts})` : ""}`;
}

/** Whether `node` is a single test: a condition, or one side of `&&` or `||`. */
function isTest(node: Node): boolean {
  const isSide = node.parent !== undefined && isBinary(node.parent, "&&", "||");
  const isAnswer = node.parent?.is("Return") && (isEquality(node) || isOrdering(node));
  return (node.role === "test" || isSide || !!isAnswer) && !isBinary(node, "&&", "||") &&
    !node.is("Keyword");
}

/** Whether `node` is a step that can be taken alone. A call that takes an item out is one. */
function isStep(node: Node): boolean {
  if (node.is("If")) return !node.code().some((part) => part.isLoop || part.is("Throw"));
  return node.is("ExpressionStatement") || /^(remove|pop|shift)$/.test(methodOf(node));
}

/** What a call or an assignment does: the method, the function or the field that it names. */
function actionOf(node: Node): string | undefined {
  const acted = node.find("callee") ?? node.find("left");
  return (acted?.find("key") ?? acted)?.word;
}

/** What an expression is for, such as "argument 1 of add"; `""` if that says too little. */
function slotOf(node: Node): string {
  const { parent, role } = node;
  if (role === "argument") {
    return `${role} ${parent!.children.indexOf(node)} of ${actionOf(parent!)}`;
  }
  if (role === "right" && parent!.is("ForOf")) return "items";
  if (role !== "value" || node.isFunction) return "";
  if (parent!.is("ExpressionStatement")) return `step ${actionOf(node)}`;
  if (parent!.is("Property")) return `field ${parent!.find("key")?.word}`;
  return parent!.is("Return", "Declarator") ? parent!.kind : "";
}

function graftsFrom(owner: string, written: unknown, answer: Node, facts: Facts): Graft[] {
  let tree: Node;
  try {
    tree = parse(new Source(`const dedale = ${sealedBodyOf(written as object)};`));
  } catch {
    // It is written as a method, or is a built-in.
    return [];
  }
  const scopes = new Scopes(tree);
  const piecesOf = (code: Node): Node[] =>
    code.code().filter((node) => isTest(node) || isStep(node) || slotOf(node) !== "");
  const own = answer.code().find((node) => node.isFunction && nameOf(node) === owner) ?? answer;
  // The same step in a branch, or in a loop, is another step.
  const keyOf = (node: Node, names: Scopes): string => {
    const holder = node.ancestors().find((around) => around.is("If") || around.isLoop);
    return shapeOf(node, names) + (isTest(node) ? "" : slotOf(node)) +
      (isStep(node) ? holder?.isLoop : "");
  };
  const had = piecesOf(own).map((node) => keyOf(node, facts.scopes));
  const tests = new Set(had);
  const isLacking = (node: Node): boolean => {
    // An `if` that the learner has too is not missing, though a step in it may be.
    if (node.is("If") && tests.has(keyOf(node.get("test"), scopes))) return false;
    const index = had.indexOf(keyOf(node, scopes));
    if (index !== -1) had.splice(index, 1);
    return index === -1;
  };
  return piecesOf(tree).map((node) => ({ node, scopes, owner, isLacking: isLacking(node) }));
}

const graftsByAnswer = new WeakMap<Facts, Graft[]>();

/** The grafts for the function that `place` is in; for a helper, those of all the functions. */
function graftsAt(place: Node, facts: Facts): Graft[] {
  if (!graftsByAnswer.has(facts)) {
    const all = Object.entries(facts.reference).flatMap(([name, written]) =>
      graftsFrom(name, written, place.root(), facts)
    );
    graftsByAnswer.set(facts, all);
  }
  const name = nameOf(place.ancestors().findLast((around) => around.isFunction) ?? place);
  const isHelper = !(name in facts.reference);
  return graftsByAnswer.get(facts)!.filter(({ owner }) => isHelper || owner === name);
}

/** Whether `node` is a test that the reference has too, but for the names of its variables. */
export function isAsInReference(node: Node, facts: Facts): boolean {
  const shape = shapeOf(node, facts.scopes);
  const isSame = (graft: Graft): boolean => shapeOf(graft.node, graft.scopes) === shape;
  return isTest(node) && graftsAt(node, facts).some(isSame);
}

/** The ways in which a variable is made and used, such as "argument 1 of at". */
function usesOf({ name, declarations: [declaration], uses }: Binding): Set<string> {
  const wordOf = (node: Node): string =>
    methodOf(node) || (node.find("callee") ?? node.find("key") ?? node).word;
  const origin = declaration.find("value") ?? declaration.parent!.parent?.find("right");
  const rank = declaration.parent!.all("parameter").indexOf(declaration);
  const ways = uses.map(wrapped).map((use) =>
    `${use.parent!.children.indexOf(use)} of ${wordOf(use.parent!)}`
  );
  const source = origin ? `${origin.role} ${wordOf(unwrapped(origin))}` : `parameter ${rank}`;
  return new Set([`named ${name}`, source, ...ways]);
}

/** The learner's names for some variables of the reference, and how alike the two are in use. */
interface Naming {
  readonly names: ReadonlyMap<string, string>;
  readonly likeness: number;
}

/** The names at `place` that may stand for a variable of the reference, each with its likeness. */
function namesFor(binding: Binding, place: Node, facts: Facts): [string, number][] {
  const uses = usesOf(binding);
  const isField = binding.declarations[0].find("name")!.is("ObjectPattern");
  return variablesAt(place, facts.scopes).map((one) => {
    // What the reference takes out of an object, the learner may read from it each time.
    const isHolder = isField && facts.typeOf(declarationOf(one)).includes(binding.name);
    if (isHolder) return [`${one.name}.${binding.name}`, 2];
    return [one.name, uses.intersection(usesOf(one)).size];
  });
}

/** The code of a graft with the variables that there are at `place`: the likeliest namings. */
function adapted({ node, scopes }: Graft, place: Node, facts: Facts): string[] {
  const variables = node.code().filter((part) => {
    const declaration = scopes.bindingOf(part)?.declarations[0];
    return declaration?.is("Declarator", "Parameter") && !node.contains(declaration);
  });
  let namings: Naming[] = [{ likeness: 0, names: new Map() }];
  for (const binding of new Set(variables.map((one) => scopes.bindingOf(one)!))) {
    const longer: Naming[] = [];
    for (const [name, gain] of namesFor(binding, place, facts)) {
      for (const { names, likeness } of namings) {
        if ([...names.values()].includes(name)) continue;
        longer.push({ names: new Map(names).set(binding.name, name), likeness: likeness + gain });
      }
    }
    namings = longer.sort((a, b) => b.likeness - a.likeness).slice(0, NAMINGS);
  }
  const likeliest = namings.filter(({ likeness }) => likeness === namings[0].likeness);
  return likeliest.map(({ names }) => {
    let text = node.text;
    for (const { start, end, word } of variables.toReversed()) {
      text = text.slice(0, start - node.start) + names.get(word) + text.slice(end - node.start);
    }
    return text;
  });
}

/** The grafts that `fits` accepts, as they would be written at `place`. */
function textsAt(place: Node, facts: Facts, fits: (graft: Node) => boolean): string[] {
  const grafts = graftsAt(place, facts).filter(({ node, isLacking }) => isLacking && fits(node));
  return [...new Set(grafts.flatMap((graft) => adapted(graft, place, facts)))];
}

/** The kinds of step, each by a pattern of its code. The first that fits counts. */
const STEPS: readonly (readonly [pattern: RegExp, what: Text])[] = [
  [/^if\b[^]*\b(return|continue|break)\b/, [
    "a test, for a case in which the code must go no further",
    "un test, pour un cas où le code ne doit pas aller plus loin",
  ]],
  [/^maze\.set\b/, [
    "a cell of the maze must be changed",
    "une case du labyrinthe doit être modifiée",
  ]],
  [/^[\w.]+\.(add|push|set)\(/, [
    "something must be added or recorded",
    "quelque chose doit être ajouté ou noté",
  ]],
  [/^[\w.]+ =/, ["a value or a pointer must be updated", "une valeur ou un pointeur doit changer"]],
  [/^/, ["something is left undone", "il reste quelque chose à faire"]],
];

function missingStep([pattern, [en, fr]]: typeof STEPS[number], side: "before" | "after"): Rewrite {
  const fits = (graft: Node): boolean =>
    isStep(graft) && STEPS.find(([one]) => one.test(graft.text))![0] === pattern;
  const isJump = (node: Node): boolean => node.is("Return", "Break", "Continue");
  return {
    diagnosis: "missing-step",
    // Each gap between two statements is tried once: from the one below it, if there is one.
    matches: (node) =>
      node.isStatement && node.role === "item" && node.parent!.is("Block") &&
      (side === "before" || (following(node).length === 0 && !isJump(node))),
    // Where a step works in several places, it belongs in the outermost; a test early, the rest late.
    rank(node) {
      if (side === "after") return node.is("If") || node.isLoop ? 1 : 0;
      return node.ancestors().length + (pattern === STEPS[0][0] ? 0 : 1 / node.start);
    },
    fixes: (node, facts) =>
      textsAt(node, facts, fits).map((step) =>
        side === "before" ? js`${step}; ${node}` : js`${node}; ${step};`
      ),
    explain: () =>
      side === "before"
        ? [
          `A step is missing before this line: ${en}.`,
          `Il manque une étape avant cette ligne : ${fr}.`,
        ]
        : [
          `A step is missing after this statement: ${en}.`,
          `Il manque une étape après cette instruction : ${fr}.`,
        ],
  };
}

/** Whether the code goes no further when the condition that `test` is in is true. */
function isGuard(test: Node): boolean {
  const statement = test.ancestors().find((around) => around.isStatement)!;
  return statement.is("If") && endsFlow(statement.get("then"));
}

/** The tests of the reference that name something which `test` names too, and their opposites. */
function testsLike(test: Node, facts: Facts): Code[] {
  const fieldsOf = (node: Node): Set<string> =>
    new Set(node.code().filter((part) => part.is("Name")).map(({ word }) => word));
  const own = fieldsOf(test);
  const fits = (graft: Node): boolean =>
    isTest(graft) && (own.size === 0 || !own.isDisjointFrom(fieldsOf(graft)));
  return textsAt(test, facts, fits).flatMap((other) => [js`(${other})`, js`!(${other})`]);
}

/** A condition, with one more reason to go no further. */
function stricter(test: Node, facts: Facts): Code[] {
  const stops = textsAt(test, facts, (graft) => isTest(graft) && isGuard(graft));
  const goes = textsAt(test, facts, (graft) => isTest(graft) && !isGuard(graft));
  const reasons = [...stops, ...goes.map((other) => `!(${other})`)];
  return reasons.map((stop) =>
    isGuard(test) ? js`(${stop}) || (${test})` : js`!(${stop}) && (${test})`
  );
}

/** The rows, in the order in which they are tried. */
export const TRANSPLANTS: readonly Rewrite[] = [{
  diagnosis: "wrong-condition",
  matches: isTest,
  fixes: testsLike,
  explain: (code) => [
    `${code} does not test the right thing.`,
    `${code} ne teste pas ce qu’il faut.`,
  ],
}, {
  diagnosis: "incomplete-condition",
  matches: (node) => node.role === "test" && !node.parent!.is("Case") && !node.is("Keyword"),
  fixes: stricter,
  explain: (code) => [
    `The condition ${code} forgets a case: it needs one more test.`,
    `La condition ${code} oublie un cas : il lui faut un test de plus.`,
  ],
}, {
  diagnosis: "wrong-value",
  matches: (node) => slotOf(node) !== "",
  // The smallest piece that will do says the most.
  rank: (node) => node.text.length,
  fixes(node, facts) {
    const values = textsAt(node, facts, (graft) => slotOf(graft) === slotOf(node));
    return values.map((value) => js`(${value})`);
  },
  explain: (code) => [
    `${code} is not what is needed here.`,
    `${code} n’est pas ce qu’il faut ici.`,
  ],
}];

/** The rows for a step that is missing. */
export const OMISSIONS = STEPS.flatMap((
  step,
) => [missingStep(step, "before"), missingStep(step, "after")]);
