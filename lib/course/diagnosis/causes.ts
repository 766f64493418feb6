/**
 * The causes of a failure that an experiment on the code, or its very shape, can prove.
 *
 * @module
 */
import type { Compiled } from "../../runner/compile/compile.ts";
import { isWritten, nameOf, type Node } from "../../typescript/tree.ts";
import { exerciseOf } from "../course.ts";
import { Mistake } from "../exercise.ts";
import { HELPERS } from "./by_value.ts";
import { C_HABITS } from "./c_habits.ts";
import { COMPARISON_HABITS } from "./comparison_habits.ts";
import type { Edit } from "./edits.ts";
import type { Experiments } from "./experiments.ts";
import { FLOW_HABITS } from "./flow_habits.ts";
import type { Habit, SometimesWrong } from "./habit.ts";
import { nameList, snippet } from "./snippet.ts";
import { VALUE_HABITS } from "./value_habits.ts";

/** In the order in which they are tried. */
const HABITS = [...COMPARISON_HABITS, ...C_HABITS, ...VALUE_HABITS, ...FLOW_HABITS];

/** The name under which a changed answer finds the reference answer of an earlier exercise. */
const REFERENCE = "dedaleRight";

/** Code that has the shape of a habit, and the edits that would cure it. */
interface Suspect {
  readonly node: Node;
  readonly edits: readonly Edit[];
}

function outerFunctions({ tree }: Compiled): Node[] {
  return tree.code().filter((node) => node.isFunction && !node.is("Method") && !node.owner());
}

/** An earlier answer that is wrong: with the reference in its place, this one passes. */
export function faultyImport(experiments: Experiments): Mistake | undefined {
  const { exercise, program } = experiments.entry;
  for (const node of [...program.modules.values()].flatMap(outerFunctions)) {
    const name = nameOf(node);
    const other = exerciseOf(name);
    if (other === undefined || other === exercise) continue;
    const standIn = `function ${name}(...all) { return ${REFERENCE}.${name}(...all); }`;
    const progress = experiments.try([{ node, text: standIn }], { [REFERENCE]: other.reference });
    if (progress !== "all") continue;
    return new Mistake("wrong-import", [
      `This answer is right, but your \`${name}\`, which it calls, is not. Mend the exercise ${other.name} first.`,
      `Cette réponse est juste, mais pas votre \`${name}\`, qu’elle appelle. Corrigez d’abord l’exercice ${other.name}.`,
    ]).at(node);
  }
  return undefined;
}

/** State that one call leaves for the next: the failing case passes when it comes first. */
export function leftoverState(experiments: Experiments): Mistake | undefined {
  const { tree, scopes } = experiments.entry.program.main;
  const mayChange = (use: Node): boolean =>
    use.owner() !== undefined && (isWritten(use) || use.role === "object");
  const variables = scopes.declaredIn(tree).filter(({ declarations, uses }) =>
    declarations[0].is("Declarator") && uses.some(mayChange)
  );
  if (variables.length === 0 || !experiments.passesAfresh()) return undefined;
  const names = nameList(variables.map(({ name }) => name));
  const onlyDeclaration = variables.length === 1 ? variables[0].declarations[0] : undefined;
  return new Mistake("global-state", [
    `Right at the first call, but wrong afterwards: what is declared outside your function (${names}) keeps its value from one call to the next. Start afresh each time.`,
    `Correct au premier appel, mais faux ensuite : ce qui est déclaré hors de votre fonction (${names}) garde sa valeur d’un appel à l’autre. Repartez de zéro à chaque fois.`,
  ]).at(onlyDeclaration);
}

/** The first habit that is proved, with `symptom` under its explanation. */
export function habitFound(experiments: Experiments, symptom: string): Mistake | undefined {
  for (const habit of HABITS) {
    const node = culprit(habit, experiments);
    if (!node) continue;
    const code = snippet(habit.subject?.(node) ?? node);
    return new Mistake(habit.diagnosis, habit.explain(code, node), symptom).at(node);
  }
  return undefined;
}

/** The code to blame for a habit, if any. */
function culprit(habit: Habit, experiments: Experiments): Node | undefined {
  const { tree, scopes } = experiments.entry.program.main;
  const nodes = tree.code().filter((node) => node !== tree);
  if (habit.proof === "shape") return nodes.find((node) => habit.matches(node, scopes));
  const suspects: Suspect[] = [];
  for (const node of nodes) {
    const edits = habit.cure(node, scopes);
    if (edits) suspects.push({ node, edits });
  }
  return guilty(suspects, habit, experiments)?.node;
}

/**
 * The first suspect whose cure is enough on its own. Failing that, if curing them all is enough, the
 * first whose cure cannot be left out.
 */
function guilty(
  suspects: readonly Suspect[],
  { proof }: SometimesWrong,
  experiments: Experiments,
): Suspect | undefined {
  const isEnough = (cured: readonly Suspect[]): boolean => {
    const progress = experiments.try(cured.flatMap(({ edits }) => edits), HELPERS);
    return progress === "all" || progress === proof;
  };
  const alone = suspects.find((suspect) => isEnough([suspect]));
  if (alone) return alone;
  if (suspects.length < 2 || !isEnough(suspects)) return undefined;
  return suspects.find((suspect) => !isEnough(suspects.filter((other) => other !== suspect)));
}
