import { InputError, printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { fitMask, type Mask } from "../../lib/maze/mask.ts";
import type { Rooms } from "../../lib/maze/rooms.ts";
import { readMask } from "../../lib/read/mask.ts";
import { inputPath, readNamedInput, STANDARD_INPUT } from "../support/files.ts";
import { placeText, warn } from "../support/terminal.ts";

/** The file that `--mask` names, if it names one. */
export function maskFile(name: string | undefined): string | undefined {
  return name === undefined || name === STANDARD_INPUT ? undefined : inputPath(name);
}

/** The mask that `--mask` names, with a square for each room. Says so if it joins pieces. */
export function maskOption(name: string, size: Partial<Rooms>): Mask {
  const { mask, pieces } = fitMask(maskIn(name), size);
  if (pieces > 1) {
    warn(
      say(
        `The mask has ${pieces} separate pieces: corridors join them.`,
        `Le masque a ${pieces} morceaux séparés : des couloirs les relient.`,
      ),
    );
  }
  return mask;
}

function maskIn(name: string): Mask {
  try {
    return readMask(readNamedInput(name));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = placeText(name, error.line);
    throw new InputError(`--mask ${printable(place)}: ${error.message}`);
  }
}
