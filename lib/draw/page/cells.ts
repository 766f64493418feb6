import type { Element, Stage } from "./dom.ts";

/** The outline of the cells that hold `value`, as an SVG path with one unit a cell. */
export function outline(cells: ArrayLike<number>, width: number, value: number): string {
  let path = "";
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== value) continue;
    const first = cell;
    while ((cell + 1) % width > 0 && cells[cell + 1] === value) cell++;
    path += `M${first % width} ${Math.floor(first / width)}h${cell - first + 1}v1H${
      first % width
    }z`;
  }
  return path;
}

/** A disc in the middle of a cell, as an SVG path. */
export function dot(cell: number, width: number): string {
  return `M${cell % width + 0.2} ${
    Math.floor(cell / width) + 0.5
  }a.3 .3 0 0 0 .6 0a.3 .3 0 0 0 -.6 0`;
}

/** A maze and what happens to it. */
export interface Reel {
  /** A digit a cell. */
  cells: string;
  width: number;
  /** Each is a cell times 8, plus its new code; -1 is a change that does not show. */
  changes: number[];
  /** How deep in recursion each change was made. */
  depths?: readonly number[];
}

/** Plays a reel in each drawn maze, all at the same pace. */
export function reelsView(root: Element, data: { reels: Reel[]; depth: string }): Stage {
  const panels = [...root.querySelectorAll("[data-maze]")];
  return {
    show: (step) =>
      data.reels.map(({ cells, width, changes, depths }, i) => {
        const now = Uint8Array.from(cells, Number), end = Math.min(step, changes.length);
        for (let at = 0; at < end; at++) now[changes[at] >> 3] = changes[at] & 7;
        for (const layer of panels[i].querySelectorAll("[data-code]")) {
          layer.setAttribute("d", outline(now, width, Number(layer.dataset.code)));
        }
        const latest = end > 0 && end < changes.length ? changes[end - 1] >> 3 : -1;
        const cursor = latest < 0 ? "" : dot(latest, width);
        panels[i].querySelector("[data-cursor]").setAttribute("d", cursor);
        if (!depths) return "";
        root.querySelector("[data-needle]").setAttribute("transform", `translate(${end} 0)`);
        return `· ${data.depth} ${depths[end - 1] ?? 0}`;
      }).join(" "),
  };
}

/** A flat maze to walk through. */
export interface WalkData {
  cells: string;
  width: number;
  start: number;
  exits: number[];
  words: { invite: string; steps: string; won: string };
}

/** Lets the reader walk a drawn maze, by the arrow keys or by clicking in line with the walker. */
export function walkView(root: Element, { cells, width, start, exits, words }: WalkData): Stage {
  let trail = [start];
  const draw = (): string => {
    const here = trail[trail.length - 1], marks = new Uint8Array(cells.length);
    for (const cell of trail) marks[cell] = 1;
    root.querySelector('[data-code="7"]').setAttribute("d", outline(marks, width, 1));
    root.querySelector("[data-cursor]").setAttribute(
      "d",
      dot(here, width),
    );
    return `${exits.includes(here) ? `${words.won} ` : ""}${words.steps} ${trail.length - 1}`;
  };
  const step = (direction: number): void => {
    const here = trail[trail.length - 1], next = here + [-width, width, -1, 1][direction];
    const wraps = direction >= 2 && Math.floor(next / width) !== Math.floor(here / width);
    if (wraps || !Number(cells[next])) return;
    trail = trail.includes(next) ? trail.slice(0, trail.indexOf(next) + 1) : [...trail, next];
  };
  return {
    show(): string {
      trail = [start];
      draw();
      return words.invite;
    },
    steer: (direction) => (step(direction), draw()),
    click({ clientX, clientY }): string {
      const box = root.querySelector("[data-floor]").getBoundingClientRect();
      const here = trail[trail.length - 1], side = box.width / width;
      const across = Math.floor((clientX - box.left) / side) - here % width;
      const down = Math.floor((clientY - box.top) / side) - Math.floor(here / width);
      const isAcross = Math.abs(across) > Math.abs(down), count = isAcross ? across : down;
      for (let i = 0; i < Math.abs(count); i++) step((isAcross ? 2 : 0) + (count > 0 ? 1 : 0));
      return draw();
    },
  };
}
