import type { Work } from "../../work.ts";
import { fillTables } from "./fill.ts";
import { colourOf, type Frame } from "./frame.ts";
import { Layout, type Pattern, type PatternState } from "./layout.ts";
import { buildPruner } from "./pruner.ts";

/** All that the search for a shortest solution looks things up in. */
export class PatternTables {
  readonly frame: Frame;
  readonly layout: Layout;
  readonly bits: Int32Array;
  readonly pruner: Int32Array;

  constructor(layout: Layout, bits: Int32Array) {
    const size = layout.patterns[0].tiles.length;
    this.frame = layout.frame;
    this.layout = layout;
    this.bits = bits;
    // Sequences past 12 moves prune 4% more and take four times as long to list.
    this.pruner = buildPruner(layout.frame, size <= 4 ? 2 : 12);
  }

  /** The distance of a state, found by following the bits downhill to the goal. */
  distance(pattern: Pattern, { spot, order }: PatternState): number {
    const { layout, bits } = this;
    const goal = layout.goalSpot(pattern);
    const bit = (spot: number, order: number): number =>
      bits[pattern.firstWord + spot * pattern.words + (order >> 5)] >> order & 1;
    const after = (move: number): number => layout.shifts[layout.firstShift(pattern, move) + order];
    // Every move changes the colour, on a chessboard, of one tile: that gives the distance's parity.
    const colour = (cell: number): number => colourOf(layout.frame, cell);
    const occupied = layout.spots.bySize.get(pattern.tiles.length)![spot];
    let parity = pattern.tiles.reduce((sum, tile) => sum + colour(tile), 0);
    for (let cell = 0; cell < 16; cell++) parity += (occupied >> cell & 1) * colour(cell);

    let distance = 0;
    for (let rest = 2 * bit(spot, order) + parity % 2; spot !== goal || order !== 0; distance++) {
      rest = (rest + 3) % 4;
      const moves = layout.spots.movesFrom(pattern.tiles.length, spot);
      const move = moves.find((move) => bit(move >> 6, after(move)) === rest >> 1);
      if (move === undefined || distance > 255) throw new Error("The pattern tables are damaged");
      [spot, order] = [move >> 6, after(move)];
    }
    return distance;
  }
}

/** Tables by frame and size of pattern, or the work that is making them. */
const kept = new Map<string, PatternTables | Work<PatternTables>>();

/** Tables that stay in memory for the next board. A build that is stopped goes on at the next call. */
export function* keptTables(frame: Frame, size: number): Work<PatternTables> {
  const key = `${frame.rows} ${frame.cols} ${frame.home} ${size}`;
  if (!kept.has(key)) kept.set(key, build(frame, size));
  for (;;) {
    const entry = kept.get(key)!;
    if (entry instanceof PatternTables) return entry;
    const step = entry.next();
    if (step.done) kept.set(key, step.value);
    else yield step.value;
  }
}

function* build(frame: Frame, size: number): Work<PatternTables> {
  const layout = new Layout(frame, size);
  const bits = new Int32Array(layout.words);
  yield* fillTables(layout, bits);
  return new PatternTables(layout, bits);
}
