/**
 * What a program may hand to the readers.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";

/** A text, a file's bytes, or rows: each a text, or a list of cells. */
export type PuzzleInput =
  | string
  | Uint8Array
  | ArrayBuffer
  | readonly (string | number | null | readonly unknown[])[];

/** Levels, rows and cells. */
const MAX_DEPTH = 3;

/** Throws at the first hole of an array, or of the arrays in it. */
function checkDense(list: readonly unknown[], place: readonly number[]): void {
  if (place.length >= MAX_DEPTH) {
    throw new InputError(
      say(
        "these arrays are nested too deep: pass rows of cells, or levels of rows",
        "ces tableaux sont trop imbriqués : passez des lignes de cases, ou des niveaux de lignes",
      ),
    );
  }
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (Array.isArray(item)) checkDense(item, [...place, i]);
    if (item !== undefined) continue;
    const at = [...place, i].map((index) => `[${index}]`).join("");
    throw new InputError(
      say(
        `the array has nothing at ${at}: give every cell a value`,
        `le tableau n’a rien en ${at} : donnez une valeur à chaque case`,
      ),
    );
  }
}

function rowText(row: unknown): string {
  if (!ArrayBuffer.isView(row)) return JSON.stringify(row);
  return JSON.stringify(Array.from(row as Uint8Array));
}

/** The text or the bytes that an input stands for. Row `n` of an array is on line `n`. */
export function contentOf(input: PuzzleInput): string | Uint8Array {
  if (typeof input === "string" || input instanceof Uint8Array) return input;
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (!Array.isArray(input)) {
    throw new InputError(
      say(
        "there is no puzzle in this value: pass a string, a file's bytes, or an array of rows",
        "cette valeur ne contient aucun problème : passez un texte, les octets d’un fichier, ou un tableau de lignes",
      ),
    );
  }
  checkDense(input, []);
  if (input.every((row) => typeof row === "string")) return input.join("\n");
  const isFlat = input.every((cell) => typeof cell !== "object" || cell === null);
  return `[${input.map(rowText).join(isFlat ? "," : ",\n")}]`;
}
