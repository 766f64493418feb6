import type { Setting } from "../../draw/debugger.ts";
import type { Meaning } from "../../draw/legend.ts";
import { mazeParts } from "../../draw/maze.ts";
import { cellBox, gridOf, levelsOf, pin } from "../../draw/maze_drawing.ts";
import { staged, tapesLegend } from "../../draw/maze_player.ts";
import { centre, edge, type Grid } from "../../draw/page/cells.ts";
import { tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { type Cell, CODES, copyInto, EMPTY, MARKED, Maze } from "../../maze/maze.ts";
import type { Region } from "../../maze/sheet/build.ts";
import { Queue } from "../../queue/queue.ts";
import type { Moment, Overlay, Scene } from "./scene.ts";
import { itemsOf, type Variables } from "./variables.ts";

/** After this many, changes are not played one by one: the last step shows them all. */
const MAX_CHANGES = 40_000;
const BOUNDS = ["top", "left", "bottom", "right"] as const;
const COORDINATES = [["row", "col"], ["r", "c"], ["y", "x"], ["ligne", "colonne"]];

function regionIn(parameters: Variables): Region | undefined {
  const candidates = [...parameters.values(), Object.fromEntries(parameters)] as Region[];
  return candidates.find((one) => BOUNDS.every((bound) => Number.isInteger(one?.[bound])));
}

/** A maze, with the cells that variables hold, the frontier, and the regions of the open calls. */
export class MazeScene implements Scene {
  onChange?: () => void;
  readonly #maze: Maze;
  readonly #before: Maze;
  /** The maze as the film shows it: its marks, and the cells that a set remembers. */
  readonly #shown: Maze;
  readonly #changes: number[] = [];
  readonly #grid: Grid;
  readonly #levels: number[];
  readonly #sizes = new Map<unknown, number>();
  readonly #meanings = new Map<string, Meaning>();
  #faults: Cell[] = [];

  constructor(maze: Maze) {
    this.#maze = maze;
    this.#before = copyInto(new Maze(maze), maze);
    this.#shown = this.#before.clone();
    this.#grid = gridOf(this.#before, "slim");
    this.#levels = levelsOf(this.#grid);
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
    this.#shown.cells[index] = code;
    this.#changes.push(index * 8 + code);
  }

  /** The index of the cell that a value is, or -1. */
  #indexOf(value: unknown): number {
    return Array.isArray(value) ? this.#before.index(value) : -1;
  }

  /** The cell that a key of a set stands for: a cell, its index, or its coordinates in a text. */
  #decoded(key: unknown): number {
    if (typeof key === "number") return key;
    return this.#indexOf(typeof key === "string" ? key.match(/\d+/g)?.map(Number) : key);
  }

  #remember(collections: Moment["collections"]): void {
    for (const collection of collections) {
      if (this.#sizes.get(collection) === collection.size) continue;
      this.#sizes.set(collection, collection.size);
      const indices = [...collection.keys()].map((key) => this.#decoded(key));
      if (!indices.every((index) => this.#before.cells[index] !== undefined)) continue;
      for (const index of indices) {
        if (this.#shown.cells[index] === CODES[EMPTY]) this.#change(index, CODES[MARKED]);
      }
    }
  }

  #panelOf(index: number): number {
    return this.#levels.indexOf(Math.floor(index / this.#grid.width / this.#grid.height));
  }

  /** One path for each level, made of a shape for each cell. */
  #layers(
    indices: number[],
    shape: (index: number) => string,
    paint: Record<string, string | number>,
  ): Overlay[] {
    const byPanel = Map.groupBy(indices, (index) => this.#panelOf(index));
    return [...byPanel].map((
      [panel, own],
    ) => [panel, tag("path", { ...paint, d: own.map(shape).join("") })]);
  }

  #frontier({ variables, code }: Moment): Overlay[] {
    const isWorkList = (name: string, value: unknown): boolean =>
      value instanceof Queue || code.includes(`${name}.pop(`) || code.includes(`${name}.shift(`) ||
      (code.includes(`${name}.push(`) && !/path|chemin|res|out/i.test(name));
    const items = [...variables].flatMap(([name, value]) =>
      isWorkList(name, value) ? itemsOf(value) ?? [] : []
    );
    // A search may keep whole paths: each waits at its last cell.
    const cells = items.map((item) =>
      Array.isArray(item) && Array.isArray(item[0]) ? item.at(-1) : item
    );
    const indices = [...new Set(cells.map((cell) => this.#indexOf(cell)))].filter((index) =>
      index >= 0
    );
    if (indices.length === 0) return [];
    const text = say("frontier: in the queue or the stack", "frontière : dans la file ou la pile");
    this.#meanings.set("frontier", { colour: "line", shape: "disc", text });
    const pen = {
      "class": "stroke-line",
      "stroke-width": 0.55 * this.#grid.room,
      "stroke-linecap": "round",
    };
    return this.#layers(indices, (index) => `M${centre(this.#grid, index).join(" ")}h0`, pen);
  }

  #regions({ calls }: Moment): Overlay[] {
    const regions = calls.map(regionIn).filter((region) => region !== undefined);
    if (regions.length === 0) return [];
    this.#meanings.set("region", {
      colour: "line",
      shape: "ring",
      text: say("region of an open call", "région d’un appel en cours"),
    });
    return regions.map(({ top, left, bottom, right }, i) => {
      const [x0, y0, x1, y1] = [left, top, right + 1, bottom + 1].map((line) =>
        edge(this.#grid, line)
      );
      const pen = { "fill": "none", "class": "stroke-line", "stroke-width": i === 0 ? 0.9 : 0.45 };
      return [0, tag("path", { d: `M${x0} ${y0}H${x1}V${y1}H${x0}z`, ...pen })];
    });
  }

  #labels({ variables }: Moment): Overlay[] {
    const pairs = COORDINATES.map((names) =>
      [names.join(", "), names.map((name) => variables.get(name))] as const
    );
    const named = [...variables, ...pairs].map(([name, value]) => ({
      name,
      index: this.#indexOf(value),
    }));
    const byCell = Map.groupBy(named.filter(({ index }) => index >= 0), ({ index }) => index);
    // Taken from the top down, two neighbours have their labels on their far sides.
    return [...byCell].sort(([a], [b]) => a - b).map(([index, own], i) => [
      this.#panelOf(index),
      pin(this.#grid, index, {
        text: own.map(({ name }) => name).join(" = "),
        isBelow: i % 2 === 1,
      }),
    ]);
  }

  look(moment: Moment): Overlay[] {
    this.#remember(moment.collections);
    const overlays = [...this.#regions(moment), ...this.#frontier(moment), ...this.#labels(moment)];
    return overlays.filter(([panel]) => panel >= 0);
  }

  end(faults: readonly Cell[]): Overlay[] {
    this.#remember(this.#sizes.keys() as Moment["collections"]);
    this.#maze.cells.forEach((code, index) => {
      const isRemembered = code === CODES[EMPTY] && this.#sizes.size > 0 &&
        this.#shown.cells[index] === CODES[MARKED];
      if (!isRemembered) this.#change(index, code);
    });
    this.#faults = faults.filter((cell) => this.#indexOf(cell) >= 0);
    if (this.#faults.length > 0) {
      this.#meanings.set("fault", {
        colour: "fault",
        shape: "ring",
        text: say("at fault", "en cause"),
      });
    }
    const pen = { "fill": "none", "class": "stroke-fault", "stroke-width": 0.18 * this.#grid.room };
    return this.#layers(
      this.#faults.map((cell) => this.#indexOf(cell)),
      (index) => cellBox(this.#grid, index),
      pen,
    );
  }

  setting(): Setting {
    const tape = { before: this.#before, after: this.#shown, changes: this.#changes };
    const { reel, panels } = staged(tape, {}, { grid: this.#grid });
    const legend = [...tapesLegend([tape], {}), ...this.#meanings.values()];
    return { reel, panels, legend, still: mazeParts(this.#shown, { faults: this.#faults }) };
  }
}
