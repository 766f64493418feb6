/**
 * The project's own files.
 *
 * @module
 */
import { sourceText } from "../../lib/course/workspace/system.ts";

/** The project's folder. */
export const ROOT = `${import.meta.dirname}/../..`;

/** The text of a file of code. */
export function readSource(path: string): string {
  return sourceText(Deno.readFileSync(path));
}
