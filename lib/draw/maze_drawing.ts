/**
 * A maze as drawings, one for each of its levels: its cells, then its route, then its signs.
 *
 * @module
 */
import { say } from "../language.ts";
import { TiledMaze } from "../maze/tiled/maze.ts";
import { mapEdge } from "./map_edge.ts";
import {
  cellPixels,
  fixedCells,
  liveCells,
  type Painted,
  tiledRooms,
  tiledWallLines,
} from "./maze_cells.ts";
import { levelsOf } from "./maze_grid.ts";
import { endSigns, faultRings, marginOf, nearestSign } from "./maze_signs.ts";
import { withBlankOutside } from "./outside.ts";
import { extentOf, type Grid, routeLine, stairs } from "./page/cell_shapes.ts";
import { priceLabels, priceLayers, priceShades } from "./prices.ts";
import { type Attributes, type Drawing, type Panel, tag } from "./svg.ts";
import { withDoors } from "./maze_outlines.ts";

/** How to draw the levels of a maze. */
export interface Rendering {
  /** The pixels for each of the grid's units. */
  readonly scale: number;
  /** As shapes; as pixels; or empty, for a player's script to fill. */
  readonly as: "shapes" | "pixels" | "live";
  /** Which of a player's mazes it is. By default, the first. */
  readonly number?: number;
}

/** The width of a route: in rooms, and the least in pixels. Its border of paper is this much wider. */
const ROUTE = { rooms: 0.42, tiledRooms: 0.3, pixels: 2, border: 1.35 };

/** A long maze is scrolled once its rooms, and its short side too, would fall under these pixels. */
const SMALLEST_ROOM = 14;
const SHORTEST_SIDE = 110;

/** The fewest pixels for each of the grid's units. */
function smallestUnit(grid: Grid): number {
  const shortSide = Math.min(...extentOf(grid));
  return Math.min(SMALLEST_ROOM / (grid.room + 1), SHORTEST_SIDE / shortSide);
}

/** The cells of a level as shapes, over the shades of their prices. */
function cellLayers(painted: Painted, level: number, { as }: Rendering): string {
  if (as === "pixels") return "";
  const { maze, grid, shades } = painted;
  if (grid.tiles) return tiledRooms(painted, as === "live");
  const prices = shades ? priceLayers(grid, shades, level) : "";
  const cells = as === "shapes" ? fixedCells(painted, level) : liveCells(maze);
  return prices + cells;
}

/** A path as one line. In a player, it starts empty. */
function routeLayers({ grid, route }: Painted, { scale, as }: Rendering): string {
  if (!route) return "";
  const d = as === "live" ? "" : routeLine(grid, route);
  const rooms = grid.tiles ? ROUTE.tiledRooms : ROUTE.rooms;
  const width = Math.max(rooms * grid.room, ROUTE.pixels / scale);
  const pen = { d, "data-route": "", "fill": "none", "stroke-linejoin": "round" };
  return tag("path", { ...pen, "stroke-width": ROUTE.border * width, "class": "stroke-paper" }) +
    tag("path", { ...pen, "stroke-width": width, "class": "stroke-path" });
}

/** The stairs of a level, unless its cells are smaller than a pixel. */
function stairLayer({ maze, grid }: Painted, level: number, { scale, as }: Rendering): string {
  if (as === "pixels" && scale < 1) return "";
  const d = as === "live" ? "" : stairs(grid, maze.cells, level);
  return tag("path", { "data-stairs": "", "class": "ink", d });
}

/** Where a player's script draws its cursor, its hint, and the variables of running code. */
function playerLayers(scale: number): string {
  return tag("path", { "data-cursor": "", "class": "ink" }) +
    tag("path", { "data-hint": "", "class": "fault" }) +
    tag("g", { "data-overlay": "", "style": `--unit:${1 / scale}` });
}

function levelDrawing(painted: Painted, level: number, rendering: Rendering): Drawing {
  const { maze, grid } = painted;
  const { scale, as, number = 0 } = rendering;
  const margin = Math.round(marginOf(grid) * scale);
  const group: Attributes = { transform: `translate(${margin} ${margin}) scale(${scale})` };
  const layers = [
    cellLayers(painted, level, rendering),
    routeLayers(painted, rendering),
    mapEdge(maze, grid, level, scale),
    nearestSign(painted, level),
    endSigns(painted, level),
    grid.tiles ? tiledWallLines(painted, as === "live") : "",
    maze.prices ? priceLabels(maze, grid, level, scale) : "",
    faultRings(painted, level),
    stairLayer(painted, level, rendering),
  ];
  if (as === "live") {
    group["data-maze"] = number;
    group["data-level"] = level;
    layers.push(playerLayers(scale));
  }
  const [width, height] = extentOf(grid);
  const drawing = {
    width: Math.ceil(width * scale) + 2 * margin,
    height: Math.ceil(height * scale) + 2 * margin,
    leastScale: smallestUnit(grid) / scale,
    body: tag("g", group, layers.join("")),
  };
  if (as !== "pixels") return drawing;
  const bitmap = cellPixels(painted, level, scale);
  return { ...drawing, bitmaps: [{ x: margin, y: margin, bitmap }] };
}

/** A drawing for each level, under its number from 1. */
export function levelPanels(given: Painted, rendering: Rendering): Panel[] {
  const { maze } = given;
  const values = maze instanceof TiledMaze
    ? withDoors(maze, given.values)
    : withBlankOutside(maze, given.values);
  const shades = maze.prices ? priceShades(maze) : undefined;
  const painted = { ...given, values, shades };
  return levelsOf(painted.grid).map((level, i) => ({
    title: painted.grid.depth > 1 ? say(`level ${i + 1}`, `niveau ${i + 1}`) : undefined,
    drawing: levelDrawing(painted, level, rendering),
  }));
}
