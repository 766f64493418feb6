/**
 * Reading a field or an item that is not there gives `undefined`, and the harm shows later. This
 * goes back from the harm to the reading.
 *
 * @module
 */
import { nearest } from "../../errors.ts";
import { Maze } from "../../maze/maze.ts";
import type { Place } from "../../runner/fault.ts";
import type { Meter, Miss } from "../../runner/meter.ts";
import { stackOf } from "../../runner/site.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { code } from "./habit.ts";

/** The fields and methods of a value that are worth naming. */
export function fieldsOf(value: unknown): string[] {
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
  return [...Object.keys(value), ...methods.filter((name) => name !== "constructor")].slice(0, 10);
}

/** The mistake of naming, in `access`, a field that `object` lacks. */
export function noSuchField(access: Node, object: unknown): Mistake {
  const name = access.get("key").word;
  const holder = code(access.get("object"));
  const fields = fieldsOf(object);
  const meant = nearest(name, fields);
  const list = fields.map((field) => `\`${field}\``).join(", ");
  const [en, fr] = meant
    ? [`Did you mean \`${meant}\`?`, `Vouliez-vous écrire \`${meant}\` ?`]
    : Array.isArray(object) || fields.length === 0
    ? [`It is ${shown(object)}.`, `Il vaut ${shown(object)}.`]
    : [`It has ${list}.`, `Il a ${list}.`];
  return new Mistake("no-such-field", [
    `${holder} has no \`${name}\`. ${en}`,
    `${holder} n’a pas de \`${name}\`. ${fr}`,
  ]).at(access);
}

/** A field that was read by its name, was not there, and is written nowhere in the code. */
export function misspeltField(meter: Meter): Mistake | undefined {
  const miss = [...meter.misses.values()].find(({ node, object, key }) => {
    if (!node.is("Member") || String(key) in Object(object)) return false;
    const everything = node.ancestors().at(-1)!.code();
    const isGiven = (other: Node): boolean =>
      (other.is("Property", "Field") || isWritten(other)) &&
      (other.find("key")?.word ?? other.word) === key;
    return !everything.some(isGiven);
  });
  return miss && noSuchField(miss.node, miss.object);
}

/** The expressions that the values of the failing statement may have come from. */
function feeders({ node, frame }: Place): Node[] {
  const statements = stackOf(frame).slice(0, 3).map(({ at }) => at);
  const sources = statements.flatMap(({ node: statement, scopes }) => {
    const used = statement.code().filter((part) => part.is("Identifier"));
    const declarations = used.flatMap((name) => scopes.bindingOf(name)?.declarations ?? []);
    return [statement, ...declarations.filter((declaration) => declaration.is("Declarator"))];
  });
  return [node, ...sources];
}

/** The reading out of range that gave the `undefined` which made the code fail at `place`. */
export function outOfRange(meter: Meter, place: Place): Mistake | undefined {
  const last: Miss | undefined = [...meter.misses.values()].at(-1);
  if (!last?.node.is("Index") || !feeders(place).some((node) => node.contains(last.node))) {
    return undefined;
  }
  const { node, object, key } = last;
  if (object instanceof Maze) {
    return new Mistake("maze-as-array", [
      `A maze is not an array: read a cell with \`maze.at([row, col])\`, not ${code(node)}.`,
      `Un labyrinthe n’est pas un tableau : lisez une case par \`maze.at([ligne, colonne])\`, et non ${
        code(node)
      }.`,
    ]).at(node);
  }
  if (!Array.isArray(object) && typeof object !== "string") return undefined;
  const { length } = object;
  if (typeof key !== "number" || (Number.isInteger(key) && key >= 0 && key < length)) {
    return undefined;
  }
  const list = code(node.get("object"));
  if (key === length && node.role === "object" && isWritten(node.parent!)) {
    return new Mistake("row-not-made", [
      `${
        code(node)
      } does not exist yet: ${list} has ${length} row(s). Make each row, with \`[]\`, before you write in it.`,
      `${
        code(node)
      } n’existe pas encore : ${list} a ${length} ligne(s). Créez chaque ligne, avec \`[]\`, avant d’y écrire.`,
    ]).at(node);
  }
  const [en, fr] = key >= length
    ? ["runs past the end of", "dépasse la fin de"]
    : ["is outside", "sort de"];
  return new Mistake("out-of-range", [
    `${
      code(node)
    } ${en} ${list}: it reads item ${key}, and the length is ${length}. That gives undefined.`,
    `${
      code(node)
    } ${fr} ${list} : il lit l’élément ${key}, alors que la longueur est ${length}. Cela donne undefined.`,
  ]).at(node);
}
