// A zip file ends with a directory, which says where each of its files is, and how it is packed.
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { crc32 } from "../../bytes.ts";
import { Cursor, hasMark } from "./cursor.ts";
import { badChecksum, badData, badHeader, cutShort } from "./faults.ts";
import { inflate } from "./inflate.ts";

/** The most bytes that are unpacked from one archive, all its files together. */
const MAX_UNPACKED = 48_000_000;
/** The least that a file counts for, so that their number is bounded too. */
const LEAST_COST = 10_000;

const FILE_MARK = "PK\x03\x04";
const ENTRY_MARK = "PK\x01\x02";
const END_MARK = "PK\x05\x06";
/** The record that ends the archive, with the longest comment that it may have. */
const LONGEST_END = 22 + 0xffff;

const STORED = 0;
const DEFLATED = 8;

/** A field with this value is written on 8 bytes, in the extra field of zip64. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;

interface Entry {
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly at: number;
}

/** Whether a file is a zip archive. */
export function isZip(bytes: Uint8Array): boolean {
  return hasMark(bytes, FILE_MARK) || hasMark(bytes, END_MARK);
}

/** An archive, whose files are unpacked on demand. The case of their names does not count. */
export class Zip {
  readonly #bytes: Uint8Array;
  readonly #entries = new Map<string, Entry>();
  #allowance = MAX_UNPACKED;

  /** Reads the directory, and unpacks nothing. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    const file = new Cursor(bytes, { format: "zip", at: endOf(bytes) });
    file.skip(10);
    const count = file.littleEndian(2);
    file.skip(4); // The size of the directory.
    file.at = file.littleEndian(4);
    for (let i = 0; i < count; i++) this.#entries.set(...readEntry(file));
  }

  /** Whether it has a file of this name. */
  has(name: string): boolean {
    return this.#entries.has(name.toLowerCase());
  }

  /** The bytes of a file, if there is one. Throws, before unpacking, if it is past a limit. */
  read(name: string, limit: number = MAX_UNPACKED): Uint8Array | undefined {
    const entry = this.#entries.get(name.toLowerCase());
    if (!entry) return undefined;
    const { method, checksum, size, packedSize } = entry;
    if (size > limit) throw tooLarge(limit);
    this.#allowance -= Math.max(size, packedSize, LEAST_COST);
    if (this.#allowance < 0) throw tooLarge(MAX_UNPACKED);
    if (method !== STORED && method !== DEFLATED) throw badData("zip");
    const packed = this.#packedBytes(entry);
    // The size may be a lie, but `inflate` never writes past it.
    const data = method === STORED ? packed : inflate(packed, { size, format: "zip" });
    if (data.length !== size || crc32(data) !== checksum) throw badChecksum("zip");
    return data;
  }

  #packedBytes({ at, packedSize }: Entry): Uint8Array {
    if (!hasMark(this.#bytes, FILE_MARK, at)) throw badHeader("zip");
    const file = new Cursor(this.#bytes, { format: "zip", at });
    file.skip(26); // What the directory has already said.
    const nameLength = file.littleEndian(2);
    const extraLength = file.littleEndian(2);
    file.skip(nameLength + extraLength);
    return file.take(packedSize);
  }
}

function endOf(bytes: Uint8Array): number {
  const earliest = Math.max(0, bytes.length - LONGEST_END);
  for (let at = bytes.length - END_MARK.length; at >= earliest; at--) {
    if (hasMark(bytes, END_MARK, at)) return at;
  }
  throw cutShort("zip");
}

function readEntry(file: Cursor): [name: string, entry: Entry] {
  if (!hasMark(file.take(4), ENTRY_MARK)) throw badHeader("zip");
  file.skip(6); // Versions and flags.
  const method = file.littleEndian(2);
  file.skip(4); // The date.
  const checksum = file.littleEndian(4);
  const shortPackedSize = file.littleEndian(4);
  const shortSize = file.littleEndian(4);
  const nameLength = file.littleEndian(2);
  const extraLength = file.littleEndian(2);
  const commentLength = file.littleEndian(2);
  file.skip(8); // The disk and the attributes.
  const shortAt = file.littleEndian(4);
  const name = new TextDecoder().decode(file.take(nameLength));
  const [size, packedSize, at] = widened(
    [shortSize, shortPackedSize, shortAt],
    file.take(extraLength),
  );
  file.skip(commentLength);
  return [name.replaceAll("\\", "/").toLowerCase(), { method, checksum, size, packedSize, at }];
}

/** The values of fields, of which some may have been moved among the extra fields. */
function widened(fields: number[], extra: Uint8Array): number[] {
  if (!fields.includes(SEE_ZIP64)) return fields;
  const file = new Cursor(extra, { format: "zip" });
  while (file.littleEndian(2) !== ZIP64_FIELD) file.skip(file.littleEndian(2));
  file.skip(2); // The length of the field.
  return fields.map((value) => value === SEE_ZIP64 ? file.littleEndian(8) : value);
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
