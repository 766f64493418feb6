/**
 * The errors that JavaScript throws at beginners, told in their words and their language.
 *
 * @module
 */
import type { Place } from "../../runner/fault.ts";
import type { Meter } from "../../runner/meter.ts";
import { type Node, unwrapped } from "../../typescript/tree.ts";
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { code } from "./habit.ts";
import { noSuchField, outOfRange } from "./misses.ts";

/** An error, and what the meter saw of it. */
interface Scene {
  readonly found: RegExpMatchArray;
  readonly place: Place;
  readonly meter: Meter;
}

function nullPointer({ found, place, meter }: Scene): Mistake | undefined {
  const [, value, field] = found;
  const access = meter.nullAccess;
  if (!access || !(place.frame?.at.node ?? place.node).contains(access)) {
    return outOfRange(meter, place) ?? new Mistake(null, [
      `This line gives ${value} to a function that needs a value, such as a cell or a position.`,
      `Cette ligne donne ${value} à une fonction qui attend une valeur, comme une case ou une position.`,
    ]);
  }
  const earlier = value === "undefined" ? outOfRange(meter, place) : undefined;
  const pointer = code(unwrapped(access.get("object")));
  return earlier ?? new Mistake(value === "null" ? "null-pointer" : null, [
    `Null pointer at line ${access.line}: ${pointer} is ${value}, so it has no \`${field}\`.`,
    `Pointeur nul à la ligne ${access.line} : ${pointer} vaut ${value}, et n’a donc pas de \`${field}\`.`,
  ]).at(access);
}

function notAFunction({ found, place, meter }: Scene): Mistake | undefined {
  const name = found[1].match(/[\w$]*$/)![0];
  const statement = place.frame?.at.node ?? place.node;
  const calls = statement.code().filter((node) => node.is("Call"));
  const callee = calls.map((call) => unwrapped(call.get("callee")))
    .find((node: Node) => (node.find("key") ?? node).word === name);
  if (callee === undefined) return undefined;
  const object = meter.receivers.get(callee);
  if (meter.receivers.has(callee) && !(name in Object(object))) return noSuchField(callee, object);
  return new Mistake("not-a-function", [
    `${code(callee)} is a value, not a function: it takes no parentheses.`,
    `${code(callee)} est une valeur, pas une fonction : elle ne prend pas de parenthèses.`,
  ]).at(callee);
}

const EMPTY_QUEUE = /^Cannot (peek|remove): the queue is empty/;

function emptyQueue(operation: string): Mistake {
  return new Mistake("empty-queue", [
    `\`${operation}\` is called on an empty queue.`,
    `\`${operation}\` est appelée sur une file vide.`,
  ]);
}

const READERS: readonly (readonly [RegExp, (scene: Scene) => Mistake | undefined])[] = [
  [/^Cannot (?:read|set) properties of (null|undefined) \(\w+ '(.*)'\)/, nullPointer],
  [/^(.*) is not a function$/, notAFunction],
  [
    /^Cannot (create|assign to read only) property .* (on|of) string/,
    () =>
      new Mistake("string-is-immutable", [
        "A string cannot be written into, as an array of char can in C. Make a new one, with `+`.",
        "On n’écrit pas dans une chaîne comme dans un tableau de char en C. Créez-en une nouvelle, avec `+`.",
      ]),
  ],
  [/^Assignment to constant variable/, () =>
    new Mistake("constant-assigned", [
      "This changes a variable that is declared with `const`. Declare it with `let`.",
      "Ceci modifie une variable déclarée avec `const`. Déclarez-la avec `let`.",
    ])],
  [/^Cannot access '(.*)' before initialization/, ({ found }) =>
    new Mistake("used-too-early", [
      `\`${found[1]}\` is used before its declaration has run. A new \`${
        found[1]
      }\` hides any outer one in its whole block.`,
      `\`${found[1]}\` est utilisé avant que sa déclaration soit exécutée. Un nouveau \`${
        found[1]
      }\` masque l’ancien dans tout son bloc.`,
    ])],
  [
    /^Class constructor (\w+) cannot be invoked without 'new'|^Constructor (\w+) requires 'new'/,
    ({ found }) =>
      new Mistake("missing-new", [
        `Write \`new ${found[1] ?? found[2]}()\`, with \`new\`.`,
        `Écrivez \`new ${found[1] ?? found[2]}()\`, avec \`new\`.`,
      ]),
  ],
  [
    /is not iterable|^Cannot destructure/,
    ({ meter, place }) =>
      outOfRange(meter, place) ?? new Mistake(null, [
        "This line goes through a value, or takes it apart, but that value is not the list or the object that it expects.",
        "Cette ligne parcourt ou décompose une valeur, mais celle-ci n’est pas la liste ou l’objet attendu.",
      ]),
  ],
];

/** What to tell of a value that the code threw at `place`. */
export function thrown(error: unknown, place: Place | undefined, meter: Meter): Mistake {
  const message = error instanceof Error ? String(error.message).split("\n")[0] : "";
  for (const [pattern, read] of READERS) {
    const found = message.match(pattern);
    const mistake = found && place && read({ found, place, meter });
    if (mistake) return mistake.at(mistake.node ?? place.node);
  }
  if (EMPTY_QUEUE.test(message)) return emptyQueue(message.match(EMPTY_QUEUE)![1]).at(place?.node);
  // The engine quotes the code as it was rewritten.
  const plain = message.replace(/\$dedale\w*(\.\w+)?(\(\.\.\.\))?/g, "…").slice(0, 200);
  const what = error instanceof Error ? `${error.name}: ${plain}` : shown(error);
  return new Mistake(null, [
    `Your code threw an error: ${what}`,
    `Votre code a levé une erreur : ${what}`,
  ]).at(place?.node);
}
