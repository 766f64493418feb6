/**
 * Reading a command line, and refusing what is wrong in it.
 *
 * @module
 */
import type { Letters } from "../../lib/draw/words.ts";
import { InputError, oneOf, quote } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";

/** The start of `--json` or `-h`, but not of `-`, `-1` or the board `-12/345`. */
const OPTION_START = /^--|^-[a-z]/i;

/** How a maze's walls are drawn. */
export type WallStyle = "thin" | "blocks";

/** A command line: its plain words, the options that take a value, and those that do not. */
export interface Args<Value extends string, Flag extends string> {
  readonly words: string[];
  readonly values: Partial<Record<Value, string>>;
  readonly flags: ReadonlySet<Flag | "help">;
}

/** Reads `--name value`, `--name=value` and `--flag`. Every command takes `--help`, or `-h`. */
export function parseArgs<Value extends string = never, Flag extends string = never>(
  args: readonly string[],
  known: { values?: readonly Value[]; flags?: readonly Flag[] },
): Args<Value, Flag> {
  const { values: valueNames = [], flags: flagNames = [] } = known;
  const options = [...valueNames, ...flagNames, "help"].map((name) => `--${name}`);
  const words: string[] = [];
  const values: Partial<Record<Value, string>> = {};
  const flags = new Set<Flag | "help">();
  // One iterator, so that an option can take the next argument from under the loop.
  const remaining = args.values();
  for (const arg of remaining) {
    if (arg === "--") continue;
    if (!OPTION_START.test(arg)) {
      words.push(arg);
      continue;
    }
    const { written, attached } = splitOption(arg === "-h" ? "--help" : arg);
    const option = oneOf("option", written, options);
    const name = option.slice("--".length);
    if (valueNames.includes(name as Value)) {
      values[name as Value] = checkedValue(option, attached ?? remaining.next().value);
    } else if (attached === undefined) {
      flags.add(name as Flag);
    } else {
      refuse(
        `${option} takes no value: write it alone`,
        `${option} ne prend pas de valeur : écrivez-le seul`,
      );
    }
  }
  return { words, values, flags };
}

/** Parts `--name=value` at its first `=`, if it has one. */
function splitOption(arg: string): { written: string; attached?: string } {
  const sign = arg.indexOf("=");
  if (sign < 0) return { written: arg };
  return { written: arg.slice(0, sign), attached: arg.slice(sign + 1) };
}

function checkedValue(option: string, value: string | undefined): string {
  if (value && !value.startsWith("--")) return value;
  refuse(`${option} needs a value: see --help`, `${option} demande une valeur : voyez --help`);
}

/** Throws an input error, in the current language. */
export function refuse(...message: Text): never {
  throw new InputError(say(...message));
}

/** The number given to the option `name`, if it was given. */
export function numberOption<Name extends string>(
  values: Partial<Record<Name, string>>,
  name: Name,
): number | undefined {
  const text = values[name];
  if (text === undefined) return undefined;
  if (text.trim() !== "" && !Number.isNaN(Number(text))) return Number(text);
  refuse(
    `--${name} needs a number, not ${quote(text)}`,
    `--${name} demande un nombre, et non ${quote(text)}`,
  );
}

/** Throws if there are more plain words than a command takes. */
export function noMoreWords(words: readonly string[]): void {
  if (words.length === 0) return;
  refuse(
    `${quote(words[0])} is not expected here: see --help`,
    `${quote(words[0])} n’est pas attendu ici : voyez --help`,
  );
}

/** How `--style` asks for a maze's walls to be drawn, if it does. */
export function styleOption(text: string | undefined): WallStyle | undefined {
  return text === undefined ? undefined : oneOf<WallStyle>("style", text, ["thin", "blocks"]);
}

/** The letters that `--letters` asks for; by default, the sheet's. */
export function lettersOption(text = "hbgd"): Letters {
  return oneOf<Letters>("letters", text, ["hbgd", "udlr"]);
}
