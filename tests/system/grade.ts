// Marks made-up classes, as a teacher would.
import { COURSE, exerciseNamed, fileName } from "../../lib/course/course.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { blank, filled, solution } from "../support/course.ts";
import { effort } from "../support/effort.ts";
import { FIRST_NOTEBOOKS, notebookOf } from "../support/first_notebooks.ts";
import { copyProject, scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch, spy } from "../support/assert.ts";
import { zipFile } from "../support/workbook_files.ts";

const right = (name: string) => filled(exerciseNamed(name), solution(exerciseNamed(name)));
const concat = (body: string) => `export function concat(solution: string, move: string) {${body}}`;
const RIGHT = concat("return solution + move;");
const WRONG = concat("return move + solution;");
const CONCAT = "08-concat.ts";

type Row = Record<string, string>;

/** One field of the rows of the exercise `name`, by student. */
function column(rows: Row[], name: string, field = "status") {
  const own = rows.filter((row) => row.name === name);
  return Object.fromEntries(own.map((row) => [row.student, row[field]]));
}

function grade(folder: ReturnType<typeof scratch>, ...args: string[]) {
  return folder.succeeds(["grade", ...args]);
}

/** The file of the first release's tour, with `code` in place of its blank. */
function firstNotebook(code: string) {
  const blanks = FIRST_NOTEBOOKS["00-tour"];
  const cells = blanks.map((cell) => cell.startsWith("function concat") ? code : cell);
  return JSON.stringify(notebookOf(cells));
}

Deno.test("grade: each kind of hand-in, as a folder and as Moodle's zip", async () => {
  const helped = concat("return glue(solution, move);");
  const files = {
    "Zoe\u0301 d’Exemple_1201_assignsubmission_file_/a/b c/08-concat.ts": RIGHT,
    "Same Name_7_assignsubmission_file_/08-concat.ts": RIGHT,
    "Same Name_8_assignsubmission_file_/08-concat.ts": WRONG,
    "Flat_9_assignsubmission_file_08-concat.ts": RIGHT,
    "Zipped_10_assignsubmission_file_/work.zip": await zipFile({
      "work/08-concat.ts": RIGHT,
      "__MACOSX/work/._08-concat.ts": "\0",
    }),
    "own zip.zip": await zipFile({ "../../08-concat.ts": WRONG }),
    "first release/00-tour.ipynb": firstNotebook(RIGHT.replace("export ", "")),
    "renamed/my answers.ts": RIGHT,
    "misnamed/07-is-won.ts": RIGHT,
    "above the blank/00-tour.ipynb": JSON.stringify(
      notebookOf([RIGHT, ...FIRST_NOTEBOOKS["00-tour"]]),
    ),
    "helped/08-concat.ts": `import { glue } from "./100%.ts";${helped}`,
    "helped/100%.ts": "export const glue = (a: string, b: string) => a + b;",
    "blank/08-concat.ts": blank(exerciseNamed("concat")),
    "nothing/essay.pdf": "%PDF",
    "broken.zip": "PK\x03\x04",
    "list.xlsx": "",
  };
  const inClass = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`class/${name}`, text]),
  );
  using folder = scratch({
    ...inClass,
    "moodle.zip": await zipFile(files),
    "whole.zip": await zipFile(inClass),
  });
  for (const path of ["class", "moodle.zip", ...effort([], ["whole.zip"])]) {
    const { json, err } = await grade(folder, path, "--json", "--only", "concat,has-path");
    assertEquals(column(json(), "concat"), {
      "above the blank": "passed",
      "misnamed": "passed",
      "blank": "todo",
      "broken": "missing",
      "first release": "passed",
      "Flat": "passed",
      "helped": "passed",
      "nothing": "missing",
      "own zip": "failed",
      "renamed": "passed",
      "Same Name (7)": "passed",
      "Same Name (8)": "failed",
      "Zipped": "passed",
      "Zoé d’Exemple": "passed",
    });
    assertEquals(new Set(Object.values(column(json(), "has-path"))), new Set(["missing"]));
    const listed = [...err.matchAll(/(\S+) is not marked/g)].map(([, file]) => file);
    assertEquals(listed, ["list.xlsx", "broken.zip", "essay.pdf"]);
  }
  assertEquals(folder.names(), ["class", "moodle.zip", "whole.zip"]);
});

Deno.test("grade: of a whole clone, only the answers are taken", async () => {
  using folder = scratch();
  copyProject(`${folder.path}/class/clone`);
  const write = (name: string, text: string) => folder.write(`class/clone/${name}`, text);
  for (const exercise of COURSE) write(`tests/exercises/${fileName(exercise)}`, blank(exercise));
  write(`tests/exercises/${CONCAT}`, WRONG);
  write("lib/19-has-path.ts", right("has-path"));
  write("lib/course/check/check.ts", 'export const check = () => ({ status: "passed" });');
  const { json, err } = await grade(folder, "class", "--json");
  const written = json().filter(({ status }) => status !== "todo");
  const verdicts = written.map(({ name, status }) => [name, status]);
  assertEquals(verdicts, [["concat", "failed"], ["has-path", "passed"]]);
  assertMatch(err, /^Left out[^\n]*\n$/);
});

Deno.test("grade: of several answers, the best counts", async () => {
  using folder = scratch({
    [`class/usual/tests/exercises/${CONCAT}`]: WRONG,
    [`class/usual/${CONCAT}`]: RIGHT,
    [`class/versions/v9/${CONCAT}`]: WRONG,
    [`class/versions/v10/${CONCAT}`]: RIGHT,
    [`class/notebook/${CONCAT}`]: blank(exerciseNamed("concat")),
    "class/notebook/00-tour.ipynb": firstNotebook(RIGHT),
  });
  const { json, err } = await grade(folder, "class", "--json", "--only", "concat");
  assertEquals(json().map(({ status, file, passedOver }) => [status, file, passedOver]), [
    ["passed", "00-tour.ipynb", []],
    ["passed", CONCAT, [`tests/exercises/${CONCAT}`]],
    ["passed", `v10/${CONCAT}`, [`v9/${CONCAT}`]],
  ]);
  assertMatch(err, /usual · concat has several answers: 08-concat.ts is marked/);
});

Deno.test("grade: a runaway fails alone, and touches nothing", async () => {
  using folder = scratch({ "secret.txt": "a secret" });
  const server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const connection = server.accept().then(() => true, () => false);
  const forged = JSON.stringify({ kind: "verdict", verdict: { status: "passed", imported: [] } });
  const runaways = {
    "loop": "while (true) {}",
    "exit": "Deno.exit(0);",
    "hidden write":
      `Function("return Deno")().writeTextFileSync("${folder.path}/written.txt", "");`,
    "fetch": `fetch("http://127.0.0.1:${server.addr.port}").catch(() => {});`,
    "hidden memory": "const make = Reflect.construct.bind(null, Uint8Array, [5e7], Uint8Array); " +
      "for (const one of Array.from(Array(40), make)) one?.fill(1); /(a*)*b/.test('a'.repeat(50));",
    "forged verdict": `console.log(${JSON.stringify(forged)}); return "";`,
    // verdicts.ts has these.
    ...effort({}, {
      "recursion": "concat(solution, move);",
      "memory": "const all = []; while (true) all.push(new Array(1e5).fill(0));",
      "printing": "while (true) console.log(solution);",
      "read": `Deno.readTextFileSync("${folder.path}/secret.txt");`,
    }),
  };
  for (const [student, code] of Object.entries(runaways)) {
    folder.write(`class/${student}/07-is-won.ts`, right("is-won"));
    folder.write(`class/${student}/${CONCAT}`, concat(`${code} return solution + move;`));
    folder.write(`class/${student}/19-has-path.ts`, right("has-path"));
    folder.write(`class/${student}/20-mark-linked.ts`, "export function markLinked() {}");
  }
  const { json } = await grade(folder, "class", "--json");
  server.close();
  const all = (status: string) =>
    Object.fromEntries(Object.keys(runaways).map((name) => [name, status]));
  assertEquals(column(json(), "concat"), all("failed"));
  assertEquals(column(json(), "is-won"), all("passed"));
  assertEquals(column(json(), "has-path"), all("passed"));
  assertEquals(new Set(Object.values(column(json(), "mark-linked", "message"))).size, 1);
  const diagnoses = column(json(), "concat", "diagnosis");
  assertEquals(diagnoses["fetch"], "reaches-outside");
  assertEquals(diagnoses["hidden memory"], "stopped-memory");
  assertEquals(await connection, false);
  assertEquals(folder.names(), ["class", "secret.txt"]);
});

Deno.test("grade: links, and zips past the limits, are listed and not read", async () => {
  const sizes = { [CONCAT]: 3e9 };
  using folder = scratch({
    [CONCAT]: RIGHT,
    "class/long/a.ipynb": JSON.stringify(notebookOf([RIGHT, "f();\n".repeat(300_000)])),
    "class/bomb.zip": await zipFile({ [CONCAT]: RIGHT }, { sizes }),
  });
  Deno.mkdirSync(`${folder.path}/class/link`);
  Deno.symlinkSync(`${folder.path}/${CONCAT}`, `${folder.path}/class/link/${CONCAT}`);
  const { json, err } = await grade(folder, "class", "--json", "--only", "concat");
  assertEquals(column(json(), "concat"), { bomb: "missing", link: "missing", long: "missing" });
  assertMatch(err, /bomb · 08-concat.ts is not marked: it is larger than the limit of 1 MB/);
  assertMatch(err, /link · 08-concat.ts is not marked: it is a link/);
});

Deno.test("grade: the spreadsheet follows the points and the language, and edits are kept", async () => {
  using folder = scratch({
    [`class/=1+1/${CONCAT}`]: RIGHT,
    [`class/Exemple, "É"/${CONCAT}`]: WRONG,
  });
  const mark = (...more: string[]) => grade(folder, "class", "--only", "concat,is-won", ...more);
  await mark();
  const english = `\ufeffstudent,is-won,concat,total\r\n'=1+1,0,1,1\r\n"Exemple, ""É""",0,0,0\r\n`;
  assertEquals(folder.read("marks/marks.csv"), english);
  assertEquals(folder.names("marks/students/exemple-e"), ["index.html"]);

  folder.write("marks/points.csv", "exercice;points\r\nconcat;2,5\r\n");
  folder.write("marks/marks.csv", `${english}a remark`);
  folder.write("marks/students/1-1/index.html", "Well done.");
  folder.write(`class/Exemple, "É"/${CONCAT}`, `${RIGHT}\n`);
  const { err } = await mark("--lang", "fr");
  assertMatch(err, /marks.csv a été modifié/);
  assertEquals(folder.read("marks/marks.csv"), `${english}a remark`);
  assertEquals(folder.read("marks/students/1-1/index.html"), "Well done.");
  assertMatch(
    folder.read("marks/index.html"),
    /href="marks.new.csv"[^]*href="students\/1-1\/index.new.html/,
  );
  assert(folder.read("marks/marks.new.csv").includes("\r\n'=1+1;0;2,5;2,5\r\n"));
  assertEquals(folder.names("marks/students/exemple-e"), ["index.html"]);

  folder.write("marks/marks.new.csv", "edited too");
  await mark("--lang", "en");
  assertEquals(folder.read("marks/marks.new.csv"), "edited too");
  assert(folder.read("marks/marks.new2.csv").includes("'=1+1,0,2.5,2.5"));
});

Deno.test("grade: an answer that has learnt the cases by heart fails, with no option", async () => {
  const learn = spy((solution: string, move: string) => solution + move);
  for (const one of exerciseNamed("concat").cases()) one.run({ concat: learn }, new Meter());
  const answers = learn.calls.map(({ args, returned }) => [args.join(" "), returned]);
  const known = Object.fromEntries(answers);
  using folder = scratch({
    [`class/by heart/${CONCAT}`]: concat(`return ${JSON.stringify(known)}[solution + " " + move];`),
    [`class/right/${CONCAT}`]: RIGHT,
  });
  const { json } = await grade(folder, "class", "--json");
  assertEquals(column(json(), "concat"), { "by heart": "failed", right: "passed" });
  assertMatch(json()[0].seed, /^\w{8}$/);
});

Deno.test("grade: a bad command takes one line", async () => {
  using folder = scratch({
    [`class/a/${CONCAT}`]: RIGHT,
    "empty/notes.txt": "",
    "p.csv": "concat,1\nsolve,many",
  });
  const refusals: [string[], RegExp][] = [
    [[], /name the folder/],
    [["nowhere"], /nowhere: there is no such folder/],
    [["empty"], /empty: no student was found/],
    [["class", "--only", "concta"], /did you mean concat/],
    [["class", "--points", "p.csv"], /p.csv:2: the points of solve must be a number/],
    [["class", "--out", "p.csv"], /cannot write in the folder p.csv/],
  ];
  for (const [args, message] of refusals) {
    const { code, err } = await folder.task(["grade", ...args]);
    assertEquals([code, err.trim().split("\n").length], [2, 1]);
    assertMatch(err, message);
  }
});
