/**
 * The cases of `hasPath` and `showPath`.
 *
 * @module
 */
import type * as sheet from "../../maze/sheet/find_path.ts";
import type { Node } from "../../typescript/tree.ts";
import { type Case, Mistake } from "../exercise.ts";
import { otherEnds, otherStarts, unseenMazes, unseenStarts, usualMazes } from "./shared/mazes.ts";
import { judgeAnswer, judgeDrawnPath } from "./path_judge.ts";
import { casesFrom, recursionCase, searchCase, type Searching } from "./shared/trial.ts";
import { workCase } from "./work.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

/** The likely mistake of code that is right from the entrance, and wrong from any other cell. */
function startIgnored(code: Node): Mistake | undefined {
  const entrance = code.code().find((node) => node.is("Name") && node.word === "entrance");
  if (entrance === undefined) return undefined;
  return new Mistake("start-ignored", [
    "Right from the entrance, but the search must start at the cell that it is given, which may be any.",
    "Juste depuis l’entrée, mais la recherche doit partir de la case reçue, qui peut être n’importe laquelle.",
  ]).at(entrance);
}

/** The members of a maze that tell where its exit is. */
const EXIT_NAMES = ["isExit", "exit", "exits"];

/** The likely mistake of code that is right wherever it starts, and wrong when the exit moves. */
function exitAssumed(code: Node): Mistake | undefined {
  const asksForExit = (node: Node): boolean => node.is("Name") && EXIT_NAMES.includes(node.word);
  if (code.code().some(asksForExit)) return undefined;
  return new Mistake("exit-assumed", [
    "Right when the exit is at the bottom right, but it may be anywhere. Ask `maze.isExit(cell)`.",
    "Juste quand la sortie est en bas à droite, mais elle peut être n’importe où. Demandez `maze.isExit(cell)`.",
  ]);
}

function pathCases<Functions>(searching: Searching<Functions>): Case<Functions>[] {
  return [
    ...usualMazes().map((maze) => searchCase(searching, maze)),
    ...casesFrom(searching, otherStarts()).map((one) => ({ ...one, meaning: startIgnored })),
    ...otherEnds().map((maze) => ({ ...searchCase(searching, maze), meaning: exitAssumed })),
  ];
}

function unseenCases<Functions>(searching: Searching<Functions>, seed?: string): Case<Functions>[] {
  return [
    ...unseenMazes(seed).map((maze) => searchCase(searching, maze)),
    ...casesFrom(searching, unseenStarts(seed)),
  ];
}

export function hasPathCases(seed?: string): Case<Answer<"hasPath">>[] {
  const searching: Searching<Answer<"hasPath">> = {
    call: (start) => `hasPath(maze, ${start})`,
    search: ({ hasPath }, maze, start) => hasPath(maze, start),
    judge: judgeAnswer,
  };
  return [
    ...pathCases(searching),
    recursionCase(searching),
    workCase(searching),
    ...unseenCases(searching, seed),
  ];
}

/** How `showPath` is called and judged. */
export const SHOWING_PATH: Searching<Answer<"showPath">> = {
  call: (start) => `showPath(maze, ${start})`,
  search: ({ showPath }, maze, start) => showPath(maze, start),
  judge: judgeDrawnPath,
};

export function showPathCases(seed?: string): Case<Answer<"showPath">>[] {
  return [...pathCases(SHOWING_PATH), workCase(SHOWING_PATH), ...unseenCases(SHOWING_PATH, seed)];
}
