/**
 * Which cells of a notebook a handout keeps.
 *
 * @module
 */
import { BUILT_IN, exerciseOf } from "../../lib/course/course.ts";
import { type Exercise, isQuiz } from "../../lib/course/exercise.ts";
import { namesDeclaredBy, namesUsedBy } from "../../lib/course/notebook/parsed_cell.ts";
import { savedCell } from "../../lib/course/notebook/saved.ts";
import { solutionOf } from "../../lib/course/source.ts";
import { referenceSource } from "../course/workspace.ts";
import type { SourceCell } from "../jupyter/source.ts";

/** A shorter line, such as `return false;`, is anybody's. */
const TELLING_LENGTH = 25;
/** A cell that has this many lines of one solution gives it away. */
const TELLING_LINES = 2;
/** The answer that is folded under a prediction. */
const FOLDED = /\s*<details>[^]*?<\/details>/g;
/** A name between backquotes in prose. */
const QUOTED_NAME = /`(\w+)`/g;

function tellingLines(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line.length >= TELLING_LENGTH);
}

/** Whether a cell of the lesson is nearly a solution, as a search with one step left out is. */
function isNearSolution({ type, text, exercise }: SourceCell, solutions: string[][]): boolean {
  if (type !== "code" || exercise !== undefined) return false;
  const lines = tellingLines(text);
  return solutions.some((solution) => {
    const shared = lines.filter((line) => solution.includes(line));
    return shared.length >= TELLING_LINES;
  });
}

/**
 * The exercise that each cell belongs to: the one whose question came last. An answer that has no
 * question has the prose before it instead.
 */
function ownersOf(cells: readonly SourceCell[]): (Exercise | undefined)[] {
  let asked: Exercise | undefined;
  return cells.map((cell, i) => {
    if (cell.isQuestion) asked = cell.exercise;
    return cell.exercise ?? asked ?? cells[i + 1]?.exercise;
  });
}

/** The cells, without the answers folded under the predictions that lead up to a quiz. */
function withoutQuizClues(cells: readonly SourceCell[]): SourceCell[] {
  const owners = ownersOf(cells);
  return cells.map((cell, i) => {
    const isClue = cell.exercise === undefined && owners[i] !== undefined && isQuiz(owners[i]);
    return isClue ? { ...cell, text: cell.text.replace(FOLDED, "") } : cell;
  });
}

/** The cells of the exercises that are not chosen. What comes before the first question stays. */
function ofOtherExercises(cells: readonly SourceCell[], chosen: readonly Exercise[]): SourceCell[] {
  const owners = ownersOf(cells);
  const firstQuestion = cells.findIndex(({ isQuestion }) => isQuestion);
  return cells.filter((_, i) => {
    const isOpening = i < firstQuestion;
    return !isOpening && owners[i] !== undefined && !chosen.includes(owners[i]);
  });
}

/** Each near solution, with the prose that leads to it. */
function nearSolutions(cells: readonly SourceCell[]): SourceCell[] {
  const solutions = BUILT_IN.map((one) => tellingLines(solutionOf(one, referenceSource(one))));
  return cells.flatMap((cell, i) => {
    if (!isNearSolution(cell, solutions)) return [];
    const before = cells[i - 1];
    const isIntroduced = before.type === "markdown" && !before.isQuestion;
    return isIntroduced ? [before, cell] : [cell];
  });
}

/** The names that a cell takes from others; for prose, those that it invites the reader to use. */
function namesNeededBy({ type, text, exercise }: SourceCell): string[] {
  if (type === "code") return savedCell(text).parsed!.scopes.free.map(({ word }) => word);
  if (exercise !== undefined) return [];
  return [...text.matchAll(QUOTED_NAME)].map(([, name]) => name);
}

/**
 * The statements of a dropped cell that declare `needed` names. The names that they use are added to
 * `needed`. Another exercise's function is imported, so that it does not pass for an answer.
 */
function remainsOf({ text, exercise }: SourceCell, needed: Set<string>): string[] {
  const cell = savedCell(text).parsed!;
  const kept: string[] = [];
  for (const node of cell.tree.children.toReversed()) {
    const names = namesDeclaredBy(node).filter((name) => needed.has(name));
    if (names.length === 0) continue;
    if (exercise !== undefined && exerciseOf(names[0]) === exercise) {
      kept.unshift(`import { ${names[0]} } from "../../lib/${exercise.source}";`);
    } else {
      kept.unshift(node.text);
      for (const name of namesUsedBy({ cell, node })) needed.add(name);
    }
  }
  return kept;
}

/** The cells of the chosen exercises, after what they need from the cells that go. */
export function cellsFor(
  all: readonly SourceCell[],
  chosen: readonly Exercise[],
  solutions = false,
): SourceCell[] {
  const cells = solutions ? all : withoutQuizClues(all);
  const telling = solutions ? [] : nearSolutions(cells);
  const dropped = new Set([...ofOtherExercises(cells, chosen), ...telling]);
  const needed = new Set<string>();
  const kept: SourceCell[] = [];
  // From the last cell up, so that what a cell needs is known before the cell that declares it.
  for (const cell of cells.toReversed()) {
    if (!dropped.has(cell)) {
      kept.unshift(cell);
      for (const name of namesNeededBy(cell)) needed.add(name);
    } else if (cell.type === "code") {
      const remains = remainsOf(cell, needed);
      if (remains.length > 0) kept.unshift({ type: "code", text: remains.join("\n") });
    }
  }
  return kept;
}
