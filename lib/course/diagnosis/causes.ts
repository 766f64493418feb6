/**
 * The causes of a failure that lie outside the functions of the answer.
 *
 * @module
 */
import type { Compiled } from "../../runner/compile/compile.ts";
import { isWritten, nameOf, type Node } from "../../typescript/tree.ts";
import { exerciseOf } from "../course.ts";
import { Mistake } from "../exercise.ts";
import type { Repair } from "./repair.ts";
import { js, put } from "./rewrites/rewrite.ts";
import { nameList } from "./snippet.ts";

function outerFunctions({ tree }: Compiled): Node[] {
  return tree.code().filter((node) => node.isFunction && !node.is("Method") && !node.owner());
}

/** An earlier answer that is wrong: with the reference in its place, this one passes. */
export function faultyImport(repair: Repair): Mistake | undefined {
  const { experiments, failing } = repair;
  const { exercise, program } = experiments.entry;
  for (const module of program.modules.values()) {
    for (const node of outerFunctions(module)) {
      const name = nameOf(node);
      const other = exerciseOf(name);
      if (other === undefined || other === exercise) continue;
      const standIn = js`function ${name}(...all) { return dedaleRight("${name}")(...all); }`;
      const trial = experiments.copy([[put(node, standIn)]], module);
      if (trial(failing) || repair.refutation(trial)) continue;
      return new Mistake("wrong-import", [
        `This answer is right, but your \`${name}\`, which it calls, is not. Correct the exercise ${other.name} first.`,
        `Cette réponse est juste, mais pas votre \`${name}\`, qu’elle appelle. Corrigez d’abord l’exercice ${other.name}.`,
      ]).at(node);
    }
  }
  return undefined;
}

/** State that one call leaves for the next: the failing case passes when it comes first. */
export function leftoverState({ experiments, symptom }: Repair): Mistake | undefined {
  const { tree, scopes } = experiments.entry.program.main;
  const mayChange = (use: Node): boolean =>
    use.owner() !== undefined && (isWritten(use) || use.role === "object");
  const variables = scopes.declaredIn(tree).filter(({ declarations, uses }) =>
    declarations[0].is("Declarator") && uses.some(mayChange)
  );
  if (variables.length === 0 || symptom !== "passed") return undefined;
  const names = nameList(variables.map(({ name }) => name));
  const onlyDeclaration = variables.length === 1 ? variables[0].declarations[0] : undefined;
  return new Mistake("global-state", [
    `Right at the first call, but wrong afterwards: what is declared outside your function (${names}) keeps its value from one call to the next. Start afresh each time.`,
    `Correct au premier appel, mais faux ensuite : ce qui est déclaré hors de votre fonction (${names}) garde sa valeur d’un appel à l’autre. Repartez de zéro à chaque fois.`,
  ]).at(onlyDeclaration);
}
