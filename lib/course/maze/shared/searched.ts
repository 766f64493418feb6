/**
 * The rules of the trade for a search of a maze: the walls stay, a step goes to a neighbour of the
 * cell just taken, a cell is marked before it is left, and no cell is explored twice.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { type Cell, CODES, EMPTY, type Mark, type Maze, WALL } from "../../../maze/maze.ts";
import { Fault, type Place } from "../../../runner/fault.ts";
import type { Meter } from "../../../runner/meter.ts";
import { stackOf } from "../../../runner/site.ts";
import type { Node } from "../../../typescript/tree.ts";
import { shown } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";
import { noteBreach, runningLine, type TradeRule } from "../../trade.ts";
import { WatchedMaze } from "./watched.ts";

export const WALLS_CROSSED: TradeRule = {
  diagnosis: "walls-crossed",
  explanation: [
    "The search goes through a wall, or past one. From a free cell, go only to the free cells just above, below, left and right of it.",
    "La recherche traverse un mur, ou le saute. D’une case libre, n’allez qu’aux cases libres juste au-dessus, au-dessous, à gauche et à droite.",
  ],
};

export const WALLS_CHANGED: TradeRule = {
  diagnosis: "walls-changed",
  explanation: [
    "A wall has been written over, or a new one has been built. The walls must stay as they are: check that a cell is not a WALL before you write in it.",
    "Un mur a été écrasé, ou un nouveau mur a été construit. Les murs doivent rester tels quels : vérifiez qu’une case n’est pas un WALL avant d’y écrire.",
  ],
};

/**
 * How often one cell may be written to, for each free cell of the maze. Even a search that starts
 * again each time that it finds a shorter way stays below this.
 */
const WRITES_PER_FREE_CELL = 2;
/** A cell that is written to, or looked at, this often is being entered again and again. */
const MANY_VISITS = 20;
/** A cell is looked at from each side, and once more when it is entered. */
const LOOKS_PER_WRITE = 5;
/** A loop that is stuck in one place comes back to fewer cells than this. */
const MANY_CELLS = 10;
/** A callback or a helper is at most this many calls inside the function that recurses. */
const CALLS_SEARCHED = 4;

/** A maze that notes where a search breaks a rule, and stops one that keeps coming back. */
export class SearchedMaze extends WatchedMaze {
  /** How many times each cell was looked at. */
  readonly looks = new Uint32Array(this.cells.length);
  /** How many of those looks came before the cell was first written to. */
  readonly #earlyLooks = new Uint32Array(this.cells.length);
  /** Where the code was when it last looked at each cell. */
  readonly #lookers = new Map<number, Place>();
  /** The free cells that the search has been in, or may start from. */
  readonly #entered = new Set<number>();
  #erasures = 0;
  #eraser: Node | undefined;
  readonly #maxWrites: number;
  readonly #before: Maze;
  readonly #meter: Meter;

  constructor(before: Maze, start: Cell, meter: Meter) {
    super(before, meter);
    this.#before = before;
    this.#meter = meter;
    const freeCount = before.cells.filter((code) => code !== CODES[WALL]).length;
    this.#maxWrites = WRITES_PER_FREE_CELL * freeCount + MANY_VISITS;
    for (const end of [start, before.entrance, before.exit]) this.#entered.add(before.index(end));
  }

  override at(cell: Cell): Mark {
    const mark = super.at(cell);
    const index = this.index(cell);
    if (index < 0) return mark;
    const { frame } = this.#meter;
    if (frame) this.#lookers.set(index, { node: frame.at.node, frame });
    this.looks[index]++;
    if (this.writes[index] === 0) this.#earlyLooks[index]++;
    if (this.looks[index] === LOOKS_PER_WRITE * this.#maxWrites) this.#stopIfGoingRound();
    return mark;
  }

  override neighbours(cell: Cell): Cell[] {
    const around = super.neighbours(cell);
    this.#enter(this.index(cell));
    return around;
  }

  override put(index: number, code: number): void {
    const old = this.cells[index];
    super.put(index, code);
    if ((old === CODES[WALL]) !== (code === CODES[WALL])) {
      const test = old === CODES[WALL] ? this.#testOf(index) : undefined;
      noteBreach(this.#meter, WALLS_CHANGED, test);
    }
    if (code !== CODES[EMPTY]) this.#enter(index);
    else if (old !== CODES[EMPTY]) {
      this.#erasures++;
      this.#eraser = runningLine(this.#meter);
    }
    if (this.writes[index] === this.#maxWrites) this.#stopIfGoingRound();
    if (this.writes[index] === LOOKS_PER_WRITE * this.#maxWrites) throw this.#stuckAt(index);
  }

  /** The test that has let the search into a cell, if one has. */
  #testOf(index: number): Node | undefined {
    const { node: look, frame } = this.#lookers.get(index) ?? {};
    // A deeper call of the same recursion has looked at the cell for itself, and is over.
    if (!look || frame!.recursion > (this.#meter.frame?.recursion ?? 0)) return undefined;
    if (!look.is("Variables")) return look;
    return look.parent?.children.find((node) => node.is("If") && node.start > look.start) ?? look;
  }

  /** The recursive call that has led to the code that is running, if one has. */
  #lastStep(): Node | undefined {
    const calls = stackOf(this.#meter.frame, CALLS_SEARCHED);
    return calls.find(({ nesting }) => nesting > 1)?.caller?.at.node;
  }

  #enter(index: number): void {
    const isFree = index >= 0 && this.#before.cells[index] !== CODES[WALL];
    if (!isFree || this.#entered.has(index)) return;
    const cell = this.cellAt(index);
    const wasEntered = (other: Cell): boolean => this.#entered.has(this.index(other));
    const isStep = this.#before.neighbours(cell).some(wasEntered);
    this.#entered.add(index);
    // In a loop, the line that marks a cell says nothing of where that cell came from.
    const call = isStep ? undefined : this.#lastStep();
    if (call) noteBreach(this.#meter, WALLS_CROSSED, call);
  }

  /** The free cells whose count shows that the search keeps coming back to them. */
  #crowded(counts: Uint32Array): number[] {
    const isCrowded = (index: number): boolean =>
      counts[index] > MANY_VISITS && this.#before.cells[index] !== CODES[WALL];
    return [...counts.keys()].filter(isCrowded).sort((a, b) => counts[b] - counts[a]);
  }

  #stopIfGoingRound(): void {
    const hasMarks = this.order.length > 0;
    const crowded = this.#crowded(hasMarks ? this.writes : this.looks);
    // Going round takes two cells.
    if (crowded.length < 2) return;
    const mistake = hasMarks ? this.#marksFail(crowded[0]) : this.#noMarks(crowded.length);
    mistake.cause = new Fault("steps", this.#meter.place);
    throw mistake.in(crowded.map((index) => this.cellAt(index)));
  }

  #stuckAt(index: number): Mistake {
    const cell = this.cellAt(index);
    const place = shown(cell);
    const mistake = new Mistake("same-cell-again", [
      `The search writes in ${place} again and again, and never moves on. Look at where the current cell comes from: each turn must take another one, and a list must lose the very cell that is read from it.`,
      `La recherche écrit sans fin dans ${place}, sans jamais avancer. Regardez d’où vient la case en cours : chaque tour doit en prendre une autre, et une liste doit perdre la case même que l’on y lit.`,
    ]);
    mistake.cause = new Fault("steps", this.#meter.place);
    return mistake.shownAt(runningLine(this.#meter)).in([cell]);
  }

  #noMarks(crowdedCount: number): Mistake {
    const place = this.#lastStep() ?? runningLine(this.#meter);
    if (this.#meter.collections.size === 0) {
      return new Mistake("no-marking", [
        "The search keeps coming back to the same cells, for it has changed none of them. Write in each cell with `maze.set` as you enter it, before you try its neighbours.",
        "La recherche revient sans cesse aux mêmes cases, car elle n’en a modifié aucune. Écrivez dans chaque case avec `maze.set` en y entrant, avant d’essayer ses voisines.",
      ]).shownAt(place);
    }
    return new Mistake(crowdedCount < MANY_CELLS ? null : "exponential", [
      "The search keeps coming back to the same cells. Remember each cell as soon as you reach it, never forget it, and do not enter it again.",
      "La recherche revient sans cesse aux mêmes cases. Retenez chaque case dès que vous l’atteignez, ne l’oubliez jamais, et n’y entrez plus.",
    ]).shownAt(place);
  }

  #marksFail(index: number): Mistake {
    const place = shown(this.cellAt(index));
    const stopped = ([en, fr]: Text): Text => [
      `The search was stopped, for it kept coming back to ${place}. ${en}`,
      `La recherche a été arrêtée, car elle revenait sans cesse en ${place}. ${fr}`,
    ];
    if (this.#erasures > this.#maxWrites / 2) {
      const explanation = stopped([
        "It rubs its marks out, so it tries each cell again by every route that leads there. In a maze with loops there are far too many routes: leave a mark in each cell that you have tried.",
        "Elle efface ses marques, et réessaie donc chaque case par tous les trajets qui y mènent. Dès qu’il y a des boucles, ces trajets sont bien trop nombreux : laissez une marque dans chaque case essayée.",
      ]);
      return new Mistake("marks-rubbed-out", explanation).at(this.#eraser);
    }
    if (this.#earlyLooks[index] >= this.writes[index]) {
      const explanation = stopped([
        "A cell is marked only when its turn comes, so until then every route adds it again. Mark it as you add it, or skip it if it is already marked when its turn comes.",
        "Une case n’est marquée que quand vient son tour : d’ici là, chaque trajet l’ajoute de nouveau. Marquez-la en l’ajoutant, ou passez-la si elle est déjà marquée quand vient son tour.",
      ]);
      return new Mistake("marks-too-late", explanation).at(this.writerOf(this.cellAt(index)));
    }
    const explanation = stopped([
      "It enters cells in which it has already written. It must stop at a cell that it has dealt with, and not only at a wall.",
      "Elle entre dans des cases où elle a déjà écrit. Elle doit s’arrêter à une case déjà traitée, et pas seulement à un mur.",
    ]);
    return new Mistake("marks-ignored", explanation).at(this.#testOf(index));
  }
}
