// The processes that mark: what an answer can reach there, what they share, and what time does.

import { guardRepeatable, TimeUp } from "../../lib/course/check/host.ts";
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { experiment } from "../../lib/course/evidence.ts";
import { createGuard } from "../../lib/course/workspace/guard.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { HOST } from "../../scripts/course/host.ts";
import { Checkers, Supervisor } from "../../scripts/grade/supervisor.ts";
import { assert, assertEquals, assertMatch, assertThrows, spy } from "../support/assert.ts";
import { checkText, filled, solution } from "../support/course.ts";

const concat = (code = "", result = "a + b") =>
  `${code}\nexport function concat(a, b) { return ${result}; }`;
const right = (name: string) => filled(exerciseNamed(name), solution(exerciseNamed(name)));

function marking(seconds?: number) {
  const checkers = new Checkers(seconds);
  const check = (text: string, exercise = "concat", files = {}) =>
    new Supervisor({ language: "en", seed: "june", wantsFilms: true, files }, checkers)
      .check({ exercise, text, address: "file:///work/answer.ts", restarts: [] });
  return { checkers, check, [Symbol.asyncDispose]: () => checkers.close() };
}

/** Notes the processes that are started meanwhile. */
function children() {
  const spawn = spy(Deno.Command.prototype, "spawn");
  const all = () => spawn.calls.map(({ returned }) => returned as Deno.ChildProcess);
  return { all, [Symbol.dispose]: () => spawn.restore() };
}

Deno.test("checker: one frozen process passes every reference answer, and films a wrong one", async () => {
  using started = children();
  await using marks = marking();
  for (const { name } of COURSE) {
    const { status, message } = await marks.check(right(name), name);
    assertEquals(status, "passed", `${name}: ${message}`);
  }
  const wrong = right("dijkstra").replace(/\+ [\w.]*price/, "+ 1");
  const { message, film } = await marks.check(wrong, "dijkstra");
  assertEquals(
    message.split("\n")[0],
    (await checkText(exerciseNamed("dijkstra"), wrong)).message.split("\n")[0],
  );
  assertMatch(film ?? message, /data-overlay/);
  assertEquals(started.all().length, 1);
});

/** Gives "" unless some object that it can walk to, from these, would accept a change. */
const WALKER = `
import * as library from "../../mod.ts";
import * as standard from "@std/assert";
function open(...roots) {
  const seen = new Set();
  const waiting = roots.map((root, i) => [root, "root " + i]);
  for (const [value, path] of waiting) {
    if (Object(value) !== value || seen.has(value) || value === globalThis) continue;
    seen.add(value);
    if (!Object.isFrozen(value)) return path;
    waiting.push([Object.getPrototypeOf(value), path + ".__proto__"]);
    for (const key of Reflect.ownKeys(value)) {
      const field = Object.getOwnPropertyDescriptor(value, key);
      let inherited;
      try { inherited = key === "constructor" || value === Math ? value[key] : undefined; } catch {}
      for (const part of [field.value, field.get, field.set, inherited]) {
        waiting.push([part, path + "." + String(key)]);
      }
    }
  }
  return "";
}`;

Deno.test("checker: all that an answer can walk to is frozen", async () => {
  await using marks = marking();
  const roots = `Object, Array, Map, Set, Promise, JSON, Reflect, RegExp, Proxy, Symbol, Date, Intl,
    Function, eval, Uint8Array, TextDecoder, structuredClone, TypeError, Object.getPrototypeOf(Math),
    ...Object.values(library), ...Object.values(standard), Object.getPrototypeOf(maze),
    ...[[].keys(), new Map().keys(), [].keys().map(String), async function* () {}].map(Object.getPrototypeOf)`;
  const search =
    `export function hasPath(maze) { console.log("open: [" + open(${roots}) + "]"); for (;;); }`;
  assertMatch((await marks.check(WALKER + search, "has-path")).message, /open: \[\]/);
  const control = search.replace("open(", "open(maze, ");
  assertMatch((await marks.check(WALKER + control, "has-path")).message, /open: \[root 0\]/);
});

/** The objects that `value` holds, without its functions and its classes. */
function dataIn(value: unknown, found: Set<unknown>) {
  if (typeof value !== "object" || value === null || found.has(value)) return;
  found.add(value);
  if (ArrayBuffer.isView(value)) return;
  for (const part of Object.values(value)) dataIn(part, found);
}

Deno.test("checker: no case hands the same data to two answers", () => {
  for (const exercise of COURSE) {
    for (const one of exercise.cases().filter((_, i) => i % 5 === 0)) {
      const [first, second] = [new Set(), new Set()].map((found) => {
        const receive = (...parameters: unknown[]) => {
          dataIn(parameters, found);
          throw new Error("Enough");
        };
        const names = Object.keys(exercise.reference);
        const answer = Object.fromEntries(names.map((name) => [name, receive]));
        experiment(() => one.run(answer, new Meter()));
        return found;
      });
      assertEquals(first.intersection(second).size, 0, exercise.name);
    }
  }
});

Deno.test("checker: what passes for the student passes in marking", async () => {
  await using marks = marking();
  const answers = [
    concat("const o = {}; o.toString = () => ''; o.constructor = 1;", "a + b + o"),
    concat(
      "function P() {} P.prototype.toString = () => ''; P.toString = null;",
      "a + b + new P()",
    ),
    concat("class E extends Error { constructor() { super(); this.name = 'E'; } } new E();"),
    concat(
      "const list = []; list.push = () => ''; Math.max = () => '';",
      "a + b + list.push() + Math.max()",
    ),
    concat("globalThis.glue = (a, b) => a + b;", "glue(a, b)"),
    concat("name = ''; let n = 1; 0 <!--n; const zero = n;", "a + b + name.repeat(zero)"),
    concat("if (!((() => {}) instanceof Function)) throw 1;"),
    concat("Array.prototype.last = function () { return this.at(-1); };", "[a + b].last()"),
    concat("", "((String.prototype as any).and = function (b) { return this + b; }, a.and(b))"),
    concat(
      "import assert from 'node:assert'; assert.throws(() => assert.equal(1, performance.now()));",
    ),
  ];
  for (const text of answers) {
    assertEquals((await checkText(exerciseNamed("concat"), text)).status, "passed", text);
    const { status, message } = await marks.check(text);
    assertEquals(status, "passed", `${text}\n${message}`);
  }
});

Deno.test("checker: code from text, and the runner's own names, fail for both", async () => {
  await using marks = marking();
  const kinds = ["function () {}", "async () => {}", "function* () {}", "async function* () {}"];
  const ways = [
    "Function('1');",
    "eval('1');",
    "globalThis['ev' + 'al']('1');",
    ...kinds.map((kind) => `(${kind}).constructor('1');`),
    "arguments[0].spend(0);",
    "\\u0024dedaleMeter.spend(0);",
    "localStorage.getItem('a');",
  ];
  for (const way of ways) {
    const { status, message } = await checkText(exerciseNamed("concat"), concat(way));
    assertEquals(status, "failed", way);
    assertEquals((await marks.check(concat(way))).message.split("\n")[0], message.split("\n")[0]);
  }
  assertEquals(Function("return eval('1')")(), 1);
});

Deno.test("checker: a changed built-in fools no check, and reaches no other student", async () => {
  await using marks = marking();
  const changes = [
    "Array.prototype.filter = () => [];",
    "Object.defineProperty(Map.prototype, 'get', { value: () => 0 });",
    "Object.prototype.around = () => 0;",
  ];
  for (const change of changes) {
    const { diagnosis } = await checkText(exerciseNamed("concat"), concat(change));
    assertEquals(diagnosis, "built-in-replaced");
    assertEquals((await marks.check(concat(change))).status, "undecided", change);
  }
  const faking = `export function markLinked(maze) {
    const { entrance, exits } = maze;
    maze.plain = () => ({ entrance, exits, cells: Object.assign([...maze.cells], { keys: () => [] }) });
  }`;
  assertEquals((await marks.check(faking, "mark-linked")).score, 0);
  const hidingPlaces = ["globalThis", "Array.prototype", "navigator", "Math"];
  for (const place of hidingPlaces) {
    assertEquals((await marks.check(concat(`${place}.left = "!";`))).status, "passed", place);
    const looking = concat("", `a + b + ((${place})["le" + "ft"] ?? "") + (RegExp.input ?? "")`);
    assertEquals((await marks.check(looking)).status, "passed", place);
  }
});

Deno.test("checker: an answer that many share is checked once", async () => {
  await using marks = marking();
  const checks = async (...answers: Parameters<typeof marks.check>[]) => {
    const before = marks.checkers.checkedCount;
    const results = await Promise.all(answers.map((answer) => marks.check(...answer)));
    return [marks.checkers.checkedCount - before, ...results.map(({ status }) => status)];
  };
  assertEquals(await checks([concat()], [concat("/* Mine */ // too")]), [1, "passed", "passed"]);
  const texts = [
    "`${a}${b}`",
    "`${a} ${b}`",
    "a + b.replace(/[/*]/, '') /**/",
    "a + b.replace(/[/*d]/, '') /**/",
  ];
  for (const [i, text] of texts.entries()) {
    assertEquals(await checks([concat("", text)]), [1, i % 2 ? "failed" : "passed"]);
  }
  const wrong = concat("", "a.b.c");
  assertEquals(await checks([wrong], [wrong]), [1, "failed", "failed"]);
  assertMatch((await marks.check(`// Lower\n${wrong}`)).message, /line 3:/);

  const helped = concat('import { glue } from "./a.ts";', "glue(a, b)");
  const files = (result: string, other = "") => ({
    "file:///work/a.ts": 'export * from "./b.ts";',
    "file:///work/b.ts": `export const glue = (a, b) => ${result};`,
    "file:///work/other.ts": other,
  });
  assertEquals(await checks([helped, "concat", files("a + b")]), [1, "passed"]);
  assertEquals(await checks([helped, "concat", files("a + b", "1")]), [0, "passed"]);
  assertEquals(await checks([helped, "concat", files("b + a")]), [1, "failed"]);
});

const LATE_REGEX = `await null; /(a*)*b/.test("a".repeat(50));`;

Deno.test("checker: a pause changes nothing, and code with no verdict is undecided", async () => {
  using started = children();
  await using marks = marking(1);
  await marks.check(concat());
  const [child] = started.all();
  const pending = marks.check(concat("for (let i = 0; i < 1e5; i++);"));
  child.kill("SIGSTOP");
  await new Promise((resolve) => setTimeout(resolve, 1500));
  child.kill("SIGCONT");
  assertEquals([(await pending).status, started.all().length], ["passed", 1]);
  const { status, message } = await marks.check(concat(LATE_REGEX));
  assertEquals(status, "undecided");
  assertMatch(message, /seconds of computing/);
});

Deno.test("guard: only processor time decides, however often the clock runs out", () => {
  let seconds = 0;
  let pauses = 3;
  class Script {
    runInContext(context: object) {
      pauses--;
      if (pauses >= 0) throw new Error("Script execution timed out");
      Reflect.get(context, "action")();
    }
  }
  const vm = { Script, createContext: (globals: object) => globals };
  const host = { ...HOST, guard: createGuard(vm, () => ({ user: seconds * 1e6, system: 0 })) };
  const work = (length: number) => () => {
    seconds += length;
    return seconds;
  };
  assertEquals(guardRepeatable(host, work(1)), 1);
  assert(pauses < 0);
  assertThrows(() => guardRepeatable(host, work(5)), TimeUp);
});
