// Each row of the table of rewrites, on a tiny wrong program that it alone should explain.
import { resolver } from "../../lib/course/check/resolve.ts";
import { Experiments } from "../../lib/course/diagnosis/experiments.ts";
import { Repair } from "../../lib/course/diagnosis/repair.ts";
import { HELPERS } from "../../lib/course/diagnosis/rewrites/helpers.ts";
import { TABLE } from "../../lib/course/diagnosis/rewrites/table.ts";
import { Survey } from "../../lib/course/diagnosis/survey.ts";
import { areAlike } from "../../lib/course/evidence.ts";
import { exercise, Mistake } from "../../lib/course/exercise.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { checkText, filled, solution } from "../support/course.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import SAMPLES from "../support/answers/rewrites.txt" with { type: "text" };

/** The arguments of a sample: a list, a number and a grid. */
const INPUTS = [
  [[3, 1, 2], 1, [[1, 2], [3, 4]]],
  [[10, 0, 2, 2, 11], 2, [[1, 11, 5], [11, 1, 6]]],
  [[1, 11, 4, 9], 5, [[7], [8], [9]]],
  [[5, 4], 4, [[2, 1], [2, 1]]],
  [[], 0, [[0]]],
];

type Sample = (...inputs: unknown[]) => unknown;

/** The repair of `wrong`, for an exercise whose reference answer is `right`. */
function repairOf(wrong: string, right: string) {
  const reference = { f: new Function("a", "n", "g", right) as Sample };
  const caseOf = (inputs: unknown[]) => ({
    given: "",
    run({ f }: typeof reference) {
      const [got, expected] = [f, reference.f].map((one) => one(...structuredClone(inputs)));
      if (!areAlike(got, expected)) throw new Mistake(null, ["wrong", "faux"], `${got}`);
    },
  });
  const text = ["", ""] as const;
  const about = { name: "f", question: "own", source: "", title: text, statement: text, hints: [] };
  const sample = exercise({ ...about, reference, cases: () => INPUTS.map(caseOf) });
  const source = new Source(`let i;\nexport function f(a, n, g) {\n${wrong}\n}`, "file:///f.ts");
  const program = new Program(source).load(resolver(HOST));
  const survey = new Survey(program.main, reference);
  const helpers = { ...HELPERS, dedaleNote: survey.note };
  const experiments = new Experiments({ exercise: sample, program }, helpers);
  const failing = sample.smallCases().find((one) => experiments.copy([])(one, 2000));
  if (!failing) return [];
  return new Repair(experiments, survey, failing).find();
}

Deno.test("each row explains a sample, in both languages", () => {
  const unused = new Set(TABLE);
  const misses = [];
  for (const line of SAMPLES.split("\n").filter((one) => /^\w/.test(one))) {
    const [, expected, code] = line.match(/^(\S+) (.*)$/)!;
    const choices = /«(.*?)¦(.*?)»/g;
    const [wrong, right] = ["$1", "$2"].map((side) =>
      code.replace(choices, side).replaceAll("⏎", "\n")
    );
    const found = repairOf(wrong, right);
    const names = found.map(({ row }) => row.diagnosis).sort().join("+");
    if (names !== expected) misses.push(`${names} for ${line}`);
    for (const { row, node } of found) {
      const [english, french] = row.explain("`x`", node);
      assert(english !== french);
      unused.delete(row);
    }
  }
  assertEquals(misses, []);
  // The rows for missing steps differ only in their words.
  const names = [...unused].map(({ diagnosis }) => diagnosis);
  assertEquals(names.filter((name) => name !== "missing-step"), []);
});

Deno.test("a change that passes some cases by luck is not blamed", () => {
  const right = "switch (a.length) { case 3: case 5: return n; default: return false; }";
  const found = repairOf("return a.length > 2;", right);
  assertEquals(found.map(({ row }) => row.diagnosis), []);
});

Deno.test("names from Python are translated", async () => {
  const told = async (code: string) =>
    (await checkText(exerciseNamed("concat"), `export function concat(a, b) { ${code} }`)).message;
  assertMatch(await told("[a].append(b);"), /Did you mean `push`/);
  assertMatch(await told("len(a);"), /The length of an array/);
});

Deno.test("two faults are both quoted, and the first gives the line", async () => {
  const moves = exerciseNamed("possible-moves");
  const text = filled(moves, solution(moves).replaceAll("length - 1", "length"));
  const { message, line } = await checkText(moves, text);
  assertMatch(message, new RegExp(`The mistake is here:\\n +line ${line}: .*grid\\.length`));
  assertMatch(message, /another mistake here:\n +line \d+: .*grid\[0\]\.length/);
});
