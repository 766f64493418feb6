/**
 * The errors of a damaged file, whatever its format.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say, type Text } from "../../language.ts";

/** The error for a file that breaks the rules of its format. */
export function damaged(format: string, [en, fr]: Text): InputError {
  return new InputError(
    say(
      `this ${format} file is damaged (${en}): save it or download it again`,
      `ce fichier ${format} est abîmé (${fr}) : enregistrez-le ou téléchargez-le de nouveau`,
    ),
  );
}

/** The error for a file that ends too soon. */
export function cutShort(format: string): InputError {
  return damaged(format, ["it is cut short", "il est tronqué"]);
}

/** The error for a file whose header describes nothing that can exist. */
export function badHeader(format: string): InputError {
  return damaged(format, ["its header makes no sense", "son en-tête est incohérent"]);
}

/** The error for a file whose compressed data cannot be unpacked. */
export function badData(format: string): InputError {
  return damaged(format, ["its data cannot be unpacked", "ses données sont illisibles"]);
}

/** The error for a file that has changed since it was written. */
export function badChecksum(format: string): InputError {
  return damaged(format, ["a checksum is wrong", "une somme de contrôle est fausse"]);
}
