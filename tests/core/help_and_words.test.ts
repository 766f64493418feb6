// What surrounds an answer: the shuffled lines, the words for the teacher, and what comes next.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { isQuiz } from "../../lib/course/exercise.ts";
import { progressOf } from "../../lib/course/notebook/progress.ts";
import { savedCell } from "../../lib/course/notebook/saved.ts";
import { shuffledLines } from "../../lib/course/shuffled.ts";
import { holderOfWords, wordsIn } from "../../lib/course/words.ts";
import { progressLine, type Report } from "../../scripts/course/report.ts";
import { assertEquals, assertStringIncludes } from "../support/assert.ts";
import { blank, checkText, solution } from "../support/course.ts";

const QUIZ = exerciseNamed("spot-recursion");

Deno.test("the shuffled lines are the solution's, and never an answer as they stand", async () => {
  const isCode = (line: string) => !/^($|\/\/|\/\*|\*)/.test(line);
  const sorted = (code: string) =>
    code.split("\n").map((line) => line.trim()).filter(isCode).sort();
  for (const exercise of COURSE) {
    const lines = shuffledLines(exercise, solution(exercise));
    assertEquals(lines === undefined, isQuiz(exercise), exercise.name);
    if (lines === undefined) continue;
    assertEquals(sorted(lines), sorted(solution(exercise)));
    assertEquals(shuffledLines(exercise, solution(exercise)), lines);
    assertEquals((await checkText(exercise, lines)).status, "failed", exercise.name);
  }
});

Deno.test("each question without code has room for words, which is blank at first", () => {
  const taking = COURSE.filter(holderOfWords);
  assertEquals(taking.map(({ question }) => question.slice(5)).join(), "1,2,3,4,5,9,10,11");
  for (const exercise of taking) {
    assertEquals(wordsIn(blank(exercise), exercise), "");
    assertEquals(wordsIn(blank(exercise).replace("\n\n  */", "\nWhy\n*/"), exercise), "Why");
  }
});

Deno.test("words are read however they are typed, and change no verdict", async () => {
  const words = "`ghostWalk` n'est qu'une \"boucle\" } ${x}\n\nsee https://example.org";
  const right = blank(QUIZ).replace("todo()", '"d"');
  const typings = [
    right.replace("\n\n  */", `\n  ${words}\n  */`),
    right.replace(":\n\n  */", `: ${words} */`).replaceAll("\n", "\r\n"),
    right.replace(/\/\* In[^]*\*\//, words.replace(/^/gm, "// ")),
    right.replace("\n\n  */", `\n${words.replace(/^/gm, "   * ")}\n   */`),
    right.replace("  /* In", "  let n; // no word\n  /* In").replace("\n\n  */", `\n${words}*/`),
  ];
  for (const text of typings) {
    assertEquals(wordsIn(text, QUIZ), words);
    assertEquals((await checkText(QUIZ, text)).status, "passed");
    assertEquals(wordsIn(text.replace('"d";\n}', "(d"), QUIZ), words);
  }
  assertEquals(wordsIn(solution(QUIZ), QUIZ), "");
});

Deno.test("has-path is offered before the builders, and after what precedes them", () => {
  const doneUpTo = (count: number, ...more: string[]) =>
    COURSE.map((exercise, i) => {
      const status = i < count || more.includes(exercise.name) ? "passed" : "todo";
      return { exercise, status, file: "" } as Report;
    });
  assertStringIncludes(progressLine(doneUpTo(14)), "15-two-builders");
  assertStringIncludes(progressLine(doneUpTo(15)), "19-has-path");
  assertStringIncludes(progressLine(doneUpTo(15, "has-path")), "16-fill-region");

  const notebook = (name: string, ...functions: string[]) => ({
    kind: "notebook" as const,
    file: `notebooks/work-en/${name}`,
    savedAt: 0,
    cells: functions.map((one) => savedCell(`function ${one}() {}`, one)),
  });
  const places = [
    notebook("04", "hasPath", "clean"),
    notebook("03", "whatTheyBuild", "fillRegion"),
  ];
  const lines = progressOf(places, doneUpTo(0), []).notebooks.flatMap(({ lines }) => lines);
  const order = lines.map(({ path, name }) => `${path} ${name}`).join();
  assertEquals(order, "03 two-builders,04 has-path,03 fill-region,04 clean");
});
