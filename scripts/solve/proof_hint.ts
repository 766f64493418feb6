import { say } from "../../lib/language.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import { DEFAULT_TIME_LIMIT } from "../../lib/taquin/choices.ts";
import type { BoardOptions } from "./options.ts";

/** The boards that only the large tables serve. */
const MIN_CELLS = 17;
const MAX_CELLS = 25;

/** The options that could prove a solution which the engine left unproved, if there are any. */
export function proofHint(result: TaquinResult, options: BoardOptions): string | undefined {
  const cells = result.board.tiles.length;
  const isUnproved = result.algorithm === "auto" && result.status === "solved" && !result.optimal;
  if (!isUnproved || cells < MIN_CELLS || cells > MAX_CELLS) return undefined;
  const seconds = options.timeLimit ?? DEFAULT_TIME_LIMIT;
  const inFrench = `${seconds}`.replace(".", ",");
  if (options.largeTables) {
    return say(
      `A --time-limit above ${seconds} s could prove the shortest solution: a hard 5×5 can take hours.`,
      `Un --time-limit de plus de ${seconds} s pourrait prouver le minimum : un 5×5 difficile peut demander des heures.`,
    );
  }
  return say(
    `--tables large could prove the shortest solution. Raise --time-limit too (now ${seconds} s): a hard 5×5 can take hours.`,
    `--tables large pourrait prouver le minimum. Augmentez aussi --time-limit (ici ${inFrench} s) : un 5×5 difficile peut demander des heures.`,
  );
}
