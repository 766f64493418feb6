import type { SceneDrawings } from "../../draw/debugger.ts";
import { type Branch, Tree } from "../../draw/search_tree.ts";
import { say } from "../../language.ts";
import { Queue } from "../../queue/queue.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type { Tools } from "../../taquin/sheet/tree_search.ts";
import type { Moment, Overlay, Scene } from "./scene.ts";
import { gridIn } from "./value_scenes.ts";
import { callsMethod, itemsOf, namesBy } from "./variables.ts";

/** A larger tree could not be read. */
const MAX_NODES = 36;
/** A search that makes the same position this often has shown what is wrong with it. */
const MAX_TWINS = 4;

/**
 * The first positions that a search makes, as a tree that grows. It learns of them from
 * `tools.nextPosition`, or else as they are queued, so the search may make and keep them as it likes.
 */
export class TreeScene implements Scene {
  changes = 0;
  isFull = false;
  onChange?: () => void;
  readonly #branches: Branch[] = [];
  readonly #numbers = new Map<unknown, number>();
  readonly #queue: unknown;
  #step = 0;
  #waiting: number[] = [];

  constructor(start: Position, tools: Tools) {
    this.#queue = tools.queue;
    this.#add(start, undefined);
    this.#watchMoves(tools);
    this.#watchQueue(tools);
  }

  #watchMoves(tools: Tools): void {
    const { nextPosition } = tools;
    tools.nextPosition = (position, move) => {
      const next = nextPosition(position, move);
      if (!this.isFull) this.#add(next, this.#numberOf(position));
      return next;
    };
  }

  /** Makes each use of the queue a step, since code that is not traced gives none of its own. */
  #watchQueue({ queue }: Tools): void {
    for (const method of ["add", "remove"] as const) {
      const original = queue[method].bind(queue) as (position: Position) => Position;
      queue[method] = (position?: Position) => {
        const result = original(position!);
        this.#discover(position);
        this.onChange?.();
        return result;
      };
    }
  }

  #numberOf(position: Position): number {
    const known = this.#numbers.get(position);
    if (known !== undefined) return known;
    // A copy has the moves of its original. Failing that, the root stands for it.
    const twin = this.#branches.findIndex(({ solution }) => solution === position.solution);
    return Math.max(0, twin);
  }

  /** Adds a position that the learner's own function has made, under the one a move before it. */
  #discover(value: unknown): void {
    if (this.isFull || this.#numbers.has(value) || !gridIn(value)) return;
    const position = value as Position;
    if (typeof position.solution !== "string" || position.solution === "") return;
    const before = position.solution.slice(0, -1);
    const parent = this.#branches.findIndex(({ solution }) => solution === before);
    if (parent >= 0) this.#add(position, parent);
  }

  #add(position: Position, parent: number | undefined): void {
    const { grid, solution } = position;
    const twins = this.#branches.filter((branch) => branch.solution === solution);
    this.isFull = this.#branches.length === MAX_NODES || twins.length === MAX_TWINS;
    if (this.isFull) return;
    this.#numbers.set(position, this.#branches.length);
    this.#branches.push({ grid: structuredClone(grid), solution, parent, born: this.#step });
    this.changes++;
  }

  look({ step, variables, code }: Moment): Overlay[] {
    this.#step = step + 1;
    const lists = [this.#queue];
    for (const [name, value] of variables) {
      if (value instanceof Queue || callsMethod(code, name, ["push"])) lists.push(value);
    }
    const items = [...new Set(lists.flatMap((list) => itemsOf(list) ?? []))];
    for (const item of items) this.#discover(item);
    const waiting = items.flatMap((item) => this.#numbers.get(item) ?? []);
    if (`${waiting}` !== `${this.#waiting}`) this.changes++;
    this.#waiting = waiting;
    const named = namesBy(variables, (value) => this.#numbers.get(value));
    return [[0, Tree.highlight(waiting, named)]];
  }

  end(): Overlay[] {
    return [];
  }

  drawings(): SceneDrawings {
    const tree = new Tree(this.#branches);
    return {
      isWide: true,
      panels: [{ drawing: tree.drawing() }],
      legend: [
        {
          colour: "marked",
          shape: "square",
          text: say("frontier: in the queue", "frontière : dans la file"),
        },
        { colour: "faint", shape: "square", text: say("not in the queue", "hors de la file") },
        { colour: "path", shape: "ring", text: say("won", "gagnante") },
      ],
      still: {
        alt: say(
          "The tree of a search, and its frontier",
          "L’arbre d’une recherche et sa frontière",
        ),
        text: this.#branches.map(({ solution }) => `"${solution}"`).join(" "),
        panels: () => [{ drawing: tree.drawing(this.#waiting) }],
      },
    };
  }
}
