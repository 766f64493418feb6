import { say } from "../language.ts";
import { distanceMap } from "../maze/distances.ts";
import { type Cell, type Maze, sizeText } from "../maze/maze.ts";
import { outline } from "./page/cells.ts";
import { COLOURS, MARK_COLOURS, rampColour } from "./palette.ts";
import { type Parts, type Picture, picture } from "./picture.ts";
import { Plan } from "./plan.ts";
import type { Raster } from "./png.ts";
import { type Drawing, label, tag } from "./svg.ts";

/** How to show a maze. */
export interface MazeStyle {
  /** Colour each cell by its distance from the entrance. */
  distances?: boolean;
  /** About how many pixels wide. */
  width?: number;
  caption?: string;
}

/** A larger maze is drawn as a PNG, and its text form is only its size. */
const MAX_DRAWN_CELLS = 12_000;
const MARGIN = 6;
/** Distances are shown in this many shades, whose values follow the codes of the marks. */
const SHADES = 48, FIRST_SHADE = 8;

function valuesOf(maze: Maze, { distances }: MazeStyle): Uint8Array {
  if (!distances) return maze.cells;
  const map = distanceMap(maze);
  const farthest = map.reduce((most, distance) => Math.max(most, distance), 1);
  return maze.cells.map((code, i) =>
    map[i] < 0 ? code : FIRST_SHADE + Math.round((SHADES - 1) * map[i] / farthest)
  );
}

function shadeColour(value: number): string {
  return rampColour((value - FIRST_SHADE) / (SHADES - 1));
}

/** The layers of a maze, one for each mark, under its ends and stairs. */
export function mazeDrawing(maze: Maze, style: MazeStyle = {}): Drawing {
  const plan = new Plan(maze), points = plan.spread(valuesOf(maze, style));
  const wanted = style.width ?? (maze.depth > 1 ? 760 : 440);
  const side = Math.max(2, Math.min(22, Math.floor(wanted / plan.width)));
  const layer = (value: number, paint: Record<string, string | number>): string =>
    tag("path", { ...paint, d: outline(points, plan.width, value) });
  const layers = [...MARK_COLOURS].map(([code, colour]) =>
    layer(code, { "data-code": code, class: colour })
  );
  for (const value of new Set(points)) {
    if (value >= FIRST_SHADE) layers.push(layer(value, { fill: shadeColour(value) }));
  }
  const floor = tag("rect", {
    "data-floor": "",
    width: plan.width,
    height: plan.height,
    class: "paper",
  });
  const cursor = tag("path", { "data-cursor": "", class: "ink" });
  const cells = tag("g", { "shape-rendering": "crispEdges" }, floor + layers.join(""));
  const transform = `translate(${MARGIN} ${MARGIN}) scale(${side})`;
  const titles = maze.depth === 1
    ? []
    : plan.levels.map(({ level, x, y }) =>
      label(`${say("level", "niveau")} ${level}`, [
        MARGIN + (x + maze.width / 2) * side,
        MARGIN + (y - 1) * side,
      ], { "font-size": Math.min(14, 2 * side) })
    );
  return {
    width: plan.width * side + 2 * MARGIN,
    height: plan.height * side + 2 * MARGIN,
    body: tag("g", { "data-maze": "", transform }, cells + signs(maze, plan, side) + cursor) +
      titles.join(""),
  };
}

/** A disc at the entrance, a diamond at each exit, and a triangle at each end of a stair. */
function signs(maze: Maze, plan: Plan, side: number): string {
  const radius = Math.max(0.42, 4 / side);
  const shape = (cell: Cell, lines: string, colour: string): string =>
    tag("path", { d: `M${plan.centre(cell).join(" ")}${lines}z`, class: colour });
  const r = +(radius * 1.2).toFixed(2), [cx, cy] = plan.centre(maze.entrance);
  const shapes = [
    ...[...plan.stairs()].map(([cell, way]) =>
      shape(cell, `m0 ${-0.45 * way}l.36 ${0.4 * way}h-.72`, "ink")
    ),
    tag("circle", { cx, cy, r: radius, class: "start" }),
    ...maze.exits.map((exit) => shape(exit, `m0 -${r}l${r} ${r}l-${r} ${r}l-${r} -${r}`, "goal")),
  ];
  return tag("g", { class: "stroke-paper", "stroke-width": 1.2 / side }, shapes.join(""));
}

function mazeRaster(maze: Maze, style: MazeStyle): Raster {
  const plan = new Plan(maze), points = plan.spread(valuesOf(maze, style));
  // The palette holds only the colours in use: a plain maze then takes one bit a pixel.
  const palette: string[] = [], indices = new Int16Array(256).fill(-1);
  const colourOf = (value: number): string =>
    value >= FIRST_SHADE ? shadeColour(value) : COLOURS[MARK_COLOURS.get(value) ?? "paper"][0];
  const side = Math.max(
    1,
    Math.min(22, Math.floor((style.width ?? 800) / Math.max(plan.width, plan.height))),
  );
  const width = plan.width * side, height = plan.height * side;
  const pixels = new Uint8Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    const first = Math.floor(y / side) * plan.width;
    for (let x = 0; x < width; x++) {
      const value = points[first + Math.floor(x / side)];
      if (indices[value] < 0) indices[value] = palette.push(colourOf(value)) - 1;
      pixels[pixel++] = indices[value];
    }
  }
  return { width, height, palette, pixels };
}

/** What a still of `maze` is made of. */
export function mazeParts(maze: Maze, style: MazeStyle = {}): Parts {
  const size = sizeText(maze);
  const alt = say(
    `A maze of ${size} cells, from ${maze.entrance} to ${maze.exit}`,
    `Un labyrinthe de ${size} cases, de ${maze.entrance} à ${maze.exit}`,
  );
  const isSmall = maze.cells.length <= MAX_DRAWN_CELLS;
  return {
    alt,
    caption: style.caption,
    text: [isSmall ? `${maze}` : alt, style.caption].filter(Boolean).join("\n"),
    drawing: isSmall ? mazeDrawing(maze, style) : undefined,
    raster: () => mazeRaster(maze, style),
  };
}

/** A maze with its marks. */
export function mazePicture(maze: Maze, style: MazeStyle = {}): Picture {
  return picture(mazeParts(maze, style));
}
