// Which answers are alike, and which likenesses are worth a teacher's look.
import { exerciseNamed } from "../../lib/course/course.ts";
import { likenessIn } from "../../lib/course/marking/likeness.ts";
import type { MarkedAnswer } from "../../lib/course/marking/marks.ts";
import { shapeOf } from "../../lib/course/marking/shape.ts";
import { SeededRandom } from "../../lib/random.ts";
import { roughTokens } from "../../lib/typescript/tokens.ts";
import { classOf, missing, SAMPLES } from "../support/marked_class.ts";
import { range } from "../support/oracles.ts";
import { assert, assertEquals, assertNotEquals } from "../support/assert.ts";

const keyOf = (code: string) => shapeOf(code, ["f"])!.key;

Deno.test("names and layout do not change a shape", () => {
  const original = `import { EMPTY } from "./kit.ts";
    function helper(row: number): object { return { row, "kind": 'a', size: 1.0 }; }
    export function f(cells: number[]) {
      const first = cells[0]!;
      if (first === EMPTY) { return helper(first); }
    }`;
  const disguised = `import { EMPTY as FREE, WALL } from "../other.ts"
    function f(xs) { // mine
      let x = (xs[0] as any)
      if (x === FREE) return make(x)
    }
    function unused() {}
    function make(r) { return { row: r, kind: "a", size: 1, } }`;
  assertEquals(keyOf(disguised), keyOf(original));
});

Deno.test("what the code does changes its shape", () => {
  const bodies = [
    ["a - b", "b - a", "a + b", "a++", "++a", "a.row", "a.col", "a?.row", "EMPTY", "WALL"],
    ["1", "2", "'1'", "`x${a}`", "`y${a}`", "({ a })", "({ b: a })", "(a + b) * a", "a + b * a"],
  ].flat();
  const keys = bodies.map((body) => keyOf(`function f(a, b) { return ${body}; }`));
  assertEquals(new Set(keys).size, bodies.length);
  assertNotEquals(
    keyOf("function f(a) { if (a) { a.x(); a.y(); } }"),
    keyOf("function f(a) { if (a) a.x(); a.y(); }"),
  );
});

Deno.test("students' answers keep their shape under comments, and any cut of them is borne", () => {
  const random = new SeededRandom(1);
  for (const { exercise, code } of SAMPLES) {
    const functions = Object.keys(exercise.reference);
    const semicolons = roughTokens(code).filter(({ text }) => text === ";");
    const semicolon = semicolons[random.int(Math.max(1, semicolons.length))];
    const at = semicolon?.end ?? 0;
    const commented = `${code.slice(0, at)} /* mine */\n${code.slice(at)}`;
    assertEquals(shapeOf(commented, functions), shapeOf(code, functions));
    const cut = code.slice(0, random.int(code.length));
    assertEquals(shapeOf(`${cut}\n(`, functions), undefined);
  }
  assertEquals(shapeOf(`f(${"[".repeat(100_000)}`, []), undefined);
});

const EXERCISES = ["solve", "has-path", "clean", "show-path", "mark-linked"].map(exerciseNamed);
const LINES = { trivial: 1, short: 4, middling: 8, long: 16 };

/** A class where the first `sharers` students give one answer to `count` exercises. */
function likenessOf({ lines = LINES.long, status = "passed", sharers = 2, count = 1 }) {
  const rows = range(30).map((student) =>
    EXERCISES.map((exercise, i) => {
      const isShared = student < sharers && i < count;
      const addend = isShared ? 0 : student + 1;
      const name = `x${student}`;
      const body = `${name} = ${name} + ${addend};`.repeat(lines);
      const code = `function ${Object.keys(exercise.reference)[0]}(${name}) { ${body} }`;
      return { ...missing(exercise), status, code } as MarkedAnswer;
    })
  );
  return likenessIn(classOf(rows));
}

const NOTHING = { circles: [], groups: [], widespread: [] };

Deno.test("a long answer is listed alone, and a wrong one sooner", () => {
  for (const options of [{}, { lines: LINES.middling, status: "failed" }]) {
    const names = likenessOf(options).groups.map(({ members }) => {
      return members.map(({ student }) => student.name);
    });
    assertEquals(names, [["Sample 0", "Sample 1"]]);
  }
});

Deno.test("what honest students share is not listed", () => {
  assertEquals(likenessOf({ lines: LINES.middling, count: 3 }), NOTHING);
  assertEquals(likenessOf({ lines: LINES.short, status: "failed" }), NOTHING);
  assertEquals(likenessOf({ lines: LINES.trivial, count: 5 }), NOTHING);
  assertEquals(likenessOf({ status: "todo", count: 5 }), NOTHING);
  assertEquals(likenessOf({ lines: LINES.middling, sharers: 12, count: 5 }), NOTHING);
  assertEquals(likenessOf({ lines: LINES.middling, sharers: 12, status: "failed" }), NOTHING);
});

Deno.test("students who share many short answers are listed together", () => {
  const { circles, groups } = likenessOf({ lines: LINES.short, sharers: 3, count: 4 });
  assertEquals(circles.map(({ students, shared }) => [students.length, shared.length]), [[3, 4]]);
  assertEquals(groups, []);
});

Deno.test("a long answer that many share is set apart, unless it is wrong", () => {
  const { groups, widespread } = likenessOf({ sharers: 12 });
  assertEquals([groups.length, widespread.length], [0, 1]);
  assert(likenessOf({ sharers: 12, status: "failed" }).groups[0].isWrong);
});
