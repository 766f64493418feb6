/**
 * The map of a search for a cheapest route: towns and roads, or a small maze with prices. Each place
 * is a square, large enough to hold its price and the cost of reaching it.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Maze, WALL } from "../maze/maze.ts";
import { endsLegend, type Meaning } from "./legend.ts";
import { type Drawing, label, namePlate, READABLE, SMALL_TEXT, tag } from "./svg.ts";

interface Roads {
  /** The start comes first, and the goal last. */
  readonly towns: readonly string[];
  readonly roads: readonly { ends: readonly string[]; price: number }[];
}

/** The places of a problem. A town's key is its name, and a cell's is `row,col`. */
export type RouteMap = Roads | { readonly maze: Maze };

/** A map, laid out. What a search does goes between its two layers. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The middle of each place, by key. */
  readonly points: ReadonlyMap<string, readonly number[]>;
  readonly under: string;
  readonly over: string;
}

/** The side of a place, in pixels. Its name or price is in its upper half, its cost in the lower. */
const SIDE = 36;
const HALF = SIDE / 2;
const QUARTER = SIDE / 4;
const MARGIN = 22;
/** Towns are placed on an ellipse. */
const RADIUS_X = 150;
const RADIUS_Y = 95;
/** A price is drawn away from the middle of its road, where roads cross. */
const PRICE_AT = 0.42;
const PRICE_RADIUS = 11;
/** How much the most expensive cell is darkened. */
const DARKEST = 0.3;
/** How far inside its square a place is filled, and outlined; and the width of the outline. */
const FILL_INSET = 1;
const OUTLINE_INSET = 2;
const OUTLINE_WIDTH = 3;
/** A cost is drawn this far above the bottom of its place. */
const COST_RISE = 5;
/** The plate of a variable's name. */
const PLATE = { height: 15, letterWidth: 7, padding: 4 };
/** The signs of the ends, which sit in the top left corner of their places. */
const DISC_RADIUS = 6;
const DIAMOND = "m0 -7l7 7l-7 7l-7 -7z";

/** The path of the squares around these points. */
function squares(points: Iterable<readonly number[]>, inset = FILL_INSET): string {
  const side = SIDE - 2 * inset;
  const paths = [...points].map(([x, y]) =>
    `M${x - HALF + inset} ${y - HALF + inset}h${side}v${side}h${-side}z`
  );
  return paths.join("");
}

/** The places that have these keys, filled with a colour; or outlined, if it is a stroke. */
export function placesMarkup({ points }: Layout, keys: Iterable<string>, colour: string): string {
  const known = [...keys].map((key) => points.get(key)).filter((point) => point !== undefined);
  if (!colour.startsWith("stroke-")) return tag("path", { d: squares(known), class: colour });
  const d = squares(known, OUTLINE_INSET);
  return tag("path", { d, "class": colour, "fill": "none", "stroke-width": OUTLINE_WIDTH });
}

/** A cost in the lower half of some places. */
export function costsMarkup({ points }: Layout, costs: ReadonlyMap<string, number>): string {
  const known = [...points].filter(([key]) => costs.has(key));
  const texts = known.map(([key, [x, y]]) =>
    tag("text", { x, y: y + HALF - COST_RISE }, `${Number(costs.get(key))}`)
  );
  return tag("g", { "class": "ink", "text-anchor": "middle", "font-weight": 700 }, texts.join(""));
}

/** A name on the top edge of a place, or on its bottom edge. */
export function nameMarkup([x, y]: readonly number[], name: string, isBelow: boolean): string {
  const width = PLATE.letterWidth * name.length + 2 * PLATE.padding;
  const top = isBelow ? y + HALF : y - HALF - PLATE.height;
  const box = { x: x - width / 2, y: top, width, height: PLATE.height };
  return namePlate(name, box, { text: SMALL_TEXT });
}

/** A name or a price, in the upper half of the place at this point. */
function caption(text: string, [x, y]: readonly number[]): string {
  return label(text, [x, y - QUARTER + 1], SMALL_TEXT);
}

function endsMarkup(start: readonly number[], goals: (readonly number[])[]): string {
  const corner = (point: readonly number[]): number[] => point.map((at) => at - HALF + DISC_RADIUS);
  const [cx, cy] = corner(start);
  const diamonds = goals.map((goal) => `M${corner(goal)}${DIAMOND}`);
  return tag("circle", { cx, cy, r: DISC_RADIUS, class: "start" }) +
    tag("path", { d: diamonds.join(""), class: "goal" });
}

function roadLayout({ towns, roads }: Roads): Layout {
  const width = 2 * (RADIUS_X + HALF + MARGIN);
  const height = 2 * (RADIUS_Y + HALF + MARGIN);
  const points = new Map(towns.map((town, i) => {
    const angle = 2 * Math.PI * i / towns.length;
    const x = width / 2 - RADIUS_X * Math.cos(angle);
    const y = height / 2 - RADIUS_Y * Math.sin(angle);
    return [town, [Math.round(x), Math.round(y)]];
  }));
  const lines = roads.map(({ ends }) => `M${points.get(ends[0])}L${points.get(ends[1])}`);
  const prices = roads.map(({ ends, price }) => {
    const [from, to] = ends.map((town) => points.get(town)!);
    const [cx, cy] = from.map((value, axis) => value + PRICE_AT * (to[axis] - value));
    return tag("circle", { cx, cy, r: PRICE_RADIUS, class: "paper" }) + label(`${price}`, [cx, cy]);
  });
  const roadLines = tag("path", { d: lines.join(""), class: "stroke-wall" });
  const townSquares = tag("path", { d: squares(points.values()), class: "faint" });
  const under = roadLines + prices.join("") + townSquares;
  const names = [...points].map(([town, point]) => caption(town, point));
  const start = points.get(towns[0])!;
  const goal = points.get(towns.at(-1)!)!;
  const over = names.join("") + endsMarkup(start, [goal]);
  return { width, height, points, under, over };
}

function mazeLayout(maze: Maze): Layout {
  const middleOf = (line: number): number => MARGIN + line * SIDE + HALF;
  const pointOf = ([row, col]: readonly number[]): number[] => [middleOf(col), middleOf(row)];
  const cells = [...maze.allCells()];
  const free = cells.filter((cell) => maze.at(cell) !== WALL);
  const walls = cells.filter((cell) => maze.at(cell) === WALL);
  const byPrice = Map.groupBy(free, (cell) => maze.price(cell));
  const dearest = Math.max(1, ...byPrice.keys());
  const shades = [...byPrice].map(([price, group]) => {
    const opacity = DARKEST * price / dearest;
    return tag("path", { d: squares(group.map(pointOf)), class: "ink", opacity });
  });
  const prices = free.map((cell) => caption(`${maze.price(cell)}`, pointOf(cell)));
  return {
    width: maze.width * SIDE + 2 * MARGIN,
    height: maze.height * SIDE + 2 * MARGIN,
    points: new Map(free.map((cell) => [`${cell}`, pointOf(cell)])),
    under: shades.join("") + tag("path", { d: squares(walls.map(pointOf)), class: "wall" }),
    over: prices.join("") + endsMarkup(pointOf(maze.entrance), maze.exits.map(pointOf)),
  };
}

/** Lays a map out. */
export function layoutOf(routeMap: RouteMap): Layout {
  return "maze" in routeMap ? mazeLayout(routeMap.maze) : roadLayout(routeMap);
}

/** A map with `markup` between its layers. */
export function routeMapDrawing({ width, height, under, over }: Layout, markup: string): Drawing {
  return { width, height, body: under + markup + over, smallestText: READABLE };
}

/** A map in plain text: a line for each road, or the rows of prices. */
export function routeMapText(routeMap: RouteMap): string {
  if (!("maze" in routeMap)) {
    return routeMap.roads.map(({ ends, price }) => ends.join(` ──${price}── `)).join("\n");
  }
  const { maze } = routeMap;
  const rows = Map.groupBy(maze.allCells(), ([row]) => row);
  const lines = [...rows.values()].map((cells) =>
    cells.map((cell) => maze.at(cell) === WALL ? WALL : maze.price(cell)).join(" ")
  );
  const exits = maze.exits.join(say(" or ", " ou "));
  return [...lines, `${maze.entrance} → ${exits}`].join("\n");
}

/** What the ends and the colours of a search mean. */
export function routeMapLegend(): Meaning[] {
  return [
    ...endsLegend(),
    { colour: "marked", shape: "square", text: say("explored", "exploré") },
    { colour: "path", shape: "square", text: say("path", "chemin") },
  ];
}
