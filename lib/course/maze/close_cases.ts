/**
 * The cases of `closeUntilCut` and `closeToCorridor`.
 *
 * @module
 */
import { withoutMarks } from "../../draw/text.ts";
import type { Text } from "../../language.ts";
import { shuffledDoors } from "../../maze/close.ts";
import { type Cell, type Maze, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/close.ts";
import { solveMaze } from "../../maze/solve.ts";
import type { Seed } from "../../random.ts";
import { contrast, expectReturn, shown } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { sampleMazes, unseenMazes } from "./mazes.ts";
import { WatchedMaze } from "./watched.ts";

type Name = "closeUntilCut" | "closeToCorridor";

/** What a search of a small maze costs, in steps. */
const STEPS_A_SEARCH = 400;

/** Working tools for closing the doors of `maze`. */
export function closeTools(maze: Maze, seed: Seed): sheet.CloseTools {
  const doors = Array.from(shuffledDoors(maze, seed), (index) => maze.cellAt(index));
  return { doors, isOpen: () => solveMaze(maze).status === "solved" };
}

/** What an answer did with the doors. */
interface Closing {
  readonly name: Name;
  readonly doors: readonly Cell[];
  readonly before: Maze;
  readonly watched: WatchedMaze;
  /** For each call of `isOpen`, how many cells had been written to by then. */
  readonly questions: readonly number[];
}

function wrongDoors(
  { name, doors, before, watched, questions }: Closing,
): [diagnosis: string | null, Text] {
  const after = watched.plain();
  const tried = watched.order.map((index) => watched.cellAt(index));
  const isOpen = (maze: Maze): boolean => solveMaze(maze).status === "solved";
  if (tried.some((cell, i) => `${cell}` !== `${doors[i]}`)) {
    return ["doors-out-of-order", [
      "The doors are not taken one by one in the order of `tools.doors`, from the first.",
      "Les portes ne sont pas prises une à une dans l’ordre de `tools.doors`, depuis la première.",
    ]];
  }
  if (!isOpen(before) && tried.length > 0 && questions[0] !== 0) {
    return ["closes-before-asking", [
      "There is no path to begin with, yet a door is closed. Ask `tools.isOpen()` before you close one, not only after.",
      "Il n’y a aucun chemin dès le départ, et pourtant une porte est fermée. Appelez `tools.isOpen()` avant d’en fermer une, et pas seulement après.",
    ]];
  }
  if (tried.length > 0 && questions.every((written) => written === 0)) {
    return ["stale-answer", [
      "`tools.isOpen()` is not asked once a door has been closed. Its answer holds only for the maze as it was then.",
      "`tools.isOpen()` n’est plus appelée une fois une porte fermée. Sa réponse ne vaut que pour le labyrinthe de cet instant.",
    ]];
  }
  const isReopened = tried.length > 0 && after.at(tried.at(-1)!) !== WALL;
  if (name === "closeUntilCut" && isReopened) {
    return ["cut-reopened", [
      "The door that cuts the path is opened again. Here it stays closed, and counts.",
      "La porte qui coupe le chemin est rouverte. Ici, elle reste fermée, et elle compte.",
    ]];
  }
  if (name === "closeToCorridor" && !isOpen(after)) {
    return ["path-cut", [
      "The path ends up cut. A door that cuts it must be opened again, with EMPTY, once you have closed it and asked.",
      "Le chemin finit par être coupé. Une porte qui le coupe doit être rouverte, avec EMPTY, après l’avoir fermée et posé la question.",
    ]];
  }
  if (name === "closeToCorridor" && tried.length < doors.length && isReopened) {
    return ["stops-too-soon", [
      "The loop stops at the first door that is needed. The doors after it must be tried too.",
      "La boucle s’arrête à la première porte indispensable. Il faut aussi essayer les suivantes.",
    ]];
  }
  return [null, [
    "The closed doors are not the expected ones.",
    "Les portes fermées ne sont pas celles attendues.",
  ]];
}

function closingCase<N extends Name>(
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
        meter.spend(STEPS_A_SEARCH);
        questions.push(watched.order.length);
        return solveMaze(watched.plain()).status === "solved";
      };
      const got = answer[name](watched, { doors: structuredClone(doors), isOpen });
      const after = withoutMarks(watched.plain());
      const wrong = [...after.allCells()].filter((cell) => after.at(cell) !== expected.at(cell));
      if (wrong.length > 0) {
        const mistake = wrongDoors({ name, doors, before, watched, questions });
        throw new Mistake(...mistake, contrast(`${expected}`, `${after}`)).in(wrong);
      }
      if (got === count) return;
      expectReturn(got);
      throw new Mistake("wrong-count", [
        `The doors are right, but the result is not their number: ${count} stay closed, and you return ${
          shown(got)
        }.`,
        `Les portes sont les bonnes, mais le résultat n’est pas leur nombre : il en reste ${count} de fermées, et vous renvoyez ${
          shown(got)
        }.`,
      ]).at(meter.firstExit);
    },
  };
}

export function closeUntilCutCases(seed?: string): Case<Pick<typeof sheet, "closeUntilCut">>[] {
  const mazes = [...sampleMazes(), ...unseenMazes(seed)];
  return mazes.map((maze, index) => closingCase("closeUntilCut", maze, index));
}

export function closeToCorridorCases(seed?: string): Case<Pick<typeof sheet, "closeToCorridor">>[] {
  const mazes = [...sampleMazes(), ...unseenMazes(seed)];
  const open = mazes.filter((maze) => solveMaze(maze).length !== null);
  return open.map((maze, index) => closingCase("closeToCorridor", maze, index));
}
