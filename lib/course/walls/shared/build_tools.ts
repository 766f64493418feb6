/**
 * The tools that `buildRecursively` is given, in its cases and in the notebooks.
 *
 * @module
 */
import type { Maze } from "../../../maze/maze.ts";
import * as sheet from "../../../maze/sheet/build.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import type { Random } from "../../../random.ts";
import { expectJoinable, expectPart } from "./parts.ts";

/** A `tools.join` that checks its arguments. It tells `onCut` how many cuts are then under way. */
export function checkedJoin(
  { maze, region, random }: { maze: Maze; region: Region; random: Random },
  onCut?: (depth: number) => void,
): sheet.BuildTools["join"] {
  const beingCut: Region[] = [];
  return (part, fill) => {
    expectJoinable(part, fill, beingCut);
    expectPart(part, region);
    beingCut.push({ ...part });
    onCut?.(beingCut.length);
    sheet.joinFourParts(maze, part, { random, fill });
    beingCut.pop();
  };
}

/** Working tools for `buildRecursively`, which say why if they are asked the impossible. */
export function checkedBuildTools(maze: Maze, random: Random): sheet.BuildTools {
  return { random, join: checkedJoin({ maze, region: sheet.wholeRegion(maze), random }) };
}
