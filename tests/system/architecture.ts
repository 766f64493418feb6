// The rules of docs/architecture.md and CONTRIBUTING.md that a machine can hold.
import { LIBRARY as FOR_ANSWERS } from "../../lib/course/check/library.ts";
import * as dedale from "../../mod.ts";
import plain from "../../scripts/lint/plain.ts";
import {
  cyclesOf,
  filesUnder,
  type ImportGraph,
  importGraph,
  importsOf,
} from "../support/imports.ts";
import { assert, assertEquals } from "../support/assert.ts";

/** Each part, and the parts that it may import besides itself. `lib` is the files right in lib/. */
const MAY_IMPORT: Record<string, string[]> = {
  lib: [],
  queue: ["lib"],
  taquin: ["lib", "queue"],
  maze: ["lib", "queue"],
  clones: ["lib", "taquin", "maze"],
  draw: ["lib", "queue", "taquin", "maze"],
  read: ["lib", "taquin", "maze", "draw"],
  typescript: ["lib"],
  runner: ["lib", "typescript"],
  course: ["lib", "queue", "taquin", "maze", "clones", "draw", "read", "typescript", "runner"],
  "mod.ts": ["lib", "queue", "taquin", "maze", "clones", "draw", "read"],
};
const LIBRARY = Object.keys(MAY_IMPORT);
MAY_IMPORT.scripts = [...LIBRARY, "standard", "answers"];
MAY_IMPORT.notebooks = [...LIBRARY, "standard"];

function partOf(path: string) {
  if (/^(node:|(jsr:)?@std\/)/.test(path)) return "standard";
  if (path === "lib/revive.ts") return "clones";
  // It reads learners' answers with no permission, which only a file beside their folder can do.
  if (path === "tests/texts.ts") return "answers";
  const [top, folder, ...rest] = path.split("/");
  return top === "lib" && rest.length > 0 ? folder : top;
}

function wrongWay(graph: ImportGraph) {
  const faults = [];
  for (const [file, imports] of graph) {
    const part = partOf(file);
    const allowed = [part, ...MAY_IMPORT[part] ?? []];
    const forbidden = imports.filter((path) => !allowed.includes(partOf(path)));
    faults.push(...forbidden.map((path) => `${file} → ${path}`));
  }
  return faults;
}

function projectGraph() {
  const folders = ["lib", "scripts", "notebooks/kit"];
  return importGraph(["mod.ts", "notebooks/kit.ts", ...folders.flatMap(filesUnder)]);
}

Deno.test("imports point one way, and never round in a ring", async (t) => {
  const graph = projectGraph();
  assert(graph.get("mod.ts")!.includes("lib/maze/maze.ts"));
  await t.step("one way", () => assertEquals(wrongWay(graph), []));
  await t.step("no ring", () => assertEquals(cyclesOf(graph), []));
});

Deno.test("an import the wrong way is seen, however it is written", () => {
  const text = `
    import type { A } from "../draw/a.ts";
    import { B } from "./b.ts";
    export * from "../../scripts/c.ts";
    export { d } from "../taquin/d.ts";
    await import("node:fs");
    // import "../read/e.ts";`;
  const graph = new Map([
    ["lib/maze/a.ts", importsOf("lib/maze/a.ts", text)],
    ["lib/maze/b.ts", ["lib/maze/a.ts"]],
    ["notebooks/kit/a.ts", ["scripts/c.ts"]],
  ]);
  assertEquals(wrongWay(graph), [
    "lib/maze/a.ts → lib/draw/a.ts",
    "lib/maze/a.ts → scripts/c.ts",
    "lib/maze/a.ts → lib/taquin/d.ts",
    "lib/maze/a.ts → node:fs",
    "notebooks/kit/a.ts → scripts/c.ts",
  ]);
  assertEquals(cyclesOf(graph), ["lib/maze/a.ts → lib/maze/b.ts → lib/maze/a.ts"]);
});

Deno.test("an answer can import whatever mod.ts exports", () => {
  assertEquals(Object.keys(dedale).filter((name) => !(name in FOR_ANSWERS)), []);
});

/** For each rule, lines that break it, then lines that do not. */
const SAMPLES: Record<string, [dense: string[], plain: string[]]> = {
  "one-variable": [
    ["const a = 1, b = 2;", "for (let i = 0, j = 0; i < j; i++) f();", "const [a, b] = [1, 2];"],
    ["const [a, b] = pair;", "[a, b] = [b, a];"],
  ],
  "no-comma-operator": [["const a = (f(), 0);"], ["f(a, 0);"]],
  "no-hidden-write": [
    ["a = b = 0;", "queue[tail++] = a;", "while ((a = f())) g();", "f(() => a++);"],
    ["for (i = 0; i < n; i += 2) a++;"],
  ],
  "no-hidden-if": [["a && f();", "a ? f() : g();"], ["const b = a && f();"]],
  "no-nested-choice": [["f(a ? 1 : b ? 2 : 3);"], ["f(a ? 1 : 2, b ? 2 : 3);"]],
  "no-boolean-number": [
    ["f(1 - +isRow(line));", "f(Number(a < b));", "f(+!a);"],
    ["f(Number(text), -a, +hash);"],
  ],
};

Deno.test("each rule of style tells dense lines from plain ones, and spares learners", () => {
  const broken = (line: string, path = "/lib/a.ts") =>
    Deno.lint.runPlugin(plain, path, line).map(({ id }) => id);
  assertEquals(Object.keys(SAMPLES), Object.keys(plain.rules));
  for (const [rule, [denseLines, plainLines]] of Object.entries(SAMPLES)) {
    for (const line of plainLines) assertEquals(broken(line), [], line);
    for (const line of denseLines) {
      assertEquals(broken(line), [`plain/${rule}`], line);
      assertEquals(broken(line, "/tests/exercises/03-queue-add.ts"), [], line);
    }
  }
});
