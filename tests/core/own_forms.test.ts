// A teacher's exercise gets what the course's have: rules, and queues compared by their cells.
import { check } from "../../lib/course/check/check.ts";
import { recordCase } from "../../lib/course/film/film.ts";
import type { OwnExercise } from "../../lib/course/own/definition.ts";
import { linkedQueue } from "../../lib/course/queue/shared/links.ts";
import { exerciseFrom } from "../../lib/course/own/register.ts";
import { add, createCell, type GuardedQueue, remove } from "../../lib/queue/links.ts";
import { SheetQueue } from "../../lib/queue/queue.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";

type Fields = Pick<OwnExercise, "reference" | "rules"> & { cases: unknown[][] };
type Letters = GuardedQueue<string>;

/** Checks `function f(x) { body }`, then `rest`, against an exercise that has these fields. */
function verdict(fields: Fields, body: string, rest = "") {
  Object.defineProperty(fields.reference, "name", { value: "f" });
  const definition = { title: "Sample", statement: "A sample.", ...fields };
  const exercise = exerciseFrom("sample", definition as unknown as OwnExercise);
  const source = new Source(`export function f(x) {\n${body}\n}\n${rest}`, "file:///answer.ts");
  return check(exercise, { source }, HOST);
}

async function expectVerdicts(fields: Fields, table: string[][]) {
  for (const [wanted, body, rest] of table) {
    const { status, diagnosis, message } = await verdict(fields, body, rest);
    assertEquals(diagnosis ?? status, wanted, `${body}\n${message}`);
  }
}

const SWAPS = `for (let i = 0, j = x.length - 1; i < j; i++, j--) [x[i], x[j]] = [x[j], x[i]];`;
const LISTS = [[[1, 2]], [[1, 2, 3, 4]]];

Deno.test("in place: no copy is returned, nor made on the way", () =>
  expectVerdicts({ reference: (x: number[]) => x.reverse(), cases: LISTS, rules: ["in-place"] }, [
    ["passed", `${SWAPS} return x;`, "console.log([...f([])]);"],
    ["not-in-place", "return x.toReversed();"],
    [
      "not-in-place",
      "const y = x.slice(); y.forEach((v, i) => x[x.length - 1 - i] = v); return x;",
    ],
    [
      "not-in-place",
      "while (x.length) y.push(x.pop()); x.push(...y.splice(0)); return x;",
      "const y = [];",
    ],
  ]));

Deno.test("recursive, and with no array", async () => {
  const reference = (n: number) => `${n}`.length;
  const fields = { reference, cases: [[7], [1234]], rules: ["recursive", "no-array"] as const };
  await expectVerdicts(fields, [
    ["passed", "return x < 10 ? 1 : 1 + f(x / 10);", "for (const n of [1, 2]) f(n);"],
    ["not-recursive", "return `${x}`.length;"],
    ["array-used", "return x < 10 ? 1 : g(x);", "const g = (n) => [1].length + f(n / 10);"],
  ]);
  const { line, score } = await verdict(fields, "new Set();\nreturn x < 10 ? 1 : 1 + f(x / 10);");
  assertEquals([line, Math.round(score! * 3)], [2, 2]);
});

Deno.test("a queue that is returned is compared by its links", () => {
  const cell = "{ state: x, next: null }";
  return expectVerdicts({ reference: (x: string) => linkedQueue([x, x]), cases: [["a"]] }, [
    ["passed", `const head = ${cell}; return { head, tail: { state: x, next: head } };`],
    ["copied-cell", `return { head: ${cell}, tail: { state: x, next: ${cell} } };`],
  ]);
});

Deno.test("a queue that is being built is filmed", async () => {
  const fields = { reference: (x: string) => linkedQueue([x]), cases: [["a"]] };
  const body = "const q = { head: null };\nq.tail = { state: x, next: null };\nreturn q;";
  const { recorder } = await recordCase((await verdict(fields, body)).replay!, HOST);
  assertStringIncludes(recorder.scene!.drawings().still.text!, "tail → [a] → null");
});

Deno.test("a queue that is given keeps its cells, and is drawn and filmed", async () => {
  const rotate = (queue: Letters) => {
    const cell = queue.head!;
    remove(queue);
    add(queue, cell);
  };
  const fields = { reference: rotate, cases: [[linkedQueue("ab")]] };
  const moved = "const a = x.head; x.head = x.tail; x.head.next = null;";
  await expectVerdicts(fields, [
    ["passed", `${moved} a.next = x.head; x.tail = a;`],
    ["copied-cell", `${moved} x.tail = { state: a.state, next: x.head };`],
    ["states-moved", "[x.head.state, x.tail.state] = [x.tail.state, x.head.state];"],
  ]);
  const { message, replay } = await verdict(fields, "x.head.next = x.tail;");
  assertStringIncludes(message, "tail → [b] → [a] → null");
  assert((await recordCase(replay!, HOST)).recorder.scene);

  // This one makes a new cell, so a learner may too, or may not.
  const anew = (queue: Letters) => {
    add(queue, createCell(queue.head!.state));
    remove(queue);
  };
  await expectVerdicts({ ...fields, reference: anew }, [
    ["passed", `${moved} a.next = x.head; x.tail = a;`],
  ]);
});

Deno.test("a queue is not emptied by reading it, nor passed off as its own copy", async () => {
  const cases = [[linkedQueue("a")]];
  const { status } = await verdict(
    { reference: (queue: Letters) => queue.head!.state, cases },
    "const { state } = x.head; x.head = x.tail = null; return state;",
  );
  assertEquals(status, "failed");
  await expectVerdicts({ reference: (queue: Letters) => structuredClone(queue), cases }, [
    ["passed", "const head = { ...x.head }; return { head, tail: head };"],
    ["shared-cell", "return { head: x.head, tail: x.tail };"],
    ["shallow-copy", "return { ...x };"],
  ]);
});

Deno.test("a SheetQueue reaches the answer with its links as they were", () =>
  expectVerdicts({ reference: () => "a", cases: [[new SheetQueue("ab")]] }, [
    ["passed", "return x.tail.next.state;"],
  ]));
