/**
 * Errors as a notebook shows them: a sentence and a line, with no trace of the stack.
 *
 * @module
 */
import { quoteLine } from "../../lib/course/check/outcome.ts";
import { unknownNameIn } from "../../lib/course/diagnosis/engine_messages.ts";
import { thrown } from "../../lib/course/diagnosis/errors.ts";
import { undefinedName } from "../../lib/course/diagnosis/names.ts";
import { endlessRecursion, refused } from "../../lib/course/diagnosis/runaways.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { thousands } from "../../lib/draw/text.ts";
import { InputError } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { Fault, isEndless, isStackOverflow, type Place } from "../../lib/runner/fault.ts";
import type { Meter } from "../../lib/runner/meter.ts";
import { MAX_PRINTS } from "./cell_console.ts";
import { MAX_SECONDS } from "./loose_meter.ts";

/** `error`, showing only its message. */
export function traceless<T extends Error>(error: T): T {
  error.stack = `✗ ${error.message}`;
  return error;
}

function whatItDid({ cause, detail }: Fault): Text {
  if (cause === "memory") return ["was filling the memory", "remplissait la mémoire"];
  if (detail === "prints") {
    const count = thousands(MAX_PRINTS);
    return [`printed ${count} times`, `a fait ${count} affichages`];
  }
  return [`was still running after ${MAX_SECONDS} s`, `tournait encore après ${MAX_SECONDS} s`];
}

function stopped(fault: Fault): Mistake {
  const [en, fr] = whatItDid(fault);
  return new Mistake(null, [
    `This cell ${en}, and was stopped here. Is a loop endless? Your variables are all still there.`,
    `Ce bloc ${fr} : il a été arrêté ici. Une boucle est-elle infinie ? Toutes vos variables sont intactes.`,
  ]);
}

/** The mistake behind "x is not defined", if that is the error and the code shows why. */
function unknownName(error: unknown, place: Place | undefined): Mistake | undefined {
  const name = unknownNameIn(error);
  const site = place?.frame?.at;
  if (!name || !site) return undefined;
  const { node, scopes } = site;
  const module = { source: node.source, tree: node.root(), scopes };
  return undefinedName(name, { place, module });
}

function mistakeOf(error: unknown, place: Place | undefined, meter: Meter): Mistake {
  if (error instanceof Mistake) return error;
  if (error instanceof InputError) return new Mistake(null, [error.message, error.message]);
  if (error instanceof NotWritten) {
    return new Mistake(null, [
      "This function is still to be written: replace todo(…) with your code.",
      "Cette fonction reste à écrire : remplacez todo(…) par votre code.",
    ]);
  }
  if (isStackOverflow(error)) return endlessRecursion(place);
  if (error instanceof Fault) {
    return isEndless(error) ? stopped(error) : refused(error.cause, error.detail);
  }
  return unknownName(error, place) ?? thrown(error, place, meter);
}

/** What a cell throws in place of `error`, which the code that `meter` follows has thrown. */
export function cellError(error: unknown, meter: Meter): Error {
  const place = meter.originOf(error) ?? meter.place;
  const mistake = mistakeOf(error, place, meter);
  const node = mistake.node ?? place?.node;
  const sentence = say(...mistake.explanation);
  const line = node ? `\n    ${quoteLine(node.source, node.start, node.source)}` : "";
  return traceless(new Error(sentence + line));
}
