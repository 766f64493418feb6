// A function that is written both in a cell and in its file, on the real kernel.
import { assertMatch, assertStringIncludes } from "../support/assert.ts";
import { notebookOf } from "../support/first_notebooks.ts";
import { type Script, shownBy } from "../support/kernel.ts";
import { copyProject, scratch } from "../support/run.ts";

const CHECK = 'check("queue-remove", { peek, remove });';
const REMOVE = `function remove(q) {
  let before = q.tail;
  while (before.next && before.next !== q.head) before = before.next;
  if (before === q.head) q.head = q.tail = null;
  else q.head = before;
  before.next = null;
}`;
const cell = (peek: string) => `function peek(q) {\n  return ${peek};\n}\n${REMOVE}\n${CHECK}`;
const file = (peek: string) =>
  `const at = (q) => ${peek};
  export function peek(q) { return at(q); }
  export function remove(q) { todo(q); }`;
const PEEK = 'console.log(mine(peek)({ head: { state: "head" }, tail: { state: "tail" } }));';

Deno.test("a cell and a file give one answer, and each tells of the other", async () => {
  using folder = scratch();
  copyProject(folder.path);
  const path = JSON.stringify(`${folder.path}/tests/exercises/04-queue-remove.ts`);
  const save = (text: string) => `Deno.writeTextFileSync(${path}, ${JSON.stringify(text)});`;
  const script: Script = [
    ['import { check, mine, todo } from "../kit.ts";'],
    [cell("q.tail.state"), /^✗(?![^]*04-queue-remove)/],
    [save(file("q.head.state"))],
    [cell("q.tail.state"), /^✓.*peek in tests.*remove in this notebook[^]*on its own: ✗/],
    [PEEK, /^head/],
    [cell("q.tail.state ?? 0"), /^✗[^]*The peek in this notebook counts.*04-queue-remove/],
    [PEEK, /^tail/],
  ];
  const { execute } = await import(`file://${folder.path}/scripts/jupyter/execute.ts`);
  const ran = await execute(notebookOf(script.map(([code]) => code)), {});
  for (const [i, [, pattern]] of script.entries()) {
    if (pattern) assertMatch(shownBy(ran.cells[i]).text, pattern);
  }
  const { html } = shownBy(ran.cells[3]);
  assertStringIncludes(html, "//   return q.tail.state;");
  assertStringIncludes(html, "function peek(q) { return at(q); }");
});
