/**
 * Writes a zip file: each file after a header, then a directory that repeats those headers.
 *
 * @module
 */
import { compressed, crc32, joined } from "../bytes.ts";

const FILE_MARK = 0x04034b50;
const ENTRY_MARK = 0x02014b50;
const END_MARK = 0x06054b50;
/** Version 2.0 of the format, the first that has deflate. */
const VERSION = 20;
const UTF8_FLAG = 0x800;
const DEFLATED = 8;
/** The year from which a zip counts. */
const FIRST_YEAR = 1980;

/** A number on `size` bytes, the lowest first. Throws if it does not fit. */
function field(size: number, value: number): number[] {
  if (value >= 256 ** size) throw new RangeError(`Cannot write a zip: ${value} is too large`);
  return Array.from({ length: size }, (_, i) => Math.floor(value / 256 ** i) % 256);
}

/** The local time, to two seconds, then the day. */
function dateFields(date: Date): number[] {
  const time = (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
  const year = Math.max(0, date.getFullYear() - FIRST_YEAR);
  const day = (year << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return [...field(2, time), ...field(2, day)];
}

/** A file's record and its entry in the directory, if the record starts at `offset`. */
async function packed(
  [path, content]: [string, string | Uint8Array],
  offset: number,
): Promise<{ record: Uint8Array; entry: Uint8Array }> {
  const name = new TextEncoder().encode(path);
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const data = await compressed(bytes, "deflate-raw");
  const header = joined([
    field(2, VERSION),
    field(2, UTF8_FLAG),
    field(2, DEFLATED),
    dateFields(new Date()),
    field(4, await crc32(bytes)),
    field(4, data.length),
    field(4, bytes.length),
    field(2, name.length),
    field(2, 0), // No extra field.
  ]);
  const entry = joined([
    field(4, ENTRY_MARK),
    field(2, VERSION),
    header,
    new Uint8Array(10), // No comment, one disk, and no attributes.
    field(4, offset),
    name,
  ]);
  return { record: joined([field(4, FILE_MARK), header, name, data]), entry };
}

/** A zip of some files, by their paths. It holds at most 65,535 files and 4 GB. */
export async function zipOf(files: ReadonlyMap<string, string | Uint8Array>): Promise<Uint8Array> {
  const records: Uint8Array[] = [];
  const entries: Uint8Array[] = [];
  let offset = 0;
  for (const file of files) {
    const { record, entry } = await packed(file, offset);
    records.push(record);
    entries.push(entry);
    offset += record.length;
  }
  const directory = joined(entries);
  const end = joined([
    field(4, END_MARK),
    field(4, 0), // One disk.
    field(2, files.size), // On this disk,
    field(2, files.size), // and in all.
    field(4, directory.length),
    field(4, offset),
    field(2, 0), // No comment.
  ]);
  return joined([...records, directory, end]);
}
