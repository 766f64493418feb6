/**
 * A maze as drawings, one for each of its levels.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Cell, CODES, EMPTY, type Maze, PATH } from "../maze/maze.ts";
import { sign } from "./legend.ts";
import { mapEdge, nearestSign } from "./map_marks.ts";
import { averaged, enlarged } from "./maze_bitmap.ts";
import { isShaped, withBlankOutside } from "./outside.ts";
import { centre, edge, type Grid, outline, stairs } from "./page/cells.ts";
import { routeLine } from "./page/route.ts";
import { MARK_COLOURS, PRICE_SHADES, rgbOf, SHADES } from "./palette.ts";
import { priceLabels, priceLayers, priceShades } from "./prices.ts";
import { type Drawing, label, type Panel, tag } from "./svg.ts";

/** The values of the shades of distance follow the codes of the marks. */
export const FIRST_SHADE = 8;
/** In a bitmap, those of the prices come next. */
const FIRST_PRICE = FIRST_SHADE + SHADES;
/** Marks let the shades of prices show through. */
const OVER_PRICES = { "fill-opacity": 0.62 };
/** The width of a route: in rooms, and the least in pixels. Its border of paper is this much wider. */
const ROUTE = { rooms: 0.42, pixels: 2, border: 1.35 };
/** How many times as wide as a wall a room is drawn. Slim walls leave room for a mark in each door. */
const ROOMS = { blocks: 1, slim: 3, thin: 8 } as const;

/** How thick walls are drawn. */
export type Walls = keyof typeof ROOMS;

/** The signs of the ends are never smaller than this share of the maze. */
const SMALLEST_SIGN = 1 / 110;
/** The ring of the nearest cell is larger, so that it shows around the start too. */
const NEAREST_SIZE = 1.4;

/** A maze, with the value that gives each cell its colour. */
export interface Painted {
  readonly maze: Maze;
  readonly values: Uint8Array;
  readonly grid: Grid;
  /** Cells to ring, as being at fault. */
  readonly faults?: readonly Cell[];
  /** The indices of a path to draw as a line, in a flat maze. */
  readonly route?: readonly number[];
  /** Where a path stops, short of a goal that is out of reach. */
  readonly nearest?: Cell;
}

/** Whether every cell of the levels from `first` on, two by two, passes a test. */
function everyCell(
  { cells, width, height, depth }: Maze,
  first: number,
  test: (isFree: boolean, odd: number) => boolean,
): boolean {
  for (let level = first; level < depth; level += 2) {
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const isFree = cells[(level * height + row) * width + col] !== 0;
        if (!test(isFree, row % 2 + col % 2)) return false;
      }
    }
  }
  return true;
}

/** How to lay a maze out. Only a maze of rooms can have walls thinner than its rooms. */
export function gridOf(maze: Maze, walls: Walls): Grid {
  const { width, height, depth } = maze;
  const hasFloors = depth > 1 && depth % 2 === 1 &&
    [maze.entrance, ...maze.exits].every(([level]) => level % 2 === 0) &&
    everyCell(maze, 1, (isFree, odd) => !isFree || odd === 2);
  const hasRooms = walls !== "blocks" && !maze.prices && width % 2 === 1 && height % 2 === 1 &&
    Math.min(width, height) > 1 &&
    (depth === 1 || hasFloors) &&
    (everyCell(maze, 0, (isFree, odd) => odd === 1 || isFree === (odd === 2)) || isShaped(maze));
  return { width, height, depth, hasFloors, room: hasRooms ? ROOMS[walls] : 1 };
}

/** The levels that are drawn. */
export function levelsOf({ depth, hasFloors }: Grid): number[] {
  return Array.from({ length: depth }, (_, level) => level).filter((level) =>
    !hasFloors || level % 2 === 0
  );
}

function classOf(value: number): string {
  if (value >= FIRST_PRICE) return `price${value - FIRST_PRICE}`;
  return value >= FIRST_SHADE ? `shade${value - FIRST_SHADE}` : MARK_COLOURS.get(value) ?? "paper";
}

/** The radius of the signs of the ends, in the grid's units. */
function signRadius(grid: Grid): number {
  const side = Math.max(edge(grid, grid.width), edge(grid, grid.height));
  return Math.max(0.36 * grid.room, SMALLEST_SIGN * side);
}

/** The margin around a maze, in the grid's units. */
export function marginOf(grid: Grid): number {
  return Math.ceil(1.45 * signRadius(grid) - 0.5);
}

/** A disc at the entrance and a diamond at each exit, if they are on this level. */
function ends({ maze, grid }: Painted, level: number): string {
  const radius = signRadius(grid);
  const marks = [
    { cell: maze.entrance, colour: "start", shape: "disc" } as const,
    ...maze.exits.map((cell) => ({ cell, colour: "goal", shape: "diamond" }) as const),
  ];
  return marks.filter(({ cell }) => grid.depth === 1 || cell[0] === level).map((mark) => {
    const point = centre(grid, maze.index(mark.cell));
    return sign({ ...mark, colour: "paper" }, point, 1.22 * radius) + sign(mark, point, radius);
  }).join("");
}

function nearestEnd({ maze, grid, nearest }: Painted, level: number): string {
  if (!nearest || (grid.depth > 1 && nearest[0] !== level)) return "";
  return nearestSign(centre(grid, maze.index(nearest)), NEAREST_SIZE * signRadius(grid));
}

function faultRings({ maze, grid, faults = [] }: Painted, level: number): string {
  const own = faults.filter((cell) => grid.depth === 1 || cell[0] === level);
  const d = own.map((cell) => cellBox(grid, maze.index(cell))).join("");
  return d &&
    tag("path", { d, "fill": "none", "stroke-width": 0.18 * grid.room, "class": "stroke-fault" });
}

/** Thin walls as lines, each as long as it can be. */
function wallLines({ grid, values }: Painted, level: number): string {
  const { width, height } = grid;
  const isWall = (row: number, col: number): boolean =>
    values[(level * height + row) * width + col] === 0;
  const lines = (
    count: number,
    length: number,
    write: (line: number, from: number, to: number) => string,
    has: typeof isWall,
  ): string => {
    let path = "";
    for (let line = 0; line < count; line += 2) {
      for (let from = 0; from < length; from++) {
        let to = from;
        while (to < length && has(line, to)) to++;
        if (to > from) {
          path += write(edge(grid, line) + 0.5, edge(grid, from) + 0.5, edge(grid, to) - 0.5);
        }
        from = to;
      }
    }
    return path;
  };
  const d = lines(height, width, (y, from, to) => `M${from} ${y}H${to}`, isWall) +
    lines(
      width,
      height,
      (x, from, to) => to > from ? `M${x} ${from}V${to}` : "",
      (col, row) => isWall(row, col),
    );
  return tag("path", { d, "fill": "none", "stroke-linecap": "square", "class": "stroke-wall" });
}

/** Between thin walls, a path is a line from the middle of each of its cells to the next. */
function pathLine({ grid, values }: Painted, level: number): string {
  const { width, height } = grid;
  let d = "";
  for (let index = level * width * height; index < (level + 1) * width * height; index++) {
    if (values[index] !== CODES[PATH]) continue;
    const right = index % width < width - 1 ? [index + 1] : [];
    const below = index + width < (level + 1) * width * height ? [index + width] : [];
    for (const other of [...right, ...below].filter((cell) => values[cell] === CODES[PATH])) {
      d += `M${centre(grid, index).join(" ")}L${centre(grid, other).join(" ")}`;
    }
  }
  const pen = { "fill": "none", "stroke-width": 3, "stroke-linecap": "square" };
  return d && tag("path", { d, ...pen, class: "stroke-path" });
}

/** A path as one line. A player's script draws it, so it starts empty. */
function routeLayers({ grid, route }: Painted, { scale, as }: Rendering): string {
  if (!route) return "";
  const d = typeof as === "number" ? "" : routeLine(grid, route);
  const width = Math.max(ROUTE.rooms * grid.room, ROUTE.pixels / scale);
  const pen = { d, "data-route": "", "fill": "none", "stroke-linejoin": "round" };
  return tag("path", { ...pen, "stroke-width": ROUTE.border * width, "class": "stroke-paper" }) +
    tag("path", { ...pen, "stroke-width": width, "class": "stroke-path" });
}

/** What a layer of cells needs, beside its colour. */
function veil({ prices }: Maze, value: number): Record<string, number> {
  return prices && MARK_COLOURS.has(value) && value !== 0 ? OVER_PRICES : {};
}

/** The cells of a level as shapes, over the shades of their prices. */
function cellLayers(painted: Painted, level: number, { as }: Rendering): string {
  if (as === "pixels") return "";
  const { maze, grid } = painted;
  const prices = maze.prices ? priceLayers(maze, grid, level) : "";
  return prices + (as === "shapes" ? fixedCells(painted, level) : liveCells(maze));
}

/** The value of each pixel: a cell with no mark shows its price. */
function pixelValues({ maze, values }: Painted): Uint8Array {
  if (!maze.prices) return values;
  const shades = priceShades(maze);
  return values.map((value, index) => value === CODES[EMPTY] ? FIRST_PRICE + shades[index] : value);
}

/** The cells of a level that stays as it is. */
function fixedCells(painted: Painted, level: number): string {
  const { grid, values } = painted;
  const isThin = grid.room === ROOMS.thin;
  const isLine = (value: number): boolean => isThin && (value === 0 || value === CODES[PATH]);
  const filled = [...new Set(values)].filter((value) =>
    classOf(value) !== "paper" && !isLine(value)
  );
  const layers = filled.map((value) =>
    tag("path", {
      d: outline(grid, values, level, value),
      class: classOf(value),
      ...veil(painted.maze, value),
    })
  );
  return tag("g", { "shape-rendering": "crispEdges" }, layers.join("")) +
    (isThin ? pathLine(painted, level) + wallLines(painted, level) : "");
}

/** Empty layers, for a player's script to fill. */
function liveCells(maze: Maze): string {
  const layers = [...MARK_COLOURS].map(([code, colour]) =>
    tag("path", { "data-code": code, "class": colour, ...veil(maze, code) })
  );
  return tag("g", { "shape-rendering": "crispEdges" }, layers.join(""));
}

/** The outline of the cell at `index`, on its level. */
export function cellBox(grid: Grid, index: number): string {
  const [col, row] = [index % grid.width, Math.floor(index / grid.width) % grid.height];
  return `M${edge(grid, col)} ${edge(grid, row)}H${edge(grid, col + 1)}V${edge(grid, row + 1)}H${
    edge(grid, col)
  }z`;
}

/** A dot in a cell, with a name over it or under it. A player keeps it at one size on the screen. */
export function pin(
  grid: Grid,
  index: number,
  { text, isBelow }: { text: string; isBelow: boolean },
): string {
  const [x, y] = centre(grid, index);
  const width = 8 * text.length + 8;
  // Near an edge, it leans towards the middle.
  const left = -width * Math.min(0.95, Math.max(0.05, x / edge(grid, grid.width)));
  const row = Math.floor(index / grid.width) % grid.height;
  const isUnder = row < 2 || (isBelow && row < grid.height - 2);
  const top = isUnder ? 7 : -25;
  const flag = tag("circle", { r: 4, class: "ink stroke-paper" }) +
    tag("rect", { x: left, y: top, width, height: 18, rx: 4, class: "ink stroke-paper" }) +
    label(text, [left + width / 2, top + 9], { class: "paper" });
  return tag("g", { class: "pin", style: `translate:${x}px ${y}px` }, flag);
}

/** How to draw the levels of a maze. */
export interface Rendering {
  /** The pixels for each of the grid's units. */
  readonly scale: number;
  /** As shapes; as pixels; or empty, as the maze of that number in a player. */
  readonly as: "shapes" | "pixels" | number;
}

/** A long maze is scrolled once its rooms, and its short side too, would fall under these pixels. */
const SMALLEST_ROOM = 14;
const SHORTEST_SIDE = 110;

/** The fewest pixels for each of the grid's units. */
function smallestUnit(grid: Grid): number {
  const shortSide = edge(grid, Math.min(grid.width, grid.height));
  return Math.min(SMALLEST_ROOM / (grid.room + 1), SHORTEST_SIDE / shortSide);
}

function levelDrawing(painted: Painted, level: number, rendering: Rendering): Drawing {
  const { maze, grid } = painted;
  const { scale, as } = rendering;
  const margin = Math.round(marginOf(grid) * scale);
  const isLive = typeof as === "number";
  const stairway = tag("path", {
    "data-stairs": "",
    "class": "ink",
    "d": isLive ? "" : stairs(grid, maze.cells, level),
  });
  const cells = cellLayers(painted, level, rendering) + routeLayers(painted, rendering);
  const labels = maze.prices ? priceLabels(maze, grid, level, scale) : "";
  const overlays = tag("path", { "data-cursor": "", "class": "ink" }) +
    tag("path", { "data-hint": "", "class": "fault" }) +
    tag("g", { "data-overlay": "", "style": `--unit:${1 / scale}` });
  const group = {
    transform: `translate(${margin} ${margin}) scale(${scale})`,
    ...isLive && { "data-maze": as, "data-level": level },
  };
  const drawing = {
    width: Math.ceil(edge(grid, grid.width) * scale) + 2 * margin,
    height: Math.ceil(edge(grid, grid.height) * scale) + 2 * margin,
    leastScale: smallestUnit(grid) / scale,
    body: tag(
      "g",
      group,
      cells + mapEdge(maze, grid, level, scale) + nearestEnd(painted, level) +
        ends(painted, level) + labels + faultRings(painted, level) +
        (scale < 1 && as === "pixels" ? "" : stairway) +
        (isLive ? overlays : ""),
    ),
  };
  if (as !== "pixels") return drawing;
  const area = grid.width * grid.height;
  const values = pixelValues(painted);
  const colours = Array.from(
    { length: FIRST_PRICE + PRICE_SHADES },
    (_, value) => rgbOf(classOf(value)),
  );
  const cut = { size: grid, values: values.subarray(level * area, (level + 1) * area), colours };
  const bitmap = scale >= 1 ? enlarged(cut, scale) : averaged(cut, Math.round(1 / scale));
  return { ...drawing, bitmaps: [{ x: margin, y: margin, bitmap }] };
}

/** A drawing for each level, under its number from 1. */
export function levelPanels(given: Painted, rendering: Rendering): Panel[] {
  const painted = { ...given, values: withBlankOutside(given.maze, given.values) };
  return levelsOf(painted.grid).map((level, i) => ({
    title: painted.grid.depth > 1 ? say(`level ${i + 1}`, `niveau ${i + 1}`) : undefined,
    drawing: levelDrawing(painted, level, rendering),
  }));
}
