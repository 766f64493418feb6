import { Queue } from "../../../queue/queue.ts";
import type { Meter } from "../../../runner/meter.ts";
import {
  isWon,
  nextPosition,
  type Position,
  possibleMoves,
} from "../../../taquin/sheet/position.ts";
import type { Tools } from "../../../taquin/sheet/tree_search.ts";
import { shown } from "../../evidence.ts";
import { BadArgument, Mistake } from "../../exercise.ts";

/** What making or testing a position is charged, in steps, since the tools count none themselves. */
const STEPS_PER_POSITION = 40;
/** A search that dives makes ever longer solutions: there is no need to follow it far. */
const LONGEST_FOLLOWED = 50;

function checked(position: Position, tool: string): Position {
  if (Array.isArray(position?.grid) && typeof position.solution === "string") return position;
  const given = shown(position);
  throw new BadArgument(position, [
    `\`${tool}\` takes a position, \`{ grid, blank, solution }\`, and was given ${given}.`,
    `\`${tool}\` attend une position, \`{ grid, blank, solution }\`, et a reçu ${given}.`,
  ]);
}

function expectPossible(move: string, position: Position): void {
  const moves = possibleMoves(position);
  if ([...moves].includes(move)) return;
  const given = shown(move);
  const possible = shown(moves);
  throw new Mistake("impossible-move", [
    `\`nextPosition\` was given ${given}, which is not one of the possible moves of that position, ${possible}.`,
    `\`nextPosition\` a reçu ${given}, qui n’est pas l’un des coups possibles de cette position, ${possible}.`,
  ]);
}

/** Counts `key` once more, and gives its count. */
function increment(counts: Map<string, number>, key: string): number {
  const times = (counts.get(key) ?? 0) + 1;
  counts.set(key, times);
  return times;
}

/** Tools that note how a search goes about its work. Positions are known by their solutions. */
export class Watch {
  readonly tools: Tools;
  /** The positions that were tested, taken from the queue, and moved from, in that order. */
  readonly tested = new Set<string>();
  readonly removed = new Set<string>();
  readonly expanded = new Set<string>();
  /** The grids that moves have led to. */
  readonly grids = new Set<string>();
  /** The most times that one move was made from one position, and from one grid. */
  readonly repeats = { position: 0, grid: 0 };
  /** How many positions have entered the queue. */
  added = 0;
  readonly #byPosition = new Map<string, number>();
  readonly #byGrid = new Map<string, number>();

  constructor(readonly meter: Meter) {
    const queue = new Queue<Position>();
    const { add, remove } = Queue.prototype;
    queue.add = (position) => {
      this.added++;
      add.call(queue, position);
    };
    queue.remove = () => {
      const position = remove.call(queue);
      this.#note(this.removed, position);
      return position;
    };
    this.tools = {
      queue,
      isWon: (position) => {
        meter.spend(STEPS_PER_POSITION);
        this.#note(this.tested, checked(position, "isWon"));
        return isWon(position);
      },
      possibleMoves: (position) => possibleMoves(checked(position, "possibleMoves")),
      nextPosition: (position, move) => this.#move(checked(position, "nextPosition"), move),
    };
  }

  /** An answer may have put anything in the queue: what has no `solution` is left out. */
  #note(set: Set<string>, position: Position): void {
    if (position?.solution?.length < LONGEST_FOLLOWED) set.add(position.solution);
  }

  #move(position: Position, move: string): Position {
    this.meter.spend(STEPS_PER_POSITION);
    expectPossible(move, position);
    this.#note(this.expanded, position);
    const { solution, grid } = position;
    const { repeats } = this;
    if (solution.length < LONGEST_FOLLOWED) {
      const fromPosition = increment(this.#byPosition, solution + move);
      repeats.position = Math.max(repeats.position, fromPosition);
    }
    const fromGrid = increment(this.#byGrid, `${grid}${move}`);
    repeats.grid = Math.max(repeats.grid, fromGrid);
    const next = nextPosition(position, move);
    this.grids.add(`${next.grid}`);
    return next;
  }
}
