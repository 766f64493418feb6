/**
 * 3D mazes: a line "levels rows columns", then each level's rows. Several may follow one another.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize, type GridSize } from "../../maze/maze.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import { levelsFormat } from "../sketch/sketch.ts";
import { dedent, hasText, type Line } from "../text.ts";
import { isMazeRow } from "./rows.ts";

/** `2 5 7`: the levels, the rows and the columns. */
const SIZE = /^\s*(\d+)\s+(\d+)\s+(\d+)$/;
/** A line such as `-----`, which may part two mazes. */
const RULE = /^\s*[-+=]+$/;

function isRow(line?: Line): boolean {
  return line !== undefined && isMazeRow(line) && !RULE.test(line.text);
}

/** Reads the 3D mazes in a text. */
export function readLevels(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = all.filter(hasText);
  const heads = [...lines.keys()].filter((i) => SIZE.test(lines[i].text));
  // Two lines of three numbers, one under the other, are rows of tiles.
  const isBoard = heads.some((at, i) => heads[i + 1] === at + 1);
  if (heads.length === 0 || isBoard || !isRow(lines[heads[0] + 1])) return undefined;

  const puzzles: Puzzle[] = [];
  for (const [i, at] of heads.entries()) {
    const [depth, height, width] = lines[at].text.match(SIZE)!.slice(1).map(Number);
    // Contests end their input with `0 0 0`.
    if (depth + height + width === 0) continue;
    const body = lines.slice(at + 1, heads[i + 1]);
    puzzles.push(attempt(lines[at].number, () => mazeOf(body, { depth, height, width }, options)));
  }
  return puzzles;
}

function mazeOf(body: readonly Line[], size: Required<GridSize>, options: ReadOptions): Puzzle {
  checkSize(size);
  const { depth, height, width } = size;
  const rows = dedent(body.slice(0, body.findLastIndex(isRow) + 1));
  if (rows.length !== depth * height) {
    throw new InputError(say(
      `${depth} levels of ${height} rows are announced but ${rows.length} rows follow: ` +
        "correct the size or the rows",
      `${depth} niveaux de ${height} lignes sont annoncés, mais ${rows.length} lignes suivent : ` +
        "corrigez la taille ou les lignes",
    ));
  }
  return readSketch({ format: levelsFormat(depth), rows, depth, width }, options);
}
