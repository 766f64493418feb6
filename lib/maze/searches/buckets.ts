/**
 * Dijkstra's algorithm from both ends (Nicholson, 1966), for prices that fit in a byte.
 *
 * Two floods share one field, and a cell belongs to the first that reaches it. The first time that
 * they touch need not be on a cheapest path. So one then stands still, and the other goes on until
 * their two costs add up to the best link found: no later link could be cheaper.
 *
 * @module
 */
import type { Cell, Maze } from "../maze.ts";
import { joined, opposite, turnRound } from "./bits.ts";
import { type Flood, type Floods, floodsOn } from "./bucket_floods.ts";
import { BACKWARD, FORWARD, PricedField } from "./priced_field.ts";

/** The bits of a reached cell that hold the direction it was entered by. */
const DIRECTION_BITS = 3;

/** A step from a place of one flood into the other, on a path whose inner cells have this cost. */
interface Link {
  readonly flood: Flood;
  readonly place: number;
  readonly direction: number;
  readonly cost: number;
}

/**
 * One cheapest four-way path in a flat maze whose `prices` are bytes, as directions. With no path,
 * `way` is null and `cost` is infinite.
 */
export function searchByBuckets(
  maze: Maze,
  from: Cell,
  to: Cell,
): { way: Uint8Array | null; cost: number; expanded: number } {
  if (maze.index(from) === maze.index(to)) return { way: new Uint8Array(0), cost: 0, expanded: 0 };
  const field = new PricedField(maze);
  const floods = floodsOn(field);
  const forward = floods.spring(field.place(from), FORWARD);
  const backward = floods.spring(field.place(to), BACKWARD);
  const link = cheapestLink(field, floods, [forward, backward]);
  const expanded = forward.expanded + backward.expanded;
  if (link === undefined) return { way: null, cost: Infinity, expanded };

  const other = link.flood === forward ? backward : forward;
  const way = joined([
    turnRound(wayBack(field, link.place, link.flood.source)),
    [link.direction],
    wayBack(field, field.neighbour(link.place, link.direction), other.source),
  ]);
  return {
    way: link.flood === forward ? way : turnRound(way),
    cost: link.cost + maze.price(to),
    expanded,
  };
}

/** Grows the smaller flood until it touches the other. Undefined if one runs dry first. */
function firstTouch(
  floods: Floods,
  [one, two]: Flood[],
): { moving: Flood; still: Flood; places: Int32Array } | undefined {
  while (one.waiting > 0 && two.waiting > 0) {
    const moving = one.waiting <= two.waiting ? one : two;
    const still = moving === one ? two : one;
    const places = floods.advance(moving, still.side);
    if (places) return { moving, still, places };
  }
  return undefined;
}

function cheapestLink(field: PricedField, floods: Floods, both: Flood[]): Link | undefined {
  const touch = firstTouch(floods, both);
  if (!touch) return undefined;
  const { moving, still } = touch;
  // A cell that the still flood has expanded cannot be touched: it would have touched first.
  const stillCosts = floods.waitingCosts(still);
  let best: Link = { flood: moving, place: moving.source, direction: 0, cost: Infinity };

  function noteLinks(places: Int32Array): void {
    for (const place of places) {
      for (let direction = 0; direction <= DIRECTION_BITS; direction++) {
        const next = field.neighbour(place, direction);
        if (!(field.state[next] & still.side)) continue;
        const cost = moving.cost + stillCosts.get(next)!;
        if (cost < best.cost) best = { flood: moving, place, direction, cost };
      }
    }
  }

  noteLinks(touch.places);
  while (moving.waiting > 0 && moving.cost + still.cost < best.cost) {
    const places = floods.advance(moving, still.side);
    if (places) noteLinks(places);
  }
  return best;
}

/** The directions from a place back to the source of its flood. */
function wayBack(field: PricedField, place: number, source: number): Uint8Array {
  const way: number[] = [];
  while (place !== source) {
    const direction = opposite(field.state[place] & DIRECTION_BITS);
    way.push(direction);
    place = field.neighbour(place, direction);
  }
  return new Uint8Array(way);
}
