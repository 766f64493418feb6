/**
 * The errors that JavaScript throws at beginners, told in their words and their language.
 *
 * @module
 */
import { type Place, statementAt } from "../../runner/fault.ts";
import type { Meter } from "../../runner/meter.ts";
import { unwrapped } from "../../typescript/tree.ts";
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { noSuchField, outOfRange } from "./misses.ts";
import { snippet } from "./snippet.ts";

/** What the engine quotes of the rewritten code, such as `$dedaleMeter.read(...)`. */
const ADDED_CODE = /\$dedale\w*(\.\w+)?(\(\.\.\.\))?/g;
/** The most characters of an unknown error that are shown. */
const LONGEST_MESSAGE = 200;
/** What the library's queues throw. */
const EMPTY_QUEUE = /^Cannot (peek|remove): the queue is empty/;

/** The `pop` of `tools.queue.pop`. */
const LAST_NAME = /[\w$]*$/;

/** An error, and what the meter saw of it. */
interface Evidence {
  /** What its pattern matched in the message. */
  readonly found: RegExpMatchArray;
  readonly place: Place;
  readonly meter: Meter;
}

function nullPointer({ found, place, meter }: Evidence): Mistake {
  const [, value, field] = found;
  const access = meter.nullAccess;
  if (!access || !statementAt(place).contains(access)) {
    return outOfRange(meter, place) ?? new Mistake(null, [
      `This line gives ${value} to a function that needs a value, such as a cell or a position.`,
      `Cette ligne donne ${value} à une fonction qui attend une valeur, comme une case ou une position.`,
    ]);
  }
  const earlier = value === "undefined" ? outOfRange(meter, place) : undefined;
  if (earlier) return earlier;
  const pointer = snippet(unwrapped(access.get("object")));
  const diagnosis = value === "null" ? "null-pointer" : null;
  return new Mistake(diagnosis, [
    `Null pointer at line ${access.line}: ${pointer} is ${value}, so it has no \`${field}\`.`,
    `Pointeur nul à la ligne ${access.line} : ${pointer} vaut ${value}, et n’a donc pas de \`${field}\`.`,
  ]).at(access);
}

function notAFunction({ found, place, meter }: Evidence): Mistake | undefined {
  // The engine quotes all of `a.b.name`, as it was rewritten: only the last name can be trusted.
  const name = found[1].match(LAST_NAME)![0];
  const calls = statementAt(place).code().filter((node) => node.is("Call"));
  const callees = calls.map((call) => unwrapped(call.get("callee")));
  const callee = callees.find((node) => (node.find("key") ?? node).word === name);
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

function usedTooEarly({ found }: Evidence): Mistake {
  const [, name] = found;
  return new Mistake("used-too-early", [
    `\`${name}\` is used before its declaration has run. A new \`${name}\` hides any outer one in its whole block.`,
    `\`${name}\` est utilisé avant que sa déclaration soit exécutée. Un nouveau \`${name}\` masque l’ancien dans tout son bloc.`,
  ]);
}

function missingNew({ found }: Evidence): Mistake {
  const [, name] = found;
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

/** V8's messages, each with the function that explains it. */
const KNOWN_ERRORS: readonly (readonly [RegExp, (evidence: Evidence) => Mistake | undefined])[] = [
  // Cannot read properties of null (reading 'next')
  [/^Cannot (?:read|set) properties of (null|undefined) \(\w+ '(.*)'\)/, nullPointer],
  [/^(.*) is not a function$/, notAFunction],
  // Cannot assign to read only property '0' of string 'abc'
  [/^Cannot (create|assign to read only) property .* (on|of) string/, stringWritten],
  [/^Assignment to constant variable/, constantAssigned],
  [/^Cannot access '(.*)' before initialization/, usedTooEarly],
  [/^Class constructor (\w+) cannot be invoked without 'new'/, missingNew],
  [/^Constructor (\w+) requires 'new'/, missingNew],
  [/is not iterable|^Cannot destructure/, notAList],
];

function knownError(message: string, place: Place, meter: Meter): Mistake | undefined {
  for (const [pattern, explain] of KNOWN_ERRORS) {
    const found = message.match(pattern);
    const mistake = found && explain({ found, place, meter });
    if (mistake) return mistake.at(mistake.node ?? place.node);
  }
  return undefined;
}

/** What to tell of a value that the code threw at `place`. */
export function thrown(error: unknown, place: Place | undefined, meter: Meter): Mistake {
  const message = error instanceof Error ? String(error.message).split("\n")[0] : "";
  const known = place && knownError(message, place, meter);
  if (known) return known;
  const empty = emptyQueue(message);
  if (empty) return empty.at(place?.node);
  const plain = message.replace(ADDED_CODE, "…").slice(0, LONGEST_MESSAGE);
  const what = error instanceof Error ? `${error.name}: ${plain}` : shown(error);
  return new Mistake(null, [
    `Your code threw an error: ${what}`,
    `Votre code a levé une erreur : ${what}`,
  ]).at(place?.node);
}
