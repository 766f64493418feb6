/**
 * Why an answer has closed the wrong doors, told from the order of its writes and its questions.
 *
 * @module
 */
import { type Cell, type Maze, WALL } from "../../maze/maze.ts";
import type { Reason } from "../exercise.ts";
import { hasWayOut } from "./shared/close_tools.ts";
import type { WatchedMaze } from "../maze/shared/watched.ts";

/** The two functions that close doors. */
export type CloserName = "closeUntilCut" | "closeToCorridor";

/** What an answer did with the doors. */
export interface Closing {
  readonly name: CloserName;
  readonly doors: readonly Cell[];
  readonly before: Maze;
  readonly watched: WatchedMaze;
  /** For each call of `isOpen`, how many cells had been written to by then. */
  readonly questions: readonly number[];
}

/** Why the doors that are closed are not those expected. */
export function wrongDoors({ name, doors, before, watched, questions }: Closing): Reason {
  const after = watched.plain();
  const tried = watched.order.map((index) => watched.cellAt(index));
  if (tried.some((cell, i) => `${cell}` !== `${doors[i]}`)) {
    return ["doors-out-of-order", [
      "The doors are not taken one by one in the order of `tools.doors`, from the first.",
      "Les portes ne sont pas prises une à une dans l’ordre de `tools.doors`, depuis la première.",
    ]];
  }
  if (!hasWayOut(before) && tried.length > 0 && questions[0] !== 0) {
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
  if (name === "closeToCorridor" && !hasWayOut(after)) {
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
