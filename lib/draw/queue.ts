/**
 * A queue, drawn from its pointers as they are: wrong links show as wrong arrows.
 *
 * @module
 */
import { groupBy } from "../group_by.ts";
import { say } from "../language.ts";
import type { GuardedQueue, QueueCell } from "../queue/links.ts";
import type { Colour } from "./palette.ts";
import { figureOf, type Picture } from "./picture.ts";
import { type Drawing, FONT_SIZE, FROM_LEFT, label, tag } from "./svg.ts";

type AnyQueue = GuardedQueue<unknown>;
type AnyCell = QueueCell<unknown>;

/** At most this many cells are followed from a pointer, and this many letters of a value shown. */
const MAX_CELLS = 9;
const MAX_LETTERS = 6;

// Lengths are in pixels. A cell is a box of two compartments: one for its value, one for its link.
const VALUE_WIDTH = 46;
const LINK_WIDTH = 20;
const CELL_WIDTH = VALUE_WIDTH + LINK_WIDTH;
const CELL_HEIGHT = 34;
/** From one cell to the next. */
const PITCH = 92;
const MARGIN = 24;
const TOP = 58;
const MIDDLE = TOP + CELL_HEIGHT / 2;
const BOTTOM = TOP + CELL_HEIGHT;
/** A link that skips cells drops this far under them, and rises again to the head of its arrow. */
const DETOUR = { drop: 20, rise: 14 };
/** `tail` and `head`: the y of a name and of its arrow's start, then the x of each along its cell. */
const POINTER = { nameY: 16, arrowY: 28, tail: 12, head: 52 };
/** Null pointers stand clear of the cells, to their right: this far apart, in this much more width. */
const NULL_POINTERS = { apart: 64, width: 92 };
/** Variables: the x of their arrow along a cell and of their names, then the y at which each starts. */
const VARIABLE = { arrowX: 14, nameX: 6, arrowY: BOTTOM + 30, nameY: BOTTOM + 40, lineHeight: 16 };

/** An arrow's head, with its tip near the origin, and the angle that turns it each way. */
const ARROW_HEAD = "M1 0l-9 -4.5v9z";
const ANGLES = { right: 0, down: 90, left: 180, up: -90 };

/** A line stops this far short of the tip of its arrow, or it would blunt it. */
const LINE_SHORTFALL = { link: 3, pointer: 4 };
/** How far the tip of an arrow stays from what it points at. */
const TIP_GAP = { link: 1, pointer: 2 };
/** The word `null` stands this far above the middle of the row, nearer to its arrow. */
const NULL_RISE = 6;

/** The cells met by following the links from `first`, each once, up to a limit. */
export function chain<T>(first: QueueCell<T> | null, limit = MAX_CELLS): QueueCell<T>[] {
  const cells = new Set<QueueCell<T>>();
  let cell = first;
  // A learner's link may be any value.
  while (typeof cell === "object" && cell !== null && !cells.has(cell) && cells.size < limit) {
    cells.add(cell);
    cell = cell.next;
  }
  return [...cells];
}

/** The cells from left to right: the tail is on the left, whichever way the links run. */
function cellsOf({ head, tail }: AnyQueue, held: Iterable<AnyCell>): AnyCell[] {
  const linked = [...chain(tail), ...chain(head).reverse()];
  const loose = [...held].flatMap((cell) => chain(cell)).filter((cell) => !linked.includes(cell));
  // A cell that is about to join is beyond the tail, and one that has left is beyond the head.
  const isLeaving = (cell: AnyCell): boolean => linked.length > 0 && cell.next === head;
  const joining = loose.filter((cell) => !isLeaving(cell) || head === tail);
  return [...new Set([...joining, ...linked, ...loose])];
}

function nameOf(state: unknown): string {
  const isPosition = typeof state === "object" && state !== null && "solution" in state;
  const name = isPosition ? `"${state.solution}"` : String(state);
  return name.length > MAX_LETTERS ? `${name.slice(0, MAX_LETTERS - 1)}…` : name;
}

function chainText(first: AnyCell | null): string {
  const cells = chain(first);
  const after = cells.length > 0 ? cells.at(-1)!.next : first;
  const boxes = cells.map(({ state }) => `[${nameOf(state)}]`);
  // The chain goes on, or else it ends with `null`, or with a learner's `undefined`.
  const end = after ? "…" : `${after}`;
  return [...boxes, end].join(" → ");
}

/** The pointers in two lines of text, such as `tail → [b] → [a] → null` and `head → [a] → null`. */
export function queueText({ head, tail }: AnyQueue): string {
  return `tail → ${chainText(tail)}\nhead → ${chainText(head)}`;
}

/** A line, and a head at `[x, y]`. */
function arrow(line: string, [x, y]: number[], way: keyof typeof ANGLES, colour: Colour): string {
  const transform = `translate(${x} ${y}) rotate(${ANGLES[way]})`;
  return tag("path", { d: line, fill: "none", "stroke-width": 2, class: `stroke-${colour}` }) +
    tag("path", { d: ARROW_HEAD, transform, class: colour });
}

/** The cells as they appear in the drawing. */
interface Row {
  readonly cells: readonly AnyCell[];
  /** Whether the links run leftwards. A link's compartment is on the side towards which they run. */
  readonly runsLeft: boolean;
}

function leftOf({ cells }: Row, cell: AnyCell): number {
  return MARGIN + cells.indexOf(cell) * PITCH;
}

/** The arrow from the link of `cell`, at `x`: straight to a neighbour, or else under the row. */
function linkArrow(row: Row, cell: AnyCell, x: number): string {
  const start = `M${x} ${MIDDLE}`;
  const target = leftOf(row, cell.next!);
  const shift = target - leftOf(row, cell);
  if (row.runsLeft && shift === -PITCH) {
    const tip = target + CELL_WIDTH + TIP_GAP.link;
    return arrow(`${start}H${tip + LINE_SHORTFALL.link}`, [tip, MIDDLE], "left", "line");
  }
  if (!row.runsLeft && shift === PITCH) {
    const tip = target - TIP_GAP.link;
    return arrow(`${start}H${tip - LINE_SHORTFALL.link}`, [tip, MIDDLE], "right", "line");
  }
  const tip = target + CELL_WIDTH / 2;
  const detour = `${start}V${BOTTOM + DETOUR.drop}H${tip}v${-DETOUR.rise}`;
  return arrow(detour, [tip, BOTTOM + TIP_GAP.link], "up", "line");
}

function cellMarkup(row: Row, cell: AnyCell): string {
  const x = leftOf(row, cell);
  const divider = x + (row.runsLeft ? LINK_WIDTH : VALUE_WIDTH);
  const valueX = (row.runsLeft ? divider : x) + VALUE_WIDTH / 2;
  const linkX = (row.runsLeft ? x : divider) + LINK_WIDTH / 2;
  const frame = { x, y: TOP, width: CELL_WIDTH, height: CELL_HEIGHT, rx: 5 };
  const box = tag("rect", { ...frame, class: "tile stroke-wall" }) +
    tag("path", { d: `M${divider} ${TOP}v${CELL_HEIGHT}`, class: "stroke-wall" }) +
    label(nameOf(cell.state), [valueX, MIDDLE]);
  if (!cell.next) return box + label("∅", [linkX, MIDDLE]);
  if (!row.cells.includes(cell.next)) return box + label("…", [linkX, MIDDLE]);
  const dot = tag("circle", { cx: linkX, cy: MIDDLE, r: 3, class: "line" });
  return box + dot + linkArrow(row, cell, linkX);
}

function pointerX(row: Row, queue: AnyQueue, name: "tail" | "head"): number {
  const cell = queue[name];
  if (cell) return leftOf(row, cell) + POINTER[name];
  const afterCells = MARGIN + row.cells.length * PITCH + POINTER.tail;
  const isSecondNull = name === "head" && !queue.tail;
  return isSecondNull ? afterCells + NULL_POINTERS.apart : afterCells;
}

/** One of the queue's two pointers, from above. */
function pointerMarkup(row: Row, queue: AnyQueue, name: "tail" | "head"): string {
  const x = pointerX(row, queue, name);
  const title = label(name, [x, POINTER.nameY], { "font-weight": 600 });
  const tip = TOP - TIP_GAP.pointer;
  const shaft = `M${x} ${POINTER.arrowY}V${tip - LINE_SHORTFALL.pointer}`;
  const line = arrow(shaft, [x, tip], "down", "ink");
  const nothing = queue[name] ? "" : label(`${queue[name]}`, [x, MIDDLE - NULL_RISE]);
  return title + line + nothing;
}

/** The variables that hold a cell, from below. */
function variablesMarkup(row: Row, cell: AnyCell, names: readonly string[]): string {
  const left = leftOf(row, cell);
  const x = left + VARIABLE.arrowX;
  const tip = BOTTOM + TIP_GAP.pointer;
  const shaft = `M${x} ${VARIABLE.arrowY}V${tip + LINE_SHORTFALL.pointer}`;
  const line = arrow(shaft, [x, tip], "up", "fault");
  const labels = names.map((name, i) =>
    label(name, [left + VARIABLE.nameX, VARIABLE.nameY + i * VARIABLE.lineHeight], FROM_LEFT)
  );
  return line + labels.join("");
}

/** A queue as boxes and arrows. `variables` hold cells, and point at them from below. */
export function queueDrawing(
  queue: AnyQueue,
  variables: ReadonlyMap<string, AnyCell> = new Map(),
): Drawing {
  const { head, tail } = queue;
  const cells = cellsOf(queue, variables.values());
  const row = { cells, runsLeft: Boolean(head?.next) && !tail?.next };
  const namesByCell = groupBy(variables.keys(), (name) => variables.get(name)!);
  const shapes = [
    ...cells.map((cell) => cellMarkup(row, cell)),
    pointerMarkup(row, queue, "tail"),
    pointerMarkup(row, queue, "head"),
    ...[...namesByCell].map(([cell, names]) => variablesMarkup(row, cell, names)),
  ];
  const forNulls = head && tail ? 0 : NULL_POINTERS.width;
  const underNames = VARIABLE.nameY + variables.size * VARIABLE.lineHeight;
  return {
    width: cells.length * PITCH + 2 * MARGIN + forNulls,
    height: variables.size > 0 ? underNames : VARIABLE.arrowY,
    smallestText: FONT_SIZE,
    body: shapes.join(""),
  };
}

/** A queue as boxes and arrows. */
export function queuePicture(queue: AnyQueue): Picture {
  const text = queueText(queue);
  const alt = `${say("A queue:", "Une file :")} ${text.replace("\n", "; ")}`;
  return figureOf(queueDrawing(queue), { alt, text });
}
