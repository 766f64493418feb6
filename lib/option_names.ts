/**
 * How a message names one of the caller's options. The library knows its options by their names in
 * code, as in `walls: "dark"`. A program that offers them under other names says which, once.
 *
 * @module
 */

/** Writes an option, with a value if there is one, as the user would give it. */
export type OptionSpelling = (name: string, value?: string) => string;

/** The options whose value is a cell, which a message gives as `1,2` or `R,C`. */
const CELL_OPTIONS = ["from", "to"];
/** The options whose value is a number. */
const NUMBER_OPTIONS = ["cellWidth"];
/** The words that stand for the coordinates of a cell, in code. */
const COORDINATES: Readonly<Record<string, string>> = { L: "level", R: "row", C: "column" };
/** The options that take no value on a command line, and `true` in code. */
const SWITCHES = ["weights"];

function cellInCode(cell: string): string {
  const coordinates = cell.split(",").map((one) => COORDINATES[one] ?? one);
  return `[${coordinates.join(", ")}]`;
}

function asInCode(name: string, value?: string): string {
  if (SWITCHES.includes(name)) return `\`${name}: true\``;
  if (value === undefined) return `\`${name}\``;
  if (NUMBER_OPTIONS.includes(name)) return `\`${name}: ${value}\``;
  const code = CELL_OPTIONS.includes(name) ? cellInCode(value) : JSON.stringify(value);
  return `\`${name}: ${code}\``;
}

let spelling: OptionSpelling = asInCode;

/** Sets how options are written from now on. It is global, as the language is. */
export function useOptionSpelling(next: OptionSpelling): void {
  spelling = next;
}

/** The option `name`, set to `value` if one is given, for a message. */
export function optionName(name: string, value?: string): string {
  return spelling(name, value);
}

/** A cell, as the user would give it to `from` or `to`. */
export function cellValue(cell: readonly number[]): string {
  const text = cell.join(",");
  return spelling === asInCode ? `\`${cellInCode(text)}\`` : text;
}
