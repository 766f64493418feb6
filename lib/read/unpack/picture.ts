import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { decodeBmp } from "./bmp.ts";
import { hasMark, looksBinary } from "./cursor.ts";
import { decodeGif } from "./gif.ts";
import { decodeNetpbm } from "./netpbm.ts";
import type { Pixels } from "./pixels.ts";
import { decodePng } from "./png.ts";

/** The pixels of a file, if it is a picture. Throws if it is one that cannot be read. */
export function pixelsOf(bytes: Uint8Array): Pixels | undefined {
  const format = unreadFormat(bytes);
  if (format) {
    throw new InputError(
      say(
        `${format} files are not read: save the picture as PNG`,
        `les fichiers ${format} ne sont pas lus : enregistrez l’image en PNG`,
      ),
    );
  }
  return decodePng(bytes) ?? decodeBmp(bytes) ?? decodeGif(bytes) ?? decodeNetpbm(bytes);
}

/** The name of the file's format, if it is known and has no decoder here. */
function unreadFormat(bytes: Uint8Array): string | undefined {
  if (hasMark(bytes, "\xff\xd8\xff")) return "JPEG";
  // WebP, HEIC and AVIF are named after a length, in a container that other formats share.
  if (hasMark(bytes, "RIFF") && hasMark(bytes, "WEBP", 8)) return "WebP";
  if (hasMark(bytes, "II*\0") || hasMark(bytes, "MM\0*")) return "TIFF";
  if (hasMark(bytes, "%PDF-")) return "PDF";
  if (hasMark(bytes, "ftypheic", 4) && looksBinary(bytes)) return "HEIC";
  if (hasMark(bytes, "ftypavif", 4) && looksBinary(bytes)) return "AVIF";
  return undefined;
}
