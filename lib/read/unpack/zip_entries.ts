/**
 * A zip file ends with a directory, which says where each of its files is, and how it is packed.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { Cursor, hasMark } from "./cursor.ts";
import { badChecksum, badData, badHeader, cutShort } from "./faults.ts";
import { checksumOf, inflate } from "./zlib.ts";

const FILE_MARK = "PK\x03\x04";
const ENTRY_MARK = "PK\x01\x02";
const END_MARK = "PK\x05\x06";
/** The record that ends the archive may be followed by a comment. */
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;

/** The methods of compression that are read. */
const STORED = 0;
const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
const UTF8_FLAG = 0x800;
/** The systems that write a name in a code page, unless they flag it: MS-DOS and Windows. */
const CODE_PAGE_SYSTEMS = [0, 10, 11, 14];

/** A field with this value is written on 8 bytes, in the extra field of zip64. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
/** Stands just before the last record, and says where its zip64 form is. */
const LOCATOR_MARK = "PK\x06\x07";
const LOCATOR_LENGTH = 20;

/** Bytes 128 to 255 of code page 850, in which a western Windows writes names. */
const CODE_PAGE =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ";
const PAST_ASCII = 128;

/** A file of an archive, or a folder if its name ends with a slash. */
export interface ZipEntry {
  readonly name: string;
  /** In bytes, once unpacked. */
  readonly size: number;
  readonly packedSize: number;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  /** Where its own header starts in the archive. */
  readonly at: number;
}

/** Whether a file is a zip archive. */
export function isZip(bytes: Uint8Array): boolean {
  return hasMark(bytes, FILE_MARK) || hasMark(bytes, END_MARK);
}

/** Reads an archive's directory, and unpacks nothing. */
export function zipEntries(archive: Uint8Array): ZipEntry[] {
  const { count, at } = directoryOf(archive);
  const file = new Cursor(archive, { format: "zip", at });
  const entries: ZipEntry[] = [];
  while (entries.length < count) entries.push(readEntry(file));
  return entries;
}

/** The bytes of one file. They take `entry.size` of memory: look at it first. */
export function unpack(archive: Uint8Array, entry: ZipEntry): Uint8Array {
  const { method, checksum, size } = entry;
  if (entry.isEncrypted) {
    throw new InputError(say(
      "this zip file has a password: make it again without one",
      "ce fichier zip a un mot de passe : refaites-le sans",
    ));
  }
  if (method !== STORED && method !== DEFLATED) throw badData("zip");
  const packed = packedBytes(archive, entry);
  // The size may be a lie, but `inflate` never writes past it.
  const data = method === STORED ? packed : inflate(packed, { size, format: "zip" });
  if (data.length !== size || checksumOf(data) !== checksum) throw badChecksum("zip");
  return data;
}

function packedBytes(archive: Uint8Array, { at, packedSize }: ZipEntry): Uint8Array {
  if (!hasMark(archive, FILE_MARK, at)) throw badHeader("zip");
  const file = new Cursor(archive, { format: "zip", at });
  file.skip(26); // What the directory has already said.
  const nameLength = file.littleEndian(2);
  const extraLength = file.littleEndian(2);
  file.skip(nameLength + extraLength);
  return file.take(packedSize);
}

function endOf(archive: Uint8Array): number {
  const earliest = Math.max(0, archive.length - END_BYTES - LONGEST_COMMENT);
  for (let at = archive.length - END_MARK.length; at >= earliest; at--) {
    if (hasMark(archive, END_MARK, at)) return at;
  }
  throw cutShort("zip");
}

/** How many entries there are, and where the first is. */
function directoryOf(archive: Uint8Array): { count: number; at: number } {
  const end = endOf(archive);
  const locator = end - LOCATOR_LENGTH;
  if (locator >= 0 && hasMark(archive, LOCATOR_MARK, locator)) {
    return wideDirectoryOf(archive, locator);
  }
  const file = new Cursor(archive, { format: "zip", at: end });
  file.skip(10); // The mark and the disks.
  const count = file.littleEndian(2);
  file.skip(4); // The size of the directory.
  return { count, at: file.littleEndian(4) };
}

/** The same, for an archive of more than 65,535 files. */
function wideDirectoryOf(archive: Uint8Array, locator: number): { count: number; at: number } {
  const file = new Cursor(archive, { format: "zip", at: locator });
  file.skip(8); // The mark and the disk.
  file.at = file.littleEndian(8);
  file.skip(32); // The mark, the length, the versions and the disks.
  const count = file.littleEndian(8);
  file.skip(8); // The size of the directory.
  return { count, at: file.littleEndian(8) };
}

function readEntry(file: Cursor): ZipEntry {
  if (!hasMark(file.take(4), ENTRY_MARK)) throw badHeader("zip");
  const [, system] = file.take(4); // Between two versions.
  const flags = file.littleEndian(2);
  const isEncrypted = (flags & ENCRYPTED_FLAG) !== 0;
  const isUtf8 = (flags & UTF8_FLAG) !== 0 || !CODE_PAGE_SYSTEMS.includes(system);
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
  const name = nameIn(file.take(nameLength), isUtf8).replaceAll("\\", "/");
  const [size, packedSize, at] = widened(
    [shortSize, shortPackedSize, shortAt],
    file.take(extraLength),
  );
  file.skip(commentLength);
  return { name, size, packedSize, isEncrypted, method, checksum, at };
}

/** No `TextDecoder` knows the code pages of zip files. */
function nameIn(bytes: Uint8Array, isUtf8: boolean): string {
  if (isUtf8) return new TextDecoder().decode(bytes);
  const letterOf = (byte: number): string =>
    byte < PAST_ASCII ? String.fromCharCode(byte) : CODE_PAGE[byte - PAST_ASCII];
  return Array.from(bytes, letterOf).join("");
}

/** The values of fields, of which some may have been moved among the extra fields. */
function widened(fields: number[], extra: Uint8Array): number[] {
  if (!fields.includes(SEE_ZIP64)) return fields;
  const file = new Cursor(extra, { format: "zip" });
  // Each extra field has a number, a length, then that many bytes.
  while (file.littleEndian(2) !== ZIP64_FIELD) file.skip(file.littleEndian(2));
  file.skip(2); // The length of the field.
  return fields.map((value) => value === SEE_ZIP64 ? file.littleEndian(8) : value);
}
