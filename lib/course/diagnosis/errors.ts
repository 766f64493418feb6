/**
 * The errors that JavaScript throws at beginners, told in their words and their language.
 *
 * @module
 */
import { type Place, statementAt } from "../../runner/fault.ts";
import type { Meter } from "../../runner/meter.ts";
import { isWritten, type Node, unwrapped } from "../../typescript/tree.ts";
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { type ErrorKind, type Meaning, meaningOf } from "./engine_messages.ts";
import { noSuchField, outOfRange } from "./misses.ts";
import { snippet } from "./snippet.ts";

/** What the engine quotes of the rewritten code, such as `$dedaleMeter.read(...)`. */
const ADDED_CODE = /\$dedale\w*(\.\w+)?(\(\.\.\.\))?/g;
/** The most characters of an unknown error that are shown. */
const LONGEST_MESSAGE = 200;
/** A name that starts with a capital. */
const CLASS_NAME = /^[A-Z]\w*$/;
/** What the library's queues throw. */
const EMPTY_QUEUE = /^Cannot (peek|remove): the queue is empty/;

/** An error, and what the meter saw of it. */
interface Evidence extends Meaning {
  readonly place: Place;
  readonly meter: Meter;
}

function nullPointer(evidence: Evidence): Mistake {
  const { name: value, field: named, place, meter } = evidence;
  const access = meter.nullAccess;
  if (!access || !statementAt(place).contains(access)) {
    // JavaScriptCore has the same words for `const [row, col] = null`.
    if (calleesAt(place).length === 0) return notAList(evidence);
    return outOfRange(meter, place) ?? new Mistake(null, [
      `This line gives ${value} to a function that needs a value, such as a cell or a position.`,
      `Cette ligne donne ${value} à une fonction qui attend une valeur, comme une case ou une position.`,
    ]);
  }
  const earlier = value === "undefined" ? outOfRange(meter, place) : undefined;
  if (earlier) return earlier;
  const pointer = snippet(unwrapped(access.get("object")));
  const field = named ?? access.get("key").text;
  const diagnosis = value === "null" ? "null-pointer" : null;
  return new Mistake(diagnosis, [
    `Null pointer at line ${access.line}: ${pointer} is ${value}, so it has no \`${field}\`.`,
    `Pointeur nul à la ligne ${access.line} : ${pointer} vaut ${value}, et n’a donc pas de \`${field}\`.`,
  ]).shownAt(access);
}

/** What the statement at `place` calls. */
function calleesAt(place: Place): Node[] {
  const calls = statementAt(place).code().filter((node) => node.is("Call"));
  return calls.map((call) => unwrapped(call.get("callee")));
}

function notAFunction({ name = "", place, meter }: Evidence): Mistake | undefined {
  const callee = calleesAt(place).find((node) => (node.find("key") ?? node).word === name);
  if (callee === undefined) return undefined;
  const object = meter.receivers.get(callee);
  if (meter.receivers.has(callee) && !(name in Object(object))) return noSuchField(callee, object);
  const code = snippet(callee);
  return new Mistake("not-a-function", [
    `${code} is a value, not a function: it takes no parentheses.`,
    `${code} est une valeur, pas une fonction : elle ne prend pas de parenthèses.`,
  ]).at(callee);
}

/** The mistake behind the message of an empty queue. Tests may match that, so it is always English. */
export function emptyQueue(message: string): Mistake | undefined {
  const operation = message.match(EMPTY_QUEUE)?.[1];
  if (operation === undefined) return undefined;
  return new Mistake("empty-queue", [
    `\`${operation}\` is called on an empty queue.`,
    `\`${operation}\` est appelée sur une file vide.`,
  ]);
}

function stringWritten(): Mistake {
  return new Mistake("string-is-immutable", [
    "A string cannot be written into, as an array of char can in C. Make a new one, with `+`.",
    "On n’écrit pas dans une chaîne comme dans un tableau de char en C. Créez-en une nouvelle, avec `+`.",
  ]);
}

function constantAssigned(): Mistake {
  return new Mistake("constant-assigned", [
    "This changes a variable that is declared with `const`. Declare it with `let`.",
    "Ceci modifie une variable déclarée avec `const`. Déclarez-la avec `let`.",
  ]);
}

function readOnly({ place, meter }: Evidence): Mistake | undefined {
  const statement = statementAt(place);
  if (meter.stringWrite && statement.contains(meter.stringWrite)) return stringWritten();
  const writesField = statement.code().some((node) =>
    node.is("Member", "Index") && isWritten(node)
  );
  return writesField ? undefined : constantAssigned();
}

function usedTooEarly({ name }: Evidence): Mistake {
  if (name === undefined) {
    return new Mistake("used-too-early", [
      "This line uses a variable before its declaration has run.",
      "Cette ligne utilise une variable avant que sa déclaration soit exécutée.",
    ]);
  }
  return new Mistake("used-too-early", [
    `\`${name}\` is used before its declaration has run. A new \`${name}\` hides any outer one in its whole block.`,
    `\`${name}\` est utilisé avant que sa déclaration soit exécutée. Un nouveau \`${name}\` masque l’ancien dans tout son bloc.`,
  ]);
}

function missingNew({ name: named, place }: Evidence): Mistake | undefined {
  const name = named ?? calleesAt(place).find(({ text }) => CLASS_NAME.test(text))?.text;
  if (name === undefined) return undefined;
  return new Mistake("missing-new", [
    `Write \`new ${name}()\`, with \`new\`.`,
    `Écrivez \`new ${name}()\`, avec \`new\`.`,
  ]);
}

function notAList({ meter, place }: Evidence): Mistake {
  return outOfRange(meter, place) ?? new Mistake(null, [
    "This line goes through a value, or takes it apart, but that value is not the list or the object that it expects.",
    "Cette ligne parcourt ou décompose une valeur, mais celle-ci n’est pas la liste ou l’objet attendu.",
  ]);
}

const EXPLAINERS: Partial<Record<ErrorKind, (evidence: Evidence) => Mistake | undefined>> = {
  nullPointer,
  notAFunction,
  constantAssigned,
  readOnly,
  usedTooEarly,
  missingNew,
  notAList,
};

function knownError(message: string, place: Place, meter: Meter): Mistake | undefined {
  const meaning = meaningOf(message);
  const mistake = meaning && EXPLAINERS[meaning.kind]?.({ ...meaning, place, meter });
  if (mistake === undefined || mistake.node) return mistake;
  // An error that has no name here comes from a wrong value, which was made somewhere else.
  return mistake.diagnosis === null ? mistake.shownAt(place.node) : mistake.at(place.node);
}

/** What to tell of a value that the code threw at `place`. */
export function thrown(error: unknown, place: Place | undefined, meter: Meter): Mistake {
  const message = error instanceof Error ? String(error.message).split("\n")[0] : "";
  const known = place && knownError(message, place, meter);
  if (known) return known;
  const empty = emptyQueue(message);
  if (empty) return empty.shownAt(place?.node);
  const plain = message.replace(ADDED_CODE, "…").slice(0, LONGEST_MESSAGE);
  const what = error instanceof Error ? `${error.name}: ${plain}` : shown(error);
  return new Mistake(null, [
    `Your code threw an error: ${what}`,
    `Votre code a levé une erreur : ${what}`,
  ]).shownAt(place?.node);
}
