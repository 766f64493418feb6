import { exerciseOf } from "../../lib/course/course.ts";
import { sceneFor } from "../../lib/course/film/film.ts";
import * as reference from "../../lib/course/reference.ts";
import { readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { say } from "../../lib/language.ts";
import type { Source } from "../../lib/typescript/source.ts";
import { traceless } from "./errors.ts";
import { freeNames } from "./gather.ts";
import { HOST } from "./host.ts";
import { type Author, type Callable, refuseStale, Session, textOf } from "./session.ts";

/** The functions that must leave their first argument alone. They get a copy, in case they do not. */
const READERS =
  /^(isSolvable|isWon|neighbours3d|nextPosition|possibleMoves|solve|solveWithVisited|startPosition)$/;

/** The functions that `mine` has made, with the one that each stands for. */
export const STAND_INS = new WeakMap<Callable, Callable>();

/** The learner's file for the function `name`, if they have written it there. */
export function fileWith(name: string): Source | undefined {
  const exercise = exerciseOf(name);
  const source = exercise && readAnswer(exercise, HOST);
  const isBlank = new RegExp(`function ${name}\\b[^\\n]*\\n\\s*(return )?todo\\(`).test(
    source?.text ?? "",
  );
  return isBlank ? undefined : source;
}

/** What runs for `own`: itself; or, while it is blank, their file's function, or else the reference. */
function choose(own: Callable, session: Session): [Author, Callable] {
  const answer: Callable | undefined = Reflect.get(reference, own.name);
  if (own !== answer) refuseStale([own.name]);
  const isBlank = freeNames(textOf(own))?.includes("todo");
  if (own === answer) return ["reference", session.fromReference(answer)];
  if (!isBlank || answer === undefined) return ["cell", session.metered(own)];
  const file = fileWith(own.name);
  return file
    ? ["file", session.fromFile(own.name, file)]
    : ["reference", session.fromReference(answer)];
}

function callIn(session: Session, own: Callable, given: unknown[]): unknown {
  const { name } = own;
  const chosen = session.chosen.get(own) ?? choose(own, session);
  session.chosen.set(own, chosen);
  session.authors.set(name, chosen[0]);
  session.functions.set(name, own);
  const parameters = READERS.test(name) ? given.with(0, structuredClone(given[0])) : given;
  const { recorder } = session;
  const scene = recorder.scene || recorder.length > 0 ? undefined : sceneFor(parameters);
  if (scene) recorder.show(scene);
  const result = (chosen[1] as (...all: unknown[]) => unknown)(...parameters);
  session.results.set(name, result);
  return result;
}

/** The learner's function; or, for as long as it is blank, the reference answer of that name. */
export function mine<F extends Callable>(own: F): F {
  const standIn = (...parameters: unknown[]): unknown => {
    if (Session.current) return callIn(Session.current, own, parameters);
    const session = new Session();
    const result = session.run(() => callIn(session, own, parameters));
    if (!("value" in result)) throw traceless(new Error(result.outcome.message));
    for (const line of session.sandbox.output.kept) console.log(line);
    return result.value;
  };
  STAND_INS.set(standIn, own);
  return standIn as Callable as F;
}

/** Says whose each function is. */
export function credit({ authors }: Session): string[] {
  const line = (author: Author, write: (names: string) => string): string[] => {
    const names = [...authors].filter(([, one]) => one === author).map(([name]) => name);
    return names.length > 0 ? [write(names.join(", "))] : [];
  };
  return [
    ...line("cell", (names) => say(`Your code: ${names}.`, `Votre code : ${names}.`)),
    ...line(
      "file",
      (names) =>
        say(
          `Your code, from tests/exercises: ${names}.`,
          `Votre code, lu dans tests/exercises : ${names}.`,
        ),
    ),
    ...line("reference", (names) =>
      say(
        `The reference answer: ${names}. Write yours, then run this cell again.`,
        `Le corrigé : ${names}. Écrivez votre réponse, puis relancez ce bloc.`,
      )),
  ];
}
