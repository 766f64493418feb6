import type { SceneDrawings } from "../../draw/debugger.ts";
import type { Meaning } from "../../draw/legend.ts";
import { mazeParts } from "../../draw/maze.ts";
import { gridOf, levelsOf } from "../../draw/maze_grid.ts";
import { forPlayer, recordingsLegend } from "../../draw/maze_player.ts";
import { FAULT, faultRing, pin } from "../../draw/maze_signs.ts";
import { centre, edge, type Grid, levelOf } from "../../draw/page/cell_shapes.ts";
import { packChange } from "../../draw/page/changes.ts";
import { tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { type Cell, CODES, copyInto, EMPTY, MARKED, Maze, WALL } from "../../maze/maze.ts";
import type { Region } from "../../maze/sheet/build.ts";
import type { Waiting } from "./frontier.ts";
import type { Subject } from "./misstep.ts";
import type { Moment, Overlay, SearchScene } from "./scene.ts";
import { COORDINATES, namesBy, type Variables } from "./variables.ts";

/** After this many, changes are not played one by one: the last step shows them all. */
const MAX_CHANGES = 40_000;
const BOUNDS = ["top", "left", "bottom", "right"] as const;
/** The width of a dot of the frontier, as a share of a room. */
const DOT_WIDTH = 0.55;
/** The width of the line around the innermost call's region, and around the others, in walls. */
const REGION_WIDTHS = { innermost: 0.9, outer: 0.45 };

/** The whole numbers in a text such as `3,-1` or `3-1`, where the dash only separates them. */
function numbersIn(text: string): number[] {
  return text.match(/(?<!\d)-?\d+/g)?.map(Number) ?? [];
}

/** The variables, and each pair such as `row` and `col` as one more. */
function withPairs(variables: Variables): Variables {
  const named = new Map(variables);
  for (const names of COORDINATES) {
    named.set(names.join(", "), names.map((name) => variables.get(name)));
  }
  return named;
}

/** The region that a call was given, as one parameter or as four. */
function regionIn(parameters: Variables): Region | undefined {
  const candidates = [...parameters.values(), Object.fromEntries(parameters)] as Region[];
  return candidates.find((one) => BOUNDS.every((bound) => Number.isInteger(one?.[bound])));
}

/** A maze, with the cells that variables hold, the frontier, and the regions of the open calls. */
export class MazeScene implements SearchScene {
  onChange?: () => void;
  readonly #maze: Maze;
  readonly #before: Maze;
  /** The maze as the film shows it: its marks, and the cells that a set remembers. */
  readonly #shown: Maze;
  readonly #changes: number[] = [];
  readonly #grid: Grid;
  readonly #levels: number[];
  /** The size of each set or map when it was last read. */
  readonly #sizes = new Map<unknown, number>();
  readonly #meanings = new Map<string, Meaning>();
  /** For each cell whose wall was broken or built: how many changes came before. */
  readonly #damages = new Map<number, number>();
  #faults: Cell[] = [];

  constructor(maze: Maze) {
    this.#maze = maze;
    this.#before = maze.grid ? maze.clone() : copyInto(new Maze(maze), maze);
    this.#shown = this.#before.clone();
    this.#grid = gridOf(this.#before, "slim");
    this.#levels = levelsOf(this.#grid);
    // Every write to a maze goes through its `put`, which is wrapped here to see them.
    const put = maze.put.bind(maze);
    maze.put = (index, code) => {
      put(index, code);
      if (this.#changes.length < MAX_CHANGES) this.#change(index, code);
      this.onChange?.();
    };
  }

  get changes(): number {
    return this.#changes.length;
  }

  #change(index: number, code: number): void {
    if (this.#shown.cells[index] === code) return;
    const isOfWall = this.#shown.cells[index] === CODES[WALL] || code === CODES[WALL];
    if (isOfWall && !this.#damages.has(index)) this.#damages.set(index, this.#changes.length);
    this.#shown.cells[index] = code;
    this.#changes.push(packChange(index, code));
  }

  /** The index of the cell that a value is, or -1. */
  #indexOf(value: unknown): number {
    return Array.isArray(value) ? this.#before.index(value) : -1;
  }

  /** The index of the cell that a key stands for: a cell, its index, or its coordinates in a text. */
  #indexOfKey(key: unknown): number {
    if (typeof key === "number") return key;
    if (typeof key !== "string") return this.#indexOf(key);
    return this.#indexOf(numbersIn(key));
  }

  /** Whether a value has the form of a cell of this maze, inside it or not. */
  #isCell(value: unknown): value is Cell {
    const { length } = this.#before.entrance;
    return Array.isArray(value) && value.length === length && value.every(Number.isInteger);
  }

  placeOf(value: unknown): string | undefined {
    const isIndex = typeof value === "number" && value in this.#before.cells;
    if (isIndex) return `${this.#before.cellAt(value)}`;
    const cell = typeof value === "string" ? numbersIn(value) : value;
    return this.#isCell(cell) ? `${cell}` : undefined;
  }

  leadsTo(from: string, to: string): boolean {
    const start = numbersIn(from);
    if (this.#before.grid) return this.#before.neighbours(start).some((next) => `${next}` === to);
    const gaps = numbersIn(to).map((coordinate, axis) => Math.abs(coordinate - start[axis]));
    return Math.max(...gaps) === 1 && this.#before.at(start) !== WALL;
  }

  subjectOf(parameters: Variables): Subject | undefined {
    const cell = [...withPairs(parameters).values()].find((value) => this.#isCell(value));
    if (cell === undefined) return undefined;
    const key = `${cell}`;
    if (this.#indexOf(cell) < 0) {
      return { key, flaw: say("this call has left the grid", "cet appel est sorti de la grille") };
    }
    if (this.#shown.at(cell) !== WALL) return { key };
    return { key, flaw: say("this call has entered a wall", "cet appel est entré dans un mur") };
  }

  firstDamage(faults: readonly Cell[]): number | undefined {
    const indices = new Set(faults.map((cell) => this.#indexOf(cell)));
    return [...this.#damages].find(([index]) => indices.has(index))?.[1];
  }

  /** Marks the cells that a set or a map holds, if it holds nothing else. */
  #markRemembered(collections: Moment["collections"]): void {
    for (const collection of collections) {
      if (this.#sizes.get(collection) === collection.size) continue;
      this.#sizes.set(collection, collection.size);
      const indices = [...collection.keys()].map((key) => this.#indexOfKey(key));
      if (!indices.every((index) => this.#before.cells[index] !== undefined)) continue;
      for (const index of indices) {
        if (this.#shown.cells[index] === CODES[EMPTY]) this.#change(index, CODES[MARKED]);
      }
    }
  }

  #panelOf(index: number): number {
    return this.#levels.indexOf(levelOf(this.#grid, index));
  }

  frontier(waiting: readonly Waiting[]): Overlay[] {
    const found = new Set(waiting.map(({ place }) => this.#indexOfKey(place)));
    const indices = [...found].filter((index) => index >= 0);
    if (indices.length === 0) return [];
    const text = say("frontier: waiting its turn", "frontière : attend son tour");
    this.#meanings.set("frontier", { colour: "line", shape: "disc", text });
    const pen = {
      "class": "stroke-line",
      "stroke-width": DOT_WIDTH * (this.#grid.room - (this.#grid.tiles?.gap ?? 0)),
      "stroke-linecap": "round",
    };
    // A line of no length, with round ends, is a dot.
    const dot = (index: number): string => `M${centre(this.#grid, index).join(" ")}h0`;
    const byPanel = Map.groupBy(indices, (index) => this.#panelOf(index));
    byPanel.delete(-1);
    return [...byPanel].map(([panel, here]) => {
      const d = here.map(dot).join("");
      return [panel, tag("path", { ...pen, d })];
    });
  }

  #regions({ calls }: Moment): Overlay[] {
    const regions = calls.map(regionIn).filter((region) => region !== undefined);
    if (regions.length === 0) return [];
    this.#meanings.set("region", {
      colour: "line",
      shape: "frame",
      text: say("region of an open call", "région d’un appel en cours"),
    });
    return regions.map(({ top, left, bottom, right }, i) => {
      const x0 = edge(this.#grid, left);
      const y0 = edge(this.#grid, top);
      const x1 = edge(this.#grid, right + 1);
      const y1 = edge(this.#grid, bottom + 1);
      const width = i === 0 ? REGION_WIDTHS.innermost : REGION_WIDTHS.outer;
      const pen = { "fill": "none", "class": "stroke-line", "stroke-width": width };
      return [0, tag("path", { d: `M${x0} ${y0}H${x1}V${y1}H${x0}z`, ...pen })];
    });
  }

  #labels({ variables }: Moment): Overlay[] {
    const byCell = namesBy(withPairs(variables), (value) => this.#indexOf(value));
    const indices = [...byCell.keys()].filter((index) => index >= 0);
    // Taken from the top down, two neighbours have their labels on their far sides.
    indices.sort((a, b) => a - b);
    return indices.map((index, i) => {
      const text = byCell.get(index)!.join(" = ");
      return [this.#panelOf(index), pin(this.#grid, index, { text, isBelow: i % 2 === 1 })];
    });
  }

  look(moment: Moment): Overlay[] {
    this.#markRemembered(moment.collections);
    const overlays = [...this.#regions(moment), ...this.#labels(moment)];
    return overlays.filter(([panel]) => panel >= 0);
  }

  end(faults: readonly Cell[]): Overlay[] {
    this.#markRemembered(this.#sizes.keys() as Moment["collections"]);
    this.#maze.cells.forEach((code, index) => {
      const isRemembered = code === CODES[EMPTY] && this.#sizes.size > 0 &&
        this.#shown.cells[index] === CODES[MARKED];
      if (!isRemembered) this.#change(index, code);
    });
    this.#faults = faults.filter((cell) => this.#indexOf(cell) >= 0);
    if (this.#faults.length > 0) {
      this.#meanings.set("fault", { ...FAULT, text: say("at fault", "en cause") });
    }
    const indices = this.#faults.map((cell) => this.#indexOf(cell));
    return indices.map((index) => [this.#panelOf(index), faultRing(this.#grid, index)]);
  }

  drawings(): SceneDrawings {
    const recording = { before: this.#before, after: this.#shown, changes: this.#changes };
    const { data, panels } = forPlayer(recording, {}, { grid: this.#grid });
    const legend = [...recordingsLegend([recording], {}), ...this.#meanings.values()];
    return { maze: data, panels, legend, still: mazeParts(this.#shown, { faults: this.#faults }) };
  }
}
