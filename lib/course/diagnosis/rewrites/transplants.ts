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

/** A piece of the reference answer that the learner's code has less often. */
interface Graft {
  readonly node: Node;
  readonly scopes: Scopes;
  /** The name of its function. */
  readonly owner: string;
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
    code.code().filter((node) => isTest(node) || isStep(node));
  const own = answer.code().find((node) => node.isFunction && nameOf(node) === owner) ?? answer;
  // The same step in a branch, or in a loop, is another step.
  const keyOf = (node: Node, names: Scopes): string => {
    const holder = node.ancestors().find((around) => around.is("If") || around.isLoop);
    return shapeOf(node, names) + (isStep(node) ? holder?.isLoop : "");
  };
  const had = piecesOf(own).map((node) => keyOf(node, facts.scopes));
  const tests = new Set(had);
  const lacking = piecesOf(tree).filter((node) => {
    // An `if` that the learner has too is not missing, though a step in it may be.
    if (node.is("If") && tests.has(keyOf(node.get("test"), scopes))) return false;
    const index = had.indexOf(keyOf(node, scopes));
    if (index !== -1) had.splice(index, 1);
    return index === -1;
  });
  return lacking.map((node) => ({ node, scopes, owner }));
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

/** The code of a graft with the variables that there are at `place`: the likeliest namings. */
function adapted({ node, scopes }: Graft, place: Node, facts: Facts): string[] {
  const available = variablesAt(place, facts.scopes).map((one) => ({
    name: one.name,
    uses: usesOf(one),
  }));
  const names = node.code().filter((part) => {
    const binding = scopes.bindingOf(part);
    return binding?.declarations[0].is("Declarator", "Parameter") &&
      !node.contains(binding.declarations[0]);
  });
  let namings = [{ likeness: 0, names: new Map<string, string>() }];
  for (const binding of new Set(names.map((name) => scopes.bindingOf(name)!))) {
    const uses = usesOf(binding);
    const choices = available.map(({ name, uses: theirs }) => ({
      name,
      likeness: uses.intersection(theirs).size,
    }));
    // What the reference takes out of a parameter, the learner may read from it each time.
    const holder = binding.declarations[0].find("name")!.is("ObjectPattern") &&
      available.find((one) =>
        facts.typeOf(variableNamed(one.name, place, facts)).includes(binding.name)
      );
    if (holder) choices.push({ name: `${holder.name}.${binding.name}`, likeness: 2 });
    namings = namings.flatMap((naming) =>
      choices.filter(({ name }) => ![...naming.names.values()].includes(name)).map((
        { name, likeness },
      ) => ({
        likeness: naming.likeness + likeness,
        names: new Map([...naming.names, [binding.name, name]]),
      }))
    ).sort((a, b) => b.likeness - a.likeness).slice(0, NAMINGS);
  }
  // A naming is worth a try only if no other is likelier.
  return namings.filter(({ likeness }) => likeness === namings[0].likeness).map((naming) => {
    let text = node.text;
    for (const { start, end, word } of names.toReversed()) {
      text = text.slice(0, start - node.start) + naming.names.get(word) +
        text.slice(end - node.start);
    }
    return text;
  });
}

function variableNamed(name: string, place: Node, { scopes }: Facts): Node {
  return declarationOf(variablesAt(place, scopes).find((one) => one.name === name)!);
}

/** The grafts that `fits` accepts, as they would be written at `place`. */
function textsAt(place: Node, facts: Facts, fits: (graft: Node) => boolean): string[] {
  const grafts = graftsAt(place, facts).filter(({ node }) => fits(node));
  return [...new Set(grafts.flatMap((graft) => adapted(graft, place, facts)))];
}

/** The kinds of step, each by a pattern of its code. The first that fits counts. */
const STEPS: readonly (readonly [pattern: RegExp, what: Text])[] = [
  [/^if\b[^]*\b(return|continue|break)\b/, [
    "a test, for a case in which the code must go no further",
    "un test, pour un cas où le code ne doit pas aller plus loin",
  ]],
  [/^if\b/, [
    "a special case needs a step of its own",
    "un cas particulier demande une étape à part",
  ]],
  [/^maze\.set\b/, [
    "a cell of the maze must be changed",
    "une case du labyrinthe doit être modifiée",
  ]],
  [/^[\w.]+\.(remove|pop|shift)\(/, ["an item must be taken out", "un élément doit être retiré"]],
  [/^[\w.]+\.(add|push|set)\(/, [
    "something must be added or recorded",
    "quelque chose doit être ajouté ou noté",
  ]],
  [/^[\w.]+\.(next|head|tail) =/, [
    "a pointer must be updated",
    "un pointeur doit être mis à jour",
  ]],
  [/^[^(]*(=|\+\+|--)/, ["a value must be updated", "une valeur doit être mise à jour"]],
  [/^/, ["a function must be called", "une fonction doit être appelée"]],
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

/** What a step does: the method or the function that it calls, or the field that it sets. */
function actionOf(statement: Node): string | undefined {
  const value = expressionOf(statement);
  const acted = value?.find("callee") ?? value?.find("left");
  return acted && (acted.find("key") ?? acted).word;
}

/** The rows, in the order in which they are tried. */
export const TRANSPLANTS: readonly Rewrite[] = [
  {
    diagnosis: "wrong-condition",
    matches: isTest,
    fixes: testsLike,
    explain: (
      code,
    ) => [`${code} does not test the right thing.`, `${code} ne teste pas ce qu’il faut.`],
  },
  {
    diagnosis: "incomplete-condition",
    matches: (node) => node.role === "test" && !node.parent!.is("Case") && !node.is("Keyword"),
    fixes: stricter,
    explain: (code) => [
      `The condition ${code} forgets a case: it needs one more test.`,
      `La condition ${code} oublie un cas : il lui faut un test de plus.`,
    ],
  },
  {
    diagnosis: "wrong-step",
    matches: (node) => node.is("ExpressionStatement"),
    fixes(node, facts) {
      const fits = (graft: Node): boolean =>
        graft.is("ExpressionStatement") &&
        (actionOf(graft) === actionOf(node) || actionOf(graft)! in facts.reference);
      return textsAt(node, facts, fits).map((step) => js`${step}`);
    },
    explain: (
      code,
    ) => [
      `${code} is not the step that is needed here.`,
      `${code} n’est pas l’étape qu’il faut ici.`,
    ],
  },
  ...STEPS.flatMap((
    step,
  ) => [missingStep(step, "before"), missingStep(step, "after")]),
];
