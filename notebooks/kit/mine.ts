/**
 * `mine(f)`, by which a lesson runs the learner's function before they have even written it.
 *
 * @module
 */
import { exerciseOf } from "../../lib/course/course.ts";
import { sceneFor } from "../../lib/course/film/film.ts";
import * as reference from "../../lib/course/reference.ts";
import { readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { say, type Text } from "../../lib/language.ts";
import type { Source } from "../../lib/typescript/source.ts";
import { traceless } from "./errors.ts";
import { HOST } from "./host.ts";
import { freeNames } from "./kernel_scope.ts";
import {
  type Author,
  type Callable,
  type Choice,
  refuseStale,
  Session,
  textOf,
} from "./session.ts";

/** The functions that must leave their first argument alone. They get a copy, in case they do not. */
const READ_ONLY: ReadonlySet<string> = new Set([
  "isSolvable",
  "isWon",
  "neighbours3d",
  "nextPosition",
  "possibleMoves",
  "solve",
  "solveWithVisited",
  "startPosition",
]);

/** The functions that `mine` has made, with the one that each stands for. */
export const STAND_INS = new WeakMap<Callable, Callable>();

/** The learner's file for the function `name`, if they have written it there. */
export function fileWith(name: string): Source | undefined {
  const exercise = exerciseOf(name);
  const source = exercise && readAnswer(exercise, HOST);
  if (source === undefined) return undefined;
  // The line of the signature, then one that starts with `todo(` or `return todo(`.
  const blank = new RegExp(`function ${name}\\b[^\\n]*\\n\\s*(return )?todo\\(`);
  return blank.test(source.text) ? undefined : source;
}

/** What runs for `written`: itself; or, while it is blank, their file's function, or else the reference. */
function choose(written: Callable, session: Session): Choice {
  const answer: Callable | undefined = Reflect.get(reference, written.name);
  if (written === answer) return { author: "reference", code: session.fromReference(answer) };
  refuseStale([written.name]);
  const isBlank = freeNames(textOf(written))?.includes("todo");
  if (!isBlank || answer === undefined) return { author: "cell", code: session.metered(written) };
  const file = fileWith(written.name);
  if (file) return { author: "file", code: session.fromFile(written.name, file) };
  return { author: "reference", code: session.fromReference(answer) };
}

/** If a film has no picture yet, it draws the arguments of the first call. */
function showFirstCall({ recorder }: Session, parameters: unknown[]): void {
  if (recorder.scene || recorder.length > 0) return;
  const scene = sceneFor(parameters);
  if (scene) recorder.show(scene);
}

function callIn(session: Session, written: Callable, given: unknown[]): unknown {
  const { name } = written;
  if (!session.choices.has(written)) session.choices.set(written, choose(written, session));
  const { author, code } = session.choices.get(written)!;
  session.authors.set(name, author);
  session.functions.set(name, written);
  const parameters = READ_ONLY.has(name) ? given.with(0, structuredClone(given[0])) : given;
  showFirstCall(session, parameters);
  const result = code(...parameters as never[]);
  session.results.set(name, result);
  return result;
}

/** The learner's function; or, for as long as it is blank, the reference answer of that name. */
export function mine<F extends Callable>(written: F): F {
  const standIn = (...parameters: unknown[]): unknown => {
    if (Session.current) return callIn(Session.current, written, parameters);
    const session = new Session();
    const result = session.run(() => callIn(session, written, parameters));
    if ("error" in result) throw traceless(new Error(result.outcome.message));
    for (const line of session.sandbox.output.kept) console.log(line);
    return result.value;
  };
  STAND_INS.set(standIn, written);
  return standIn as Callable as F;
}

const CREDITS: Record<Author, (names: string) => Text> = {
  cell: (names) => [`Your code: ${names}.`, `Votre code : ${names}.`],
  file: (names) => [
    `Your code, from tests/exercises: ${names}.`,
    `Votre code, lu dans tests/exercises : ${names}.`,
  ],
  reference: (names) => [
    `The reference answer: ${names}. Write yours, then run this cell again.`,
    `Le corrigé : ${names}. Écrivez votre réponse, puis relancez ce bloc.`,
  ],
};

/** Says whose each function is, in a sentence for each author. One with no name is left out. */
export function credit({ authors }: Session): string[] {
  const named = [...authors.keys()].filter((name) => name !== "");
  const sentences: string[] = [];
  for (const [author, sentenceFor] of Object.entries(CREDITS)) {
    const names = named.filter((name) => authors.get(name) === author);
    if (names.length > 0) sentences.push(say(...sentenceFor(names.join(", "))));
  }
  return sentences;
}
