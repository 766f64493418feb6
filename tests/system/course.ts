import { check } from "../../lib/course/check.ts";
import { COURSE, exerciseNamed, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { checkFile } from "../../lib/course/load.ts";
import { blankOf, learnerFile, solutionOf } from "../../lib/course/source.ts";
import { useLanguage } from "../../lib/language.ts";
import { guard } from "../../scripts/course/guard.ts";
import { referenceSource } from "../../scripts/course/workspace.ts";
import { range } from "../support/oracles.ts";
import { OTHER_ANSWERS } from "../support/other_answers.ts";
import { copyProject, run, scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/std.ts";
import { WRONG_ANSWERS } from "../support/wrong_answers.ts";

const blank = (exercise: Exercise) => learnerFile(exercise, referenceSource(exercise));
const solution = (exercise: Exercise) => solutionOf(exercise, referenceSource(exercise));
/** The learner's file with `code` pasted over the blank. */
const filled = (exercise: Exercise, code: string) =>
  blank(exercise).replace(blankOf(exercise, referenceSource(exercise)), () => code);
const checkText = (exercise: Exercise, text: string) =>
  checkFile(
    exercise,
    { text, url: import.meta.resolve(`../exercises/${fileName(exercise)}`) },
    guard,
  );

Deno.test("every question of the sheets has an exercise", () => {
  const questions = Object.entries({ queue: 2, taquin: 3, maze: 11 }).flatMap(([sheet, count]) =>
    range(count, 1).map((n) => `${sheet}.${n}`)
  );
  assertEquals(
    [...new Set(COURSE.map(({ question }) => question))].filter((question) => question !== "extra"),
    questions,
  );
});

for (const exercise of COURSE) {
  Deno.test(`${exercise.name}: the blank is to do, and right answers pass`, async () => {
    assertEquals((await checkText(exercise, blank(exercise))).status, "todo");
    const outcomes = [await checkText(exercise, filled(exercise, solution(exercise)))];
    if (!exercise.source.includes("choices")) {
      outcomes.push(check(exercise, OTHER_ANSWERS, { guard }));
    }
    for (const { status, message } of outcomes) assertEquals(status, "passed", message);
  });
}

WRONG_ANSWERS.forEach(([name, expected, ...edits], i) => {
  Deno.test(`wrong answer ${i + 1}: ${name} is diagnosed as ${expected}`, async () => {
    const exercise = exerciseNamed(name);
    const code = edits.reduce((code, [from, to]) => {
      assert(code.replace(from, to) !== code, `${from} is not in the solution`);
      return code.replace(from, to);
    }, solution(exercise));
    const { status, diagnosis, message } = await checkText(exercise, filled(exercise, code));
    assertEquals([status, diagnosis], ["failed", expected], message);
    assertEquals(message.match(/^\s*at |lib\/course\/(?!kit)|data:/m), null);
  });
});

Deno.test("feedback draws the smallest case, in either language, and gives the learner's own line", async () => {
  const exercise = exerciseNamed("has-path"),
    text = filled(exercise, solution(exercise).replace("maze.set(cell, MARKED);", ""));
  assertStringIncludes((await checkText(exercise, text)).message, "    # #\n    #\n    ###");
  useLanguage("fr");
  const { message } = await checkText(exercise, text).finally(() => useLanguage("en"));
  assertStringIncludes(message, "La recherche va et vient");
  const crash =
    'import {\n  todo,\n} from "../../lib/course/kit.ts";\nexport function concat() {\n  console.log("here");\n  null.x;\n}';
  assertMatch(
    (await checkText(exerciseNamed("concat"), crash)).message,
    /at line 6: TypeError[^]*printed\n +here/,
  );
});

Deno.test("an export may follow other code on its line, and a type left blank is still to do", async () => {
  assertEquals(
    (await checkText(
      exerciseNamed("concat"),
      "const n = 1; export const concat = (a, b) => a + b;",
    )).status,
    "passed",
  );
  const typeless = blank(COURSE[0]).replace(
    "todo(first, second)",
    "((head) => ({ head, tail: { state: second, next: head } }))({ state: first, next: null })",
  );
  assertMatch(
    (await checkText(COURSE[0], typeless)).message,
    /^The function is right. Now replace Todo/,
  );
  assertStringIncludes(
    (await checkText(exerciseNamed("concat"), "function concat(a) { return a->b; }")).message,
    "Write a.b",
  );
});

Deno.test("a learner's loop, in a copy of the project", async (t) => {
  using folder = scratch();
  copyProject(folder.path);
  const deno = (...args: string[]) => run(["deno", ...args], { cwd: folder.path });
  const exercises = (...args: string[]) => deno("task", "-q", "exercises", ...args);
  const write = (exercise: Exercise, text: string) =>
    Deno.writeTextFileSync(`${folder.path}/tests/exercises/${fileName(exercise)}`, text);
  for (const exercise of COURSE) write(exercise, blank(exercise));

  await t.step("nothing is started, and a bare deno test is green", async () => {
    const { code, out } = await deno("test", "tests/exercises");
    assertEquals(code, 0);
    assertMatch(
      out,
      /0 of 28 exercises done. Next: tests\/exercises\/01-queue-types.ts[^]*0 passed \| 0 failed \| 28 ignored/,
    );
  });
  await t.step(
    "a syntax error, a type error and a loop spoil only their own exercises",
    async () => {
      write(COURSE[0], `${filled(COURSE[0], solution(COURSE[0]))}\nconst n: number = "text";`);
      write(COURSE[1], "export function (");
      write(COURSE[2], "export function add() { for (;;); }");
      const { code, out } = await deno("test", "tests/exercises");
      assertEquals([code, /^\s+at .*(lib|scripts)\//m.test(out)], [1, false]);
      assertStringIncludes(out, "1 passed | 2 failed | 25 ignored");
      const listed = await exercises("--json");
      assertEquals([listed.code, ...listed.json().slice(0, 4).map(({ status }) => status)], [
        1,
        "passed",
        "failed",
        "failed",
        "todo",
      ]);
      assertEquals(Object.keys(listed.json()[0]), [
        "name",
        "question",
        "file",
        "status",
        "message",
      ]);
    },
  );
  await t.step("hints come one more at a time, in the language asked for", async () => {
    for (const count of [1, 2, 3, 3]) {
      assertEquals((await exercises("hint", "solve")).out.match(/^Hint/gm)!.length, count);
    }
    assertStringIncludes((await exercises("hint", "concat", "--lang", "fr")).out, "Indice 1 sur 3");
    assertStringIncludes((await exercises("hint", "concta")).err, "did you mean concat?");
    assertStringIncludes((await exercises("solution", "concat")).out, "return solution + move;");
  });
  await t.step("reset keeps every attempt", async () => {
    for (const text of ["first try", "second try"]) {
      write(COURSE[1], text), await exercises("reset", COURSE[1].name);
    }
    const kept = ["", ".1.bak", ".2.bak"].map((ending) =>
      folder.read(`tests/exercises/${fileName(COURSE[1])}${ending}`)
    );
    assertEquals(kept, [blank(COURSE[1]), "first try", "second try"]);
  });
  await t.step("--watch checks again after a save", async () => {
    const args = ["run", "-A", "scripts/exercises.ts", "concat", "--watch", "--json"];
    const child = new Deno.Command(Deno.execPath(), { args, cwd: folder.path, stdout: "piped" })
      .spawn();
    const timer = setTimeout(() => child.kill(), 60_000);
    let out = "";
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if (out === "") write(exerciseNamed("concat"), solution(exerciseNamed("concat")));
      if ((out += text).includes("passed")) child.kill();
    }
    clearTimeout(timer);
    await child.status;
    assertMatch(out, /"todo"[^]*"passed"/);
  });
  await t.step(
    "the solutions type-check where they are pasted, and --reference passes",
    async () => {
      for (const exercise of COURSE) write(exercise, filled(exercise, solution(exercise)));
      assertEquals(
        (await deno(
          "check",
          "-q",
          ...COURSE.map((exercise) => `tests/exercises/${fileName(exercise)}`),
        )).err,
        "",
      );
      assertEquals(
        (await exercises("--reference", "--json")).json().map(({ status }) => status),
        COURSE.map(() => "passed"),
      );
    },
  );
  await t.step("lab copies the notebooks once, and says what to install", async () => {
    await deno("task", "-q", "lab", "--copy-only", "--lang", "fr");
    Deno.writeTextFileSync(`${folder.path}/notebooks/work-fr/00-tour.ipynb`, "my work");
    const { code, err } = await run(["deno", "run", "-A", "scripts/lab.ts", "--lang", "fr"], {
      cwd: folder.path,
      env: { PATH: "" },
    });
    assertEquals([
      code,
      folder.read("notebooks/work-fr/00-tour.ipynb"),
      folder.names("notebooks/work-fr").length,
    ], [2, "my work", 6]);
    assertStringIncludes(err, "Install one of micromamba, mamba, conda or uv");
  });
});
