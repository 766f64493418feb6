/**
 * Towns and roads, or a small maze with prices, and how far a search has got on them.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Maze, WALL } from "../maze/maze.ts";
import type { Meaning } from "./legend.ts";
import { type Drawing, label, READABLE, tag } from "./svg.ts";

interface Roads {
  /** The start comes first, and the goal last. */
  readonly towns: readonly string[];
  readonly roads: readonly { ends: readonly string[]; price: number }[];
}

/** The places of a problem. A town's key is its name, and a cell's is `row,col`. */
export type Atlas = Roads | { readonly maze: Maze };

/** An atlas, laid out. What a search does goes between its two layers. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The middle of each place, by key. */
  readonly points: ReadonlyMap<string, readonly number[]>;
  readonly under: string;
  readonly over: string;
}

/** The side of a place. Its name or price is in its upper half, and its cost in the lower. */
const SIDE = 36;
const HALF = SIDE / 2;
const QUARTER = SIDE / 4;
const MARGIN = 22;
const RADII = [150, 95];
/** A price stands off the middle of its road, where roads cross. */
const PRICE_AT = 0.42;
const PRICE_RADIUS = 11;
/** How much the dearest cell is darkened. */
const DARKEST = 0.3;
const SMALL = { "font-size": READABLE };

function square([x, y]: readonly number[], inset: number): string {
  const side = SIDE - 2 * inset;
  return `M${x - HALF + inset} ${y - HALF + inset}h${side}v${side}h${-side}z`;
}

/** The places that have these keys, filled with a colour; or outlined, if it is a stroke. */
export function placesMarkup({ points }: Layout, keys: Iterable<string>, colour: string): string {
  const known = [...keys].filter((key) => points.has(key));
  if (!colour.startsWith("stroke-")) {
    return tag("path", {
      d: known.map((key) => square(points.get(key)!, 1)).join(""),
      class: colour,
    });
  }
  const d = known.map((key) => square(points.get(key)!, 2)).join("");
  return tag("path", { d, "class": colour, "fill": "none", "stroke-width": 3 });
}

/** A cost in the lower half of some places. */
export function costsMarkup({ points }: Layout, costs: ReadonlyMap<string, number>): string {
  const texts = [...points].filter(([key]) => costs.has(key)).map(([key, [x, y]]) =>
    tag("text", { x, y: y + HALF - 5 }, `${Number(costs.get(key))}`)
  );
  return tag("g", { "class": "ink", "text-anchor": "middle", "font-weight": 700 }, texts.join(""));
}

/** A name on the top edge of a place, or on its bottom edge. */
export function nameMarkup([x, y]: readonly number[], name: string, isBelow: boolean): string {
  const width = 7 * name.length + 8;
  const height = 15;
  const middle = isBelow ? y + HALF + height / 2 : y - HALF - height / 2;
  const plate = { x: x - width / 2, y: middle - height / 2, width, height, rx: 4, class: "ink" };
  return tag("rect", plate) + label(name, [x, middle], { ...SMALL, class: "paper" });
}

function caption(text: string, [x, y]: readonly number[]): string {
  return label(text, [x, y - QUARTER + 1], SMALL);
}

function endsMarkup(start: readonly number[], goals: (readonly number[])[]): string {
  const corner = ([x, y]: readonly number[]): number[] => [x - HALF + 6, y - HALF + 6];
  const [cx, cy] = corner(start);
  const diamonds = goals.map((goal) => `M${corner(goal)}m0 -7l7 7l-7 7l-7 -7z`);
  return tag("circle", { cx, cy, r: 6, class: "start" }) +
    tag("path", { d: diamonds.join(""), class: "goal" });
}

function roadLayout({ towns, roads }: Roads): Layout {
  const [width, height] = RADII.map((radius) => 2 * (radius + HALF + MARGIN));
  const points = new Map(towns.map((town, i) => {
    const angle = 2 * Math.PI * i / towns.length;
    const point = [width / 2 - RADII[0] * Math.cos(angle), height / 2 - RADII[1] * Math.sin(angle)];
    return [town, point.map(Math.round)];
  }));
  const lines = roads.map(({ ends }) => `M${points.get(ends[0])}L${points.get(ends[1])}`);
  const prices = roads.map(({ ends, price }) => {
    const [from, to] = ends.map((town) => points.get(town)!);
    const [cx, cy] = from.map((value, axis) => value + PRICE_AT * (to[axis] - value));
    return tag("circle", { cx, cy, r: PRICE_RADIUS, class: "paper" }) + label(`${price}`, [cx, cy]);
  });
  const boxes = [...points.values()].map((point) => square(point, 1));
  const under = tag("path", { d: lines.join(""), class: "stroke-wall" }) + prices.join("") +
    tag("path", { d: boxes.join(""), class: "faint" });
  const over = [...points].map(([town, point]) => caption(town, point)).join("") +
    endsMarkup(points.get(towns[0])!, [points.get(towns.at(-1)!)!]);
  return { width, height, points, under, over };
}

function mazeLayout(maze: Maze): Layout {
  const pointOf = ([row, col]: readonly number[]): number[] =>
    [col, row].map((line) => MARGIN + line * SIDE + HALF);
  const cells = [...maze.allCells()];
  const free = cells.filter((cell) => maze.at(cell) !== WALL);
  const walls = cells.filter((cell) => maze.at(cell) === WALL);
  const byPrice = Map.groupBy(free, (cell) => maze.price(cell));
  const dearest = Math.max(1, ...byPrice.keys());
  const squares = (group: typeof cells): string =>
    group.map((cell) => square(pointOf(cell), 1)).join("");
  const shades = [...byPrice].map(([price, group]) =>
    tag("path", { d: squares(group), class: "ink", opacity: DARKEST * price / dearest })
  );
  const prices = free.map((cell) => caption(`${maze.price(cell)}`, pointOf(cell)));
  return {
    width: maze.width * SIDE + 2 * MARGIN,
    height: maze.height * SIDE + 2 * MARGIN,
    points: new Map(free.map((cell) => [`${cell}`, pointOf(cell)])),
    under: shades.join("") + tag("path", { d: squares(walls), class: "wall" }),
    over: prices.join("") + endsMarkup(pointOf(maze.entrance), maze.exits.map(pointOf)),
  };
}

/** Lays an atlas out. */
export function layoutOf(atlas: Atlas): Layout {
  return "maze" in atlas ? mazeLayout(atlas.maze) : roadLayout(atlas);
}

/** An atlas with `markup` between its layers. */
export function atlasDrawing({ width, height, under, over }: Layout, markup: string): Drawing {
  return { width, height, body: under + markup + over, smallestText: READABLE };
}

/** An atlas in plain text: a line for each road, or the rows of prices. */
export function atlasText(atlas: Atlas): string {
  if (!("maze" in atlas)) {
    return atlas.roads.map(({ ends, price }) => ends.join(` ──${price}── `)).join("\n");
  }
  const { maze } = atlas;
  const rows = Map.groupBy(maze.allCells(), ([row]) => row);
  const lines = [...rows.values()].map((cells) =>
    cells.map((cell) => maze.at(cell) === WALL ? WALL : maze.price(cell)).join(" ")
  );
  const exits = maze.exits.join(say(" or ", " ou "));
  return [...lines, `${maze.entrance} → ${exits}`].join("\n");
}

/** What the ends and the colours of a search mean. */
export function atlasLegend(): Meaning[] {
  return [
    { colour: "start", shape: "disc", text: say("start", "départ") },
    { colour: "goal", shape: "diamond", text: say("goal", "arrivée") },
    { colour: "marked", shape: "square", text: say("explored", "exploré") },
    { colour: "path", shape: "square", text: say("path", "chemin") },
  ];
}
