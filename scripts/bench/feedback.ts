/**
 * How long a student waits for a verdict.
 *
 * @module
 */
import { exerciseNamed, fileName } from "../../lib/course/course.ts";
import { solvedFile } from "../../lib/course/source.ts";
import { referenceSource } from "../course/workspace.ts";
import { type Benchmark, type Sample, save, type Setting, unitT } from "./benchmark.ts";
import { runScript } from "./measure.ts";

/** Wrong answers: what to call each, its exercise, and the edit that makes it of the solution. */
const WRONG = [
  ["a hasPath that forgets to mark", "has-path", "maze.set(cell, MARKED);", ""],
  ["a possibleMoves that is off by one", "possible-moves", "row > 0", "row >= 0"],
] as const;

function exercises(...args: string[]): Promise<Sample> {
  return runScript(["exercises.ts", ...args], { mayFail: true });
}

/** The verdict on a wrong answer, and the list when nothing has changed. */
export function feedbackBenchmarks(setting: Setting): Benchmark[] {
  const yardstick = unitT(setting);
  const verdicts = WRONG.map(([what, name, right, wrong]) => ({
    name: `exercises: ${what}, whole process`,
    yardstick,
    target: 0.35,
    measure(): Promise<Sample> {
      const exercise = exerciseNamed(name);
      const solved = solvedFile(exercise, referenceSource(exercise));
      if (!solved.includes(right)) throw new Error(`The solution of ${name} has no ${right}`);
      return exercises(save(setting, fileName(exercise), solved.replace(right, wrong)));
    },
  }));
  const list = {
    name: "exercises: the list again, whole process",
    yardstick,
    target: 0.25,
    async measure(): Promise<Sample> {
      await exercises();
      return await exercises();
    },
  };
  return [...verdicts, list];
}
