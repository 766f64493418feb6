// The pages of a marked class, as text.
import { exerciseNamed } from "../../lib/course/course.ts";
import { classPage } from "../../lib/course/marking/class_page.ts";
import { troublesOf } from "../../lib/course/marking/mistakes.ts";
import { listing } from "../../lib/course/marking/page_parts.ts";
import { studentPage } from "../../lib/course/marking/student_page.ts";
import { useLanguage } from "../../lib/language.ts";
import { referenceSource } from "../../scripts/course/workspace.ts";
import { classOf, mark, missing } from "../support/marked_class.ts";
import { assert, assertEquals, assertFalse, assertStringIncludes } from "../support/assert.ts";

const around = { sourceOf: referenceSource };
const concat = exerciseNamed("concat");
const hasPath = exerciseNamed("has-path");
const [CONCAT] = Object.keys(concat.reference);
const right = (await mark(concat, `export function ${CONCAT}(a, b) { return a + b; }`)).answer;
const wrong = (await mark(hasPath, "export function hasPath() { return true; }")).answer;
const marked = {
  ...classOf([
    [{ ...right, passedOver: ["old.ts"] }, { ...wrong, film: "<p>The film" }],
    [missing(concat), wrong],
  ]),
  points: [1.5, 2],
  leftOut: [{ file: "stray.pdf", reason: "no student" }],
};

Deno.test("each link of the class's page leads to a place that exists", () => {
  const html = classPage(marked, around);
  const pages = new Map(marked.students.map((one) => [one.page, studentPage(one, marked)]));
  pages.set("", html);
  const links = [...html.matchAll(/href="([^"#]*)#([^"]*)"/g)];
  assert(links.length > 4);
  for (const [, path, id] of links) assertStringIncludes(pages.get(path)!, `id="${id}"`);
  const shown = ["Mean: 0.8 / 3.5", "<td>50</td><td>0</td>", "stray.pdf", "old.ts", "marks.csv"];
  for (const text of shown) assertStringIncludes(html, text);
});

Deno.test("a student's page stands alone, with the failures first", () => {
  const html = studentPage(marked.students[0], marked);
  for (const text of ["Total: 1.5 / 3.5", "p>The film", "old.ts"]) {
    assertStringIncludes(html, text);
  }
  assert(html.indexOf('id="has-path"') < html.indexOf('id="concat"'));
  assertFalse(/Sample 1|stray|href="[^#]|src=|students\//.test(html));
});

Deno.test("the pages speak French", () => {
  useLanguage("fr");
  try {
    assertStringIncludes(classPage(marked, around), "0,8 / 3,5");
    assertStringIncludes(studentPage(marked.students[1], marked), "Non rendus");
  } finally {
    useLanguage("en");
  }
});

Deno.test("a headline is true of everyone under it, and a symptom is no cause", () => {
  const answers = [
    { diagnosis: "one", message: "`a` is not 3." },
    { diagnosis: "one", message: "`b` is not 3.\n    a case", film: "<p>" },
    { diagnosis: "one", message: "Something else." },
    ...["x", "y", "y"].map((code) => ({ diagnosis: null, message: "A wrong result.", code })),
  ];
  const failed = classOf(answers.map((answer) => [{ ...wrong, film: undefined, ...answer }]));
  const [{ mistakes, unexplained }] = troublesOf(failed);
  assertEquals(mistakes.map(({ headline }) => headline), ["… is not 3.", "Something else."]);
  assertEquals(mistakes[0].example.student.name, "Sample 1");
  assertEquals(unexplained.map(({ members }) => members.length), [2, 1]);
  const html = classPage(failed, around);
  assertStringIncludes(html, "<b>3 students</b> · No cause found");
  assertFalse(html.split("<nav>")[0].includes("A wrong result"));
});

Deno.test("a multiple choice shows its question, and the option chosen alone", async () => {
  const quiz = exerciseNamed("spot-recursion");
  for (
    const [letter, shown, hidden] of [["B", "b. <code>diag", "None of"], ["d", "d. None", "diag"]]
  ) {
    const { answer } = await mark(quiz, `export const whichIsRecursive = () => "${letter}";`);
    const one = classOf([[answer]]);
    const html = studentPage(one.students[0], one);
    for (const text of ["functions is recursive?", shown]) assertStringIncludes(html, text);
    assertFalse(html.includes(hidden));
  }
});

Deno.test("parts, notes, words and rulings reach the pages and the totals, as text", () => {
  const undecided = { ...wrong, status: "undecided" as const, notes: ["<x>note"] };
  const ruled = { ...undecided, ruling: { points: 0.25, comment: "<x>comment" } };
  const half = { ...right, status: "failed" as const, score: 0.5, words: "<x>words" };
  const plain = classOf([[half, undecided], [half, ruled], [half, undecided]]);
  const whole = { ...plain.students[2], ruling: { points: 1.75, comment: "<x>whole" } };
  const all = { ...plain, students: plain.students.with(2, whole) };
  const pages = [...all.students.map((one) => studentPage(one, all)), classPage(all, around)];
  const expected = [
    ["Total so far: 0.5 / 2", "0.5/1", "?/1", ";note", ";words"],
    ["Total: 0.75 / 2", "0.25/1 (set by", ";comment"],
    ["Total: 1.75 / 2", ";whole"],
    [
      "from 0.75 to 1.75",
      "mean: 1.",
      "0.5+?",
      "0.25*",
      "1.75*",
      ";note",
      ";words",
      "corrections.csv",
    ],
  ];
  for (const [i, html] of pages.entries()) {
    for (const text of expected[i]) assertStringIncludes(html, text);
    assertFalse(html.includes("<x>"));
  }
});

Deno.test("what two films share is in the page once", () => {
  const both = classOf([[{ ...right, film: "player\n</script>" }, {
    ...wrong,
    film: "player\nb",
  }]]);
  const html = studentPage(both.students[0], both);
  assertEquals([html.split("player").length, html.split("</script>").length], [2, 2]);
});

Deno.test("a listing skips the statement and the imports, unless the fault is there", () => {
  const code = `// statement\r\nimport {\r\n  a,\r\n} from "kit";\r\n\r\n// mine\r\n\tf();\r\n`;
  const numbers = (message: string) =>
    listing({ ...wrong, code, message }).match(/(?<=data-line=")\d+/g)!.join();
  assertEquals(numbers("Wrong."), "6,7");
  assertEquals(numbers("Wrong.\n    line 4: } from"), "4,5,6,7");
  assertFalse(listing({ ...wrong, code }).includes("\ufffd"));
});

Deno.test("a class with no student has a page", () => {
  assertFalse(/NaN|Infinity|<table/.test(classPage({ ...marked, students: [] }, around)));
});
