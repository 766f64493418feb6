/**
 * `mine(f)`, by which a lesson runs the learner's function before they have even written it.
 *
 * @module
 */
import { exerciseOf } from "../../lib/course/course.ts";
import { sceneFor } from "../../lib/course/film/film.ts";
import * as reference from "../../lib/course/reference.ts";
import { answerUrl } from "../../lib/course/workspace/answer_files.ts";
import { moduleOf } from "../../lib/course/workspace/merge.ts";
import { isFinished, type Version } from "../../lib/course/workspace/versions.ts";
import { notesOn } from "../../lib/course/workspace/wording.ts";
import { say, type Text } from "../../lib/language.ts";
import { traceless } from "./errors.ts";
import { freeNames } from "./kernel_scope.ts";
import { answerWith, isElsewhere } from "./running.ts";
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
  "hexNeighbours",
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

/** What each session has to say of where its functions came from. */
const REMARKS = new WeakMap<Session, Set<string>>();

function remark(session: Session, sentences: readonly string[]): void {
  REMARKS.set(session, new Set([...REMARKS.get(session) ?? [], ...sentences]));
}

/** The answer for `written`, if it is finished, and some of its code is in another place. */
function chooseElsewhere(written: Callable, session: Session): Choice | undefined {
  const { name } = written;
  const exercise = exerciseOf(name);
  if (exercise === undefined) return undefined;
  const { answer, gathering } = answerWith(exercise, written);
  const others = answer.others.filter((one) => one.name === name);
  remark(session, [...answer.unreadable, ...notesOn({ ...answer, others })]);
  const all = [...answer.versions, ...answer.called];
  const version = all.find((one) => one.name === name);
  if (version === undefined || !isFinished(version)) return undefined;
  const needed = all.filter((one) => one === version || version.uses.includes(one.name));
  if (!needed.some(isElsewhere)) return undefined;
  remark(session, needed.map(creditFor));
  const source = moduleOf(answer, answerUrl(exercise));
  const globals = all.every(isElsewhere) ? {} : gathering.globals;
  return { author: "file", code: session.fromFile(name, source, globals) };
}

function creditFor(version: Version): string {
  const { name, place: { file } } = version;
  if (!isElsewhere(version)) return say(...CREDITS.cell(name));
  return say(`Your code, from ${file}: ${name}.`, `Votre code, lu dans ${file} : ${name}.`);
}

/** What runs for `written`: its version that was changed last; or, while that is blank, the reference. */
function choose(written: Callable, session: Session): Choice {
  const answer: Callable | undefined = Reflect.get(reference, written.name);
  if (written === answer) return { author: "reference", code: session.fromReference(answer) };
  refuseStale([written.name]);
  const elsewhere = chooseElsewhere(written, session);
  if (elsewhere) return elsewhere;
  const isBlank = freeNames(textOf(written))?.includes("todo");
  if (!isBlank || answer === undefined) return { author: "cell", code: session.metered(written) };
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

const CREDITS: Record<Exclude<Author, "file">, (names: string) => Text> = {
  cell: (names) => [`Your code: ${names}.`, `Votre code : ${names}.`],
  reference: (names) => [
    `The reference answer: ${names}. Write yours, then run this cell again.`,
    `Le corrigé : ${names}. Écrivez votre réponse, puis relancez ce bloc.`,
  ],
};

/** Says whose each function is, in a sentence for each author. One with no name is left out. */
export function credit(session: Session): string[] {
  const { authors } = session;
  const named = [...authors.keys()].filter((name) => name !== "");
  const sentences = [...REMARKS.get(session) ?? []];
  for (const [author, sentenceFor] of Object.entries(CREDITS)) {
    const names = named.filter((name) => authors.get(name) === author);
    if (names.length > 0) sentences.push(say(...sentenceFor(names.join(", "))));
  }
  return sentences;
}
