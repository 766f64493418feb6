/**
 * The tools of a search, which watch it for the rules of the trade.
 *
 * @module
 */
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
import { noteBreach, type TradeRule } from "../../trade.ts";
import * as rules from "./search_rules.ts";

/** A search is stopped at this many moves and tests, or this deep: far past what a right one needs. */
const MAX_USES = 30_000;
const MAX_DEPTH = 100;
/** A search that has made this many moves, all from the start, is stuck there. */
const MAX_MOVES_FROM_START = 40;
/** How many keys of a set are read. One that has run away may hold millions. */
const MAX_KEYS = 100;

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

/** What a search is held to. */
interface Terms {
  readonly start: Position;
  /** Whether it must explore each grid once. */
  readonly remembers: boolean;
  /** What making or testing a position costs it, in steps: the tools count none themselves. */
  readonly charge: number;
}

/** Follows one search. A position is known by its `solution`, so that a copy counts as itself. */
export class Watch {
  readonly tools: Tools;
  readonly #queue = new Queue<Position>();
  #useCount = 0;
  #moveCount = 0;
  #addCount = 0;
  #removeCount = 0;
  #hasWon = false;
  /** The latest position to have its moves listed, and to be removed. */
  #listed: Position | undefined;
  #removed: Position | undefined;
  /** The positions that moves were played from, in that order, and the first of them for each grid. */
  readonly #explored = new Set<string>();
  readonly #firstWays = new Map<string, string>();

  constructor(readonly meter: Meter, readonly terms: Terms) {
    const queue = this.#queue;
    const { add, remove } = Queue.prototype;
    queue.add = (position) => {
      if (position && position === this.#removed) noteBreach(meter, rules.PARENT_ADDED);
      this.#addCount++;
      add.call(queue, position);
    };
    queue.remove = () => this.#noteRemoved(remove.call(queue));
    this.tools = {
      queue,
      isWon: (position) => {
        this.#charge(checked(position, "isWon"));
        const result = isWon(position);
        this.#hasWon ||= result;
        return result;
      },
      possibleMoves: (position) => {
        this.#listed = checked(position, "possibleMoves");
        return possibleMoves(position);
      },
      nextPosition: (position, move) => this.#move(checked(position, "nextPosition"), move),
    };
  }

  /** Notes what the end of a search shows, on a grid that has a solution. */
  noteEnd(result: unknown): void {
    const hasGivenUp = !result && !this.#hasWon;
    const rule = this.#coarseKey() ?? (hasGivenUp ? this.#unexplored() : undefined);
    if (rule) noteBreach(this.meter, rule);
  }

  #unexplored(): TradeRule | undefined {
    if (this.#removeCount === 0) return undefined;
    if (!this.#queue.isEmpty()) return rules.ENDS_EARLY;
    const hasSkipped = this.terms.remembers && this.#keys().length > 0 &&
      this.#isUnexplored(this.#removed);
    return hasSkipped ? rules.NEW_GRID_SKIPPED : undefined;
  }

  /** Whether no move has been played from the grid of a position, if it is one. */
  #isUnexplored(position: Position | undefined): boolean {
    return position?.grid !== undefined && !this.#firstWays.has(`${position.grid}`);
  }

  #noteRemoved(position: Position): Position {
    // With a set, a position may be dropped on purpose. A search that is stuck drops them all.
    const mustExplore = !this.terms.remembers && this.#explored.size > 1;
    if (mustExplore && this.#isUnexplored(this.#removed)) {
      noteBreach(this.meter, rules.REMOVED_TOO_OFTEN);
    }
    this.#removeCount++;
    this.#removed = position;
    return position;
  }

  #charge({ solution }: Position): void {
    this.meter.spend(this.terms.charge);
    this.#useCount++;
    if (this.#useCount > MAX_USES || solution.length > MAX_DEPTH) throw this.meter.close("steps");
  }

  #move(position: Position, move: string): Position {
    this.#charge(position);
    this.#moveCount++;
    const isNew = !this.#explored.has(position.solution);
    this.#explored.add(position.solution);
    const rule = this.#wrongParent(position) ?? this.#wrongOrder();
    if (rule) noteBreach(this.meter, rule);
    expectPossible(move, position);
    if (isNew) this.#noteGrid(position);
    return nextPosition(position, move);
  }

  #wrongParent(position: Position): TradeRule | undefined {
    if (this.#listed === undefined || this.#listed.solution === position.solution) return undefined;
    const isStuck = position.solution === "" && this.#explored.size === 1;
    return isStuck ? rules.EXPANDS_THE_START : rules.OTHER_POSITION;
  }

  #wrongOrder(): TradeRule | undefined {
    const usesQueue = this.#addCount > 0;
    if (this.#explored.size === 1 && this.#moveCount > MAX_MOVES_FROM_START) {
      if (!usesQueue) return { ...rules.EXPANDS_THE_START, isSeenLate: true };
      return this.#removeCount <= 1 ? rules.HEAD_STAYS : rules.EXPANDS_THE_START;
    }
    // A recursion comes back for the other moves.
    const hasLeftStart = this.#explored.size === 2 && this.meter.frame?.recursion === 1;
    const isTooSoon = this.#moveCount <= possibleMoves(this.terms.start).length;
    if (hasLeftStart && isTooSoon) return rules.MOVES_SKIPPED;
    // The start has two children at least, so the third position in turn is one move from it.
    if (usesQueue || this.#explored.size !== 3) return undefined;
    const isDiving = [...this.#explored].every((solution, i) => solution.length === i);
    return isDiving ? rules.DEPTH_FIRST : undefined;
  }

  /** Throws if the search must remember, and has explored the grid of this new position before. */
  #noteGrid({ grid, solution }: Position): void {
    const key = `${grid}`;
    const firstWay = this.#firstWays.get(key);
    if (firstWay === undefined) this.#firstWays.set(key, solution);
    // Forgetting to record the start costs one turn, and is no fault.
    if (firstWay === undefined || firstWay === "" || !this.terms.remembers) return;
    const hasMoves = this.#keys().some((one) => one.includes(solution));
    if (hasMoves) noteBreach(this.meter, rules.KEY_HAS_THE_MOVES);
    if (firstWay.length === solution.length) noteBreach(this.meter, rules.MARKED_LATE);
    throw new Mistake("grids-repeated", [
      `The same grid is explored twice: after the moves "${firstWay}", and again after "${solution}". Each grid must be recorded in one set that lasts for the whole search, and looked up before it is explored.`,
      `La même grille est explorée deux fois : après les coups "${firstWay}", puis après "${solution}". Chaque grille doit être notée dans un ensemble qui dure toute la recherche, et y être cherchée avant d’être explorée.`,
    ]);
  }

  /** The first strings that the sets and maps of the search hold. */
  #keys(): string[] {
    const keys = [...this.meter.collections].flatMap((one) => [...one.keys().take(MAX_KEYS)]);
    return keys.filter((key) => typeof key === "string");
  }

  #coarseKey(): TradeRule | undefined {
    const keys = this.#keys();
    if (keys.some((key) => key.includes("[object Object]"))) return rules.OBJECT_AS_TEXT;
    const tileCount = this.terms.start.grid.flat().length - 1;
    const isShort = (key: string): boolean => {
      const digitCount = key.replace(/\D/g, "").length;
      return digitCount > 0 && digitCount < tileCount;
    };
    return keys.some(isShort) ? rules.KEY_TOO_COARSE : undefined;
  }
}
