/**
 * The spots of paint that mark the ends of a maze. Paint that runs on, as a path does, marks nothing.
 *
 * @module
 */
import type { Cells } from "./cut_into_cells.ts";
import { FLOOR, GREEN, type Plane, RED } from "./colours.ts";

/** Pixels of one hue that touch. */
interface Spot {
  readonly hue: number;
  readonly area: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What the paint on a maze says. Cells are given by their index. */
export interface Marks {
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  /** Whether some paint is not an end. */
  readonly hasOtherPaint: boolean;
  /** Whether a spot is so large that there may be walls under it. */
  readonly hidesWalls: boolean;
}

/** Wipes out the spot that holds a pixel, and measures it. */
function takeSpot({ width, values }: Plane, first: number): Spot {
  const hue = values[first];
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  const waiting: number[] = [];
  const reach = (pixel: number): void => {
    if (values[pixel] !== hue) return;
    values[pixel] = FLOOR;
    waiting.push(pixel);
  };
  let area = 0;
  reach(first);
  while (waiting.length > 0) {
    const pixel = waiting.pop()!;
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    area++;
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + 1);
    box.bottom = Math.max(box.bottom, y + 1);
    if (x > 0) reach(pixel - 1);
    if (x < width - 1) reach(pixel + 1);
    reach(pixel - width);
    reach(pixel + width);
  }
  const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  return { hue, area, ...middle, width: box.right - box.left, height: box.bottom - box.top };
}

/** Past this many spots, the rest is not looked at: they are a pattern, and not marks. */
const MAX_SPOTS = 2000;
/** A speck has less than one part in so many of a room's side, or of its area. */
const SPECK_PARTS = { side: 6, area: 40 } as const;
/** A mark may pass its room by these shares of a wall or of a room, whichever is more. */
const OVERHANG = { wall: 0.9, room: 0.2 } as const;
/** A blot fills this share of its box, whose sides are within this ratio. A path does neither. */
const BLOT = { fill: 0.75, ratio: 1.2 } as const;

function isSpeck({ width, height, area }: Spot, { room }: Cells): boolean {
  return Math.min(width, height) < room / SPECK_PARTS.side || area < room ** 2 / SPECK_PARTS.area;
}

/** Whether a spot is solid, about round, and wider than a room with its walls. */
function isBlot({ width, height, area }: Spot, { wall, room }: Cells): boolean {
  const shorter = Math.min(width, height);
  const longer = Math.max(width, height);
  const isSolid = area > BLOT.fill * width * height;
  return shorter > room + 2 * wall && isSolid && longer < BLOT.ratio * shorter;
}

/** The spots that lie on the maze, specks apart. */
function spotsOn(tones: Plane, cells: Cells): Spot[] {
  const { xs, ys, wall, room } = cells;
  const unseen = { ...tones, values: tones.values.slice() };
  const slack = Math.max(wall, room) / 2;
  const isAmong = (at: number, middles: readonly number[]): boolean =>
    at >= middles[0] - slack && at <= middles[middles.length - 1] + slack;
  const spots: Spot[] = [];
  for (let pixel = 0; pixel < unseen.values.length && spots.length <= MAX_SPOTS; pixel++) {
    const isPaint = unseen.values[pixel] >= RED;
    if (!isPaint) continue;
    const spot = takeSpot(unseen, pixel);
    if (!isSpeck(spot, cells) && isAmong(spot.x, xs) && isAmong(spot.y, ys)) spots.push(spot);
  }
  return spots;
}

/** The number of the middle that is nearest to a position. */
function nearest(middles: readonly number[], at: number): number {
  const next = middles.findIndex((middle) => middle >= at);
  if (next < 0) return middles.length - 1;
  if (next === 0) return 0;
  const isNearerPrevious = at - middles[next - 1] < middles[next] - at;
  return isNearerPrevious ? next - 1 : next;
}

/** Green marks the start, and red the goals. Of two spots of other hues, the higher is the start. */
function endsAmong(spots: readonly Spot[]): [starts: Spot[], goals: Spot[]] {
  const greens = spots.filter(({ hue }) => hue === GREEN);
  const reds = spots.filter(({ hue }) => hue === RED);
  if (greens.length === 1 && reds.length > 0) return [greens, reds];
  if (spots.length > 2) return [[], []];
  if (spots.length < 2) {
    const isGoal = reds.length > 0;
    return isGoal ? [[], reds] : [[...spots], []];
  }
  const [first, second] = spots;
  const isReversed = first.hue !== second.hue && (first.hue === RED || second.hue === GREEN);
  return isReversed ? [[second], [first]] : [[first], [second]];
}

/** Reads the paint on a maze. */
export function marksOn(tones: Plane, cells: Cells): Marks {
  const { wall, room } = cells;
  const spots = spotsOn(tones, cells);
  const widest = room + Math.max(OVERHANG.wall * wall, OVERHANG.room * room);
  const small = spots.filter(({ width, height }) => Math.max(width, height) <= widest);
  const indexOf = ({ x, y }: Spot): number =>
    nearest(cells.ys, y) * cells.width + nearest(cells.xs, x);
  const onFloor = small.filter((spot) => cells.values[indexOf(spot)] === FLOOR);
  const isPattern = spots.length > MAX_SPOTS;
  const [starts, goals] = endsAmong(isPattern ? [] : onFloor);
  return {
    starts: starts.map(indexOf),
    goals: goals.map(indexOf),
    hasOtherPaint: spots.length > starts.length + goals.length,
    hidesWalls: spots.some((spot) => isBlot(spot, cells)),
  };
}
