/**
 * The cases of `closeUntilCut` and `closeToCorridor`.
 *
 * @module
 */
import { withoutMarks } from "../../draw/text.ts";
import type { Maze } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/close.ts";
import { contrast, expectReturn, shown } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type CloserName, wrongDoors } from "./close_mistakes.ts";
import { closeTools, hasWayOut } from "./shared/close_tools.ts";
import { sampleMazes } from "../maze/shared/mazes.ts";
import { WatchedMaze } from "../maze/shared/watched.ts";

/** What a search of a small maze costs, in steps. */
const STEPS_PER_SEARCH = 400;

function closingCase<N extends CloserName>(
  name: N,
  before: Maze,
  seed: number,
): Case<Pick<typeof sheet, N>> {
  const expected = before.clone();
  const { doors } = closeTools(before, seed);
  const count = sheet[name](expected, closeTools(expected, seed));
  return {
    given: `${name}(maze, tools), doors = ${shown(doors)}\n${before}`,
    run(answer, meter): void {
      const watched = new WatchedMaze(before, meter);
      const questions: number[] = [];
      const isOpen = (): boolean => {
        meter.spend(STEPS_PER_SEARCH);
        questions.push(watched.order.length);
        return hasWayOut(watched.plain());
      };
      const got = answer[name](watched, { doors: structuredClone(doors), isOpen });
      const after = withoutMarks(watched.plain());
      const wrong = [...after.allCells()].filter((cell) => after.at(cell) !== expected.at(cell));
      if (wrong.length > 0) {
        const reason = wrongDoors({ name, doors, before, watched, questions });
        throw new Mistake(...reason, contrast(`${expected}`, `${after}`)).in(wrong);
      }
      if (got === count) return;
      expectReturn(got);
      const returned = shown(got);
      throw new Mistake("wrong-count", [
        `The doors are right, but the result is not their number: ${count} stay closed, and you return ${returned}.`,
        `Les portes sont les bonnes, mais le résultat n’est pas leur nombre : il en reste ${count} de fermées, et vous renvoyez ${returned}.`,
      ]).at(meter.firstExit);
    },
  };
}

export function closeUntilCutCases(): Case<Pick<typeof sheet, "closeUntilCut">>[] {
  const mazes = sampleMazes();
  return mazes.map((maze, index) => closingCase("closeUntilCut", maze, index));
}

export function closeToCorridorCases(): Case<Pick<typeof sheet, "closeToCorridor">>[] {
  const mazes = sampleMazes();
  const open = mazes.filter(hasWayOut);
  return open.map((maze, index) => closingCase("closeToCorridor", maze, index));
}
