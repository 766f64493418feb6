import { InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import type { Case, Exercise } from "./exercise.ts";
import { clean } from "./maze/clean.ts";
import { explicitStack } from "./maze/explicit_stack.ts";
import { hasPath } from "./maze/has_path.ts";
import { hexagons } from "./maze/hexagons.ts";
import { markLinked } from "./maze/mark_linked.ts";
import { shortestPath } from "./maze/shortest_path.ts";
import { showPath } from "./maze/show_path.ts";
import { threeDimensions } from "./maze/three_dimensions.ts";
import { astar } from "./priority/astar.ts";
import { dijkstra } from "./priority/dijkstra.ts";
import { heap } from "./queue/heap/heap.ts";
import { queueAdd } from "./queue/add.ts";
import { queueCreate } from "./queue/create.ts";
import { queueFast } from "./queue/fast.ts";
import { queueRemove } from "./queue/remove.ts";
import { queueTypes } from "./queue/types.ts";
import { concat } from "./taquin/concat.ts";
import { isWon } from "./taquin/is_won.ts";
import { nextPosition } from "./taquin/next_position.ts";
import { parity } from "./taquin/parity.ts";
import { position } from "./taquin/position.ts";
import { possibleMoves } from "./taquin/possible_moves.ts";
import { solve } from "./taquin/solve.ts";
import { visitedSet } from "./taquin/visited_set.ts";
import { countCalls } from "./testing/count_calls.ts";
import { queueTests } from "./testing/queue_tests.ts";
import { buildRecursively } from "./walls/build_recursively.ts";
import { closeToCorridor } from "./walls/close_to_corridor.ts";
import { closeUntilCut } from "./walls/close_until_cut.ts";
import { fillRegion } from "./walls/fill_region.ts";
import { fourParts } from "./walls/four_parts.ts";
import { isItShortest } from "./walls/is_it_shortest.ts";
import { spotRecursion } from "./walls/spot_recursion.ts";
import { twoBuilders } from "./walls/two_builders.ts";

/** The exercises, in the order of the sheets, then in the order in which they were added. */
export const BUILT_IN: readonly Exercise[] = [
  queueTypes,
  queueCreate,
  queueAdd,
  queueRemove,
  queueFast,
  position,
  isWon,
  concat,
  possibleMoves,
  nextPosition,
  solve,
  visitedSet,
  parity,
  spotRecursion,
  twoBuilders,
  fillRegion,
  fourParts,
  buildRecursively,
  hasPath,
  markLinked,
  clean,
  showPath,
  explicitStack,
  closeUntilCut,
  closeToCorridor,
  isItShortest,
  shortestPath,
  threeDimensions,
  queueTests,
  countCalls,
  heap,
  dijkstra,
  astar,
  hexagons,
];

const exercises = [...BUILT_IN];

/** The built-in exercises, then those of a teacher's own that have been loaded. */
export const COURSE: readonly Exercise[] = exercises;

/** What stands for a number in the name of a learner's file, when the exercise is a teacher's own. */
export const OWN_PREFIX = "own-";

/** Puts a teacher's exercise last in the course. */
export function addToCourse(exercise: Exercise): void {
  exercises.push(exercise);
}

/** An easy recursion comes before the hard one that builds a maze, though the sheet has it after. */
export const OFFERED_EARLY = { name: "has-path", before: "fill-region" } as const;

/** The exercise that has this name. */
export function exerciseNamed(name: string): Exercise {
  const known = oneOf("exercise", name, COURSE.map((exercise) => exercise.name));
  return COURSE.find((exercise) => exercise.name === known)!;
}

/** The case of an exercise that has this number, from 1. */
export function caseNumbered(exercise: Exercise, number: number): Case {
  const cases = exercise.cases();
  if (cases[number - 1]) return cases[number - 1];
  throw new InputError(say(
    `${exercise.name} has no case ${number}: choose one from 1 to ${cases.length}`,
    `${exercise.name} n’a pas de cas ${number} : choisissez-en un de 1 à ${cases.length}`,
  ));
}

/** What comes before the name in `tests/exercises/19-has-path.ts`, and after it. */
const FOLDERS = /^.*[/\\]/;
const NUMBER_OR_OWN = /^(\d+|own)-/;
const EXTENSIONS = /\..*$/;

/** An exercise, by its name, its number or its file. */
export function exerciseFor(word: string): Exercise {
  const name = word.replace(FOLDERS, "").replace(NUMBER_OR_OWN, "").replace(EXTENSIONS, "");
  return BUILT_IN[Number(word) - 1] ?? exerciseNamed(name);
}

/**
 * The exercises that a list picks, in the order of the course. Commas separate its entries: names,
 * numbers, sheets such as `queue`, or questions such as `maze.7`.
 */
export function exercisesFor(list: string): Exercise[] {
  const picked = list.split(",").flatMap((entry) => exercisesPickedBy(entry.trim()));
  return COURSE.filter((exercise) => picked.includes(exercise));
}

/** A sheet and a number, such as `maze.7`. */
const QUESTION = /^[a-z]+\.\d/;

function exercisesPickedBy(entry: string): Exercise[] {
  // With the dots, `maze` picks `maze.1`, and `maze.1` does not pick `maze.10`.
  const ofQuestion = COURSE.filter(({ question }) => `${question}.`.startsWith(`${entry}.`));
  if (ofQuestion.length > 0) return ofQuestion;
  if (QUESTION.test(entry)) {
    // No exercise answers it, so this throws the error for an unknown question.
    const questions = new Set(COURSE.map(({ question }) => question));
    oneOf("question", entry, [...questions]);
  }
  return [exerciseFor(entry)];
}

/** The exercise that asks for a function of this name, if there is one. */
export function exerciseOf(functionName: string): Exercise | undefined {
  return COURSE.find(({ reference }) => Object.hasOwn(reference, functionName));
}

/**
 * The name of an exercise's file. Its number keeps the folder in order, so a new exercise goes last:
 * saved answers rely on the numbers that exist. A teacher's own has no number, so none can shift it.
 */
export function fileName(exercise: Exercise): string {
  if (exercise.isOwn) return `${OWN_PREFIX}${exercise.name}.ts`;
  const number = String(COURSE.indexOf(exercise) + 1).padStart(2, "0");
  return `${number}-${exercise.name}.ts`;
}
