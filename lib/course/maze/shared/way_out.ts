/**
 * What the exercises that look for the exit share: their small cases, and whether a search has told
 * truly if there is a path.
 *
 * @module
 */
import { sideBySide, withPath } from "../../../draw/text.ts";
import { say } from "../../../language.ts";
import { EMPTY, type Maze } from "../../../maze/maze.ts";
import type { MazeResult } from "../../../maze/result.ts";
import { solveMaze } from "../../../maze/solve.ts";
import { contrast, expectValue } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";
import { fromEntrance, otherEnds, otherStarts, type Start, usualMazes } from "./mazes.ts";
import type { Trial } from "./trial.ts";

/** Small mazes from their entrances, then from other cells, then with other ends. */
export function smallStarts(): Start[] {
  return [...usualMazes().map(fromEntrance), ...otherStarts(), ...otherEnds().map(fromEntrance)];
}

function yourMarks(after: Maze): [title: string, text: string] {
  return [say("your marks", "vos marques"), `${after}`];
}

/** The mistake of saying that there is no path, with one drawn beside where the search went. */
export function pathMissed(result: MazeResult, after: Maze, got: false | null): Mistake {
  const values = contrast(got === false ? "true" : say("a path", "un chemin"), `${got}`);
  const path = [say("a path exists", "un chemin existe"), `${withPath(result)}`] as const;
  const evidence = `${values}\n\n${sideBySide([path, yourMarks(after)])}`;
  if (after.at(after.exit) === EMPTY) {
    return new Mistake(null, [
      `There is a path, but the result is ${got}.`,
      `Il existe un chemin, mais le résultat est ${got}.`,
    ], evidence);
  }
  return new Mistake("success-lost", [
    `The search has got as far as the exit, but the result is ${got}. Either the exit is not recognised, or that success is lost afterwards: once it is found, nothing that is tried later may replace it.`,
    `La recherche est arrivée jusqu’à la sortie, mais le résultat est ${got}. Soit la sortie n’est pas reconnue, soit ce succès se perd ensuite : une fois la sortie trouvée, aucun essai suivant ne doit le remplacer.`,
  ], evidence);
}

/** Throws unless the search says truly whether there is a path. */
export function judgeAnswer({ got, before, start, after }: Trial): MazeResult {
  const result = solveMaze(before, { from: start });
  const exists = result.status === "solved";
  if (got === false && exists) throw pathMissed(result, after, false);
  if (got === true && !exists) {
    throw new Mistake(null, [
      "There is no path, but the result is true.",
      "Il n’existe aucun chemin, mais le résultat est true.",
    ], `${contrast("false", "true")}\n\n${sideBySide([yourMarks(after)])}`);
  }
  expectValue(got, exists);
  return result;
}
