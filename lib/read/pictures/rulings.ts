/**
 * The lines that cut a picture into cells, along one axis. They are found where wall meets floor,
 * and kept only if they are regular: walls and rooms in turn, or blocks that are all alike.
 * A band is what lies between two such edges.
 *
 * @module
 */
import { leastOf } from "../text.ts";
import type { Sizes } from "./survey.ts";

/** Where each cell starts, in pixels, and then where the last one ends. */
export type Ruling = readonly number[];

/** How far a band may be from its due width: so many pixels, or else this share of a cell. */
const ROOM_SLACK = { pixels: 2, share: 0.2 } as const;
const BLOCK_SLACK = { pixels: 1, share: 0.25 } as const;
/** The smallest maze has a wall, a room and a wall along each axis. */
const FEWEST_BANDS = 3;
/** A wall between rooms is at most this many times as wide as they are. */
const THICKEST_WALL = 3;

/** How wide the first `count` cells of a maze of rooms are together. */
function widthOf(count: number, { wall, room }: Sizes): number {
  return Math.ceil(count / 2) * wall + Math.floor(count / 2) * room;
}

/**
 * Walls and rooms in turn, from a wall. The outer walls may be thicker or thinner than the rest.
 * Two rows that are alike have no edge between them, so a band may hold several cells.
 */
export function alternating(edges: readonly number[], sizes: Sizes): Ruling | undefined {
  const { wall, room } = sizes;
  if (edges.length <= FEWEST_BANDS || room < wall / THICKEST_WALL) return undefined;
  const ruling = [edges[0], edges[1]];
  for (let i = 2; i < edges.length; i++) {
    const done = ruling.length - 1;
    const startsWithWall = done % 2 === 0;
    const isLastBand = i === edges.length - 1;
    if (isLastBand && startsWithWall) return [...ruling, edges[i]];
    const band = edges[i] - edges[i - 1];
    // The due width of the next `count` cells, and how far the band is from it.
    const size = (count: number): number => widthOf(done + count, sizes) - widthOf(done, sizes);
    const error = (count: number): number => Math.abs(band - size(count));
    // A thin wall is within the error on a room, so only the next band tells where it belongs.
    // If that band is such a wall, this one ends with a room, and its cells are added in pairs.
    const isBeforeWall = wall < room / 2 && edges[i + 1] - edges[i] < room / 2;
    const step = isBeforeWall ? 2 : 1;
    let count = isBeforeWall && startsWithWall ? 2 : 1;
    while (error(count) >= 1 && error(count + step) < error(count)) count += step;
    const slack = Math.max(ROOM_SLACK.pixels, ROOM_SLACK.share * size(1));
    // Each further cell may be half a pixel off.
    if (error(count) > slack + (count - 1) / 2) return undefined;
    for (let cell = 1; cell <= count; cell++) {
      const end = edges[i - 1] + Math.round(band * size(cell) / size(count));
      ruling.push(Math.max(end, ruling[ruling.length - 1] + 1));
    }
  }
  return ruling;
}

/** Blocks smaller than this, in pixels, would fit any drawing. */
const SURE_BLOCK = 4;
/** A band is one block if it is up to this many times the narrowest. */
const SINGLE_BLOCK = 1.5;
/** Walls of this many small blocks show that the true cells are larger. */
const THICK_WALL = 2.5;

/** Rooms of up to so many pixels may be single pixels, of which scaling has doubled some. */
const DOUBLED_PIXEL = 2;

/** Blocks of one size, which may not be a whole number of pixels. */
export function uniform(edges: readonly number[], { wall, room }: Sizes): Ruling | undefined {
  const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
  if (widths.length < FEWEST_BANDS) return undefined;
  const least = leastOf(widths);
  const singles = widths.filter((width) => width <= SINGLE_BLOCK * least);
  const block = singles.reduce((sum, width) => sum + width) / singles.length;
  const isCoarser = room >= Math.max(block, DOUBLED_PIXEL) + 1 / 2 || wall >= THICK_WALL * block;
  if (block < SURE_BLOCK && isCoarser) return undefined;
  const slack = Math.max(BLOCK_SLACK.pixels, BLOCK_SLACK.share * block);
  const counts = widths.map((width) => Math.round(width / block));
  const fits = widths.every((width, i) => Math.abs(width - counts[i] * block) <= slack);
  return fits ? subdivided(edges, counts) : undefined;
}

/** So many blocks of one size, unless two edges would then be the same. */
export function divided(edges: readonly number[], count: number): Ruling | undefined {
  const block = (edges[edges.length - 1] - edges[0]) / count;
  const cells = edges.map((edge) => Math.round((edge - edges[0]) / block));
  const counts = cells.slice(1).map((cell, i) => cell - cells[i]);
  return block < 1 || counts.includes(0) ? undefined : subdivided(edges, counts);
}

/** Cuts each band into its count of equal cells. */
function subdivided(edges: readonly number[], counts: readonly number[]): Ruling {
  const ruling = [edges[0]];
  for (const [i, count] of counts.entries()) {
    const width = edges[i + 1] - edges[i];
    for (let cell = 1; cell <= count; cell++) {
      ruling.push(edges[i] + Math.round(cell * width / count));
    }
  }
  return ruling;
}
