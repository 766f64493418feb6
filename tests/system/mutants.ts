// Every mechanical change to a reference answer must fail its check, or be listed as harmless.
import { Run } from "../../lib/course/check/run.ts";
import { resolver } from "../../lib/course/check/resolve.ts";
import { COURSE } from "../../lib/course/course.ts";
import { edited, mutationsOf } from "../../lib/course/diagnosis/edits.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { filled, solution } from "../support/course.ts";
import { EQUIVALENT } from "../support/equivalent_mutants.ts";
import { assert, assertEquals } from "../support/std.ts";

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim().slice(0, 60);

for (const exercise of COURSE.filter(({ source }) => !source.includes("choices"))) {
  Deno.test(`${exercise.name}: only the equivalent mutants pass`, async () => {
    const source = new Source(filled(exercise, solution(exercise)), "file:///answer.ts");
    const program = await new Program(source).load(resolver(HOST));
    const mutations = mutationsOf(program.main);
    const survivors = mutations.filter((mutation) => {
      // A mutant that cannot be read is no test of the cases: it would throw here.
      const run = new Run({ exercise, program: program.with(edited(source, [mutation])) });
      run.load();
      return run.try(exercise.cases()) === undefined;
    }).map(({ node, text }) => {
      const around = node.is("Number") ? `${oneLine(node.parent!.text)}: ` : "";
      const isReordering = node.is("Array") && node.children.length > 2;
      return isReordering
        ? "two items of a list exchanged"
        : `${around}${oneLine(node.text)} → ${oneLine(text)}`;
    });
    assert(mutations.length > 0);
    assertEquals(
      [...new Set(survivors)].sort(),
      Object.values(EQUIVALENT[exercise.name] ?? {}).flat().sort(),
    );
  });
}
