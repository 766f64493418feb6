/**
 * The one routine that turns the outlines of any grid into SVG paths, for stills and for players.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import type { Corner, Point } from "../maze/grids/tiling.ts";
import { NO_ROOM, type TiledMaze } from "../maze/tiled/maze.ts";
import type { Tiles } from "./page/cell_shapes.ts";
import { rounded } from "./svg.ts";

/** The picture of so many rooms takes about 10 MB, and they are too small to be seen on a page. */
const MAX_DRAWN_ROOMS = 100_000;
/** A wall is one unit of the grid thick, so its middle is this far from its edge. */
export const HALF_WALL = 0.5;

/** A side of a room, from its corner to the next. */
type Side = readonly [from: Corner, to: Corner];

/** Writes the points of a grid in the units of its drawing, whose top left corner is 0, 0. */
class Pen {
  readonly extent: readonly number[];
  readonly #pitch: number;
  readonly #origin: number[] = [Infinity, Infinity];

  /** `pitch` is the distance between two rooms, and `reach` how far past its corners it draws. */
  constructor(corners: readonly Corner[], pitch: number, reach: number) {
    const far = [-Infinity, -Infinity];
    for (const [x, y, radius] of corners) {
      // The arcs of a grid make whole circles.
      for (const point of radius ? [[radius, radius], [-radius, -radius]] : [[x, y]]) {
        for (const axis of [0, 1]) {
          this.#origin[axis] = Math.min(this.#origin[axis], point[axis] - reach);
          far[axis] = Math.max(far[axis], point[axis] + reach);
        }
      }
    }
    this.#pitch = pitch;
    this.extent = this.place([far[0], far[1]]).map((length) => length + HALF_WALL);
  }

  place([x, y]: Corner): number[] {
    return [x, y].map((value, axis) =>
      rounded((value - this.#origin[axis]) * this.#pitch + HALF_WALL)
    );
  }

  /** The path through these corners. */
  line(corners: readonly Corner[]): string {
    const steps = corners.map((corner, i) => {
      const end = this.place(corner).join(" ");
      if (i === 0) return `M${end}`;
      const [, , bend] = corners[i - 1];
      if (!bend) return `L${end}`;
      const radius = Math.abs(bend) * this.#pitch;
      return `A${radius} ${radius} 0 0 ${bend > 0 ? 1 : 0} ${end}`;
    });
    return steps.join("");
  }
}

function sidesOf(outline: readonly Corner[]): Side[] {
  return outline.map((corner, i) => [corner, outline[(i + 1) % outline.length]]);
}

/** A straight side, moved out of its room by `gap`. */
function pushedOut([[x0, y0], [x1, y1]]: Side, gap: number): Side {
  const share = gap / Math.hypot(x1 - x0, y1 - y0);
  const moved = (x: number, y: number): Point => [x + share * (y1 - y0), y - share * (x1 - x0)];
  return [moved(x0, y0), moved(x1, y1)];
}

/** Which side of an end is left open: of those on the rim, the farthest from the middle. */
function gateOf(
  maze: TiledMaze,
  room: number,
  sides: readonly Side[],
  pen: Pen,
): number | undefined {
  const [width, height] = pen.extent;
  const reach = (side: number): number => {
    const [[x0, y0], [x1, y1]] = sides[side].map((corner) => pen.place(corner));
    return Math.hypot(x0 + x1 - width, y0 + y1 - height);
  };
  const outer = [...sides.keys()].filter((side) => maze.beside(room, side) === NO_ROOM);
  return outer.sort((a, b) => reach(b) - reach(a))[0];
}

function checkDrawable(rooms: number): void {
  if (rooms <= MAX_DRAWN_ROOMS) return;
  throw new InputError(say(
    `on this grid, a picture has at most ${MAX_DRAWN_ROOMS} rooms, not ${rooms}: draw a smaller maze`,
    `sur cette grille, une image a au plus ${MAX_DRAWN_ROOMS} salles, et non ${rooms} : dessinez un labyrinthe plus petit`,
  ));
}

/** The shapes of every room and of every side, whether it has a door or not. */
export function tilesOf(maze: TiledMaze, pitch: number): Tiles {
  const { tiling, width } = maze;
  const { sides: count, gap = 0 } = tiling;
  const rooms = [...maze.rooms()];
  checkDrawable(rooms.length);
  const outlines = rooms.map((room) => tiling.outline(Math.floor(room / width), room % width));
  const pen = new Pen(outlines.flat(), pitch, gap);
  const ends = [maze.entrance, ...maze.exits].map((end) => maze.index(end));
  const centres = Array.from(maze.cells, (): number[] => []);
  const floors = Array.from(maze.cells, () => "");
  const [walls, jambs, porches] = [0, 1, 2].map(() =>
    Array<string>(floors.length * count).fill("")
  );

  for (const [i, room] of rooms.entries()) {
    const sides = sidesOf(outlines[i]);
    const gate = ends.includes(room) ? gateOf(maze, room, sides, pen) : undefined;
    centres[room] = pen.place(tiling.centre(Math.floor(room / width), room % width));
    floors[room] = `${pen.line([...outlines[i], outlines[i][0]])}z`;
    for (const [side, [from, to]] of sides.entries()) {
      const at = room * count + side;
      if (gap > 0) {
        const [farFrom, farTo] = pushedOut([from, to], gap);
        jambs[at] = pen.line([from, farFrom]) + pen.line([to, farTo]);
        porches[at] = pen.line([from, farFrom, farTo, to]);
      }
      // Where two rooms touch, the later one draws the wall between them.
      const isOwn = gap > 0 || maze.beside(room, side) < room;
      if (side === gate) {
        walls[at] = jambs[at];
        floors[room] += porches[at];
      } else if (isOwn) {
        walls[at] = pen.line([from, to]);
      }
    }
  }
  const hub = outlines[0].some(([, , radius]) => radius) ? pen.place([0, 0]) : undefined;
  const tiles = { hub, extent: pen.extent, sides: count, gap: gap * pitch, centres, floors, walls };
  return gap > 0 ? { ...tiles, jambs, porches } : tiles;
}

/** Where a page keeps one side of a room, after the cells: see {@link Tiles}. */
export function indexOfSide({ cells, tiling }: TiledMaze, room: number, side: number): number {
  return cells.length + room * tiling.sides + side;
}

/** `values`, one for each cell, then 1 or 0 for each side. */
export function withDoors(maze: TiledMaze, values: Uint8Array): Uint8Array {
  const all = new Uint8Array(indexOfSide(maze, values.length, 0));
  all.set(values);
  for (const room of maze.rooms()) {
    for (let side = 0; side < maze.tiling.sides; side++) {
      if (maze.hasDoor(room, side)) all[indexOfSide(maze, room, side)] = 1;
    }
  }
  return all;
}
