/**
 * How a message names one of the caller's options. The library knows its options by their names in
 * code, as in `walls: "dark"`. A program that offers them under other names says which, once.
 *
 * @module
 */

/** Writes an option, with a value if there is one, as the user would give it. */
export type OptionSpelling = (name: string, value?: string) => string;

function asInCode(name: string, value?: string): string {
  return value === undefined ? `\`${name}\`` : `\`${name}: ${JSON.stringify(value)}\``;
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
