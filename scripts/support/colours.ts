/**
 * Colours, from `@std/fmt` where JSR can be reached and from `offline.ts` where it cannot.
 *
 * @module
 */
import * as offline from "./offline.ts";

/** Functions that colour a text. */
export type Colours = typeof offline;

/** The colours for standard output. For a program, a pipe or `NO_COLOR` they change nothing. */
export async function loadColours(forPerson = true): Promise<Colours> {
  if (!forPerson || Deno.noColor || !Deno.stdout.isTerminal()) {
    const plain = (text: string): string => text;
    return { bold: plain, dim: plain, green: plain, red: plain, yellow: plain };
  }
  // Deno would look a literal specifier up at every start, even when it prints for a program.
  const specifier = "@std/fmt/colors";
  return await import(specifier).catch(() => offline);
}
