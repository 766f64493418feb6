// The pages of a marked class, as text.
import { exerciseNamed } from "../../lib/course/course.ts";
import { classPage } from "../../lib/course/marking/class_page.ts";
import { troublesOf } from "../../lib/course/marking/mistakes.ts";
import { listing } from "../../lib/course/marking/page_parts.ts";
import { studentPage } from "../../lib/course/marking/student_page.ts";
import { useLanguage } from "../../lib/language.ts";
import { classOf, mark, missing } from "../support/marked_class.ts";
import { assert, assertEquals, assertFalse, assertStringIncludes } from "../support/assert.ts";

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
  const html = classPage(marked);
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
    assertStringIncludes(classPage(marked), "0,8 / 3,5");
    assertStringIncludes(studentPage(marked.students[1], marked), "non rendu");
  } finally {
    useLanguage("en");
  }
});

Deno.test("mistakes are grouped by diagnosis, or else by what their message says", () => {
  const answers = [
    { diagnosis: "one", message: "Said one way." },
    { diagnosis: "one", message: "Said another way.", film: "film.html" },
    { diagnosis: null, message: "`a` is 3 at [0, 1].\n    a case" },
    { diagnosis: null, message: "`total` is -12 at [4, 5]." },
    { diagnosis: null, message: "`b` is 1,000 at []." },
    { diagnosis: null, message: "It never ends." },
  ];
  const [{ mistakes }] = troublesOf(classOf(answers.map((answer) => [{ ...wrong, ...answer }])));
  assertEquals(mistakes.map(({ members }) => members.length), [3, 2, 1]);
  assertEquals(mistakes[1].example.answer.film, "film.html");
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
  assertFalse(/NaN|Infinity|<table/.test(classPage({ ...marked, students: [] })));
});
