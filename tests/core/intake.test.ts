// From a download to students, and from a student's files to the answer that counts.
import { check } from "../../lib/course/check/check.ts";
import { BUILT_IN, exerciseNamed } from "../../lib/course/course.ts";
import { bestOf } from "../../lib/course/marking/best_answer.ts";
import { Placing } from "../../lib/course/marking/placing.ts";
import * as notebookKit from "../../notebooks/kit.ts";
import { HOST } from "../../scripts/course/host.ts";
import { HandIn } from "../../scripts/grade/hand_in.ts";
import { markStudent } from "../../scripts/grade/mark.ts";
import { writeReport } from "../../scripts/grade/report.ts";
import { ReportFolder } from "../../scripts/grade/report_folder.ts";
import { rosterOf } from "../../scripts/grade/roster.ts";
import { assertEquals, assertMatch } from "../support/assert.ts";
import { scratch } from "../support/run.ts";
import { zipFile } from "../support/workbook_files.ts";

type Files = Record<string, string | Uint8Array>;

const concat = (value: string) =>
  `export function concat(solution: string, move: string) { return ${value}; }`;
const RIGHT = concat("solution + move");
const WRONG = concat("move + solution");
const choice = (letter: string) => `export function whatTheyBuild() { return "${letter}"; }`;

/** A notebook. A cell is its code, or its kind and its text. */
function notebook(...cells: (string | [string, string])[]) {
  const pairs = cells.map((cell) => typeof cell === "string" ? ["code", cell] : cell);
  return JSON.stringify({ cells: pairs.map(([cell_type, source]) => ({ cell_type, source })) });
}

function under(folder: string, files: Files): Files {
  const entries = Object.entries(files);
  return Object.fromEntries(entries.map(([path, text]) => [`${folder}/${path}`, text]));
}

/** The students of a class, which are the same in a folder and in either kind of zip. */
async function studentsIn(paths: string[]) {
  const files = Object.fromEntries(paths.map((path) => [path, ""]));
  using folder = scratch({
    ...under("notebooks", files),
    "flat.zip": await zipFile(files),
    "notebooks.zip": await zipFile(under("notebooks", files)),
  });
  const [first, ...others] = ["notebooks", "flat.zip", "notebooks.zip"].map((path) =>
    rosterOf([`${folder.path}/${path}`]).students.map(({ name, id }) =>
      id ? `${name} #${id}` : name
    )
  );
  assertEquals(others, [first, first]);
  return first;
}

function read(files: Files) {
  using folder = scratch(files);
  const handIn = new HandIn(rosterOf([`${folder.path}/class`]).students[0]);
  return { handIn, placing: new Placing(handIn.files, handIn.records) };
}

async function mark(files: Files, name = "concat") {
  const exercise = exerciseNamed(name);
  const versions = [];
  for (const candidate of read(under("class/ada", files)).placing.candidates(exercise)) {
    const { status, score, diagnosis, message } = await check(exercise, candidate, HOST);
    versions.push({ ...candidate, status, score, diagnosis, message });
  }
  return bestOf(versions, exercise);
}

Deno.test("intake: Moodle's and Canvas's names give each student and their number", async () => {
  const moodle = [
    "A B_12_assignsubmission_file/08-concat.ts",
    "A B_12_assignsubmission_onlinetext/onlinetext.html",
    "Default group_assignsubmission_file/08-concat.ts",
    "Groupe 1_7_assignsubmission_file_08-concat.ts",
  ];
  assertEquals(await studentsIn(moodle), ["A B #12", "Default group", "Groupe 1 #7"]);
  const canvas = [
    "ada_1001_50001_08-concat.ts",
    "ada_1001_50002_tp_2_300_b.ts",
    "LATE_anon_a1B2c_50005_08-concat.ts",
    "bob_LATE_1002_50003_essay.pdf",
    "élise_1003_text.html",
  ];
  assertEquals(await studentsIn(canvas), ["ada #1001", "anon_a1B2c", "bob #1002", "élise #1003"]);
  const lookalikes = ["tp_2_2024_ada.zip", "tp_2_2024_bob.zip"];
  assertEquals(await studentsIn(lookalikes), ["tp_2_2024_ada", "tp_2_2024_bob"]);
});

Deno.test("intake: a group holds students, and a student holds tries and parts", async () => {
  const paths = [
    "Groupe A/ada/08-concat.ts",
    "Groupe B/etu3/08-concat.ts",
    "Groupe B/etu2/07-is-won.ts",
    "Groupe C/rendu/08-concat.ts",
    "lundi/21004567/08-concat.ts",
    "lundi/21004568/src/08-concat.ts",
    "mardi/etu1/08-concat.ts",
    "mardi/etu12/08-concat.ts",
    "jeudi/leo/08-concat.ts",
    "jeudi/leon/08-concat.ts",
    "copies/cours/08-concat.ts",
    "copies/cours (2)/08-concat.ts",
    "dated/maze 2025-03-01/08-concat.ts",
    "dated/maze v2/08-concat.ts",
    "zoe/zoe1/08-concat.ts",
    "zoe/zoe2/08-concat.ts",
    "parts/files/03-queue-add.ts",
    "parts/taquin/08-concat.ts",
    "tries/essai 1/08-concat.ts",
    "tries/final/08-concat.ts",
    "tries/v2/08-concat.ts",
    "xavier.ipynb",
    "yves.rar",
    "08-concat.ts",
  ];
  const names =
    "21004567,21004568,ada,copies,dated,etu1,etu2,etu3,etu12,Groupe C,leo,leon,parts,tries,xavier,yves,zoe";
  assertEquals(await studentsIn(paths), names.split(","));
});

Deno.test("intake: whatever passed in a notebook passes", async () => {
  const helped = `${concat("glue(solution, move)")}\ncheck("concat", { concat });`;
  const glues = ["const glue = (a, b) => a + b;", "const glue = (a, b) => b + a;"];
  const renamed = [concat("todo()"), `${glues[0]}\ncheck("concat", { concat: glue });`];
  for (const cells of [[RIGHT, RIGHT], [RIGHT, WRONG], [glues[0], helped, glues[1]], renamed]) {
    assertEquals((await mark({ "a.ipynb": notebook(...cells) })).status, "passed");
  }
  assertEquals((await mark({ "a.ipynb": notebook(RIGHT, RIGHT) })).notes, []);
});

Deno.test("intake: an answer finds every name of the notebooks' kit", async () => {
  const names = Object.keys(notebookKit).join(", ");
  const imports = `import { ${names} } from "../kit.ts";`;
  const used = `[${names}] && [drawQueue(move)] && heapOf(1).length && solution + move`;
  assertEquals((await mark({ "a.ipynb": notebook(imports, concat(used)) })).status, "passed");
  const borrowed = await mark({ "a.ipynb": notebook(imports, concat("buildTools()")) });
  assertEquals(borrowed.diagnosis, "borrowed-answer");
});

Deno.test("intake: a name that an editor or a browser has lengthened is read", async () => {
  for (const [name, text] of [["08-concat.ts.txt", RIGHT], ["a.ipynb.json", notebook(RIGHT)]]) {
    assertEquals((await mark({ [name]: text })).status, "passed");
  }
});

Deno.test("intake: a cell of text, or a lost import, is marked with a note", async () => {
  const slips: [string, RegExp][] = [
    [notebook(["markdown", "# Concat"], ["markdown", RIGHT]), /Markdown or raw/],
    [notebook(concat("todo()"), ["raw", RIGHT]), /Markdown or raw/],
    [notebook(concat("new Queue() && solution + move")), /does not import/],
  ];
  for (const [text, note] of slips) {
    for (const manifest of [{}, { "dedale.json": '{"format":1}' }] as Files[]) {
      const { status, notes } = await mark({ "notebooks/work-en/a.ipynb": text, ...manifest });
      assertEquals([status, notes!.length], ["passed", 1]);
      assertMatch(notes![0], note);
    }
  }
});

Deno.test("intake: the best version counts, but for choices that conflict", async () => {
  const tryOf = (code: string) =>
    zipFile({ "dedale.json": '{"format":1}', "tests/exercises/08-concat.ts": code });
  for (const [first, second] of [[RIGHT, WRONG], [WRONG, RIGHT]]) {
    const best = await mark({
      "work.zip": await tryOf(first),
      "work (2).zip": await tryOf(second),
    });
    const file = `${first === RIGHT ? "work" : "work (2)"}.zip/tests/exercises/08-concat.ts`;
    assertEquals([best.status, best.file, best.passedOver.length], ["passed", file, 1]);
    assertEquals(best.notes, [`Of 2 versions of this answer, the best counts: it is in ${file}.`]);
  }
  const conflict = await mark({ "1.ts": choice("a"), "2.ts": choice("b") }, "two-builders");
  assertEquals(conflict.status, "undecided");
  assertEquals(conflict.notes, ["2.ts chooses b.", "1.ts chooses a."]);
  const same = await mark({ "1.ts": choice("a"), "2.ts": choice("A") }, "two-builders");
  assertEquals(same.status, "failed");
});

Deno.test("intake: online text, words, what was set, and the course's own test file", () => {
  const html =
    `<p>Hello,</p><p>function concat(a, b) {<br>&nbsp; return a &amp;&amp; b;<br>}</p>Bye`;
  const typed = read({ "class/A_1_assignsubmission_onlinetext/texteenligne.html": html });
  const [{ source }] = typed.placing.candidates(exerciseNamed("concat"));
  assertMatch(source.text, /^\s*function concat\(a, b\) {\n {2}return a && b;\n}\s*$/);

  const manifest = (exercises: string[]) => JSON.stringify({ format: 1, exercises });
  const { handIn, placing } = read(under("class/ada", {
    "a.ts": "function whatTheyBuild() {\n  // It digs.\n  return todo(;\n}",
    "exercises.test.ts": "",
    "dedale.json": manifest(["concat", "unknown"]),
    "v2/dedale.json": manifest(BUILT_IN.map(({ name }) => name)),
    "v3/mod.ts": "",
    "v3/lib/edition_data.ts": `export const BLANKS = ${JSON.stringify({ "is-won": "" }, null, 2)};`,
  }));
  assertEquals(placing.words(exerciseNamed("two-builders")), "It digs.");
  assertEquals([...handIn.exercisesSet], ["concat", "is-won"]);
  assertEquals([...handIn.leftOut, ...placing.leftOut(new Set())], []);
});

Deno.test("intake: only a class from Moodle gets Moodle's zip of feedback", async () => {
  const hasZip = async (file: string) => {
    using folder = scratch({ [`class/${file}`]: RIGHT });
    const [student] = rosterOf([`${folder.path}/class`]).students;
    const students = [await markStudent(student, { exercises: [] })];
    const marked = { exercises: [], points: [], students, leftOut: [] };
    await writeReport(marked, new ReportFolder(`${folder.path}/marks`));
    return folder.names("marks").includes("feedback.zip");
  };
  assertEquals(await hasZip("Ada_12_assignsubmission_file/08-concat.ts"), true);
  assertEquals(await hasZip("ada_1001_50001_08-concat.ts"), false);
});
