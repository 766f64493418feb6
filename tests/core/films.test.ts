// What films say: the frontier, the step at which a failure opens, and the case that is filmed.
import { checkCase } from "../../lib/course/check/check.ts";
import type { Replay } from "../../lib/course/check/outcome.ts";
import { Run } from "../../lib/course/check/run.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { filmCase, recordCase, sceneFor } from "../../lib/course/film/film.ts";
import type { Waiting } from "../../lib/course/film/frontier.ts";
import { Recorder } from "../../lib/course/film/recorder.ts";
import type { SearchScene } from "../../lib/course/film/scene.ts";
import { roadProblem } from "../../lib/course/priority/shared/problems.ts";
import { searched, watched } from "../../lib/course/priority/shared/watched.ts";
import { unpackStep } from "../../lib/draw/page/steps.ts";
import { race } from "../../lib/draw/results.ts";
import { pillarMaze } from "../../lib/maze/rooms.ts";
import { PriorityQueue } from "../../lib/queue/priority_queue.ts";
import { Queue } from "../../lib/queue/queue.ts";
import { SeededRandom } from "../../lib/random.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import { draw, generateMaze, useLanguage } from "../../mod.ts";
import { filmTree, mine, raceRoutes, readBoard, reference } from "../../notebooks/kit.ts";
import { note } from "../../notebooks/kit/note.ts";
import { HOST } from "../../scripts/course/host.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertThrows,
} from "../support/assert.ts";
import { checkText, CODED, filled } from "../support/course.ts";
import { SAMPLES } from "../support/marked_class.ts";

/**
 * Films `search`, which keeps its own books: it calls `put` and `took` as places come and go, and
 * prints where the books and the film must agree. Returns both, for each print.
 */
async function frontiers(body: string, input: unknown) {
  const books: string[] = [];
  const real: string[][] = [];
  const put = (place: unknown) => books.push(`${place}`);
  const took = (place: unknown) => books.splice(books.indexOf(`${place}`), 1);
  const audit = () => real.push([...new Set(books)].sort());
  const text = `function search(input) { ${body} }`;
  const program = new Program(new Source(text, "search.ts"), { traced: true });
  const run = new Run({ program, globals: { put, took, audit, Queue, PriorityQueue } });
  await run.start();
  const recorder = new Recorder(run.sandbox);
  const scene = sceneFor([input]) as SearchScene;
  const drawn: string[][] = [];
  scene.frontier = (waiting: readonly Waiting[]) => {
    drawn.push([...new Set(waiting.map(({ place }) => place))].sort());
    return [];
  };
  recorder.show(scene);
  recorder.start();
  (run.get("search") as (input: unknown) => void)(input);
  const { steps, listings } = recorder.end().recording;
  run.sandbox.close();
  const isAudit = (number: number) => {
    const { listing, row } = unpackStep(steps[number]);
    return listings[listing]?.lines[row].trim() === "audit();";
  };
  return { real, drawn: drawn.filter((_, number) => isAudit(number)), all: drawn };
}

/** A search of a maze. `n` is a new cell, `cell` the one it comes from, and `it` what was taken. */
function mazeSearch([start, loop, take, add]: string[]) {
  return `const maze = input, s = maze.entrance, seen = [s], order = [];
    maze.set(s, "?"); put(s);
    ${start};
    ${loop} {
      ${take};
      took(cell); order.push(cell);
      audit();
      const around = maze.neighbours(cell);
      for (const n of around) {
        if (maze.at(n) !== " ") continue;
        maze.set(n, "?"); seen.push(n); ${add}; put(n);
        audit();
      }
    ${loop.includes("level") ? "} level = next; }" : "}"}`;
}

const WHILE = "while (q.length > 0)";
const STYLES: Record<string, string[]> = {
  "cells": ["const q = [s]", WHILE, "const cell = q.shift()", "q.push(n)"],
  "a stack called result": [
    "const result = [s]",
    "while (result.length)",
    "const cell = result.pop()",
    "result.push(n)",
  ],
  "{ path, cell }": [
    "const q = [{ path: [s], cell: s }]",
    WHILE,
    "const { cell, path } = q.shift()",
    "q.push({ path: [...path, n], cell: n })",
  ],
  "[cell, path so far]": [
    "const q = [[s, []]]",
    WHILE,
    "const [cell, path] = q.shift()",
    "q.push([n, [...path, cell]])",
  ],
  "[parent, cell]": ["const q = [[s, s]]", WHILE, "const cell = q.shift()[1]", "q.push([cell, n])"],
  "[cell, parent]": ["const q = [[s, s]]", WHILE, "const cell = q.shift()[0]", "q.push([n, cell])"],
  "whole paths": [
    "const q = new Queue([[s]])",
    "while (!q.isEmpty())",
    "const path = q.remove(), cell = path[path.length - 1]",
    "q.add([...path, n])",
  ],
  "paths, newest first": [
    "const q = [[s]]",
    WHILE,
    "const path = q.pop(), cell = path[0]",
    "q.unshift([n, ...path])",
  ],
  "a head index": [
    "const q = [s]; let h = 0",
    "while (h < q.length)",
    "const cell = q[h++]",
    "q.push(n)",
  ],
  "a top index": [
    "const q = [s]; let top = 1",
    "while (top > 0)",
    "const cell = q[--top]",
    "q[top++] = n",
  ],
  "for … of": ["const q = [s]", "for (const cell of q)", "", "q.push(n)"],
  "level by level": [
    "let level = [s]",
    "while (level.length) { const next = []; for (const cell of level)",
    "",
    "next.push(n)",
  ],
  "copies": ["let q = [s]", WHILE, "const cell = q[0]; q = q.slice(1)", "q = [...q, n]"],
  "[row, col, steps]": [
    "const q = [[...s, 0]]",
    WHILE,
    "const [r, c, d] = q.shift(), cell = [r, c]",
    "q.push([...n, d + 1])",
  ],
  "linked nodes": [
    "const q = [{ from: null, row: s[0], col: s[1] }]",
    WHILE,
    "const it = q.shift(), cell = [it.row, it.col]",
    "q.push({ from: it, row: n[0], col: n[1] })",
  ],
  "indices, beside distances": [
    "const q = [maze.index(s)], far = [0]",
    WHILE,
    "const cell = maze.cellAt(q.shift()), d = far.shift()",
    "q.push(maze.index(n)); far.push(d + 1)",
  ],
  "texts in a set": [
    "const q = new Set([s.join()])",
    "while (q.size > 0)",
    'const [key] = q; q.delete(key); const cell = key.split(",").map(Number)',
    "q.add(n.join())",
  ],
  "a class": [
    `class Line { items = []; head = 0;
      add(x) { this.items.push(x); } take() { return this.items[this.head++]; } }
    const q = new Line(); q.add(s)`,
    "while (q.head < q.items.length)",
    "const cell = q.take()",
    "q.add(n)",
  ],
};

const mazes = () => [pillarMaze({ rows: 3, cols: 3 }), generateMaze({ rows: 3, cols: 4, seed: 2 })];

Deno.test("a film's frontier is what the search's own books say is waiting", async () => {
  for (const [name, style] of Object.entries(STYLES)) {
    const { real, drawn } = await frontiers(mazeSearch(style), pillarMaze({ rows: 2, cols: 3 }));
    assert(real.some((places) => places.length > 1), name);
    assertEquals(drawn, real, name);
  }
});

Deno.test("the frontier of a search for the cheapest route, in a queue or a scanned list", async () => {
  const scan = `let low = 0;
    for (let i = 0; i < q.length; i++) if (q[i].cost < q[low].cost) low = i;
    const [it] = q.splice(low, 1)`;
  const styles = [
    ["new PriorityQueue()", "!q.isEmpty()", "const it = q.remove()", "q.add(x, x.cost)"],
    ["[]", "q.length", scan, "q.push(x)"],
  ];
  for (const [empty, more, take, add] of styles) {
    const { real, drawn } = await frontiers(
      `const q = ${empty}, done = new Set(), x = { from: "S", town: "S", cost: 0 };
      ${add}; put("S");
      while (${more}) {
        ${take}; took(it.town);
        audit();
        if (done.has(it.town)) continue;
        done.add(it.town);
        for (const { to, price } of input.moves(it.town)) {
          const x = { from: it.town, town: to, cost: it.cost + price };
          ${add}; put(to);
        }
      }`,
      searched(watched(roadProblem("S-A:1 S-B:5 S-G:9 A-B:2 B-C:1 C-G:3")), (given) => given),
    );
    assertEquals(drawn, real, empty);
  }
});

Deno.test("a list in which nothing waits is not drawn as a frontier", async () => {
  const recursion = `const path = [], seen = [];
    function go(cell) {
      if (input.at(cell) !== " ") return;
      input.set(cell, "?"); path.push(cell); seen.push(cell);
      const around = input.neighbours(cell);
      for (const next of around) go(next);
      path.pop();
    }
    go(input.entrance);`;
  const twoStacks = mazeSearch([
    "const back = [s], front = []",
    "while (back.length + front.length)",
    "if (!front.length) while (back.length) front.push(back.pop()); const cell = front.pop()",
    "back.push(n)",
  ]);
  for (const body of [recursion, twoStacks]) {
    for (const maze of mazes()) assertEquals((await frontiers(body, maze)).all.flat(), []);
  }
});

async function openingOf(replay: Replay) {
  const { recorder, failure } = await recordCase(replay, HOST);
  const { recording: data, opening } = recorder.end(failure);
  const step = unpackStep(data.steps[opening]);
  return { data, step, line: data.listings[step.listing].first + step.row };
}

/** The film of a wrong answer, and the step at which it opens. */
async function opened(name: string, code: string) {
  const exercise = exerciseNamed(name);
  const { message, replay } = await checkText(exercise, filled(exercise, code));
  const { data, step, line } = await openingOf(replay!);
  assertMatch(message, new RegExp(`line ${line}[:.]`));
  const lastNote = data.texts[unpackStep(data.steps.at(-1)!).note];
  assert(!lastNote.includes("the end"), lastNote);
  return `${data.texts[data.calls[step.call][1]]} ${data.texts[step.note]}`;
}

Deno.test("a failure opens at its first wrong step, on the line that the verdict names", async () => {
  const hasPath = (test: string, mark: string) =>
    `export function hasPath(maze, cell) {
      if (${test}) return false;
      if (maze.isExit(cell)) return true;
      ${mark}
      return maze.neighbours(cell).some((next) => hasPath(maze, next));
    }`;
  assertEquals(
    await opened("has-path", hasPath("maze.at(cell) === WALL", "")),
    "hasPath(maze, [0, 1]) ✗ this call repeats an earlier one",
  );
  assertMatch(
    await opened("has-path", hasPath("maze.at(cell) === MARKED", "maze.set(cell, MARKED);")),
    /this call has entered a wall/,
  );
  const upwards = `export function hasPath(maze, [row, col]) {
    if (maze.isExit([row, col])) return true;
    return hasPath(maze, [row - 1, col]);
  }`;
  assertEquals(
    await opened("has-path", upwards),
    "hasPath(maze, -1, 1) ✗ this call has left the grid",
  );
  const stuck = `export function markWithStack(maze, start) {
    const stack = [start];
    while (stack.length > 0) {
      maze.at(stack[0]);
    }
  }`;
  assertMatch(await opened("explicit-stack", stuck), /the same variables/);
});

const checked = (name: string, code: string) =>
  checkText(exerciseNamed(name), filled(exerciseNamed(name), code));

const SELF_LINK = `export function add(queue, cell) {
  queue.tail = cell;
  cell.next = queue.tail;
  if (queue.head === null) queue.head = cell; console.log(\`\\\`kept\\\`\`);
}`;

Deno.test("a film opens on the line that is named, by a verdict or by its clue", async () => {
  const square = `export type Position = { grid: number[][]; blank: number[]; solution: string };
  export function startPosition(grid) {
    let blank = [0, 0];
    for (let i = 0; i < grid.length; i++) {
      for (let j = 0; j < grid.length; j++) {
        if (grid[i][j] === 0) blank = [i, j];
      }
    }
    return { grid: grid.map((row) => [...row]), blank, solution: "" };
  }`;
  assertMatch(await opened("queue-add", SELF_LINK), /the verdict names/);
  assertMatch(await opened("position", square), /the verdict names/);
  const samples = SAMPLES.filter(({ exercise }) => /^(is-won|queue-add)$/.test(exercise.name));
  let count = 0;
  for (const { exercise, code, label } of samples) {
    const { message, replay } = await checkText(exercise, code);
    if (!replay?.mistake || !/line \d/.test(message)) continue;
    assertMatch(message, new RegExp(`line ${(await openingOf(replay)).line}\\b`), label);
    count++;
  }
  assert(count > 3);
});

Deno.test("a clue's code is set as code, and what was printed is left alone", async () => {
  const html = await note(await checked("queue-add", SELF_LINK)).toHtml();
  assertMatch(html, /<code>queue.tail = cell;<\/code> comes too soon[^]*`kept`/);
});

Deno.test("the plainest search of the lesson's board is filmed to its end", () => {
  const shown = filmTree(readBoard("123/046/758"), (first, tools) => {
    const { queue, isWon, possibleMoves, nextPosition } = tools;
    queue.add(first);
    while (true) {
      const head = queue.remove();
      for (const move of possibleMoves(head)) queue.add(nextPosition(head, move));
      if (isWon(head)) return head.solution;
    }
  });
  assertMatch(`${shown}`, /Won in 3 moves/);
  assert(!`${shown}`.includes("is cut"));
});

Deno.test("an endless recursion is cut at a fixed depth, not where the stack overflows", async () => {
  const code = "export function hasPath(maze, cell) { return !hasPath(maze, cell); }";
  const { replay } = await checked("has-path", code);
  // Taken for code that ends, it is filmed with no limit of steps but the usual one.
  const { recorder } = await recordCase({ ...replay!, isEndless: false }, HOST);
  assertEquals([recorder.isCut, recorder.deepest], [true, 601]);
});

Deno.test("the library's errors reach a French student in French", async () => {
  useLanguage("fr");
  try {
    const tests = "export function testQueue(make) { make().remove(); }";
    assertMatch((await checked("queue-tests", tests)).message, /appelée sur une file vide/);
    assertThrows(() => draw(3 as never), TypeError, "Impossible");
    assertThrows(() => new SeededRandom(1).int(0), RangeError, "Impossible");
  } finally {
    useLanguage("en");
  }
});

Deno.test("a cell at fault is drawn as its legend says, and a queue has a legend", async () => {
  const scene = sceneFor([pillarMaze({ rows: 2, cols: 2 })])!;
  assertMatch(scene.end([[1, 1]])[0][1], /^<circle [^>]*fill="none"[^>]*stroke-fault/);
  assertEquals(scene.drawings().legend.find(({ text }) => text === "at fault")?.shape, "ring");
  const { replay } = await checked("queue-add", SELF_LINK);
  assertMatch(await (await filmCase(replay!, HOST)).toHtml(), /∅ is null/);
});

Deno.test("a wrong boolean is shown as a boolean, over a maze with a legend", async () => {
  const exercise = exerciseNamed("has-path");
  const code = "export function hasPath(maze, cell) { maze.set(cell, MARKED); return false; }";
  const { message, entry } = await checkText(exercise, filled(exercise, code));
  assertMatch(message, /expected +got\n +true +false\n[^]*legend: # WALL +\? MARKED/);
  assertEquals((await checkCase(entry!, 27, HOST)).status, "passed");
  await assertRejects(() => checkCase(entry!, 0, HOST), Error, "from 1 to");
});

Deno.test("each exercise names a case to film, and queue-remove's has a walk to show", () => {
  for (const { name, filmedCase, cases } of CODED) assert(cases()[filmedCase! - 1], name);
  const { filmedCase, cases } = exerciseNamed("queue-remove");
  assertMatch(cases()[filmedCase! - 1].given, /^remove\(queue\)\ntail( → \[\w\]){3}/);
});

Deno.test("a race tells a search that gave up from one that found no path", () => {
  const hall = pillarMaze({ rows: 5, cols: 5 });
  const { alt } = race(hall, { algorithm: "wall-follower", to: [5, 5] });
  assertMatch(alt, /gave up/);
});

Deno.test("two searches share a slider, which explores one state of each at a step", async () => {
  const towns = roadProblem("S-A:1 S-B:2 S-C:3 C-G:1", { A: 5, B: 5, C: 1 });
  const searches = { Dijkstra: mine(reference.dijkstra), Star: mine(reference.aStar) };
  const html = await raceRoutes(towns, searches).toHtml();
  const scores = [...html.matchAll(/explored: Dijkstra (\d), Star (\d)/g)].map(([, a, b]) => a + b);
  assertEquals(scores, ["00", "11", "22", "32", "42", "42"]);
});
