// Every mechanical change to a reference answer must fail its check, or be listed as harmless.
import { Run } from "../../lib/course/check/run.ts";
import { resolver } from "../../lib/course/check/resolve.ts";
import { MUTATIONS } from "../../lib/course/diagnosis/rewrites/mutations.ts";
import { type Proposal, proposalsOf } from "../../lib/course/diagnosis/rewrites/table.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { variantsOf } from "../../lib/runner/compile/compile.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";

import { HOST } from "../../scripts/course/host.ts";
import { CODED, filled, solution } from "../support/course.ts";
import { EQUIVALENT } from "../support/equivalent_mutants.ts";
import { assert, assertEquals } from "../support/assert.ts";

/** How much of a piece of code goes into a mutant's name. */
const MAX_QUOTED = 60;

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, MAX_QUOTED);

/** The text of a mutant's node, once it is changed. */
function textOf({ node, change }: Proposal) {
  let text = node.text;
  for (const { node: { start, end }, code } of change.toReversed()) {
    const written = code.map((part) => typeof part === "string" ? part : part.text).join("");
    text = text.slice(0, start - node.start) + written + text.slice(end - node.start);
  }
  return text;
}

/** A mutant's name in the list of the equivalent ones, such as `grid[0]: 0 → (1)`. */
function nameOf(mutation: Proposal) {
  const { node } = mutation;
  if (node.is("Array") && node.children.length > 2) return "two items of a list exchanged";
  const change = `${oneLine(node.text)} → ${oneLine(textOf(mutation))}`;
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
    const { tree, scopes } = program.main;
    const nodes = tree.code().filter((node) => node.owner());
    const facts = { scopes, reference: exercise.reference, typeOf: () => "" };
    const mutations = MUTATIONS.flatMap((row) => proposalsOf(row, nodes, facts));
    const variant = variantsOf(program.main);
    assert(mutations.length > 0);

    const survivors = mutations.filter((mutation) =>
      passes(exercise, program.withVariant(variant([mutation.change])))
    );
    const names = new Set(survivors.map(nameOf));
    const equivalent = Object.values(EQUIVALENT[exercise.name] ?? {}).flat();
    assertEquals([...names].sort(), equivalent.sort());
  });
}
