/**
 * The scenes that are drawn afresh at each step: a queue, a heap, and boards.
 *
 * @module
 */
import { gridDrawing } from "../../draw/board_drawing.ts";
import type { SceneDrawings } from "../../draw/debugger.ts";
import { heapDrawing, heapText } from "../../draw/heap.ts";
import type { Meaning } from "../../draw/legend.ts";
import { queueDrawing, queueText } from "../../draw/queue.ts";
import { type Drawing, FONT_SIZE, FROM_LEFT, label, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import type { GuardedQueue, QueueCell } from "../../queue/links.ts";
import type { Moment, Overlay, Scene } from "./scene.ts";
import { hasFields, namesBy, type Variables } from "./variables.ts";

/** The least width of a scene, in pixels. */
const LEAST_WIDTH = 280;

/** A drawing, and a text that changes only when what matters in the drawing does. */
interface Snapshot {
  readonly drawing: Drawing;
  readonly text: string;
}

/** A scene that is one drawing of the variables. */
class Redrawn implements Scene {
  changes = 0;
  readonly keepsVariables: boolean;
  readonly #legend: readonly Meaning[];
  #width = LEAST_WIDTH;
  #height = 0;
  #last: Drawing | undefined;
  #text = "";

  constructor(
    readonly alt: string,
    readonly draw: (variables: Variables) => Snapshot,
    { keepsVariables = false, legend }: { keepsVariables?: boolean; legend: Meaning[] },
  ) {
    this.keepsVariables = keepsVariables;
    this.#legend = legend;
  }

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

  drawings(): SceneDrawings {
    const frame = { width: this.#width, height: this.#height, smallestText: FONT_SIZE };
    return {
      panels: [{ drawing: { ...frame, body: tag("g", { "data-overlay": "" }) } }],
      legend: this.#legend,
      still: { alt: this.alt, text: this.#text, panels: () => [{ drawing: this.#last! }] },
    };
  }
}

function isCell(value: unknown): value is QueueCell<unknown> {
  return hasFields(value, "state", "next");
}

/** A queue, by default the one in a variable, with an arrow for each variable that holds a cell. */
export function queueScene(given?: GuardedQueue<unknown>): Scene {
  let queue = given ?? { head: null, tail: null };
  const legend: Meaning[] = [
    { colour: "tile", shape: "square", text: say("a cell", "une cellule") },
    { colour: "line", shape: "disc", text: say("its next (∅ is null)", "son next (∅ pour null)") },
    { colour: "fault", shape: "up", text: say("a variable", "une variable") },
  ];
  return new Redrawn(say("A queue, step by step", "Une file, pas à pas"), (variables) => {
    const pointers = new Map<string, QueueCell<unknown>>();
    for (const [name, value] of variables) {
      if (!given && isGuardedQueue(value)) queue = value;
      if (isCell(value)) pointers.set(name, value);
    }
    return { drawing: queueDrawing(queue, pointers), text: queueText(queue) };
  }, { legend });
}

/** Whether a value has the two pointers of a queue. */
export function isGuardedQueue(value: unknown): value is GuardedQueue<unknown> {
  return hasFields(value, "head", "tail");
}

/** Whether a call's first argument is a heap: it holds an entry, or is about to be given one. */
export function isHeapCall([first, second]: readonly unknown[]): boolean {
  return Array.isArray(first) && "priority" in Object(first[0] ?? second);
}

/** The names of numbers that are not indices, such as `priority`, `length` or `n`. */
const NOT_AN_INDEX = /prio|value|valeur|size|taille|len|count|^n$/i;

/** A heap as a tree over its array, with the variables that hold its indices. */
export function heapScene(heap: readonly unknown[]): Scene {
  const room = heap.length + 1;
  const legend: Meaning[] = [
    {
      colour: "marked",
      shape: "disc",
      text: say("at an index in a variable", "à l’indice d’une variable"),
    },
    { colour: "fault", shape: "square", text: say("link out of order", "lien dans le désordre") },
  ];
  return new Redrawn(say("A heap, step by step", "Un tas, pas à pas"), (variables) => {
    const names = new Map<number, string>();
    for (const [name, value] of variables) {
      if (typeof value !== "number" || !(value in heap) || NOT_AN_INDEX.test(name)) continue;
      names.set(value, names.has(value) ? `${names.get(value)} = ${name}` : name);
    }
    return { drawing: heapDrawing(heap, { names, room }), text: heapText(heap) };
  }, { legend });
}

/** A board is drawn up to this many tiles a side, and this many boards side by side. */
const LARGEST_SIDE = 6;
const MAX_BOARDS = 3;
/** In pixels: the space between two boards, and under them. */
const BOARD_GAP = 16;
const BOTTOM_MARGIN = 2;
/** The line of names over a board, in pixels. */
const TITLE = { height: 24, indent: 4, letterWidth: 8.5 };

/** The grid that a value is, or that it has as a position. */
export function gridIn(value: unknown): unknown[][] | undefined {
  const grid = hasFields(value, "grid") ? value.grid : value;
  const isSmall = (list: unknown): list is unknown[] =>
    Array.isArray(list) && list.length <= LARGEST_SIDE;
  return isSmall(grid) && grid.length > 0 && grid.every(isSmall) ? grid : undefined;
}

/** A grid on one line, such as `1 2/3 0`. */
function gridLine(grid: unknown[][]): string {
  const tileText = (tile: unknown): string => typeof tile === "object" ? "?" : String(tile);
  return grid.map((row) => row.map(tileText).join(" ")).join("/");
}

function boardsSnapshot(variables: Variables): Snapshot {
  const grids = [...namesBy(variables, gridIn)].slice(0, MAX_BOARDS);
  let width = 0;
  let height = 0;
  let body = "";
  for (const [grid, names] of grids) {
    const drawing = gridDrawing(grid);
    const title = names.join(" = ");
    const heading = label(title, [TITLE.indent, -TITLE.height / 2], FROM_LEFT);
    body += tag("g", { transform: `translate(${width} ${TITLE.height})` }, heading + drawing.body);
    width += Math.max(drawing.width, TITLE.letterWidth * title.length) + BOARD_GAP;
    height = Math.max(height, TITLE.height + drawing.height + BOTTOM_MARGIN);
  }
  return {
    drawing: { width: Math.max(width, 1), height: Math.max(height, 1), body },
    text: grids.map(([grid]) => gridLine(grid)).join("\n"),
  };
}

/** The grids that variables hold, side by side. Names that share a grid stand over one drawing. */
export function boardsScene(): Scene {
  const alt = say("Boards, step by step", "Des grilles, pas à pas");
  const text = say("a tile (the gap is the blank, 0)", "un jeton (le trou est la case vide, 0)");
  const legend: Meaning[] = [{ colour: "tile", shape: "square", text }];
  return new Redrawn(alt, boardsSnapshot, { keepsVariables: true, legend });
}
