/**
 * How an outcome is told, alike in a terminal, a notebook and a page.
 *
 * @module
 */
import { escape } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import type { Outcome } from "../check/outcome.ts";

/** The sign of each status. */
export const SIGNS = { passed: "✓", failed: "✗", todo: "·" } as const;

/** The sentence that a message opens with. Its evidence is on the lines below. */
export function firstLine(message: string): string {
  return message.split("\n")[0];
}

/** The first line of a message as markup, with what it puts between backquotes as code. */
export function headlineMarkup(message: string): string {
  return escape(firstLine(message)).replace(/`([^`]+)`/g, "<code>$1</code>");
}

/** An outcome that says which file its answer was read from. */
export function withOrigin(outcome: Outcome, file: string): Outcome {
  const [headline, ...evidence] = outcome.message.split("\n");
  const origin = say(`(Your answer in ${file})`, `(Votre réponse dans ${file})`);
  return { ...outcome, message: [`${headline} ${origin}`, ...evidence].join("\n") };
}
