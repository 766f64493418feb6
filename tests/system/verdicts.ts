// The checks, on right answers, wrong ones and runaways.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { useLanguage } from "../../lib/language.ts";
import { blank, checkText, filled, solution } from "../support/course.ts";
import { IS_RELEASE } from "../support/effort.ts";
import { range } from "../support/oracles.ts";
import { OTHER_FILE, rightAnswers } from "../support/right_answers.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { STUDENTS, WRONG_ANSWERS } from "../support/answers/all.ts";

/** What no message may show: a stack trace, the course's own files, or rewritten code. */
const INTERNALS = /^\s*at |lib\/course\/(?!kit)|\$dedale/m;

const concat = exerciseNamed("concat");

Deno.test("every question of the sheets has an exercise", () => {
  const questions = Object.entries({ queue: 2, taquin: 3, maze: 11 }).flatMap(([sheet, count]) =>
    range(count, 1).map((n) => `${sheet}.${n}`)
  );
  const covered = new Set(COURSE.map(({ question }) => question));
  covered.delete("extra");
  assertEquals([...covered], questions);
});

for (const exercise of COURSE) {
  Deno.test(`${exercise.name}: the blank is to do, and right answers pass`, async () => {
    assertEquals((await checkText(exercise, blank(exercise))).status, "todo");
    for (const text of rightAnswers(exercise)) {
      const { status, message } = await checkText(exercise, text, { "other.ts": OTHER_FILE });
      assertEquals(status, "passed", message);
    }
  });
}

/** Common words of each language that the other lacks. Quoted code is in neither. */
const ENGLISH = new Set("the is are of your you and to not with this it in at should".split(" "));
const FRENCH = new Set("le la les l un une de du des d est ne n pas votre ce sur exact".split(" "));
const QUOTED = /`[^`]*`|"[^"]*"/g;

const headline = (message: string) => message.split("\n")[0];

function isFrench(text: string) {
  const words = new Set(text.replace(QUOTED, "").toLowerCase().match(/\p{L}+/gu));
  return words.isDisjointFrom(ENGLISH) && !words.isDisjointFrom(FRENCH);
}

/**
 * Checks an answer: `expected` is "passed" or a diagnosis. Once is enough, in French: `say` is given
 * both texts, so the English one is made too, and it is the French one that gets forgotten.
 */
async function expectVerdict(name: string, text: string, expected: string | null) {
  const exercise = exerciseNamed(name);
  useLanguage("fr");
  const french = await checkText(exercise, text).finally(() => useLanguage("en"));
  const { status, diagnosis, message } = french;
  const isRight = expected === "passed";
  assertEquals([status, diagnosis], isRight ? ["passed", null] : ["failed", expected], message);
  assertEquals(message.match(INTERNALS), null);
  assert(isFrench(headline(message)), `This is not French: ${message}`);
  if (!IS_RELEASE) return;

  const english = await checkText(exercise, text);
  assertEquals([english.status, english.diagnosis], [status, diagnosis], english.message);
  assertEquals(english.message.match(INTERNALS), null);
  assert(!isFrench(headline(english.message)), english.message);
}

for (const { title, text } of STUDENTS) {
  const [name, word] = title.split(" ");
  const expected = word === "null" ? null : word;
  Deno.test(title, () => expectVerdict(name, text, expected));
}

WRONG_ANSWERS.forEach(([name, expected, ...edits], i) => {
  Deno.test(`spoilt solution ${i + 1}: ${name} is diagnosed as ${expected}`, async () => {
    const exercise = exerciseNamed(name);
    let code = solution(exercise);
    for (const [from, to] of edits) {
      const spoilt = code.replace(from, to);
      assert(spoilt !== code, `${from} is not in the solution`);
      code = spoilt;
    }
    await expectVerdict(name, filled(exercise, code), expected);
  });
});

/** Statements that must be stopped, by the diagnosis that each gets. */
const RUNAWAYS = {
  "loop-never-advances": ["let r = 0; while (r < 9) { const d = new Array(9).fill(r); }"],
  "endless-loop": [
    "for (;;) try { null.x; } catch {}",
    "for (;;) try { for (;;); } finally { continue; }",
    "for (const all = [];;) all.unshift(1);",
    "(async () => { for (;;) await null; })();",
    "[...(function* () { for (;;) yield 1; })()];",
    "do {} while (Date.now() > 0);",
  ],
  "runaway-memory": [
    "for (let all = [];;) all = [...all, 1];",
    "for (const all = [];;) all.push(new Float64Array(1e5));",
  ],
  "huge-value": [
    "new Array(1e9).fill(0);",
    "Array.from({ length: 1e9 });",
    "new Uint8Array(2e9).fill(1);",
    '"x".repeat(5e8).split("");',
    "const t = []; t.length = 1e9;",
    "const t = []; t[1e9] = 1; t.fill(0);",
    "for (;;) a += a;",
  ],
  "too-many-steps": [
    "new Array(1e4).fill(new Array(1e5).fill(0)).flat();",
    "(function f(n) { return n && f(n - 1) + f(n - 1); })(60);",
  ],
  "endless-recursion": ["concat(a, b);"],
  "endless-promises": [
    "(function again() { Promise.resolve().then(again); })();",
    "setInterval(() => {}, 5);",
  ],
  "printing-flood": ["for (;;) console.error(a);", 'for (;;) process.stdout.write("x");'],
  "exit": ["try { Deno.exit(0); } catch {}", "globalThis.process.exit();", "close();"],
  "reaches-outside": ['Deno.readTextFileSync("x");', "prompt();"],
  "null-pointer": ["setTimeout(() => null.x, 60_000);", "(async () => { await null; null.x; })();"],
  "too-slow": ['/(a*)*b/.test("a".repeat(50));'],
};

for (const [expected, statements] of Object.entries(RUNAWAYS)) {
  for (const statement of statements) {
    Deno.test(`${statement} fails as ${expected}, at its line`, async () => {
      const text = `export function concat(a, b) {\n  ${statement}\n  return a + b;\n}`;
      const { status, diagnosis, message } = await checkText(concat, text);
      assertEquals([status, diagnosis], ["failed", expected], message);
      assertStringIncludes(message, "line 2: ");
    });
  }
}

Deno.test("an answer leaves the built-ins and the globals as they were", async () => {
  const state = () => [
    Array.prototype.map,
    Object.keys(globalThis),
    Reflect.get(Error, "prepareStackTrace"),
  ];
  const before = state();
  const text = `Array.prototype.last = function () { return this.at(-1); };
    Array.prototype.map = null; Error.prepareStackTrace = () => ""; globalThis.joined = (a, b) => a + b;
    export const concat = (a, b) => [joined(a, b)].last();`;
  await checkText(concat, text);
  assertEquals(state(), before);
  assert(!("last" in []));
});

Deno.test("an answer may use an earlier one, which is named if it is blank or wrong", async () => {
  const create = exerciseNamed("queue-create");
  const add = exerciseNamed("queue-add");
  const text = `import { isEmpty } from "./02-queue-create.ts";
    export function add(q, c) { if (isEmpty(q)) q.head = c; c.next = q.tail; q.tail = c; }`;
  const using = (other: string) => checkText(add, text, { "02-queue-create.ts": other });
  assertEquals((await using(solution(create))).status, "passed");
  const whenWrong = await using(solution(create).replace("===", "!=="));
  assertEquals(whenWrong.diagnosis, "wrong-import");
  const whenBlank = await using(blank(create));
  assertEquals(whenBlank.diagnosis, "blank-import");
  assertMatch(whenBlank.message, /`isEmpty`, which is still blank[^]*02-queue-create.ts, line \d+/);
});

Deno.test("feedback has the learner's line, the smallest case, and what was printed", async () => {
  const exercise = exerciseNamed("has-path");
  const text = filled(exercise, solution(exercise).replace("maze.set(cell, MARKED);", ""));
  assertStringIncludes((await checkText(exercise, text)).message, "    # #\n    #\n    ###");
  const crash =
    'export function concat(a) {\r\n  console.log("here", [a]);\r\n  const c = null;\r\n  return c.x;\r\n}';
  assertMatch(
    (await checkText(concat, crash)).message,
    /^Null pointer at line 4: `c` is null[^]*line 4: return c.x;[^]*printed\n +here \["gb"\]/,
  );
});

Deno.test("a mistake that has a name gets its line from a repair", async () => {
  const exercise = exerciseNamed("possible-moves");
  const text = filled(exercise, solution(exercise).replace("[row, col]", "[col, row]"));
  const { diagnosis, message } = await checkText(exercise, text);
  assertEquals(diagnosis, "rows-and-columns-swapped");
  assertMatch(
    message,
    /The mistake is here:\n +line \d+: .*\[col, row\].*\n +Two values are swapped/,
  );
});

Deno.test("a type left blank is still to do", async () => {
  const typeless = blank(COURSE[0]).replace(
    "todo(first, second)",
    "((head) => ({ head, tail: { state: second, next: head } }))({ state: first, next: null })",
  );
  const { status, message } = await checkText(COURSE[0], typeless);
  assertEquals(status, "todo");
  assertMatch(message, /^The function is right\. Now replace Todo/);
});

Deno.test("a list for the visited set passes with a remark, and a set with none", async () => {
  const exercise = exerciseNamed("visited-set");
  const withSet = filled(exercise, solution(exercise));
  const withList = withSet.replace("new Set(", "(").replace("visited.has", "visited.includes")
    .replace("visited.add", "visited.push");
  const verdicts = [];
  for (const text of [withSet, withList]) {
    const { status, message } = await checkText(exercise, text);
    verdicts.push([status, message.includes("slows down")]);
  }
  assertEquals(verdicts, [["passed", false], ["passed", true]]);
});
