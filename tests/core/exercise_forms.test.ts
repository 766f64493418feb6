// What holds for every exercise, on its definition alone.
import { casesIn, partOf } from "../../lib/course/check/stages.ts";
import { COURSE } from "../../lib/course/course.ts";
import { matching, programTrier } from "../../lib/course/diagnosis/misconceptions.ts";
import { assert, assertEquals } from "../support/assert.ts";

const CONSTANTS = [true, false, null, undefined, 0, 1, -1, "", "d", [], {}];

for (const exercise of COURSE) {
  for (const { diagnosis, programs } of exercise.mistakes ?? []) {
    Deno.test(`${exercise.name}: the programs of ${diagnosis} fail, and are known for it`, () => {
      for (const program of programs) {
        const fails = programTrier(exercise, program);
        const failing = exercise.cases().find(fails);
        assert(failing, `${Object.values(program)} passes`);
        assertEquals(matching(exercise, fails, failing)?.diagnosis, diagnosis);
      }
    });
  }
}

Deno.test("no constant earns a part", () => {
  for (const exercise of COURSE) {
    const cases = exercise.smallCases();
    const isQuiz = cases.length === 1 && cases[0].given === "";
    if (isQuiz) continue;
    for (const constant of CONSTANTS) {
      const entries = Object.keys(exercise.reference).map((name) => [name, () => constant]);
      const fails = programTrier(exercise, Object.fromEntries(entries));
      for (const part of new Set(cases.map(partOf))) {
        assert(casesIn(part, cases).some(fails), `${exercise.name}, ${part[0]}: ${constant}`);
      }
    }
  }
});

Deno.test("every drawn case is in a part that has small cases", () => {
  for (const exercise of COURSE) {
    const parts = new Set(exercise.smallCases().map((one) => partOf(one)[0]));
    for (const one of exercise.drawnCases()) assert(parts.has(partOf(one)[0]), exercise.name);
  }
});
