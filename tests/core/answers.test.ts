// Which version of a function is the learner's answer, on a project that is only in memory.
import { check } from "../../lib/course/check/check.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { savedCell } from "../../lib/course/notebook/saved.ts";
import { answerPath, answerUrl } from "../../lib/course/workspace/answer_files.ts";
import { cellWith, fileWith, moduleOf } from "../../lib/course/workspace/merge.ts";
import type { Place } from "../../lib/course/workspace/versions.ts";
import { notesOn } from "../../lib/course/workspace/wording.ts";
import { type Storage, Workspace } from "../../lib/course/workspace/workspace.ts";
import { SeededRandom } from "../../lib/random.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

const exercise = exerciseNamed("queue-remove");
const FILE = answerPath(exercise);
const NOTEBOOK = "notebooks/work-en/01-queue.ipynb";
const FRENCH = "notebooks/work-fr/01-queue.ipynb";
const IMPORT = 'import { todo } from "../../lib/course/kit.ts";';
const CHECK = 'check("queue-remove", { peek, remove });';
const BLANK_PEEK = "function peek(q) {\n  return todo(q);\n}";
const BLANK_REMOVE = "function remove(q) {\n  todo(q);\n}";
const PEEK = "function peek(q) {\n  return q.head.state;\n}";
const REMOVE = `function remove(q) {
  if (q.head === q.tail) return void (q.head = q.tail = null);
  q.head = helper(q);
  q.head.next = null;
}`;
const HELPER =
  "function helper(q, c = q.tail) { return c.next === q.head ? c : helper(q, c.next); }";
const peekOf = (n: number) => `function peek(q) {\n  return ${n};\n}`;

/** Each save takes a second. A path of `refused` cannot be read, or written in. */
function project() {
  const files = new Map<string, { text: string; savedAt: number }>();
  const refused = new Set<string>();
  let now = 0;
  const allowed = (path: string) => {
    if ([...refused].some((start) => path.startsWith(start))) throw new Error("Permission denied");
    return path;
  };
  const storage: Storage = {
    savedAt: (path) => files.get(allowed(path))?.savedAt,
    read: (path) => files.get(allowed(path))!.text,
    list(folder) {
      const inside = [...files.keys()].filter((path) => path.startsWith(`${allowed(folder)}/`));
      return inside.map((path) => path.slice(folder.length + 1));
    },
    write: (path, text) => void files.set(allowed(path), { text, savedAt: now }),
  };
  const put = (path: string, text: string) => {
    now += 1000;
    files.set(path, { text, savedAt: now });
  };
  const save = (path: string, ...code: string[]) => {
    if (path.endsWith(".ts")) return put(path, [IMPORT, ...code].join("\n"));
    const cells = [IMPORT, ...code].map((source) => ({ cell_type: "code", source }));
    put(path, JSON.stringify({ cells }));
  };
  const open = () => new Workspace(storage, () => now);
  const answer = (running?: Place) => open().answerTo(exercise, running);
  const run = (code: string) => {
    now += 1000;
    return answer({ kind: "cell", file: "cell", savedAt: now, cells: [savedCell(code)] });
  };
  const verdict = (of = exercise) => {
    const read = (url: string) => files.get(url.slice(url.indexOf("tests/exercises/")))?.text;
    const host = { guard: <T>(action: () => T) => action(), read, builtIn: () => undefined };
    return check(of, { source: moduleOf(open().answerTo(of), answerUrl(of)) }, host);
  };
  const where = (found = answer()) => found.versions.map(({ place }) => place.file);
  return { files, refused, put, save, open, answer, run, verdict, where };
}

Deno.test("the version changed last counts, through any run of edits and idle saves", () => {
  const random = new SeededRandom(22);
  const { save, where } = project();
  const names = ["peek", "remove"];
  const places = [FILE, NOTEBOOK, FRENCH].map((path) => ({ path, changes: [0, 0] }));
  for (let step = 1; step <= 80; step++) {
    const { path, changes } = places[random.int(3)];
    const edited = random.int(4);
    if (edited < 2) changes[edited] = random.int(5) === 0 ? 0 : step;
    const code = names.map((name, i) => {
      const body = changes[i] === 0 ? "todo(q)" : `${changes[i]}`;
      const layout = step % 2 === 0 ? `\n  return ${body};\n` : `return (${body})`;
      return `// Saved ${step} times.\nfunction ${name}(q) {${changes[i] ? layout : body}}`;
    });
    save(path, ...code, `const unused = ${step};`);
    const found = where();
    for (const i of [0, 1]) {
      const [latest] = places.toSorted((a, b) => b.changes[i] - a.changes[i]);
      if (latest.changes[i] > 0) assertEquals(found[i], latest.path, `step ${step}`);
    }
  }
});

Deno.test("a change to a helper is a change, and a passing syntax error is none", () => {
  const { save, where } = project();
  const withHelper = (n: number) => `const h = () => ${n};\nfunction peek() { return h(); }`;
  save(FILE, withHelper(1));
  save(NOTEBOOK, PEEK);
  assertEquals(where(), [NOTEBOOK]);
  save(FILE, withHelper(1), "if (");
  assertEquals(where(), [FILE]);
  save(FILE, withHelper(1));
  assertEquals(where(), [NOTEBOOK]);
  save(FILE, withHelper(2));
  assertEquals(where(), [FILE]);
  save(FILE, BLANK_PEEK, "if (");
  assertEquals(where(), [NOTEBOOK]);
});

Deno.test("code that is pasted into a file differs until it has its imports", () => {
  const { save, answer } = project();
  const imports = 'import { Queue } from "../../mod.ts";';
  const peek = "function peek() { return new Queue(); }";
  save(NOTEBOOK, imports, peek);
  save(FILE, peek);
  assertEquals(answer().others.length, 1);
  save(FILE, imports, peek);
  assertEquals(answer().others, []);
});

Deno.test("two functions in two places keep their helpers and their line numbers", async () => {
  const { save, verdict } = project();
  const peek = "function peek(q) {\n  return helper(q);\n}";
  save(FILE, "const helper = (q) => q.head.state;", peek, BLANK_REMOVE);
  save(NOTEBOOK, HELPER, `${BLANK_PEEK}\n${REMOVE}`);
  assertEquals((await verdict()).status, "passed");
  save(NOTEBOOK, HELPER, `${BLANK_PEEK}\n${REMOVE.replace("q.head.next", "q.nose.next")}`);
  assertStringIncludes((await verdict()).message, "line 7: q.nose.next = null;");
  save(FILE, "", "const helper = (q) => q.nose.state;", peek, BLANK_REMOVE);
  assertStringIncludes((await verdict()).message, "line 3: const helper");
});

Deno.test("an answer that calls another gets that one's latest version", async () => {
  const add = exerciseNamed("queue-add");
  const create = answerPath(exerciseNamed("queue-create"));
  const code = `function add(q, c) {
    c.next = q.tail;
    if (isEmpty(q)) q.head = c;
    q.tail = c;
  }`;
  const isEmpty = (body: string) => `export function isEmpty(q) { return ${body}; }`;
  const checked = (body: string) => `${isEmpty(body)}\ncheck("queue-create", { isEmpty });`;
  const first = project();
  first.save(NOTEBOOK, checked("todo(q)"), code);
  first.save(create, isEmpty("q.head === null"));
  assertEquals((await first.verdict(add)).status, "passed");
  const second = project();
  second.save(create, isEmpty("todo(q)"));
  second.save(answerPath(add), 'import { isEmpty } from "./02-queue-create.ts";', code);
  second.save(NOTEBOOK, checked("q.head === null"));
  assertEquals((await second.verdict(add)).status, "passed");
});

Deno.test("a helper in another lesson is no answer, whatever its name", () => {
  const { save, where } = project();
  save(NOTEBOOK, `${PEEK}\n${CHECK}`);
  save("notebooks/work-en/04-paths.ipynb", peekOf(1), 'check("has-path", { hasPath });');
  assertEquals(where(), [NOTEBOOK]);
});

Deno.test("a running cell is as old as its code", () => {
  const { save, run, where } = project();
  save(NOTEBOOK, peekOf(1));
  save(FILE, peekOf(2));
  assertEquals(where(run(peekOf(1))), [FILE]);
  assertMatch(notesOn(run(peekOf(1)))[0], /04-queue-remove.ts counts.*this notebook.*--bring peek/);
  assertEquals(where(run(BLANK_PEEK)), [FILE]);
  assertEquals(where(run(peekOf(3))), ["cell"]);
  save(FILE, peekOf(4));
  assertEquals(where(run(peekOf(3))), [FILE]);
  save(NOTEBOOK, peekOf(3));
  assertEquals(where(), [FILE]);
});

Deno.test("a version that is brought over, either way, is the same version", async () => {
  const { put, save, answer, verdict, where } = project();
  save(FILE, "const helper = (q) => q.head.state;", "const peek = (q) => helper(q);", BLANK_REMOVE);
  save(NOTEBOOK, HELPER, `// Mine.\n${REMOVE}`);
  const { versions: [, remove], file } = answer();
  const text = fileWith(file!.cells[0], [remove], ["peek", "remove"]);
  assertStringIncludes(text, "// Mine.\nexport function remove");
  put(FILE, text);
  assertEquals([where(), answer().others, (await verdict()).status], [[FILE, FILE], [], "passed"]);
  save(FRENCH, cellWith(answer().versions, []));
  assertEquals([where(), answer().others], [[FRENCH, FRENCH], []]);
  assertEquals((await verdict()).status, "passed");
});

Deno.test("a ledger that is spoilt, or cannot be written, hides no version", () => {
  const { files, refused, save, open, answer, where } = project();
  const ledger = "tests/exercises/.versions/queue-remove.json";
  save(NOTEBOOK, peekOf(1));
  save(FILE, peekOf(2));
  for (const text of ["", "null", "[3]", `{"peek in ${FILE}": null}`]) {
    files.set(ledger, { text, savedAt: 0 });
    assertEquals([where(), answer().others.length], [[FILE], 1]);
  }
  refused.add(ledger);
  const workspace = open();
  workspace.answerTo(exercise);
  save(NOTEBOOK, peekOf(1), "1 + 1");
  assertEquals(where(workspace.answerTo(exercise)), [FILE]);
});

Deno.test("a notebook that Jupyter is writing is read as it last was whole", () => {
  const { save, put, answer } = project();
  save("notebooks/work-en/.~" + NOTEBOOK.split("/").at(-1), PEEK);
  put(NOTEBOOK, '{"cells": [');
  assertEquals(answer().unreadable, []);
  assertEquals(answer().versions[0].place.file, NOTEBOOK);
});

Deno.test("a damaged notebook, and a file or a folder that is refused, are named", () => {
  for (const text of ["", "{", "{}", "null", '{"cells": [null]}']) {
    const { put, answer } = project();
    put(NOTEBOOK, text);
    assertStringIncludes(answer().unreadable[0], `${NOTEBOOK} is damaged`);
  }
  for (const path of [FILE, "tests/exercises", NOTEBOOK, "notebooks/work-en"]) {
    const { save, refused, open } = project();
    save(FILE, PEEK);
    save(NOTEBOOK, PEEK);
    refused.add(path);
    const [sentence, ...others] = open().unreadable([exercise]);
    assert(sentence.startsWith(`${path} cannot be read (Permission denied)`), sentence);
    assertEquals(others, []);
  }
});
