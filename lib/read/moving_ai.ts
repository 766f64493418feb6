/**
 * Nathan Sturtevant's Moving AI maps. `scenario.ts` reads the queries on them.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, checkSize, CODES, EMPTY, type Maze, WALL } from "../maze/maze.ts";
import type { Puzzle, ReadOptions } from "./puzzle.ts";
import { MAX_HEADER_LINES } from "./scenario.ts";
import { CHARACTER_CODES } from "./sketch/census.ts";
import { assign, type Legend, UNKNOWN } from "./sketch/legend.ts";
import { cellsOfSketch, readSketch } from "./sketch/read_sketch.ts";
import type { Sketch } from "./sketch/sketch.ts";
import { dedent, hasText, type Line, linesOf } from "./text.ts";

/** Out of bounds, and trees. */
const BLOCKED = "@OT";
/** Ground and swamp, or water. A step stays in one or the other. */
const TERRAINS = { land: ".GS", water: "W" } as const;

/** The first line of a map. A few titles may stand before it. */
const MAP_TYPE = /^\s*type\s+octile$/i;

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
