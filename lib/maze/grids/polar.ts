/**
 * Rings around a round room (Buck, "Mazes for Programmers", 2015). A row is a ring, and row 0 is the
 * centre. Columns go clockwise from the top.
 *
 * @module
 */
import { type Corner, type Point, type Tiling, TURN } from "./tiling.ts";

const NO_RING = -1;

/** The rooms of each ring so far: 1, 6, 12, 24, 24, 24, 48… */
const lengths = [1];

/** A ring cuts each room of the one before into as many as keeps them about as wide as they are deep. */
function lengthOf(ring: number): number {
  while (lengths.length <= ring) {
    const before = lengths[lengths.length - 1];
    const width = TURN * lengths.length / before;
    lengths.push(before * Math.round(width));
  }
  return lengths[ring];
}

/** How many rooms lie just outside one of this ring. */
function childrenOf(ring: number): number {
  return lengthOf(ring + 1) / lengthOf(ring);
}

/** The point that is at `radius` from the centre, and so many rooms round the ring. */
function pointAt(radius: number, ring: number, rooms: number): Point {
  const angle = TURN * rooms / lengthOf(ring);
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** The sides of a room go outwards, one for each child; then clockwise, inwards and anticlockwise. */
export const polar: Tiling = {
  sides: 6,
  lengthOf,
  beside(ring, col, side, at) {
    const children = childrenOf(ring);
    const last = lengthOf(ring) - 1;
    if (side < children) return at(ring + 1, col * children + side);
    if (side === children) return at(ring, col === last ? 0 : col + 1);
    if (side === children + 1) return at(ring - 1, Math.floor(col / childrenOf(ring - 1)));
    if (side === children + 2) return at(ring, col === 0 ? last : col - 1);
    return at(NO_RING, col);
  },
  centre: (ring, col) => ring === 0 ? [0, 0] : pointAt(ring + 0.5, ring, col + 0.5),
  outline(ring, col) {
    const children = childrenOf(ring);
    const outer = ring + 1;
    const corners: Corner[] = [];
    for (let child = 0; child < children; child++) {
      corners.push([...pointAt(outer, ring, col + child / children), outer]);
    }
    if (ring === 0) return corners;
    corners.push(pointAt(outer, ring, col + 1));
    corners.push([...pointAt(ring, ring, col + 1), -ring]);
    corners.push(pointAt(ring, ring, col));
    return corners;
  },
};
