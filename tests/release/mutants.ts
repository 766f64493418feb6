// Every mechanical change to a reference answer must fail its check, or be listed as harmless.
import { Run } from "../../lib/course/check/run.ts";
import { resolver } from "../../lib/course/check/resolve.ts";
import { edited, mutationsOf } from "../../lib/course/diagnosis/edits.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { HOST } from "../../scripts/course/host.ts";
import { CODED, filled, solution } from "../support/course.ts";
import { EQUIVALENT } from "../support/equivalent_mutants.ts";
import { assert, assertEquals } from "../support/assert.ts";

/** How much of a piece of code goes into a mutant's name. */
const MAX_QUOTED = 60;

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, MAX_QUOTED);

/** A mutant's name in the list of the equivalent ones, such as `grid[0]: 0 → (1)`. */
function nameOf({ node, text }: { node: Node; text: string }) {
  if (node.is("Array") && node.children.length > 2) return "two items of a list exchanged";
  const change = `${oneLine(node.text)} → ${oneLine(text)}`;
  return node.is("Number") ? `${oneLine(node.parent!.text)}: ${change}` : change;
}

function passes(exercise: Exercise, program: Program) {
  // A mutant that cannot be read is no test of the cases: it would throw here.
  const run = new Run({ exercise, program });
  run.load();
  return run.try(exercise.cases()) === undefined;
}

for (const exercise of CODED) {
  Deno.test(`${exercise.name}: only the equivalent mutants pass`, () => {
    const source = new Source(filled(exercise, solution(exercise)), "file:///answer.ts");
    const program = new Program(source).load(resolver(HOST));
    const mutations = mutationsOf(program.main);
    assert(mutations.length > 0);

    const survivors = mutations.filter((mutation) =>
      passes(exercise, program.with(edited(source, [mutation])))
    );
    const names = new Set(survivors.map(nameOf));
    const equivalent = Object.values(EQUIVALENT[exercise.name] ?? {}).flat();
    assertEquals([...names].sort(), equivalent.sort());
  });
}
