/**
 * The puzzles of a worksheet, each as it is drawn.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { MazeResult } from "../../maze/result.ts";
import type { Board } from "../../taquin/board.ts";
import type { TaquinResult } from "../../taquin/result.ts";
import { boardDrawing } from "../board_drawing.ts";
import { levelPanels } from "../maze_drawing.ts";
import { gridOf } from "../maze_grid.ts";
import { routeOf } from "../maze_recording.ts";
import { type Attributes, type Drawing, type Panel, tag } from "../svg.ts";
import { withoutMarks, withPath } from "../text.ts";
import { counted, proofOf } from "../words.ts";
import type { Group } from "./layout.ts";

/** A puzzle with its solution. */
export type Solved = MazeResult | TaquinResult;

/** A puzzle as it appears on a page. */
export interface Item {
  readonly number: number;
  readonly result: Solved;
  readonly panels: readonly Panel[];
}

/** A maze's room with its wall, and a board's tile, are drawn this wide before they are scaled. */
export const UNIT = 36;
/** A tile holds a number, so it needs twice the room. */
const TILE = 2 * UNIT;

/** The levels of a maze, with its path or without. */
export function mazePanels(
  result: MazeResult,
  { walls, isKey }: { walls: "thin" | "blocks"; isKey: boolean },
): Panel[] {
  const route = isKey && result.maze.grid ? routeOf(result) : undefined;
  const maze = isKey && !route ? withPath(result) : withoutMarks(result.maze);
  const grid = gridOf(maze, walls);
  const scale = UNIT / (grid.room + 1);
  return levelPanels({ maze, grid, values: maze.cells, route }, { as: "shapes", scale });
}

/** A board, for paper. */
export function plainBoard(board: Board): Drawing {
  return boardDrawing(board, board, TILE);
}

/** A board, beside its goal if the page does not show that. */
export function boardPanels({ board, goal }: TaquinResult, showsGoal: boolean): Panel[] {
  if (!showsGoal) return [{ drawing: plainBoard(board) }];
  return [
    { title: say("start", "départ"), drawing: plainBoard(board) },
    { title: say("goal", "but"), drawing: plainBoard(goal) },
  ];
}

/** The number and the size of an item's drawings. */
export function groupOf({ panels }: Item): Group {
  const { width, height } = panels[0].drawing;
  return { count: panels.length, width, height };
}

/** A length, as a style writes it. */
export function millimetres(length: number): string {
  return `${length.toFixed(2)}mm`;
}

/** A drawing inside a page. Its size is left to the page's style, unless `scale` is given. */
export function inlineSvg({ width, height, body }: Drawing, alt: string, scale?: number): string {
  const viewBox = `0 0 ${width} ${height}`;
  const attributes: Attributes = { viewBox, "role": "img", "aria-label": alt };
  if (scale !== undefined) {
    attributes.width = millimetres(width * scale);
    attributes.height = millimetres(height * scale);
  }
  return tag("svg", attributes, body);
}

/** What the key says of a puzzle, in a few words. */
export function summaryOf(result: Solved): string {
  if (result.length === null) return say("no solution", "pas de solution");
  if (result.kind === "maze") return "";
  return `${counted(result.length, "move", "coup")}, ${proofOf(result, result.optimal)}`;
}
