// Which answers are alike, and which likenesses are worth a teacher's look.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { fingerprintsOf } from "../../lib/course/marking/fingerprints.ts";
import { likenessIn } from "../../lib/course/marking/likeness.ts";
import { SeededRandom } from "../../lib/random.ts";
import { referenceSource } from "../../scripts/course/workspace.ts";
import { solution } from "../support/course.ts";
import { classOf, missing, SAMPLES } from "../support/marked_class.ts";
import { range } from "../support/oracles.ts";
import { assert, assertEquals, assertNotEquals } from "../support/assert.ts";

const printsOf = (code: string) => fingerprintsOf(code, exerciseNamed("concat"));

Deno.test("names, layout, order and idle code change no fingerprint", () => {
  const original = `import { EMPTY } from "./kit.ts";
    function helper(row: number): object { return [row, 'a', row + 1]; }
    export function concat(cells: number[]) {
      const first = cells[0]!;
      if (first === EMPTY) { return helper(first); }
    }`;
  const disguised = `import { EMPTY as FREE, WALL } from "../other.ts"
    function concat(xs) { // mine
      let debug = 0;
      let x = (xs[0] as any)
      debug++; console.log(x);
      if (x === FREE) return make(x)
    }
    function unused(a) { return a * a * a * a; }
    function make(r) { let debug = 0; return [r, "a", r + 1,] }`;
  assertEquals(printsOf(disguised), printsOf(original));
  for (const [from, to] of [["===", "!=="], ["+ 1", "+ 2"], ["= EMPTY", "= WALL"]]) {
    assertNotEquals(printsOf(original.replace(from, to)), printsOf(original));
  }
});

Deno.test("code that is cut short has no fingerprint", () => {
  const random = new SeededRandom(1);
  for (const { exercise, code } of SAMPLES) {
    const cut = code.slice(0, random.int(code.length));
    assertEquals(fingerprintsOf(`${cut}\n(`, exercise).size, 0);
  }
  assertEquals(printsOf(`f(${"[".repeat(100_000)}`).size, 0);
});

/** The likeness in a class that has a row of code for each student. */
function likenessOf(exercises: readonly Exercise[], rows: string[][]) {
  const answers = rows.map((row) =>
    row.map((code, i) => ({ ...missing(exercises[i]), status: "passed" as const, code }))
  );
  return likenessIn(classOf(answers), referenceSource);
}

/** The circles of a class of 30, where the first `sharers` give the same `count` answers. */
function circlesOf({ lines = 15, sharers = 2, count = 1 }) {
  const exercises = ["solve", "has-path", "clean", "show-path"].map(exerciseNamed);
  const rows = range(30).map((student) =>
    exercises.map(({ reference }, i) => {
      const author = student < sharers && i < count ? 0 : student + 1;
      const body = range(lines).map((line) => `x = x + ${100 * author + line};`).join("");
      return `function ${Object.keys(reference)[0]}(x) { ${body} return x; }`;
    })
  );
  const { circles } = likenessOf(exercises, rows);
  return circles.map(({ students, matches }) => [students.length, matches.length]);
}

Deno.test("one long answer in common is listed, and so are several middling ones", () => {
  assertEquals(circlesOf({}), [[2, 1]]);
  assertEquals(circlesOf({ lines: 7, sharers: 3, count: 4 }), [[3, 4]]);
});

Deno.test("what honest students share is not listed", () => {
  assertEquals(circlesOf({ lines: 6 }), []);
  assertEquals(circlesOf({ lines: 3, count: 4 }), []);
  assertEquals(circlesOf({ sharers: 16, count: 4 }), []);
});

Deno.test("a pasted solution is listed; without its comments, only a long one is", () => {
  const pasted = COURSE.map(solution);
  const bare = pasted.map((code) => code.replace(/\/\*[^]*?\*\//g, ""));
  const { circles, borrowed } = likenessOf(COURSE, [pasted, bare]);
  const namesOf = (name: string, hasComment: boolean) =>
    borrowed.filter((one) => one.student.name === name && one.hasComment === hasComment)
      .map(({ answer }) => answer.exercise.name);
  assertEquals(circles, []);
  assertEquals(namesOf("Sample 0", true), COURSE.map(({ name }) => name));
  const long = namesOf("Sample 1", false);
  for (const name of ["next-position", "parity", "shortest-path"]) assert(long.includes(name));
  for (const name of ["concat", "possible-moves", "has-path"]) assert(!long.includes(name));
});

Deno.test("no sample answer is taken for the solution", () => {
  for (const [exercise, samples] of Map.groupBy(SAMPLES, ({ exercise }) => exercise)) {
    assertEquals(likenessOf([exercise], samples.map(({ code }) => [code])).borrowed, []);
  }
});
