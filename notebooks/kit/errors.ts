/**
 * Errors as a notebook shows them: a sentence and a line, with no trace of the stack.
 *
 * @module
 */
import { quoteLine } from "../../lib/course/check/outcome.ts";
import { thrown } from "../../lib/course/diagnosis/errors.ts";
import { undefinedName } from "../../lib/course/diagnosis/names.ts";
import { endlessRecursion, refused } from "../../lib/course/diagnosis/runaways.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { Fault, isEndless, isStackOverflow, type Place } from "../../lib/runner/fault.ts";
import type { Meter } from "../../lib/runner/meter.ts";
import { MAX_SECONDS } from "./loose_meter.ts";

/** `error`, showing only `text`. */
export function traceless<T extends Error>(error: T, text = error.message): T {
  error.stack = `✗ ${text}`;
  return error;
}

/** A function whose complaints about its input have no trace. */
export function politely<P extends unknown[], R>(
  action: (...parameters: P) => R,
): (...parameters: P) => R {
  return (...parameters) => {
    try {
      return action(...parameters);
    } catch (error) {
      throw error instanceof InputError ? traceless(error) : error;
    }
  };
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
  if (error instanceof Fault && !isEndless(error)) return refused(error.cause, error.detail);
  if (error instanceof Fault) {
    const [en, fr] = error.cause === "memory"
      ? ["was filling the memory", "remplissait la mémoire"]
      : [`was still running after ${MAX_SECONDS} s`, `tournait encore après ${MAX_SECONDS} s`];
    return new Mistake(null, [
      `This cell ${en}, and was stopped here. Is a loop endless? Your variables are all still there.`,
      `Ce bloc ${fr} : il a été arrêté ici. Une boucle est-elle infinie ? Toutes vos variables sont intactes.`,
    ]);
  }
  const name = error instanceof ReferenceError && error.message.match(/^(\S+) is not defined/)?.[1];
  const site = place?.frame?.at;
  const module = site &&
    { source: site.node.source, tree: site.node.ancestors().at(-1)!, scopes: site.scopes };
  return (name && module && undefinedName(name, { place, module })) || thrown(error, place, meter);
}

/** What a cell throws in place of `error`, which the code that `meter` follows has thrown. */
export function cellError(error: unknown, meter: Meter): Error {
  const place = meter.originOf(error) ?? meter.place;
  const mistake = mistakeOf(error, place, meter);
  const node = mistake.node ?? place?.node;
  const sentence = say(...mistake.explanation);
  const line = node ? `\n    ${quoteLine(node.source, node.start, node.source)}` : "";
  return traceless(new Error(sentence), sentence + line);
}
