/**
 * 3D mazes: a line "levels rows columns", then each level's rows. Several may follow one another.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize } from "../../maze/maze.ts";
import { readSketch } from "../sketch/grid.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { isMazeRow } from "./rows.ts";
import { dedent, type Line } from "../text.ts";

const SIZE = /^\s*(\d+)\s+(\d+)\s+(\d+)$/;

/** Reads the 3D mazes in a text. */
export function readLevels(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = all.filter(({ text }) => text !== "");
  const heads = lines.flatMap(({ text }, i) => SIZE.test(text) ? [i] : []);
  const isRow = (line?: Line): boolean =>
    !!line && isMazeRow(line) && !/^\s*[-+=]+$/.test(line.text);
  const isBoard = heads.some((at, i) => heads[i + 1] === at + 1);
  if (heads.length === 0 || isBoard || !isRow(lines[heads[0] + 1])) return undefined;

  return heads.flatMap((at, i) => {
    const [depth, height, width] = lines[at].text.match(SIZE)!.slice(1).map(Number);
    if (depth + height + width === 0) return [];
    return attempt(lines[at].number, () => {
      checkSize({ depth, height, width });
      const body = lines.slice(at + 1, heads[i + 1]);
      const rows = dedent(body.slice(0, body.findLastIndex(isRow) + 1));
      if (rows.length !== depth * height) {
        const fault = say(
          `${depth} levels of ${height} rows are announced but ${rows.length} rows follow`,
          `${depth} niveaux de ${height} lignes sont annoncés, mais ${rows.length} lignes suivent`,
        );
        throw new InputError(
          say(
            `${fault}: correct the size or the rows`,
            `${fault} : corrigez la taille ou les lignes`,
          ),
        );
      }
      return readSketch({
        format: depth > 1 ? say(`${depth} levels`, `${depth} niveaux`) : say("1 level", "1 niveau"),
        rows,
        depth,
        width,
      }, options);
    });
  });
}
