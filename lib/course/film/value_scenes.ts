/**
 * The scenes that are drawn afresh at each step: a queue, a heap, and boards.
 *
 * @module
 */
import type { Setting } from "../../draw/debugger.ts";
import { gridDrawing } from "../../draw/board_drawing.ts";
import { heapDrawing, heapText } from "../../draw/heap.ts";
import { queueDrawing, queueText } from "../../draw/queue.ts";
import { type Drawing, label, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import type { GuardedQueue, QueueCell } from "../../queue/links.ts";
import type { Moment, Overlay, Scene } from "./scene.ts";
import type { Variables } from "./variables.ts";

/** A scene that is one drawing of the variables. */
class Redrawn implements Scene {
  changes = 0;
  #width = 280;
  #height = 0;
  #last: Drawing | undefined;
  #text = "";

  /** @param draw Gives the drawing, and a text that changes only when what matters in it does. */
  constructor(
    readonly alt: string,
    readonly draw: (variables: Variables) => { drawing: Drawing; text: string },
    readonly keepsVariables = false,
  ) {}

  look({ variables }: Moment): Overlay[] {
    const { drawing, text } = this.draw(variables);
    if (text !== this.#text) this.changes++;
    this.#text = text;
    this.#last = drawing;
    this.#width = Math.max(this.#width, drawing.width);
    this.#height = Math.max(this.#height, drawing.height);
    return [[0, drawing.body]];
  }

  end(): Overlay[] {
    return [];
  }

  setting(): Setting {
    const frame = { width: this.#width, height: this.#height, smallestText: 14 };
    return {
      panels: [{ drawing: { ...frame, body: tag("g", { "data-overlay": "" }) } }],
      legend: [],
      still: { alt: this.alt, text: this.#text, panels: () => [{ drawing: this.#last! }] },
    };
  }
}

function isCell(value: unknown): value is QueueCell<unknown> {
  return typeof value === "object" && value !== null && "state" in value && "next" in value;
}

/** A queue, with an arrow for each variable that holds a cell. */
export function queueScene(queue: GuardedQueue<unknown>): Scene {
  return new Redrawn(say("A queue, step by step", "Une file, pas à pas"), (variables) => {
    const pointers = new Map(
      [...variables].filter((entry): entry is [string, QueueCell<unknown>] => isCell(entry[1])),
    );
    return { drawing: queueDrawing(queue, pointers), text: queueText(queue) };
  });
}

/** Whether a value has the two pointers of a queue. */
export function isGuardedQueue(value: unknown): value is GuardedQueue<unknown> {
  return typeof value === "object" && value !== null && "head" in value && "tail" in value;
}

/** Whether a call's first argument is a heap: it holds an entry, or is about to be given one. */
export function isHeapCall([first, second]: readonly unknown[]): boolean {
  return Array.isArray(first) && "priority" in Object(first[0] ?? second);
}

/** The names of numbers that are not indices. */
const NOT_AN_INDEX = /prio|value|valeur|size|taille|len|count|^n$/i;

/** A heap as a tree over its array, with the variables that hold its indices. */
export function heapScene(heap: readonly unknown[]): Scene {
  const room = heap.length + 1;
  return new Redrawn(say("A heap, step by step", "Un tas, pas à pas"), (variables) => {
    const names = new Map<number, string>();
    for (const [name, value] of variables) {
      if (typeof value !== "number" || !(value in heap) || NOT_AN_INDEX.test(name)) continue;
      names.set(value, names.has(value) ? `${names.get(value)} = ${name}` : name);
    }
    return { drawing: heapDrawing(heap, { names, room }), text: heapText(heap) };
  });
}

const LARGEST_SIDE = 6;

/** The grid that a value is, or that it has as a position. */
export function gridIn(value: unknown): unknown[][] | undefined {
  const grid = typeof value === "object" && value !== null && "grid" in value ? value.grid : value;
  const isSmall = (list: unknown): list is unknown[] =>
    Array.isArray(list) && list.length <= LARGEST_SIDE;
  return isSmall(grid) && grid.length > 0 && grid.every(isSmall) ? grid : undefined;
}

/** The grids that variables hold, side by side. Names that share a grid stand over one drawing. */
export function boardsScene(): Scene {
  return new Redrawn(say("Boards, step by step", "Des grilles, pas à pas"), (variables) => {
    const named = [...variables].map(([name, value]) => ({ name, grid: gridIn(value) }));
    const grids = [...Map.groupBy(named.filter(({ grid }) => grid), ({ grid }) => grid!)].slice(
      0,
      3,
    );
    let x = 0;
    let height = 0;
    const bodies = grids.map(([grid, own]) => {
      const drawing = gridDrawing(grid);
      const title = own.map(({ name }) => name).join(" = ");
      const left = x;
      x += Math.max(drawing.width, 8.5 * title.length) + 16;
      height = Math.max(height, drawing.height + 26);
      return tag(
        "g",
        { transform: `translate(${left} 24)` },
        label(title, [4, -12], { "text-anchor": "start" }) + drawing.body,
      );
    });
    const text = grids.map(([grid]) =>
      grid.map((row) => row.map((tile) => typeof tile === "object" ? "?" : String(tile)).join(" "))
        .join("/")
    );
    return {
      drawing: { width: Math.max(x, 1), height: Math.max(height, 1), body: bodies.join("") },
      text: text.join("\n"),
    };
  }, true);
}
