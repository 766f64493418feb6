/**
 * Reading a field or an item that is not there gives `undefined`, and the harm shows later. This
 * goes back from the harm to the reading.
 *
 * @module
 */
import { nearest } from "../../errors.ts";
import type { Text } from "../../language.ts";
import { Maze } from "../../maze/maze.ts";
import type { Place } from "../../runner/fault.ts";
import type { Meter, Miss } from "../../runner/meter.ts";
import { stackOf } from "../../runner/site.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { nameList, snippet } from "./snippet.ts";

const MAX_LISTED_FIELDS = 10;
/** Through how many calls an `undefined` is followed back to where it was read. */
const CALLS_FOLLOWED = 3;

/** What a name from Python, or from another kind of collection, may stand for. */
const OTHER_NAMES = new Map([
  ["append", ["push", "add"]],
  ["add", ["push"]],
  ["push", ["add"]],
  ["popleft", ["shift", "remove"]],
  ["copy", ["slice"]],
  ["size", ["length"]],
  ["length", ["size"]],
]);

/** The fields and methods of a value that are worth naming. */
function fieldsOf(value: unknown): string[] {
  if (Array.isArray(value)) return ["length", "push", "pop", "shift", "includes", "indexOf"];
  if (typeof value === "string") return ["length", "includes", "indexOf", "slice"];
  if (value instanceof Maze) {
    return ["at", "set", "neighbours", "isExit", "index", "entrance", "exit", "height", "width"];
  }
  if (value instanceof Set) return ["add", "has", "delete", "size"];
  if (value instanceof Map) return ["get", "set", "has", "delete", "size"];
  if (typeof value !== "object" || value === null) return [];
  const prototype = Object.getPrototypeOf(value);
  const isPlain = prototype === null || prototype === Object.prototype;
  const methods = isPlain ? [] : Object.getOwnPropertyNames(prototype);
  const names = [...Object.keys(value), ...methods.filter((name) => name !== "constructor")];
  return names.slice(0, MAX_LISTED_FIELDS);
}

/** What helps someone who looked in `object` for a field `name`. */
function fieldHint(name: string, object: unknown): Text {
  const fields = fieldsOf(object);
  const meant = OTHER_NAMES.get(name)?.find((one) => one in Object(object)) ??
    nearest(name, fields);
  if (meant) return [`Did you mean \`${meant}\`?`, `Vouliez-vous écrire \`${meant}\` ?`];
  if (Array.isArray(object) || fields.length === 0) {
    return [`It is ${shown(object)}.`, `Il vaut ${shown(object)}.`];
  }
  return [`It has ${nameList(fields)}.`, `Il a ${nameList(fields)}.`];
}

/** The mistake of naming, in `access`, a field that `object` lacks. */
export function noSuchField(access: Node, object: unknown): Mistake {
  const name = access.get("key").word;
  const holder = snippet(access.get("object"));
  const [en, fr] = fieldHint(name, object);
  return new Mistake("no-such-field", [
    `${holder} has no \`${name}\`. ${en}`,
    `${holder} n’a pas de \`${name}\`. ${fr}`,
  ]).at(access);
}

/** Whether `node` gives a value to something called `name`. */
function assigns(node: Node, name: unknown): boolean {
  if (!node.is("Property", "Field") && !isWritten(node)) return false;
  return (node.find("key") ?? node).word === name;
}

/** A field that was read by its name, was not there, and is written nowhere in the code. */
export function misspeltField(meter: Meter): Mistake | undefined {
  const miss = [...meter.misses.values()].find(({ node, object, key }) => {
    if (!node.is("Member") || String(key) in Object(object)) return false;
    return !node.root().code().some((other) => assigns(other, key));
  });
  return miss && noSuchField(miss.node, miss.object);
}

/** The expressions that the values of the failing statement may have come from. */
function sourcesOf({ node, frame }: Place): Node[] {
  const statements = stackOf(frame, CALLS_FOLLOWED).map(({ at }) => at);
  const sources = statements.flatMap(({ node: statement, scopes }) => {
    const used = statement.code().filter((part) => part.is("Identifier"));
    const declarations = used.flatMap((name) => scopes.bindingOf(name)?.declarations ?? []);
    return [statement, ...declarations.filter((declaration) => declaration.is("Declarator"))];
  });
  return [node, ...sources];
}

/** The reading out of range that gave the `undefined` which made the code fail at `place`. */
export function outOfRange(meter: Meter, place: Place): Mistake | undefined {
  const last = [...meter.misses.values()].at(-1);
  if (!last?.node.is("Index")) return undefined;
  const isTheCause = sourcesOf(place).some((source) => source.contains(last.node));
  return isTheCause ? missingItem(last) : undefined;
}

/** Why an item was not there, if that is the fault of its index or of what was indexed. */
function missingItem({ node, object, key }: Miss): Mistake | undefined {
  const code = snippet(node);
  if (object instanceof Maze) {
    return new Mistake("maze-as-array", [
      `A maze is not an array: read a cell with \`maze.at([row, col])\`, not ${code}.`,
      `Un labyrinthe n’est pas un tableau : lisez une case par \`maze.at([ligne, colonne])\`, et non ${code}.`,
    ]).at(node);
  }
  const isList = Array.isArray(object) || typeof object === "string";
  if (!isList || typeof key !== "number") return undefined;
  const { length } = object;
  const isInRange = Number.isInteger(key) && key >= 0 && key < length;
  if (isInRange) return undefined;
  const list = snippet(node.get("object"));
  if (key === length && node.role === "object" && isWritten(node.parent!)) {
    return new Mistake("row-not-made", [
      `${code} does not exist yet: ${list} has ${length} row(s). Make each row, with \`[]\`, before you write in it.`,
      `${code} n’existe pas encore : ${list} a ${length} ligne(s). Créez chaque ligne, avec \`[]\`, avant d’y écrire.`,
    ]).at(node);
  }
  const [en, fr] = key >= length
    ? ["runs past the end of", "dépasse la fin de"]
    : ["is outside", "sort de"];
  return new Mistake("out-of-range", [
    `${code} ${en} ${list}: it reads item ${key}, and the length is ${length}. That gives undefined.`,
    `${code} ${fr} ${list} : il lit l’élément ${key}, alors que la longueur est ${length}. Cela donne undefined.`,
  ]).shownAt(node);
}
