// The cases that a seed adds, and question 9 on the learner's own showPath.
import { check } from "../../lib/course/check/check.ts";
import { COURSE, exerciseNamed, fileName } from "../../lib/course/course.ts";
import type { Answer, Exercise } from "../../lib/course/exercise.ts";
import {
  learnerPaths,
  pathsSummary,
  worstPathText,
} from "../../lib/course/maze/shared/learner_path.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { CODED, filled, solution } from "../support/course.ts";
import { effort } from "../support/effort.ts";
import { OTHER_FILE, rightAnswers } from "../support/right_answers.ts";
import { commandsIn, ROOT } from "../support/run.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

const { deno, task } = commandsIn(ROOT);

const SEEDS = ["2026", "resit"];

function sourceOf(exercise: Exercise, text: string) {
  return new Source(text, `file:///course/tests/exercises/${fileName(exercise)}`);
}

function checkWith(exercise: Exercise, text: string, seed?: string) {
  const read = (url: string) => url.endsWith("/other.ts") ? OTHER_FILE : undefined;
  return check(exercise, { source: sourceOf(exercise, text), seed }, { ...HOST, read });
}

const givens = (exercise: Exercise, seed?: string) => exercise.cases(seed).map((one) => one.given);

for (const exercise of CODED) {
  Deno.test(`${exercise.name}: a seed adds cases of its own, which right answers pass`, async () => {
    const usual = givens(exercise);
    for (const seed of SEEDS) {
      assertEquals(givens(exercise, seed).slice(0, usual.length), usual);
      const added = exercise.cases(seed).slice(usual.length);
      assert(added.length > 0);
    }
    for (const seed of effort([SEEDS[0]], SEEDS)) {
      for (const text of rightAnswers(exercise)) {
        const { status, message } = await checkWith(exercise, text, seed);
        assertEquals(status, "passed", message);
      }
    }
    assert(`${givens(exercise, SEEDS[0])}` !== `${givens(exercise, SEEDS[1])}`);
  });
}

Deno.test("a seed gives the same cases in another process", async () => {
  const course = import.meta.resolve("../../lib/course/course.ts");
  const script = `import { COURSE } from "${course}";
    console.log(JSON.stringify(COURSE.map((one) => one.cases("2026").map(({ given }) => given))));`;
  const [theirs] = (await deno("eval", script)).json();
  assertEquals(theirs, COURSE.map((exercise) => givens(exercise, "2026")));
});

/** An answer that looks its arguments up among those of the usual cases, or else gives `guess`. */
function lookupTable(exercise: Exercise, guess: unknown) {
  const [[name, reference]] = Object.entries(exercise.reference);
  const table: Record<string, unknown> = {};
  // Recorded by hand: a spy would show the arguments as the call has left them.
  const recording: Answer = {
    [name](...parameters: unknown[]) {
      const key = JSON.stringify(parameters);
      table[key] = (reference as (...all: unknown[]) => unknown)(...parameters);
      return table[key];
    },
  };
  const growth = exercise.growth?.();
  const visible = [...exercise.cases(), ...growth ? [growth.small, growth.large] : []];
  for (const one of visible) one.run(recording, new Meter());
  return `export function ${name}(...all) {
    const key = JSON.stringify(all);
    return key in TABLE ? TABLE[key] : ${JSON.stringify(guess)};
  }
  const TABLE = JSON.parse(${JSON.stringify(JSON.stringify(table))});`;
}

/** For each exercise, what a table might answer to a case that it lacks. */
const GUESSES = {
  "is-won": [true, false],
  "concat": [""],
  "possible-moves": ["hbgd"],
  "next-position": [null],
  "parity": [true, false],
  "solve": ["d"],
  "visited-set": [null],
  "three-dimensions": [[]],
  "hexagons": [[]],
};

for (const [name, guesses] of Object.entries(GUESSES)) {
  Deno.test(`${name}: a table of the usual cases fails with a seed`, async () => {
    const exercise = exerciseNamed(name);
    for (const guess of guesses) {
      const text = lookupTable(exercise, guess);
      const usual = await checkWith(exercise, text);
      assertEquals(usual.status, "passed", usual.message);
      const { status, diagnosis } = await checkWith(exercise, text, SEEDS[0]);
      assertEquals(status, "failed");
      assert(diagnosis !== "square-only" && diagnosis !== "fixed-size");
    }
  });
}

Deno.test("a failure on a usual case reads the same with a seed", async () => {
  const exercise = exerciseNamed("has-path");
  const text = filled(exercise, solution(exercise).replace("next of", "next in"));
  const usual = await checkWith(exercise, text);
  assert(usual.diagnosis !== null);
  assertEquals((await checkWith(exercise, text, SEEDS[0])).message, usual.message);
});

const showPath = exerciseNamed("show-path");
const pathsOf = (code: string) => learnerPaths(sourceOf(showPath, filled(showPath, code)), HOST);

/** A path has one step fewer than it has cells, each of which is drawn as an O. */
function stepsDrawn(rows: string[]) {
  const cells = rows.join("").match(/O/g)!;
  return cells.length - 1;
}

Deno.test("question 9 draws the learner's own detour, with its true lengths", async () => {
  const texts = [];
  for (const order of ["neighbours(cell)", "neighbours(cell).reverse()"]) {
    const paths = await pathsOf(solution(showPath).replace("neighbours(cell)", order));
    assertStringIncludes(pathsSummary(paths!), "longer than needed");
    const text = worstPathText(paths!);
    const [titles, ...rows] = text.split("\n");
    const [own, best] = titles.match(/\d+/g)!.map(Number);
    const secondColumn = titles.indexOf("shortest");
    assertEquals(own, stepsDrawn(rows.map((row) => row.slice(0, secondColumn))));
    assertEquals(best, stepsDrawn(rows.map((row) => row.slice(secondColumn))));
    assert(own > best);
    texts.push(text);
  }
  assert(texts[0] !== texts[1]);
});

Deno.test("question 9 owns that a breadth-first showPath makes no detour", async () => {
  const paths = await pathsOf(`export function showPath(maze, start) {
    const routes = [[start]];
    for (const route of routes) {
      const cell = route.at(-1);
      if (maze.at(cell) !== EMPTY) continue;
      maze.set(cell, DEAD_END);
      if (maze.isExit(cell)) {
        for (const step of route) maze.set(step, PATH);
        return true;
      }
      for (const next of maze.neighbours(cell)) routes.push([...route, next]);
    }
    return false;
  }`);
  assertStringIncludes(pathsSummary(paths!), "a shortest path in all 40 mazes");
});

Deno.test("question 9 draws nothing of a showPath that is wrong", async () => {
  assertEquals(await pathsOf("export function showPath() { return true; }"), undefined);
});

Deno.test("is-it-shortest draws the two paths, except in its JSON", async () => {
  const { out } = await task("exercises", "is-it-shortest");
  assertMatch(out, /showPath: \d+ steps +shortest: \d+ steps/);
  const [{ message }] = (await task("exercises", "is-it-shortest", "--json")).json();
  assert(!message.includes("steps"));
});
