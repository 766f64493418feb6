/**
 * Reading a command line, and refusing what is wrong in it.
 *
 * @module
 */
import { parseArgs as tokenise } from "node:util";
import type { Letters } from "../../lib/draw/words.ts";
import { oneOf, quote, refuse } from "../../lib/errors.ts";
import type { Cell } from "../../lib/maze/maze.ts";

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
  // `deno task solve -- --json` hands its `--` on.
  const given = args.filter((arg) => arg !== "--");
  const { tokens } = tokenise({
    // It would take the board `-12/345` for options, so it is shown only where the words are.
    args: given.map((arg) => OPTION_START.test(arg) ? arg : "word"),
    options: Object.fromEntries(valueNames.map((name) => [name, { type: "string" }])),
    // Its own errors are in English only.
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    const arg = given[token.index];
    if (token.kind !== "option") {
      words.push(arg);
      continue;
    }
    const written = token.inlineValue ? token.rawName : arg;
    const option = oneOf("option", written === "-h" ? "--help" : written, options);
    const name = option.slice("--".length);
    if (valueNames.includes(name as Value)) {
      const value = token.inlineValue ? token.value : given[token.index + 1];
      values[name as Value] = checkedValue(option, value);
    } else if (token.inlineValue) {
      refuse(
        `${option} takes no value: write it alone`,
        `${option} ne prend pas de valeur : écrivez-le seul`,
      );
    } else {
      flags.add(name as Flag);
    }
  }
  return { words, values, flags };
}

function checkedValue(option: string, value: string | undefined): string {
  if (value && !value.startsWith("--")) return value;
  refuse(`${option} needs a value: see --help`, `${option} demande une valeur : voyez --help`);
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

/** One to three whole numbers, such as `17`, `1,1` or `0, 3, 5`. */
const COORDINATES = /^ *\d+( *, *\d+){0,2} *$/;

/** The cell of `--from` or `--to`. A number alone is that of a room. */
export function cellOption(name: string, text: string | undefined): Cell | undefined {
  if (text === undefined) return undefined;
  if (COORDINATES.test(text)) return text.split(",").map(Number);
  refuse(
    `--${name} needs row,column counted from 0, such as 1,1, not ${quote(text)}`,
    `--${name} demande ligne,colonne à partir de 0, comme 1,1, et non ${quote(text)}`,
  );
}
