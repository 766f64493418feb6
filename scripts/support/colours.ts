import { fmt, loadFmt } from "./fmt.ts";
import type { Paint, Style } from "./offline.ts";

/** Functions that colour a text. */
export type Colours = Readonly<Record<Style, Paint>>;

const plain: Paint = (text) => text;
const NO_COLOURS: Colours = { bold: plain, dim: plain, green: plain, red: plain, yellow: plain };

/**
 * The colours for standard output. For a program, a pipe or `NO_COLOR` they change nothing. For a
 * person, this also loads what `format.ts` uses.
 */
export async function loadColours(forPerson = true): Promise<Colours> {
  if (!forPerson) return NO_COLOURS;
  await loadFmt();
  return Deno.noColor || !Deno.stdout.isTerminal() ? NO_COLOURS : fmt().colors;
}
