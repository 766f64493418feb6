/**
 * The project's own files.
 *
 * @module
 */
import { textOf } from "../../lib/bytes.ts";

/** The project's folder. */
export const ROOT = `${import.meta.dirname}/../..`;

/** The text of a file of code. */
export function readSource(path: string): string {
  return textOf(Deno.readFileSync(path));
}
