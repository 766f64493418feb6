/**
 * A queue, drawn from its pointers as they are: wrong links show as wrong arrows.
 *
 * @module
 */
import { say } from "../language.ts";
import type { GuardedQueue, QueueCell } from "../queue/links.ts";
import { figureOf, type Picture } from "./picture.ts";
import { type Drawing, label, tag } from "./svg.ts";

type AnyQueue = GuardedQueue<unknown>;

const MAX_CELLS = 9;
const BOX = 46, LINK = 20, PITCH = 92, TOP = 58, HEIGHT = 34;

/** The cells met by following the links from `first`, each once, up to a limit. */
export function chain<T>(first: QueueCell<T> | null, limit = MAX_CELLS): QueueCell<T>[] {
  const cells = new Set<QueueCell<T>>();
  for (
    let cell = first;
    typeof cell === "object" && cell && !cells.has(cell) && cells.size < limit;
    cell = cell.next
  ) {
    cells.add(cell);
  }
  return [...cells];
}

/** The cells from left to right: the tail is on the left, whichever way the links run. */
function cellsOf(
  { head, tail }: AnyQueue,
  held: Iterable<QueueCell<unknown>>,
): QueueCell<unknown>[] {
  const linked = [...chain(tail), ...chain(head).reverse()];
  const loose = [...held].flatMap((cell) => chain(cell)).filter((cell) => !linked.includes(cell));
  // A cell that is about to join is beyond the tail, and one that has left is beyond the head.
  const isLeaving = (cell: QueueCell<unknown>): boolean => linked.length > 0 && cell.next === head;
  const joining = loose.filter((cell) => !isLeaving(cell) || head === tail);
  return [...new Set([...joining, ...linked, ...loose])];
}

function nameOf(state: unknown): string {
  const isPosition = typeof state === "object" && state !== null && "solution" in state;
  const name = isPosition ? `"${state.solution}"` : String(state);
  return name.length > 6 ? `${name.slice(0, 5)}…` : name;
}

/** The pointers in a line of text, such as `tail → [b] → [a] → null; head → [a] → null`. */
export function queueText(queue: AnyQueue): string {
  const follow = (first: QueueCell<unknown> | null): string => {
    const cells = chain(first), after = cells.length > 0 ? cells.at(-1)!.next : first;
    return [...cells.map(({ state }) => `[${nameOf(state)}]`), after ? "…" : `${after}`].join(
      " → ",
    );
  };
  return `tail → ${follow(queue.tail)}\nhead → ${follow(queue.head)}`;
}

function arrow(path: string, [x, y, angle]: number[], colour: string): string {
  return tag("path", { d: path, fill: "none", "stroke-width": 2, class: `stroke-${colour}` }) +
    tag("path", {
      d: "M1 0l-9 -4.5v9z",
      transform: `translate(${x} ${y}) rotate(${angle})`,
      class: colour,
    });
}

/** A queue as boxes and arrows. `variables` hold cells, and point at them from below. */
export function queueDrawing(
  queue: AnyQueue,
  variables: ReadonlyMap<string, QueueCell<unknown>> = new Map(),
): Drawing {
  const cells = cellsOf(queue, variables.values());
  const middle = TOP + HEIGHT / 2;
  const left = (cell: QueueCell<unknown>): number => 24 + cells.indexOf(cell) * PITCH;
  // The link's compartment is on the side towards which the links run.
  const runsLeft = !!queue.head?.next && !queue.tail?.next;
  const boxes = cells.map((cell) => {
    const x = left(cell),
      valueX = x + (runsLeft ? LINK : 0),
      dot = x + (runsLeft ? 0 : BOX) + LINK / 2;
    const frame = {
      x,
      y: TOP,
      width: BOX + LINK,
      height: HEIGHT,
      rx: 5,
      class: "tile stroke-wall",
    };
    const box = tag("rect", frame) +
      tag("path", { d: `M${x + (runsLeft ? LINK : BOX)} ${TOP}v${HEIGHT}`, class: "stroke-wall" }) +
      label(nameOf(cell.state), [valueX + BOX / 2, middle]);
    if (!cell.next) return box + label("∅", [dot, middle]);
    if (!cells.includes(cell.next)) return box + label("…", [dot, middle]);
    const to = left(cell.next),
      bottom = TOP + HEIGHT,
      edge = runsLeft ? to + BOX + LINK + 1 : to - 1;
    const link = to === x + (runsLeft ? -PITCH : PITCH)
      ? arrow(
        `M${dot} ${middle}H${edge + (runsLeft ? 3 : -3)}`,
        [edge, middle, runsLeft ? 180 : 0],
        "line",
      )
      : arrow(
        `M${dot} ${middle}V${bottom + 20}H${to + 33}v-14`,
        [to + 33, bottom + 1, -90],
        "line",
      );
    return box + tag("circle", { cx: dot, cy: middle, r: 3, class: "line" }) + link;
  });
  const pointers = (["tail", "head"] as const).map((name, i) => {
    const cell = queue[name];
    const colour = "ink";
    // A null pointer stands clear of the cells, to their right.
    const x = cell
      ? left(cell) + 12 + 40 * i
      : 36 + cells.length * PITCH + (queue.tail ? 0 : 64 * i);
    return label(name, [x, 16], { class: colour, "font-weight": 600 }) +
      arrow(`M${x} 28V${TOP - 6}`, [x, TOP - 2, 90], colour) +
      (cell ? "" : label(`${cell}`, [x, middle - 6]));
  });
  const held = [...Map.groupBy(variables, ([, cell]) => cell)].map(([cell, own]) => {
    const x = left(cell) + 14;
    const bottom = TOP + HEIGHT;
    const names = own.map(([name], i) =>
      label(name, [x - 8, bottom + 40 + 16 * i], { "text-anchor": "start" })
    );
    return arrow(`M${x} ${bottom + 30}V${bottom + 6}`, [x, bottom + 2, -90], "fault") +
      names.join("");
  });
  return {
    width: cells.length * PITCH + (queue.head && queue.tail ? 48 : 140),
    height: 122 + (variables.size > 0 ? 10 + 16 * variables.size : 0),
    smallestText: 14,
    body: [...boxes, ...pointers, ...held].join(""),
  };
}

/** A queue as boxes and arrows. */
export function queuePicture(queue: AnyQueue): Picture {
  const text = queueText(queue);
  const alt = `${say("A queue:", "Une file :")} ${text.replace("\n", "; ")}`;
  return figureOf(queueDrawing(queue), { alt, text });
}
