// The runner against Deno itself, on code that was not written for it.
import { Instance } from "../../lib/runner/instance.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { Program } from "../../lib/runner/program.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { effort } from "../support/effort.ts";
import { range } from "../support/oracles.ts";
import {
  byDeno,
  byRunner,
  compareDamagedSample,
  compareRandomProgram,
  SAMPLES,
} from "../support/programs.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

for (const { title, text } of SAMPLES) {
  Deno.test(`as Deno runs them: ${title}`, async () => {
    const expected = await byDeno(text);
    assertEquals(await byRunner(text), expected);
    assertEquals(await byRunner(text, true), expected);
    const asWindowsSavesIt = "\ufeff" + text.replaceAll("\n", "\r\n");
    assertEquals(await byRunner(asWindowsSavesIt), expected);
  });
}

Deno.test("a node's children lie within it, in order, without overlapping", () => {
  const check = (node: Node) => {
    let done = node.start;
    for (const child of node.children) {
      assert(done <= child.start && child.end <= node.end, `${child.kind} in ${node.text}`);
      done = child.end;
      check(child);
    }
  };
  for (const { text } of SAMPLES) check(parse(new Source(text)));
});

/** Compares the text of each seed, and returns the share of them that were valid. */
async function validShare(compare: (seed: number) => Promise<boolean>) {
  const seeds = range(effort(150, 3000));
  let valid = 0;
  for (const seed of seeds) {
    if (await compare(seed)) valid++;
  }
  return valid / seeds.length;
}

Deno.test("random programs mean the same", async () => {
  const share = await validShare(compareRandomProgram);
  assert(share > 0.95, `only ${share} of them are valid`);
});

Deno.test("damaged programs are read whenever Deno reads them", async () => {
  const share = await validShare(compareDamagedSample);
  assert(share > 0.25 && share < 0.75, `${share} of them are valid`);
});

Deno.test("the events are the lines, the calls and the returns, with their variables", () => {
  const text = "function f(n: number) {\n  if (n > 0)\n    f(n - 1);\n  return n;\n}\nf(1);";
  const meter = new Meter();
  const events: string[] = [];
  meter.observer = {
    line({ at, depth, read }) {
      const variables = depth > 1 ? ` n=${read!("n")}` : "";
      events.push(`line ${at.node.line}${variables}`);
    },
    call: ({ depth }) => events.push(`call ${depth}`),
    return: (_, value) => events.push(`return ${value}`),
  };
  const program = new Program(new Source(text), { traced: true });
  new Instance(program, { meter, globals: {} }).run();
  assertEquals(
    events.join(", "),
    "call 1, line 6, call 2, line 2 n=1, line 3 n=1, call 3, line 2 n=0, line 4 n=0, return 0, " +
      "line 4 n=1, return 1",
  );
});

Deno.test("a syntax error has its line and its cause", () => {
  const errors = {
    "let a = 1;\nlet a = 2;": ":2: `a` is already declared, at line 1",
    "function f() {\n  if (a) {\n}": ":1: a `}` is missing",
    "f();\n}": ":2: this `}` closes nothing",
    'f(\n"abc);': ':2: this " is never closed',
    "\nif (a); b(); else c();": ":2: this `else` has no `if`",
    "\nf() = 1;": ":2: `f()` cannot be assigned to",
    "\nbreak;": ":2: this `break` is not in a loop",
    [`x = ${"(".repeat(100_000)}`]: "nested too deeply",
  };
  for (const [text, message] of Object.entries(errors)) {
    assertThrows(() => new Program(new Source(text)), ParseError, message);
  }
});
