import { say } from "../language.ts";
import type { Position } from "../taquin/sheet/position.ts";
import { sheetTools, type Tools } from "../taquin/sheet/search.ts";
import type { Picture } from "./picture.ts";
import { label, tag } from "./svg.ts";
import { during, timeline } from "./timeline.ts";

/** A position, and the steps at which it entered and left the queue. */
interface Node {
  readonly position: Position;
  readonly entered: number;
  left: number;
  x: number;
}

const MAX_NODES = 36;
/** A search that adds the same moves this often has shown what is wrong with it. */
const MAX_TWINS = 4;
const TILE = 11, LEVEL = 74;

class Enough extends Error {}

/** Runs a search with a queue that takes notes, until the search ends or the tree is large enough. */
function record(search: (tools: Tools) => unknown): { nodes: Node[]; captions: string[] } {
  const nodes: Node[] = [], captions = [say("the queue is empty", "la file est vide")];
  const tools = sheetTools(), { queue } = tools;
  tools.queue = {
    isEmpty: () => queue.isEmpty(),
    peek: () => queue.peek(),
    add(position): void {
      const twins = nodes.filter((node) => node.position.solution === position.solution);
      if (nodes.length === MAX_NODES || twins.length === MAX_TWINS) throw new Enough();
      nodes.push({ position, entered: captions.length, left: Infinity, x: 0 });
      captions.push(`add "${position.solution}"`);
      queue.add(position);
    },
    remove(): Position {
      const position = queue.remove();
      nodes.find(({ left }) => left === Infinity)!.left = captions.length;
      captions.push(`remove "${position.solution}"`);
      return position;
    },
  };
  try {
    search(tools);
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return { nodes, captions };
}

/** The first positions that `search` puts in its queue, as a tree that grows. The frontier is lit. */
export function searchTreePlayer(search: (tools: Tools) => unknown): Picture {
  const { nodes, captions } = record(search);
  if (nodes.length === 0) {
    throw new RangeError("Cannot draw the search: it put nothing in tools.queue");
  }
  const { grid } = nodes[0].position, last = captions.length - 1;
  const width = grid[0].length * TILE + 4, height = grid.length * TILE + 4;
  const parentOf = ({ position, entered }: Node): Node | undefined =>
    nodes.find((node) =>
      node.entered < entered && node.position.solution === position.solution.slice(0, -1)
    );
  let leaves = 0;
  const place = (node: Node): number => {
    const xs = nodes.filter((child) => parentOf(child) === node).map(place);
    return node.x = xs.length > 0 ? (xs[0] + xs.at(-1)!) / 2 : 8 + (leaves++ + 0.5) * (width + 5);
  };
  nodes.filter((node) => !parentOf(node)).forEach(place);
  const top = ({ position }: Node): number => 34 + position.solution.length * LEVEL;

  const body = nodes.map((node) => {
    const { position, entered, left, x } = node, y = top(node), parent = parentOf(node);
    const card = (colour: string): string =>
      tag("rect", { x: x - width / 2, y, width, height, rx: 3, class: colour });
    const tiles = position.grid.flatMap((row, r) =>
      row.map((tile, c) =>
        tile
          ? label(`${tile}`, [x - width / 2 + 2 + (c + 0.5) * TILE, y + 2 + (r + 0.5) * TILE])
          : ""
      )
    );
    const branch = !parent ? "" : tag("path", {
      d: `M${parent.x} ${top(parent) + height}L${x} ${y - 15}`,
      class: "stroke-wall",
    }) +
      label(position.solution.slice(-1), [x, y - 8], { "font-size": 12, class: "line" });
    const isGoal = sheetTools().isWon(position);
    const lit = during([entered, Math.min(left - 1, last)], card("marked"), last);
    const ring = isGoal
      ? tag("rect", {
        x: x - width / 2,
        y,
        width,
        height,
        rx: 3,
        fill: "none",
        "stroke-width": 3,
        class: "stroke-path",
      })
      : "";
    return during(
      [entered, last],
      branch + card("faint") + lit + ring + tag("g", { "font-size": 10 }, tiles.join("")),
      last,
    );
  });
  const key = say(
    "blue: in the queue · grey: taken out · ringed: won",
    "bleu : dans la file · gris : retirée · cerclée : gagnante",
  );
  const drawing = {
    smallestText: 10,
    width: Math.max(380, leaves * (width + 5) + 16),
    height: Math.max(...nodes.map(top)) + height + 10,
    body: label(key, [10, 15], { "text-anchor": "start", "font-size": 12 }) + body.join(""),
  };
  return timeline(
    drawing,
    say("The tree of a search, and its frontier", "L’arbre d’une recherche et sa frontière"),
    captions,
  );
}
