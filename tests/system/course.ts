// The course's commands, as a learner runs them.
import { Buffer } from "node:buffer";
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { blank, filled, solution } from "../support/course.ts";
import { TYPES } from "../support/effort.ts";
import { mockRegistry } from "../support/registry.ts";
import { commandsIn, copyProject, exitsWith, ROOT, scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

/** Code that must stop only the answer that holds it. */
const RUNAWAYS = [
  "const d = []; let r = 0; while (r < 100) { d[r] = new Array(100).fill(-1); }",
  "Promise.reject(new Error('late'));",
  "(async () => { for (;;) await null; })();",
  "setInterval(() => {}, 1);",
  "process.exit(0);",
  "Deno.exit(0);",
  "new Array(1e9).fill(0);",
  "Deno.readTextFileSync('deno.json');",
];

/** A line of a stack trace that is in the project's own code. */
const PROJECT_STACK_LINE = /^\s+at .*(lib|scripts)\//m;
/** How long `--watch` is given to notice a save, on a slow machine. */
const WATCH_LIMIT_MS = 60_000;

const solved = (exercise: Exercise) => filled(exercise, solution(exercise));

Deno.test("each blank asks today's question: deno task exercises reset NAME rewrites it", () => {
  for (const exercise of COURSE) {
    assertEquals(Deno.readTextFileSync(`${ROOT}/${answerPath(exercise)}`), blank(exercise));
  }
});

Deno.test("a learner's loop, in a copy of the project", async (t) => {
  using folder = scratch();
  copyProject(folder.path);
  const { deno, task } = commandsIn(folder.path);
  const failing = commandsIn(folder.path, 1);
  const refused = commandsIn(folder.path, EXIT.error);
  const exercises = (...args: string[]) => task("exercises", ...args);
  const write = (exercise: Exercise, text: string) => folder.write(answerPath(exercise), text);
  const writeAll = (textOf: (exercise: Exercise) => string) => {
    for (const exercise of COURSE) write(exercise, textOf(exercise));
  };
  const [queueTypes, queueCreate, queueAdd] = COURSE;
  writeAll(blank);

  await t.step("nothing is started, and a bare deno test is green", async () => {
    const { out } = await deno("test", ...TYPES);
    const lines = out.trimEnd().split("\n");
    assert(lines.length <= 80, out);
    assertStringIncludes(
      lines.slice(-4).join(),
      `0 of ${COURSE.length} exercises done. Next: tests/exercises/01-queue-types.ts`,
    );
    assertStringIncludes(out, `1 passed | 0 failed | ${COURSE.length} ignored`);
  });
  await t.step("a syntax error, a type error and a loop spoil only their exercises", async () => {
    const mistyped = `\uFEFF${solved(queueTypes)}\nconst n: number = "text";`;
    folder.write(answerPath(queueTypes), Buffer.from(mistyped, "utf16le"));
    write(queueCreate, "export function (");
    write(queueAdd, "export function add() { for (;;); }");
    const { out } = await failing.deno("test", ...TYPES, "tests/exercises");
    assert(!PROJECT_STACK_LINE.test(out), out);
    assertStringIncludes(out, `2 passed | 2 failed | ${COURSE.length - 3} ignored`);
    assertStringIncludes(out.split("ERRORS")[1], "done. Next: tests/exercises/02-queue-create.ts");

    const rows = (await failing.task("exercises", "--json")).json();
    assertEquals(rows.slice(0, 4).map(({ status }) => status), [
      "passed",
      "failed",
      "failed",
      "todo",
    ]);
    const fields = "name question file status message diagnosis line score parts notes words";
    assertEquals(Object.keys(rows[0]), fields.split(" "));
  });
  await t.step("with no permission, runaways fail alone, and an answer imports one", async () => {
    writeAll(solved);
    const spoilt = COURSE.slice(COURSE.indexOf(exerciseNamed("possible-moves")));
    for (const [i, code] of RUNAWAYS.entries()) write(spoilt[i], `${code}\n${solution(spoilt[i])}`);
    write(
      queueAdd,
      `import { isEmpty } from "./02-queue-create.ts";
      export function add(q, c) { console.log("adding"); if (isEmpty(q)) q.head = c; c.next = q.tail; q.tail = c; }`,
    );
    const { out } = await failing.deno("test", ...TYPES, "tests/exercises");
    const failed = RUNAWAYS.length;
    assertStringIncludes(out, `${1 + COURSE.length - failed} passed | ${failed} failed`);
    assertMatch(out, /your code printed\n +adding/);
    writeAll(blank);
  });
  await t.step("a missing file fails the set-up, which says how to get it back", async () => {
    Deno.removeSync(`${folder.path}/${answerPath(queueAdd)}`);
    const { out } = await failing.deno("test", ...TYPES);
    assertStringIncludes(out, "deno task exercises reset queue-add");
    assertStringIncludes((await exercises()).out, "The file is missing");
    writeAll(blank);
  });
  await t.step("answers that use @std are checked with a registry that never answers", async () => {
    await using registry = mockRegistry();
    for (const name of ["assert", "testing", "fmt"]) {
      registry.packages.set(`@std/${name}`, "silent");
    }
    const countCalls = exerciseNamed("count-calls");
    const asserting = 'import { assertExists } from "jsr:@std/assert@1";\nassertExists(0);';
    write(countCalls, `${asserting}\n${solved(countCalls)}`);
    const options = { cwd: folder.path, env: { JSR_URL: registry.url } };
    for (const command of [["task", "exercises"], ["test", ...TYPES]]) {
      const { out } = await exitsWith(0, ["deno", ...command], options);
      assertStringIncludes(out, `1 of ${COURSE.length} exercises done`);
    }
    assertEquals(registry.lookups, []);
    writeAll(blank);
  });
  await t.step("a file is checked wherever it is, and a missing one is an error", async () => {
    const file = "some folder/19-has-path.ts";
    folder.write(file, solved(exerciseNamed("has-path")));
    const [row] = (await exercises(file, "--json")).json();
    assertEquals([row.file, row.status, row.diagnosis], [file, "passed", null]);

    const { err } = await refused.task("exercises", "other/19-has-path.ts");
    assertStringIncludes(err, "there is no file other/19-has-path.ts");
  });
  await t.step("hints come one more at a time, in the language asked for", async () => {
    for (const [turn, count] of [1, 2, 3, 3].entries()) {
      const { out } = await exercises("hint", "solve");
      assertEquals(out.match(/^Hint/gm)!.length, count);
      assertEquals(out.includes("export function solve("), turn === 3);
    }
    assertStringIncludes((await exercises("hint", "concat", "--lang", "fr")).out, "Indice 1 sur 3");
    const misspelt = await refused.task("exercises", "hint", "concta");
    assertStringIncludes(misspelt.err, "did you mean concat?");
    assertStringIncludes((await exercises("solution", "concat")).out, "return solution + move;");
  });
  await t.step("reset keeps every attempt", async () => {
    for (const text of ["first try", "second try"]) {
      write(queueCreate, text);
      await exercises("reset", queueCreate.name);
    }
    const path = answerPath(queueCreate);
    assertEquals(folder.read(path), blank(queueCreate));
    assertEquals(folder.read(`${path}.1.bak`), "first try");
    assertEquals(folder.read(`${path}.2.bak`), "second try");
  });
  await t.step("--watch checks again after a save", async () => {
    const concat = exerciseNamed("concat");
    const args = ["run", "-A", "scripts/exercises.ts", "concat", "--watch", "--json"];
    const command = new Deno.Command(Deno.execPath(), { args, cwd: folder.path, stdout: "piped" });
    const child = command.spawn();
    const timer = setTimeout(() => child.kill(), WATCH_LIMIT_MS);
    let out = "";
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if (out === "") write(concat, solution(concat));
      out += text;
      if (out.includes("passed")) child.kill();
    }
    clearTimeout(timer);
    await child.status;
    assertMatch(out, /"todo"[^]*"passed"/);
  });
  await t.step("solutions type-check where they are pasted, and --reference passes", async () => {
    writeAll(solved);
    await deno("check", "-q", ...COURSE.map(answerPath));
    const rows = (await exercises("--reference", "--json")).json();
    assertEquals(rows.map(({ status }) => status), COURSE.map(() => "passed"));
  });
  await t.step("lab copies the notebooks once, and says what to install", async () => {
    const tour = "notebooks/work-fr/00-tour.ipynb";
    await task("lab", "--copy-only", "--lang", "fr");
    folder.write(tour, "my work");
    const lab = ["deno", "run", "-A", "scripts/lab.ts", "--lang", "fr"];
    const { err } = await exitsWith(EXIT.error, lab, { cwd: folder.path, env: { PATH: "" } });
    assertEquals(folder.read(tour), "my work");
    assertEquals(folder.names("notebooks/work-fr").length, 7);
    assertStringIncludes(err, "micromamba, mamba, conda ou uv");
  });
});
