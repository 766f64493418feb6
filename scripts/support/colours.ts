import { styleText } from "node:util";
import { type Colours, fmt, loadFmt } from "./fmt.ts";

export type { Colours };

function coloursBy(paint: (style: keyof Colours, text: string) => string): Colours {
  return {
    bold: (text) => paint("bold", text),
    dim: (text) => paint("dim", text),
    green: (text) => paint("green", text),
    red: (text) => paint("red", text),
    yellow: (text) => paint("yellow", text),
  };
}

const NO_COLOURS = coloursBy((_, text) => text);
const BUILT_IN = coloursBy((style, text) => styleText(style, text, { validateStream: false }));

/** The colours for standard output, with no lookup. For a pipe or `NO_COLOR` they change nothing. */
export function coloursAtHand(): Colours {
  if (Deno.noColor || !Deno.stdout.isTerminal()) return NO_COLOURS;
  return fmt()?.colors ?? BUILT_IN;
}

/** The same, once `@std/fmt` has been looked up. A program gets no colour, and costs no lookup. */
export async function loadColours(forPerson = true): Promise<Colours> {
  if (!forPerson) return NO_COLOURS;
  await loadFmt();
  return coloursAtHand();
}
