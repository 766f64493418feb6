import type { SceneDrawings } from "../../draw/debugger.ts";
import type { Meaning } from "../../draw/legend.ts";
import { type Branch, Tree } from "../../draw/search_tree.ts";
import { say } from "../../language.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type { Tools } from "../../taquin/sheet/tree_search.ts";
import type { Waiting } from "./frontier.ts";
import type { Moment, Overlay, SearchScene } from "./scene.ts";
import { gridIn } from "./value_scenes.ts";
import { namesBy } from "./variables.ts";

/** A larger tree could not be read: later positions are followed, and not drawn. */
const MAX_DRAWN = 36;
/** Four whole moves on a 3×3: all that a search may make before it wins in three. */
const MAX_NODES = 100;
/** A search that makes the same position this often has shown what is wrong with it. */
const MAX_TWINS = 4;

/**
 * The first positions that a search makes, as a tree that grows. It learns of them from
 * `tools.nextPosition`, or else as they are queued, so the search may make and keep them as it likes.
 */
export class TreeScene implements SearchScene {
  changes = 0;
  isFull = false;
  readonly keepsVariables = true;
  onChange?: () => void;
  readonly #branches: Branch[] = [];
  readonly #numbers = new Map<unknown, number>();
  #step = 0;
  #waiting: number[] = [];
  #hasFrontier = false;

  constructor(start: Position, tools: Tools) {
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

  placeOf(value: unknown): string | undefined {
    this.#discover(value);
    return this.#numbers.get(value)?.toString();
  }

  leadsTo(from: string, to: string): boolean {
    return this.#branches[Number(to)].parent === Number(from);
  }

  frontier(waiting: readonly Waiting[]): Overlay[] {
    this.#waiting = waiting.map(({ place }) => Number(place));
    this.#hasFrontier ||= waiting.length > 0;
    return [[0, Tree.highlight(this.#waiting)]];
  }

  look({ step, variables }: Moment): Overlay[] {
    this.#step = step + 1;
    return [[0, Tree.names(namesBy(variables, (value) => this.#numbers.get(value)))]];
  }

  end(): Overlay[] {
    return [];
  }

  drawings(): SceneDrawings {
    const tree = new Tree(this.#branches.slice(0, MAX_DRAWN));
    const waits = say("frontier: in the queue", "frontière : dans la file");
    const frontier: Meaning[] = [
      { colour: "marked", shape: "square", text: waits },
      { colour: "faint", shape: "square", text: say("not in the queue", "hors de la file") },
    ];
    const won: Meaning = { colour: "path", shape: "frame", text: say("won", "gagnante") };
    const legend = this.#hasFrontier ? [...frontier, won] : [won];
    if (this.#branches.length > MAX_DRAWN) {
      const text = say(
        `only the first ${MAX_DRAWN} positions are drawn`,
        `seules les ${MAX_DRAWN} premières positions sont dessinées`,
      );
      legend.push({ colour: "paper", shape: "square", text });
    }
    return {
      isWide: true,
      panels: [{ drawing: tree.drawing() }],
      legend,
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
