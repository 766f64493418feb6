// A report that is marked into more than once.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { copyProject, ROOT, scratch } from "../support/run.ts";

const concat = (body: string) => `export function concat(s: string, m: string) { return ${body}; }`;
const RIGHT = concat("s + m");
const WRONG = concat("m + s");
const FIRST_REPORT = `${ROOT}/tests/stored/first-report`;

Deno.test("report: a late student joins it, and corrections outlast marking again", async () => {
  using folder = scratch({
    "class/Ada_1_assignsubmission_file/08-concat.ts": WRONG,
    "class/Bob_2_assignsubmission_file/08-concat.ts": RIGHT,
    "late/Ada_3_assignsubmission_file/08-concat.ts": RIGHT,
    "late/Ada_3_assignsubmission_file/07-is-won.ts": "export function isWon() { return true; }",
    "late/Bob_2_assignsubmission_file/08-concat.ts": WRONG,
    "p.csv": "concat,4",
  });
  const grade = (...args: string[]) => folder.succeeds(["grade", ...args]);
  const [{ seed }] = (await grade("class", "--points", "p.csv", "--out", "marks", "--json")).json();
  const edited = `${folder.read("marks/corrections.csv")}ada,concat,1.5,"Close, <b>"\r\n`;
  folder.write("marks/corrections.csv", edited);

  const { json, err } = await grade("late", "--out", "marks", "--json");
  assertEquals(json().map((row) => [row.id, row.points, row.outOf, row.seed]), [
    ["1", 1.5, 4, seed],
    ["3", 4, 4, seed],
    ["2", 0, 4, seed],
  ]);
  assertMatch(err, /is-won does not count, but was answered by Ada/);
  const marks = "\ufeffstudent,concat,total,id\r\nAda,1.5,1.5,1\r\nAda (3),4,4,3\r\nBob,0,0,2\r\n";
  assertEquals(folder.read("marks/marks.csv"), marks);
  assertEquals(folder.names("marks/students"), ["ada", "ada_2", "bob"]);
  assertStringIncludes(folder.read("marks/students/ada/index.html"), "1.5 / 4");
  assertStringIncludes(folder.read("marks/corrections.csv"), 'ada,concat,1.5,"Close, <b>"\r\n');

  // All the exercises were checked, so another list needs no hand-in.
  const { out } = await grade("marks", "--only", "concat,is-won");
  assertMatch(out, /^Ada +1.5 \/ 5\n/);
});

Deno.test("report: one of the first release loses no mark, page or points", async () => {
  using folder = scratch({ "late/Cyd/08-concat.ts": RIGHT });
  copyProject(`${folder.path}/marks`, FIRST_REPORT);
  await folder.succeeds(["grade", "late"]);
  const [header, b, zoe] = Deno.readTextFileSync(`${FIRST_REPORT}/marks.csv`).split("\r\n");
  assertEquals(zoe, "Zoé <A>;0;2,5;2,5");
  assertEquals(folder.read("marks/marks.csv"), [header, b, "Cyd;0;2,5;2,5", zoe, ""].join("\r\n"));

  // An exercise that was never checked is no zero.
  const { err } = await folder.succeeds(["grade", "marks", "--only", "concat,solve"]);
  assertStringIncludes(folder.read("marks/marks.csv"), "Zoé <A>;2,5;;\r\n");
  assertMatch(err, /Zoé <A> n’a pas de note .* solve/);
  for (const file of ["b/index.html", "b/concat.html", "zoe-a/index.html"]) {
    const path = `students/${file}`;
    assertEquals(folder.read(`marks/${path}`), Deno.readTextFileSync(`${FIRST_REPORT}/${path}`));
  }
  assert(/juin[^]*students\/zoe-a\/index.html/.test(folder.read("marks/index.html")));
});
