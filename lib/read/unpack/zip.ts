import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { unpack, zipEntries, type ZipEntry } from "./zip_entries.ts";

/** The most bytes that are unpacked from one archive, all its files together. */
const MAX_UNPACKED = 48_000_000;
/** The least that a file counts for, so that their number is bounded too. */
const LEAST_COST = 10_000;

/** An archive, whose files are unpacked on demand. The case of their names does not count. */
export class Zip {
  readonly #bytes: Uint8Array;
  readonly #entries = new Map<string, ZipEntry>();
  #allowance = MAX_UNPACKED;

  /** Reads the directory, and unpacks nothing. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    for (const entry of zipEntries(bytes)) this.#entries.set(entry.name.toLowerCase(), entry);
  }

  /** Whether it has a file of this name. */
  has(name: string): boolean {
    return this.#entries.has(name.toLowerCase());
  }

  /** The bytes of a file, if there is one. Throws, before unpacking, if it is past a limit. */
  read(name: string, limit: number = MAX_UNPACKED): Uint8Array | undefined {
    const entry = this.#entries.get(name.toLowerCase());
    if (!entry) return undefined;
    if (entry.size > limit) throw tooLarge(limit);
    this.#allowance -= Math.max(entry.size, entry.packedSize, LEAST_COST);
    if (this.#allowance < 0) throw tooLarge(MAX_UNPACKED);
    return unpack(this.#bytes, entry);
  }
}

function tooLarge(limit: number): InputError {
  return new InputError(
    say(
      `this file would unpack past the limit of ${limit / 1e6} MB: save the puzzle alone, as CSV`,
      `une fois décompressé, ce fichier dépasserait la limite de ${limit / 1e6} Mo : ` +
        "enregistrez la grille seule, en CSV",
    ),
  );
}
