// A teacher's own exercise: the manual's example, other kinds of file, and faulty ones.
import { BUILT_IN } from "../../lib/course/course.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { IS_RELEASE } from "../support/effort.ts";
import { commandsIn, copyProject, ROOT, scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

const MANUAL = Deno.readTextFileSync(`${ROOT}/docs/own-exercises.md`).replaceAll("\r\n", "\n");
/** The manual's two whole files; and its fragment that shows a judge. */
const EXAMPLE = MANUAL.match(/^```ts\n([^]*?)^```/m)![1];
const TURNS = [...MANUAL.matchAll(/^```ts\n([^]*?)^```/gm)][1][1];
const JUDGE = MANUAL.match(/^```ts ignore\n([^]*?)^```/m)![1];
const ANSWER = "tests/exercises/own-dead-ends.ts";
const IMPORT = 'import { ownExercise } from "../../scripts/course/own_exercise.ts";';

const folder = scratch();
addEventListener("unload", folder[Symbol.dispose]);

/**
 * A fresh copy of the project, in a folder whose name has a space and an accent. It is always the
 * same folder, since Deno keeps what it has compiled under the path of each file.
 */
function project() {
  const path = `${folder.path}/cours d’été`;
  copyProject(path);
  const { deno, task } = commandsIn(path);
  return {
    path,
    deno,
    task,
    exercises: (...args: string[]) => task("exercises", ...args),
    failing: commandsIn(path, 1),
    refused: commandsIn(path, EXIT.error),
    read: (name: string) => Deno.readTextFileSync(`${path}/${name}`),
    write: (name: string, text: string) => Deno.writeTextFileSync(`${path}/${name}`, text),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** A teacher's file, with these functions and these fields. */
function sample(code: string, fields: string) {
  const words = 'title: "Sample", statement: "A sample."';
  return `${IMPORT}\n${code}\nawait ownExercise(import.meta, { ${words}, ${fields} });\n`;
}

Deno.test("the manual's own exercise, in a copy of the project", async (t) => {
  using copy = project();
  const { deno, task, exercises, failing, read, write } = copy;
  const testing = ["test", "--no-check", "--filter=own-dead-ends"];
  const test = (...args: string[]) => deno(...testing, ...args);
  write("tests/own/dead-ends.ts", EXAMPLE);

  await t.step("it is listed last, and its blank is written", async () => {
    const listed = (await exercises("--json")).json();
    const { name, question, file, status } = listed[BUILT_IN.length];
    assertEquals([name, question, file, status], ["dead-ends", "own", ANSWER, "todo"]);
    assertStringIncludes(read(ANSWER), "countDeadEnds(maze: Maze): number {\n  return todo(maze);");
    assert(!read(ANSWER).includes("waysOut"));
  });
  await t.step("the manual's commands run", async () => {
    // The words that follow the task's name, up to a comment.
    const commands = [...MANUAL.matchAll(/^deno task exercises ([^#\n]*)/gm)];
    let printed = "";
    for (const [, words] of commands) {
      const { out } = await exercises(...words.trim().split(" "));
      printed += out;
    }
    assertMatch(printed, /Count the free[^]*Hint 1 of 2[^]*function waysOut[^]*all 6 cases/);
    assertStringIncludes(read("dead-ends.html"), "waysOut");
  });
  await t.step("a blank follows the teacher's file, and work does not", async () => {
    write("tests/own/dead-ends.ts", EXAMPLE.replace("Count the", "Tally the"));
    await exercises("dead-ends");
    assertStringIncludes(read(ANSWER), "Tally the");
    const work = read(ANSWER).replace("todo(maze)", "2");
    write(ANSWER, work);
    write("tests/own/dead-ends.ts", EXAMPLE);
    await failing.task("exercises", "dead-ends");
    assertEquals(read(ANSWER), work);
  });
  await t.step("a bare deno test draws a wrong answer's maze, and passes a right one", async () => {
    const wrong = await failing.deno(...testing);
    assertMatch(wrong.out, /countDeadEnds\(maze\)\n +# #####\n[^]*0 passed \| 1 failed/);
    const solution = (await exercises("solution", "dead-ends")).out;
    write(ANSWER, read(ANSWER).replace(/^export function[^]*/m, solution));
    assertStringIncludes((await test("tests/own/dead-ends.ts")).out, "1 passed | 0 failed");
    const permitted = await test("-R", "tests/own/dead-ends.ts", "tests/exercises");
    assertStringIncludes(permitted.out, `1 of ${BUILT_IN.length + 1} exercises done`);
    assertStringIncludes(permitted.out, "1 passed | 0 failed");
  });
  await t.step("grade marks it, on unseen cases too", async () => {
    using students = scratch({
      "right/own-dead-ends.ts": read(ANSWER),
      "wrong/own-dead-ends.ts": "export function countDeadEnds() { return 2; }",
      "borrower/own-dead-ends.ts": `export * from "file://${copy.path}/tests/own/dead-ends.ts";`,
    });
    const marking = [students.path, "--json", "--only", "dead-ends", "--seed", "sample"];
    const rows = (await task("grade", ...marking)).json();
    assertEquals(rows.map(({ status }) => status), ["failed", "passed", "failed"]);
    assertEquals(rows[1].message, "Right on all 8 cases.");
  });
  await t.step("an answer cannot borrow the reference, and reset keeps it", async () => {
    const borrowed = 'export { countDeadEnds } from "../own/dead-ends.ts";';
    write(ANSWER, borrowed);
    const [row] = (await failing.task("exercises", ANSWER, "--json")).json();
    assertEquals(row.diagnosis, "bad-import");
    assertEquals((await exercises("reset", "dead-ends")).err, "");
    assertEquals(read(`${ANSWER}.1.bak`), borrowed);
    assertStringIncludes(read(ANSWER), "todo(maze)");
  });
  await t.step("with no permission, importing it adds it, and a seed adds cases", async () => {
    write(
      "count.ts",
      `import { exerciseNamed } from "./lib/course/course.ts";
      const { cases } = exerciseNamed("dead-ends");
      console.log(cases().length, cases("sample").length);`,
    );
    const { out } = await deno("run", "--preload", "./tests/own/dead-ends.ts", "count.ts");
    assertEquals(out, "6 8\n");
  });
});

Deno.test("own exercises of other shapes", async () => {
  using copy = project();
  const { deno, exercises, read, write } = copy;
  const largest = `function largest(numbers: number[]): number {
    return numbers.indexOf(Math.max(...numbers)); }`;
  write(
    "tests/own/largest.ts",
    sample(largest, `reference: largest, cases: [[[1, 7, 7]]], ${JUDGE}`),
  );
  const untidy = `import type { Cell } from '../../lib/course/kit.ts'
import {Queue, generateMaze} from '../../mod.ts'
interface Bag { cells: Cell[] }
const STEP = 1, bump = (cell: Cell) => cell.map(n => n + STEP)
const secret = generateMaze({ rows: 2, cols: 2, seed: 1 }).exit
export function shift(
    { cells }: Bag,
    times = 1): void
{ for (const [i, cell] of new Queue(cells.entries())) cells[i] = times ? bump(cell) : cell }`;
  const shift = sample(untidy, "reference: shift, cases: [[{ cells: [secret] }], [{ cells: [] }]]");
  write("tests/own/shift.ts", shift.replaceAll("\n", "\r\n"));

  write("tests/own/dead-ends.ts", EXAMPLE);
  write("tests/own/turns.ts", TURNS);
  const hinted = await exercises("hint", "shift");
  assertMatch(hinted.out, /^Here are the lines[^]*\nexport function shift\(\n/);
  const blank = read("tests/exercises/own-shift.ts");
  assertMatch(blank, /interface Bag[^]*times = 1\): void \{\n {2}todo\(cells, times\);/);
  assertEquals(blank.match(/bump|secret|generateMaze|\r/), null);
  if (IS_RELEASE) await deno("check", "-q", "tests/own", "tests/exercises/own-shift.ts");

  const own = ["dead-ends", "largest", "shift"].map((name) => `./tests/own/${name}.ts`);
  assertStringIncludes((await deno("test", "--no-check", ...own)).out, "0 failed | 3 ignored");
  write("count.ts", 'import { COURSE } from "./lib/course/course.ts"; console.log(COURSE.length);');
  const preloaded = await deno("run", ...own.map((file) => `--preload=${file}`), "count.ts");
  assertEquals(Number(preloaded.out), BUILT_IN.length + own.length, preloaded.err);

  const answer = (place: string, change: string) => {
    write("own-largest.ts", `export function largest(numbers) { return ${place}; }`);
    write("own-shift.ts", `export function shift({ cells }) { for (const c of cells) ${change}; }`);
  };
  const checking = ["exercises", "own-largest.ts", "own-shift.ts", "--json"];
  answer("numbers.lastIndexOf(7)", "c[0]++, c[1]++");
  const right = (await copy.task(...checking)).json();
  assertEquals(right.map(({ status }) => status), ["passed", "passed"]);
  answer("0", "c[0]++");
  const [judged, changed] = (await copy.failing.task(...checking)).json();
  assertStringIncludes(judged.message, "There is a larger number elsewhere.");
  assertStringIncludes(changed.message, "argument 1 is not as it should be");

  write(
    "own-turns.ts",
    TURNS.match(/export function[^]*\n\}\n/)![0].replace("null; cell =", "queue.head; cell ="),
  );
  write(
    "tests/own/submit.ts",
    sample("function half(n) { return n / 2; }", "reference: half, cases: [[2]]"),
  );
  const [turns] = (await copy.failing.task("exercises", "own-turns.ts", "--json")).json();
  assertEquals([turns.diagnosis, turns.parts[1]], ["known-mistake", {
    name: "turnRound",
    status: "passed",
  }]);
  const [named] = (await exercises("submit", "--json")).json();
  assertEquals([named.name, named.status], ["submit", "todo"]);
});

Deno.test("a faulty own exercise gets one line, with its file and the cause", async () => {
  using copy = project();
  const twice = "function twice(n: number) { return 2 * n; }";
  const sound = "reference: twice, cases: [[1]]";
  const faults: [name: string, text: string, cause: RegExp][] = [
    ["syntax", sample("function twice( {", sound), /ts:\d+: /],
    ["field", sample(twice, "cases: [[1]]"), /the field reference is missing/],
    ["spelling", sample(twice, `${sound}, hint: []`), /"hint": write hints/],
    ["concat", sample(twice, sound), /already uses the name "concat"/],
    ["clash", sample("function isWon() {}", "reference: isWon, cases: [[]]"), /is-won already/],
    ["empty", sample(twice, "reference: twice, cases: []"), /there is no case/],
    ["bare", sample(twice, "reference: twice, cases: [1]"), /case 1 must be \[arguments\]/],
    [
      "wrong",
      sample(twice, "reference: twice, cases: [[1], { given: [2], expected: 5 }]"),
      /fails on case 2, twice\(2\): The result should be 5, and is 4/,
    ],
    ["loop", sample("function twice(n) { while (true); }", sound), /fails on case 1.* at line 2 /],
    ["many", sample(twice, "reference: twice, cases: [[1], [2, 1]]"), /case 2 does not suit twice/],
    [
      "flat",
      sample("function twice(all: number[]) { return all.length; }", sound),
      /case 1 does not suit/,
    ],
    ["rule", sample(twice, `${sound}, rules: ["inplace"]`), /rules must be .*"in-place"/],
    [
      "harmless",
      sample(twice, `${sound}, mistakes: [{ explanation: "No.", programs: [(n) => n + 1] }]`),
      /program 1 of mistake 1 passes every case/,
    ],
    ["silent", twice, /must call await ownExercise/],
  ];
  for (const [name, text, cause] of faults) {
    const file = `tests/own/${name}.ts`;
    copy.write(file, text);
    const { err } = await copy.refused.task("exercises");
    const lines = err.trimEnd().split("\n");
    assertEquals(lines.length, 1, err);
    assertStringIncludes(err, file);
    assertMatch(err, cause);
    Deno.removeSync(`${copy.path}/${file}`);
  }
});
