import { InputError, quote } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { type Maze, WALL } from "../../lib/maze/maze.ts";
import { PreparedMaze } from "../../lib/maze/prepared.ts";
import { type MazeOptions, noPath, solveMaze } from "../../lib/maze/solve.ts";
import { acrossTheShore, readScenarioMap, type Terrain } from "../../lib/read/moving_ai.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { readInput, statOf, userPath } from "../support/files.ts";
import { warn } from "../support/terminal.ts";
import type { QueryResult } from "./report.ts";
import type { Source } from "./sources.ts";

type Query = Puzzle & { kind: "query" };

/** Some files give their lengths to two decimals. */
const PUBLISHED_PRECISION = 0.01;

/** One terrain of a map, ready for queries. */
interface Ground {
  readonly maze: Maze;
  readonly prepared: PreparedMaze;
}

/** A map that cannot be had spoils every query, so it ends the scenario. */
export class MissingMap extends InputError {}

/** Answers the queries of one scenario. Each map is read and prepared once. */
export class Scenario {
  readonly #source: Source;
  readonly #maps = new Map<string, Ground>();
  /** How many queries each map has. */
  readonly #queries = new Map<string, number>();
  #differences = 0;
  #diagonal = false;

  constructor(source: Source, puzzles: readonly Puzzle[] = []) {
    this.#source = source;
    for (const puzzle of puzzles) {
      if (puzzle.kind !== "query") continue;
      this.#queries.set(puzzle.map, (this.#queries.get(puzzle.map) ?? 0) + 1);
    }
  }

  /** Every query of a scenario has the same options. */
  answer(query: Query, options: MazeOptions = {}): QueryResult {
    const { algorithm = "auto", diagonal = false } = options;
    this.#diagonal = diagonal;
    const { from, to, size } = query;
    const { maze, prepared } = this.#groundOf(query);
    if (maze.height !== size.height || maze.width !== size.width) {
      throw new InputError(
        say(
          `the query is for ${size.height}×${size.width} cells but the map has ${maze.height}×${maze.width}`,
          `la requête porte sur ${size.height}×${size.width} cases, mais la carte en a ${maze.height}×${maze.width}`,
        ),
      );
    }
    const result = algorithm === "auto"
      ? ask(prepared, query, options)
      : search(maze, { ...options, from, to });
    if (
      result.optimal &&
      Math.abs((result.cost ?? result.length!) - query.octile) > PUBLISHED_PRECISION
    ) {
      this.#differences++;
    }
    return result;
  }

  /** Says so if the file's lengths are not those that were found. */
  conclude(): void {
    if (this.#differences === 0) return;
    const { name } = this.#source;
    const count = this.#differences;
    const withDiagonals = say(
      `${name}: ${count} of the file's lengths differ from the costs found: is this its map?`,
      `${name} : ${count} des longueurs du fichier diffèrent des coûts trouvés : est-ce bien sa carte ?`,
    );
    const without = say(
      `${name}: moves are four-way here, and the file's lengths allow diagonals: ${count} of them differ. Add --diagonal to match them`,
      `${name} : on avance ici dans quatre directions, et les longueurs du fichier permettent les diagonales : ${count} diffèrent. Ajoutez --diagonal pour les retrouver`,
    );
    warn(this.#diagonal ? withDiagonals : without);
  }

  /** The water, if the query starts in it; else the land. */
  #groundOf(query: Query): Ground {
    const land = this.#open(query, "land");
    if (land.maze.at(query.from) !== WALL && land.maze.at(query.to) !== WALL) return land;
    const ends = [query.from, query.to];
    const water = this.#open(query, "water");
    const [startsWet, endsWet] = ends.map((end) => water.maze.at(end) !== WALL);
    if (startsWet !== endsWet) throw acrossTheShore();
    return startsWet ? water : land;
  }

  #open({ map, line }: Query, terrain: Terrain): Ground {
    const key = `${terrain} ${map}`;
    if (this.#maps.has(key)) return this.#maps.get(key)!;
    const name = map.replace(/^.*[/\\]/, "");
    const path = this.#source.path?.replace(/[^/\\]*$/, () => name) ?? userPath(name);
    if (!statOf(path)) {
      throw new MissingMap(
        say(
          `the map ${quote(name)} is missing: put it beside the scenario`,
          `la carte ${quote(name)} est introuvable : placez-la à côté du scénario`,
        ),
        line,
      );
    }
    try {
      const maze = readScenarioMap(readInput(path), terrain);
      const options = { diagonal: this.#diagonal, queries: this.#queries.get(map) };
      this.#maps.set(key, { maze, prepared: new PreparedMaze(maze, options) });
      return this.#maps.get(key)!;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new MissingMap(
        `${[name, error.line].filter(Boolean).join(":")}: ${error.message}`,
        line,
      );
    }
  }
}

function search(maze: Maze, options: MazeOptions): QueryResult {
  const result = solveMaze(maze, options);
  return { ...result, kind: "query", cost: options.diagonal ? result.cost : undefined };
}

function ask(prepared: PreparedMaze, { from, to }: Query, options: MazeOptions): QueryResult {
  const started = performance.now();
  const { length, cost, nearest, expanded } = prepared.distance(from, to, options);
  const found = length !== null;
  return {
    kind: "query",
    status: found ? "solved" : "unsolvable",
    length,
    cost: options.diagonal ? cost : undefined,
    nearest,
    optimal: found,
    expanded,
    milliseconds: performance.now() - started,
    reason: found ? null : noPath(),
    from,
    to,
  };
}
