/**
 * Films of any code, the learner's included. Each gets inputs of its own.
 *
 * @module
 */
import { ranOn } from "../../lib/course/diagnosis/experiments.ts";
import { printout, toDo } from "../../lib/course/check/outcome.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { type Ending, filmOf } from "../../lib/course/film/film.ts";
import { MazeScene } from "../../lib/course/film/maze_scene.ts";
import { queueScene } from "../../lib/course/film/value_scenes.ts";
import {
  rightOnSquaresOnly,
  SEARCHES,
  suitsRecursion,
  tiedToSquares,
  TieWatch,
} from "../../lib/course/ties.ts";
import { judgePath } from "../../lib/course/truth.ts";
import { boardPicture } from "../../lib/draw/board.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { isPlayable } from "../../lib/draw/maze_player.ts";
import { type Picture, tooLargeToPlay } from "../../lib/draw/picture.ts";
import { counted } from "../../lib/draw/words.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { createCell, type GuardedQueue, type QueueCell } from "../../lib/queue/links.ts";
import { isStackOverflow } from "../../lib/runner/fault.ts";
import { Board } from "../../lib/taquin/board.ts";
import type { Position } from "../../lib/taquin/sheet/position.ts";
import { isBlameless, wasCutShort } from "./blame.ts";
import { cells } from "./cell_history.ts";
import { lookUp } from "./kernel_scope.ts";
import { credit, mine, STAND_INS } from "./mine.ts";
import { note, plain, type Shown, stacked } from "./note.ts";
import { type Callable, Session, type Trouble } from "./session.ts";

interface QueueOperations {
  add(queue: GuardedQueue<string>, cell: QueueCell<string>): void;
  remove?(queue: GuardedQueue<string>): void;
}

/** A function that a cell declares, as `mine` gives it. A closure cannot be compiled again. */
export function traced<F extends Callable>(written: F): F {
  if (STAND_INS.has(written)) return written;
  const isDeclared = written.name !== "" && lookUp(written.name) === written;
  const isOfACell = cells.origin(written) !== undefined || Object.hasOwn(globalThis, written.name);
  return isDeclared && isOfACell ? mine(written) : written;
}

/** Why code that passes its check did not finish. */
function whyStopped(error: unknown): string {
  if (isStackOverflow(error)) {
    return say(
      "The code is right, but this recursion goes deeper than the call stack can: it overflowed.",
      "Le code est juste, mais cette récursion va plus loin que ne le permet la pile d’appels : elle déborde.",
    );
  }
  return say(
    "The code passes its check, but this is too large for it to finish here: it was stopped.",
    "Le code réussit sa vérification, mais ceci est trop grand pour qu’il finisse ici : il a été arrêté.",
  );
}

/** A failure, with its film up to there if anything ran. */
export function troubled(session: Session, trouble: Trouble, ending: Partial<Ending> = {}): Shown {
  const { recorder } = session;
  const { error, place, outcome } = trouble;
  const captions = credit(session);
  if (wasCutShort(error) && isBlameless(session)) {
    const excuse = note(toDo(whyStopped(error)));
    return stacked(excuse, filmOf(recorder, { ...ending, captions }));
  }
  if (recorder.length === 0) return note(outcome);
  const cells = error instanceof Mistake ? error.cells : [];
  const failure = { place, cells, blamed: outcome.blamed, isEndless: ranOn(error) };
  return stacked(note(outcome), filmOf(recorder, { ...ending, captions, failure }));
}

/** Shows what `make` returns. If it throws or does not stop, shows why, and the kernel lives on. */
export function safely(make: () => Shown | string | number | boolean): Shown {
  const session = new Session();
  const result = session.run(make, [make]);
  if ("error" in result) return troubled(session, result);
  const { value } = result;
  const { kept, count } = session.sandbox.output;
  const isShown = typeof value === "object" && value !== null && "toHtml" in value;
  return stacked(
    isShown ? value : plain(`${value}`),
    plain(printout(kept, count)),
    plain(credit(session).join(" "), "i"),
  );
}

function noPath(returned: null | false): string {
  return say(`Result: ${returned}, no path.`, `Résultat : ${returned}, aucun chemin.`);
}

/** What a film's code gave, in a sentence, if there is anything to say. */
function resultOf({ results }: Session, returned: unknown): string | undefined {
  const path = results.get("shortestPath");
  if (Array.isArray(path)) {
    const length = counted(path.length - 1, "step", "pas");
    return say(`Result: a path of ${length}.`, `Résultat : un chemin de ${length}.`);
  }
  if (path === null) return noPath(path);
  const found = results.get("hasPath") ?? results.get("showPath");
  if (found === false) return noPath(found);
  if (found === true) {
    return say("Result: true, there is a path.", "Résultat : true, il existe un chemin.");
  }
  const isSimple = typeof returned === "boolean" || typeof returned === "number";
  return isSimple ? say(`Result: ${returned}.`, `Résultat : ${returned}.`) : undefined;
}

/** What to tell a search that has run in a copy of `maze`, if it is tied to squares. */
function tieOf(session: Session, ties: TieWatch, maze: Maze): string | undefined {
  const { authors, results } = session;
  if (ties.isTied(authors.keys())) return tiedToSquares();
  if (maze.grid === undefined || !suitsRecursion(maze)) return undefined;
  const truth = solveMaze(maze);
  const hasFailed = (name: string): boolean => {
    if (!results.has(name)) return true;
    if (name === "shortestPath") return judgePath(results.get(name), truth).status === "wrong";
    return results.get(name) === false && truth.status === "solved";
  };
  const learners = SEARCHES.filter((name) => (authors.get(name) ?? "reference") !== "reference");
  return learners.some(hasFailed) && isBlameless(session) ? rightOnSquaresOnly() : undefined;
}

/** Plays what `action` does to a copy of `maze`; with `depths`, its recursion too. */
export function film(maze: Maze, action: (maze: Maze) => unknown, { depths = false } = {}): Shown {
  const session = new Session();
  const copy = maze.clone();
  const ties = new TieWatch(copy);
  session.openFilm(isPlayable(copy) ? new MazeScene(copy) : undefined);
  const result = session.run(() => traced(action)(copy), [action]);
  const tie = tieOf(session, ties, maze);
  if (tie) {
    return stacked(
      note(toDo(tie)),
      filmOf(session.recorder, { captions: credit(session), depths }),
    );
  }
  if ("error" in result) return troubled(session, result, { depths });
  const captions = credit(session);
  const sentence = resultOf(session, result.value);
  if (sentence) captions.unshift(sentence);
  if (!isPlayable(copy)) return mazePicture(copy, { captions, notice: tooLargeToPlay() });
  return filmOf(session.recorder, { captions, depths });
}

/** Does what one letter of a story says, and returns the caption for it. */
function playLetter(
  letter: string,
  queue: GuardedQueue<string>,
  { add, remove }: QueueOperations,
): string {
  if (letter !== "-" || remove === undefined) {
    traced(add)(queue, createCell(letter));
    return say(`after add ${letter}`, `après add ${letter}`);
  }
  if (queue.head === null) {
    throw new Mistake("empty-queue", [
      "The story removes from a queue whose head is null. An empty queue has nothing to remove.",
      "L’histoire retire d’une file dont head vaut null. Une file vide n’a rien à retirer.",
    ]);
  }
  traced(remove)(queue);
  return say("after remove", "après remove");
}

/** Plays a story on an empty queue: a letter is added, and a `-` removes. */
export function filmQueue(story: string, operations: QueueOperations): Shown {
  const session = new Session();
  const queue: GuardedQueue<string> = { head: null, tail: null };
  session.openFilm(queueScene(queue));
  const result = session.run(() => {
    for (const letter of story) {
      const caption = playLetter(letter, queue, operations);
      session.recorder.caption(caption);
    }
  });
  if ("error" in result) return troubled(session, result);
  return filmOf(session.recorder, { captions: credit(session) });
}

/** A position, with its two other fields under it. */
export function drawPosition({ grid, blank, solution }: Position): Picture {
  const caption = `blank [${blank}] · solution "${solution}"`;
  return boardPicture(new Board(grid), { captions: [caption] });
}
