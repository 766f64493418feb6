import { loadColours } from "../support/colours.ts";
import { print, warn } from "../support/terminal.ts";
import { animate } from "./animate.ts";
import { jsonLine } from "./json.ts";
import type { OutputOptions } from "./options.ts";
import { comparison, mineNotes } from "./mine_result.ts";
import { paintResult } from "./paint.ts";
import { goalLine, heading, movesText, nearerGoalText, outcome, puzzleName } from "./report.ts";
import type { Origin, Solution } from "./results.ts";

/** Prints the solution of a board or a maze, for a program or for a person. */
export async function printSolution(
  { result, learners, nearerGoal }: Solution,
  origin: Origin,
  options: OutputOptions,
): Promise<void> {
  const { name, file, line } = origin;
  const { letters } = options;
  const notes = learners ? [...origin.notes, ...mineNotes(learners)] : origin.notes;
  if (options.json) {
    if (notes.length > 0) warn(`${name}: ${notes.join("; ")}`);
    print(jsonLine(result, { file, line, letters, learners, nearerGoal }));
    return;
  }

  const colours = await loadColours();
  print(heading(`${puzzleName(result)}, ${name}`, notes, colours));
  const wasPlayed = options.animate && await animate(result, colours);
  if (!wasPlayed) print(paintResult(result, colours));
  if (result.kind === "taquin") print(colours.dim(goalLine(result)));
  const moves = movesText(result, letters, colours);
  if (moves !== undefined) print(moves);
  print(learners ? comparison(learners, colours) : outcome(result, colours));
  if (nearerGoal) print(nearerGoalText(nearerGoal));
}
