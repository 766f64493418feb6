import { InputError, oneOf, quote } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";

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
  const words: string[] = [], values: Partial<Record<Value, string>> = {};
  const flags = new Set<Flag | "help">();
  const names = [...known.values ?? [], ...known.flags ?? [], "help"].map((name) => `--${name}`);
  for (let i = 0; i < args.length; i++) {
    if (args[i] === "--") continue;
    if (!/^--|^-[a-z]/i.test(args[i])) {
      words.push(args[i]);
      continue;
    }
    const [written, ...rest] = (args[i] === "-h" ? "--help" : args[i]).split("=");
    const name = oneOf("option", written, names).slice(2);
    if (known.values?.includes(name as Value)) {
      const value = rest.length > 0 ? rest.join("=") : args[++i];
      if (!value || value.startsWith("--")) {
        throw new InputError(
          say(`--${name} needs a value: see --help`, `--${name} demande une valeur : voyez --help`),
        );
      }
      values[name as Value] = value;
    } else if (rest.length > 0) {
      throw new InputError(
        say(
          `--${name} takes no value: write it alone`,
          `--${name} ne prend pas de valeur : écrivez-le seul`,
        ),
      );
    } else flags.add(name as Flag);
  }
  return { words, values, flags };
}

/** The number given to the option `name`, if it was given. */
export function numberOption<Name extends string>(
  values: Partial<Record<Name, string>>,
  name: Name,
): number | undefined {
  const text = values[name];
  if (text === undefined) return undefined;
  if (text.trim() !== "" && !Number.isNaN(Number(text))) return Number(text);
  throw new InputError(
    say(
      `--${name} needs a number, not ${quote(text)}`,
      `--${name} demande un nombre, et non ${quote(text)}`,
    ),
  );
}

/** Throws if there are more plain words than a command takes. */
export function noMoreWords(words: readonly string[]): void {
  if (words.length > 0) {
    throw new InputError(
      say(
        `${quote(words[0])} is not expected here: see --help`,
        `${quote(words[0])} n’est pas attendu ici : voyez --help`,
      ),
    );
  }
}

/** How `--style` asks for a maze's walls to be drawn, if it does. */
export function styleOption(text: string | undefined): "thin" | "blocks" | undefined {
  return text === undefined ? undefined : oneOf("style", text, ["thin", "blocks"] as const);
}
