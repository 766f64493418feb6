// The files that a teacher edits or uploads, and which exercises count.
import { BUILT_IN, exerciseNamed } from "../../lib/course/course.ts";
import { corrected } from "../../lib/course/marking/corrections.ts";
import { exercisesThatCount } from "../../lib/course/marking/counting.ts";
import { csvOf, readCsv } from "../../lib/course/marking/csv.ts";
import { gradebookCsv, readGradebook } from "../../lib/course/marking/gradebook.ts";
import type { MarkedAnswer, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { marksCsv, readPoints } from "../../lib/course/marking/spreadsheets.ts";
import { InputError } from "../../lib/errors.ts";
import { SeededRandom } from "../../lib/random.ts";
import { assertEquals, assertMatch, assertThrows } from "../support/assert.ts";

const exercises = ["concat", "two-builders"].map(exerciseNamed);
const PASSED = { status: "passed", score: 1 } as const;
const HALF = { status: "failed", score: 0.5 } as const;
const MISSING = { status: "missing", score: 0 } as const;

function student(name: string, id: string | undefined, ...given: Partial<MarkedAnswer>[]) {
  const blank = { ...MISSING, diagnosis: null, message: "", passedOver: [] };
  const answers = exercises.map((exercise, i) => ({ ...blank, exercise, ...given[i] }));
  return { name, id, page: "", answers, leftOut: [] };
}

const classOf = (...students: MarkedStudent[]) => ({
  exercises,
  points: [2, 1],
  students,
  leftOut: [],
});
const CLASS = classOf(
  student("Zoé", "11", HALF, { ...PASSED, words: "One digs,\nthe other builds." }),
  student("=Bob", "12", { status: "undecided", message: "No verdict." }, PASSED),
);
const file = (...lines: string[]) => `\ufeff${lines.join("\r\n")}\r\n`;

function assertRefused(action: () => unknown, message: RegExp, line?: number) {
  const error = assertThrows(action, InputError) as InputError;
  assertMatch(error.message, message);
  assertEquals(error.line, line);
}

Deno.test("any cells come back from their CSV", () => {
  const random = new SeededRandom("csv");
  const pick = (list: string[]) => list[random.int(list.length)];
  const pieces = ["a", "é", " ", '"', ",", ";", "\t", "\r\n", "\n", "2", "2,5"];
  const cell = () => Array.from({ length: random.int(4) }, () => pick(pieces)).join("");
  for (let i = 0; i < 300; i++) {
    const rows = Array.from({ length: 1 + random.int(3) }, () => ["x", cell(), cell()]);
    const sheet = readCsv(csvOf(rows, pick([",", ";", "\t"])));
    assertEquals(sheet.rows.map(({ cells }) => cells), rows);
  }
});

Deno.test("points are read as they are saved or typed, beside notes and a total", () => {
  const texts = [
    "concat,2.5",
    "concat 2,5",
    "concat,2,5",
    "sep=;\nconcat;2,5;;",
    'exercise,points,notes\r\n"concat","2.5","easy; or, not"\r\nTotal,2.5,',
    "exercise,points,week\nconcat,2.5,3\n,2.5,",
    "Barème, TP 3;;\n;;\nnotes;Exercice;Points\nfacile, non ?;concat;2,5\n;TOTAL;2,5",
    "8\t2.5\ta note",
  ];
  for (const text of texts) assertEquals([...readPoints(text)], [[exercises[0], 2.5]], text);
  for (const text of ["", "exercise,points", "some notes,here"]) {
    assertRefused(() => readPoints(text), /names no exercise/);
  }
  assertRefused(() => readPoints('solve,1,"a\nb"\nconcta,1'), /did you mean concat/, 3);
  assertRefused(() => readPoints("concat,"), /must be a number/, 1);
});

Deno.test("words and undecided answers get their rows, and no mark is made up", () => {
  const { marked, text } = corrected(CLASS);
  const rows = file(
    "student,exercise,points,comment,answer",
    "'=Bob,concat,,,[? / 2] No verdict.",
    'Zoé,two-builders,,,"[1 / 1] One digs, the other builds."',
    "Zoé,total,,,[2 / 3]",
    "'=Bob,total,,,[? / 3]",
  );
  assertEquals(text, rows);
  assertEquals(corrected(CLASS, text).text, text);
  const marks = file("student,concat,two-builders,total,id", "Zoé,1,1,2,11", "'=Bob,,1,,12");
  assertEquals(marksCsv(marked), marks);
});

Deno.test("corrections win, and the teacher's cells and columns stay", () => {
  const typed = [
    "vu;Étudiant;exercice;points;commentaire;réponse",
    'oui;=Bob;concat;1,5;"Bien ;\nrevoir";[? / 2] No verdict.',
    ";zoé;Total;3;;",
    ";Zoé;solve;1;;",
  ];
  const { marked, text } = corrected(CLASS, file(...typed));
  assertEquals(marked.students[1].answers[0].ruling, { points: 1.5, comment: "Bien ;\nrevoir" });
  assertMatch(marksCsv(marked), /Zoé,1,1,3,11\r\n'=Bob,1.5,1,2.5,12/);
  const added = ';Zoé;two-builders;;;"[1 / 1] One digs, the other builds."';
  assertEquals(text, file(...typed, added, ";'=Bob;total;;;[? / 3]"));
});

Deno.test("a correction that cannot be applied names its line", () => {
  const refusals: [string, RegExp][] = [
    ["Zoe,concat,1", /did you mean Zoé/],
    ["Zoé,concta,1", /did you mean concat/],
    ["Zoé,concat,15", /out of 2/],
    ["Zoé,concat,good", /must be a number/],
    ["Zoé,concat,1,5", /wrong column/],
    ["Zoé,concat,1,Good, but slow", /wrong column/],
    ["Zoé,total,2", /two lines/],
  ];
  for (const [line, message] of refusals) {
    const text = file("student,exercise,points,comment,answer", "Zoé,total,1", line);
    assertRefused(() => corrected(CLASS, text), message, 3);
  }
});

Deno.test("Moodle's worksheet is filled in, in any language, and goes back with commas", () => {
  const ruling = { comment: "a < b" };
  const marked = classOf({ ...CLASS.students[0], ruling }, CLASS.students[1]);
  const header =
    "Identifiant;Nom complet;Statut;Note;Note maximale;Dernière modification (note);Feedback";
  const given = file(
    header,
    "Participant11;Zoé;Remis;;20,00;-;Vu. Dédale: 0 / 3.",
    "Participant12;Bob;Remis;;20,00;-;",
  );
  const filled = file(
    header.replaceAll(";", ","),
    'Participant11,Zoé,Remis,"13,33","20,00",-,"Vu. Dédale: 2 / 3. a &#60; b"',
    'Participant12,Bob,Remis,,"20,00",-,',
  );
  assertEquals(gradebookCsv(readGradebook(given), marked), filled);
  assertEquals(gradebookCsv(readGradebook(filled), marked), filled);
  assertRefused(() => readGradebook(given.replaceAll("20,00", "Pass")), /marked in points/);
  assertRefused(() => readGradebook(""), /no students/);
});

Deno.test("a group's grade goes to its members, not to the participant with its number", () => {
  const rows = (grade: string) =>
    file(
      "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)",
      "Participant 5,A,-,Blue,,6.00,-",
      `Participant 6,B,-,L'as_1,${grade},6.00,-`,
      `Participant 7,C,-,L'as_1,${grade},6.00,-`,
    );
  const filled = (group: string) =>
    gradebookCsv(readGradebook(rows("")), classOf(student(group, "5", PASSED)));
  assertEquals(filled("Las 1"), rows("4.00"));
  assertEquals(filled("Renamed since"), rows(""));
});

Deno.test("a participant's work is found under any form of their name, or none", () => {
  const rows = (grade: string) =>
    file(
      "Identifier,Full name,Grade,Maximum grade,Last modified (grade)",
      `Participant 5,Zoé D'Arcy,${grade},6.00,-`,
    );
  for (const name of ["DArcy Zoe\u0301", "Zoé DArcy (5)", "Red-Zoé DArcy", "Participant (5)"]) {
    const marked = classOf(student(name, "5", PASSED));
    assertEquals(gradebookCsv(readGradebook(rows("")), marked), rows("4.00"));
  }
});

Deno.test("Canvas's gradebook is filled in, in the column that is named", () => {
  const rows = (grade: string) =>
    file(
      "Student,ID,SIS Login ID,Section,Quiz (7),Mazes (8),Current Score",
      ",,,,,Manual Posting,",
      "    Points Possible,,,,5.00,30.00,(read only)",
      `"E, Zoé",11,12,S,4.00,${grade},80.00`,
      '"F, Bob",12,11,S,EX,,',
    );
  assertEquals(gradebookCsv(readGradebook(rows(""), "Mazes"), CLASS), rows("20.00"));
  assertRefused(() => readGradebook(rows("")), /--column: Quiz \(7\), Mazes \(8\)/);
});

Deno.test("what counts is what most hand-ins say, or else what was attempted", () => {
  const saying = (...exercisesSet: string[]) => ({ ...student("", "", HALF), exercisesSet });
  const count = (...students: MarkedStudent[]) => exercisesThatCount(students).sort();
  const honest = saying("solve", "concat");
  for (const edited of [saying("concat"), saying("heap", "concat", "solve"), saying()]) {
    assertEquals(count(edited, honest, honest), ["concat", "solve"]);
  }
  assertEquals(count(saying("concat"), honest), ["concat", "solve"]);
  assertEquals(count(saying("solve")), ["concat", "solve"]);
  const clone = saying(...BUILT_IN.map(({ name }) => name));
  assertEquals(count(clone, clone), ["concat"]);
  assertEquals(count(student("", "", MISSING, { words: "Both dig." })), ["two-builders"]);
});
