/**
 * Nathan Sturtevant's Moving AI benchmarks: maps, and scenarios of queries on them.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, checkSize, CODES, EMPTY, type Maze, WALL } from "../maze/maze.ts";
import { attempt, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { CHARACTER_CODES } from "./sketch/census.ts";
import { assign, type Legend, UNKNOWN } from "./sketch/legend.ts";
import { cellsOfSketch, readSketch } from "./sketch/read_sketch.ts";
import type { Sketch } from "./sketch/sketch.ts";
import { dedent, hasText, type Line, linesOf } from "./text.ts";

/** Out of bounds, and trees. */
const BLOCKED = "@OT";
/** Ground and swamp, or water. A step stays in one or the other. */
const TERRAINS = { land: ".GS", water: "W" } as const;

/** The first line of a map, and that of a scenario. A few titles may stand before them. */
const MAP_TYPE = /^\s*type\s+octile$/i;
const SCENARIO_VERSION = /^\s*version\s+1(\.0)?$/;
const MAX_HEADER_LINES = 20;

/** A query has a bucket and a map, whose name may have spaces, before so many numbers. */
const QUERY_NUMBERS = 7;

/** Where a path goes. */
export type Terrain = keyof typeof TERRAINS;

function terrainAt({ rows }: Sketch, cell: Cell | undefined): Terrain {
  if (!cell) return "land";
  const [row, col] = cell;
  return rows[row]?.text[col] === TERRAINS.water ? "water" : "land";
}

/** The error of a path that would have to leave the water, or to enter it. */
export function acrossTheShore(): InputError {
  return new InputError(
    say(
      "one end is in water and the other is not, and no step crosses the shore: choose two ends on one side",
      "un bout est dans l’eau et l’autre non, or aucun pas ne franchit la rive : choisissez-les du même côté",
    ),
  );
}

/** Reads a map. It marks no ends, so the options give them. */
export function readMap(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const land = sketchOf(lines, "land");
  if (land === undefined) return undefined;
  const { from, to } = options;
  const terrain = terrainAt(land, from);
  if (from && to && terrain !== terrainAt(land, to)) throw acrossTheShore();
  return [readSketch(terrain === "land" ? land : sketchOf(lines, terrain)!, options)];
}

/** The map that a scenario names, with no ends chosen. */
export function readScenarioMap(input: string | Uint8Array, terrain: Terrain = "land"): Maze {
  const sketch = sketchOf(linesOf(input), terrain);
  if (sketch === undefined) {
    throw new InputError(
      say(
        'a map was expected, which starts with "type octile"',
        'il faut une carte, qui commence par "type octile"',
      ),
      1,
    );
  }
  return cellsOfSketch(sketch);
}

function sketchOf(all: readonly Line[], terrain: Terrain): Sketch | undefined {
  const lines = all.filter(hasText);
  const head = lines.slice(0, MAX_HEADER_LINES);
  const type = head.find(({ text }) => MAP_TYPE.test(text));
  if (type === undefined) return undefined;
  const height = settingIn(head, "height");
  const width = settingIn(head, "width");
  const map = head.findIndex(({ text }) => text.trim() === "map");
  if (map < 0 || Number.isNaN(height + width)) {
    throw new InputError(
      say(
        'the map\'s header is incomplete: it needs "height", "width" and "map"',
        'l’en-tête de la carte est incomplet : il lui faut "height", "width" et "map"',
      ),
      type.number,
    );
  }
  checkSize({ height, width });
  const rows = dedent(lines.slice(map + 1));
  if (rows.length !== height) {
    const fault = say(
      `the height is ${height} but ${rows.length} rows follow`,
      `la hauteur est ${height}, mais ${rows.length} lignes suivent`,
    );
    throw new InputError(
      say(
        `${fault}: correct the height or the rows`,
        `${fault} : corrigez la hauteur ou les lignes`,
      ),
      lines[map].number,
    );
  }
  const short = rows.find(({ text }) => text.length < width);
  if (short) {
    throw new InputError(
      say(
        `this row is shorter than the width, ${width}: complete it`,
        `cette ligne est plus courte que la largeur, ${width} : complétez-la`,
      ),
      short.number,
    );
  }
  const format = say("a Moving AI map", "une carte Moving AI");
  return { format, rows, width, legend: legendFor(terrain) };
}

/** The number on a line such as `height 49`, or NaN. */
function settingIn(head: readonly Line[], name: string): number {
  const settings = head.map(({ text }) => text.trim().split(/\s+/));
  const [, value] = settings.find(([key]) => key === name) ?? [];
  return Number(value);
}

/** The legend in which all but one terrain is wall. */
function legendFor(terrain: Terrain): Legend {
  const otherTerrain = terrain === "land" ? TERRAINS.water : TERRAINS.land;
  const wall = BLOCKED + otherTerrain;
  const codes = new Uint8Array(CHARACTER_CODES).fill(UNKNOWN);
  assign(codes, wall, CODES[WALL]);
  assign(codes, TERRAINS[terrain], CODES[EMPTY]);
  return { codes, wall, start: "", goal: "" };
}

/** Reads a scenario: bucket, map, width, height, then x and y of each end, and the octile length. */
export function readScenario(all: readonly Line[]): Puzzle[] | undefined {
  const lines = all.filter(hasText);
  const head = lines.slice(0, MAX_HEADER_LINES);
  const version = head.findIndex(({ text }) => SCENARIO_VERSION.test(text));
  if (version < 0 || !lines[version + 1]?.text.includes(".map")) return undefined;
  return lines.slice(version + 1).map((line) => attempt(line.number, () => queryOf(line)));
}

function queryOf({ text, number: line }: Line): Puzzle {
  const [, ...fields] = text.trim().split(/\s+/);
  // One fraction in the array would make V8 hold them all as floats, and slow every search.
  const numbers = fields.slice(-QUERY_NUMBERS, -1).map(Number);
  const octile = Number(fields.at(-1));
  if (fields.length <= QUERY_NUMBERS || numbers.some(Number.isNaN) || Number.isNaN(octile)) {
    throw new InputError(say(
      "a query needs nine fields: bucket, map, width, height, x, y, x, y, length",
      "une requête a neuf champs : lot, carte, largeur, hauteur, x, y, x, y, longueur",
    ));
  }
  const map = fields.slice(0, -QUERY_NUMBERS).join(" ");
  const [width, height, fromX, fromY, toX, toY] = numbers;
  const size = { height, width };
  return { kind: "query", line, map, size, from: [fromY, fromX], to: [toY, toX], octile };
}
