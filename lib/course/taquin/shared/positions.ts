/**
 * Judges a position that an answer has made.
 *
 * @module
 */
import { gridText } from "../../../draw/text.ts";
import type { Position } from "../../../taquin/sheet/position.ts";
import type { Node } from "../../../typescript/tree.ts";
import { areAlike, contrast, expectReturn, gotOnly, shown } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";

/** The fields of a position. */
export const FIELDS = ["grid", "blank", "solution"] as const;

/** The value of a field, drawn if it is a grid. */
export function fieldText(value: unknown): string {
  const isGrid = Array.isArray(value) && value.every(Array.isArray);
  return isGrid ? gridText(value) : shown(value);
}

/** The first field in which `got` is not as `expected`. */
export function wrongField(got: Position, expected: Position): keyof Position | undefined {
  return FIELDS.find((name) => !areAlike(got[name], expected[name]));
}

/** The code that works out `field` in the `return` itself, and does not take it from a variable. */
function builderOf(field: string, exit: Node | undefined): Node | undefined {
  const isField = (node: Node): boolean => node.is("Property") && node.find("key")?.word === field;
  const property = exit?.code().find(isField);
  return property?.get("value").is("Identifier") ? undefined : property;
}

/** Throws unless `got` has the fields of `expected`. `exit` is the `return` to blame, if one may be. */
export function expectPosition(got: Position, expected: Position, exit?: Node): void {
  expectReturn(got);
  const absent = FIELDS.find((name) => got?.[name] === undefined);
  if (absent !== undefined) {
    throw new Mistake("field-missing", [
      `The result has no field \`${absent}\`. A position is \`{ grid, blank, solution }\`.`,
      `Le résultat n’a pas de champ \`${absent}\`. Une position s’écrit \`{ grid, blank, solution }\`.`,
    ], gotOnly(shown(got)));
  }
  const field = wrongField(got, expected);
  if (field === undefined) return;
  throw new Mistake(null, [
    `In the position that you return, the field \`${field}\` is not right.`,
    `Dans la position que vous renvoyez, le champ \`${field}\` n’est pas le bon.`,
  ], contrast(fieldText(expected[field]), fieldText(got[field]))).at(builderOf(field, exit));
}
