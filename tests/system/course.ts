// The course's commands, as a learner runs them.
import { COURSE, exerciseNamed, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { blank, filled, solution } from "../support/course.ts";
import { copyProject, run, scratch } from "../support/run.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/std.ts";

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
      new RegExp(
        `0 of ${COURSE.length} exercises done. Next: tests/exercises/01-queue-types.ts[^]*0 passed \\| 0 failed \\| ${COURSE.length} ignored`,
      ),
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
      assertStringIncludes(out, `1 passed | 2 failed | ${COURSE.length - 3} ignored`);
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
        "diagnosis",
      ]);
    },
  );
  await t.step(
    "with no permission, runaways fail alone, and one answer imports another",
    async () => {
      const runaways = [
        "const d = []; let r = 0; while (r < 100) { d[r] = new Array(100).fill(-1); }",
        "Promise.reject(new Error('late'));",
        "(async () => { for (;;) await null; })();",
        "setInterval(() => {}, 1);",
        "process.exit(0);",
        "Deno.exit(0);",
        "new Array(1e9).fill(0);",
        "Deno.readTextFileSync('deno.json');",
      ];
      for (const exercise of COURSE) write(exercise, filled(exercise, solution(exercise)));
      runaways.forEach((code, i) => write(COURSE[8 + i], `${code}\n${solution(COURSE[8 + i])}`));
      write(
        COURSE[2],
        `import { isEmpty } from "./02-queue-create.ts";
      export function add(q, c) { console.log("adding"); if (isEmpty(q)) q.head = c; c.next = q.tail; q.tail = c; }`,
      );
      const { out } = await deno("test", "tests/exercises");
      assertStringIncludes(
        out,
        `${COURSE.length - runaways.length} passed | ${runaways.length} failed`,
      );
      assertMatch(out, /your code printed\n +adding/);
      for (const exercise of COURSE) write(exercise, blank(exercise));
    },
  );
  await t.step(
    "a file is checked wherever it is, and one that is not there is an error",
    async () => {
      Deno.mkdirSync(`${folder.path}/some folder`);
      const file = "some folder/19-has-path.ts";
      Deno.writeTextFileSync(`${folder.path}/${file}`, filled(COURSE[18], solution(COURSE[18])));
      const [row] = (await exercises(file, "--json")).json();
      assertEquals([row.file, row.status, row.diagnosis], [file, "passed", null]);
      const { code, err } = await exercises("other/19-has-path.ts");
      assertEquals([code, err.includes("there is no file other/19-has-path.ts")], [2, true]);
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
    ], [2, "my work", 7]);
    assertStringIncludes(err, "micromamba, mamba, conda ou uv");
  });
});
