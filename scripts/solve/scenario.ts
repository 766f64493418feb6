import { dirname, win32 } from "node:path";
import { InputError, quote, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { type Maze, WALL } from "../../lib/maze/maze.ts";
import { PreparedMaze } from "../../lib/maze/prepared.ts";
import { type MazeOptions, noPath, solveMaze } from "../../lib/maze/solve.ts";
import { acrossTheShore, readScenarioMap, type Terrain } from "../../lib/read/moving_ai.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { readInput, statOf, userPath } from "../support/files.ts";
import { placeText, warn } from "../support/terminal.ts";
import type { QueryResult } from "./results.ts";
import type { Source } from "./sources.ts";

type Query = Puzzle & { kind: "query" };

/** Some files give their lengths to two decimals. */
const PUBLISHED_PRECISION = 0.01;

/** One terrain of a map, ready for queries. */
interface OpenMap {
  readonly maze: Maze;
  readonly prepared: PreparedMaze;
}

/** A map that cannot be had spoils every query, so it ends the scenario. */
export class MissingMap extends InputError {}

/** Answers the queries of one Moving AI scenario. Each map is read and prepared once. */
export class Scenario {
  readonly source: Source;
  /** Its queries, and the lines that could not be read. */
  readonly puzzles: readonly Puzzle[];
  readonly #options: MazeOptions;
  readonly #maps = new Map<string, OpenMap>();
  /** How many queries each map has. */
  readonly #queryCounts = new Map<string, number>();
  /** How many of the file's lengths are not those that were found. */
  #differences = 0;

  constructor(source: Source, puzzles: readonly Puzzle[], options: MazeOptions) {
    this.source = source;
    this.puzzles = puzzles;
    this.#options = options;
    for (const puzzle of puzzles) {
      if (puzzle.kind !== "query") continue;
      this.#queryCounts.set(puzzle.map, (this.#queryCounts.get(puzzle.map) ?? 0) + 1);
    }
  }

  /** The answer to one of its queries. */
  answer(query: Query): QueryResult {
    const { maze, prepared } = this.#mapFor(query);
    checkSize(query, maze);
    const { algorithm = "auto" } = this.#options;
    const result = algorithm === "auto"
      ? askPrepared(prepared, query, this.#options)
      : searchAfresh(maze, query, this.#options);
    if (contradicts(result, query)) this.#differences++;
    return result;
  }

  /** Says so if the file's lengths are not those that were found. */
  conclude(): void {
    if (this.#differences === 0) return;
    const { name } = this.source;
    const count = this.#differences;
    const withDiagonals = say(
      `${name}: ${count} of the file's lengths differ from the costs found: is this its map?`,
      `${name} : ${count} des longueurs du fichier diffèrent des coûts trouvés : est-ce bien sa carte ?`,
    );
    const without = say(
      `${name}: moves are four-way here, and the file's lengths allow diagonals: ${count} of them differ. Add --diagonal to match them`,
      `${name} : on avance ici dans quatre directions, et les longueurs du fichier permettent les diagonales : ${count} diffèrent. Ajoutez --diagonal pour les retrouver`,
    );
    warn(this.#options.diagonal ? withDiagonals : without);
  }

  /** The water, if the query starts in it; else the land. */
  #mapFor(query: Query): OpenMap {
    const land = this.#open(query, "land");
    if (land.maze.at(query.from) !== WALL && land.maze.at(query.to) !== WALL) return land;
    const water = this.#open(query, "water");
    const startsInWater = water.maze.at(query.from) !== WALL;
    const endsInWater = water.maze.at(query.to) !== WALL;
    if (startsInWater !== endsInWater) throw acrossTheShore();
    return startsInWater ? water : land;
  }

  #open(query: Query, terrain: Terrain): OpenMap {
    const key = `${terrain} ${query.map}`;
    let map = this.#maps.get(key);
    if (map === undefined) {
      map = this.#read(query, terrain);
      this.#maps.set(key, map);
    }
    return map;
  }

  /** A map is looked for beside its scenario, whatever folder the query gives. */
  #read({ map, line }: Query, terrain: Terrain): OpenMap {
    // The rules of Windows take both kinds of slash.
    const name = win32.basename(map);
    const scenarioPath = this.source.path;
    const path = scenarioPath === undefined ? userPath(name) : `${dirname(scenarioPath)}/${name}`;
    if (!statOf(path)) {
      const message = say(
        `the map ${quote(name)} is missing: put it beside the scenario`,
        `la carte ${quote(name)} est introuvable : placez-la à côté du scénario`,
      );
      throw new MissingMap(message, line);
    }
    try {
      const maze = readScenarioMap(readInput(path), terrain);
      const options = { diagonal: this.#options.diagonal, queries: this.#queryCounts.get(map) };
      return { maze, prepared: new PreparedMaze(maze, options) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new MissingMap(`${placeText(name, error.line)}: ${error.message}`, line);
    }
  }
}

function checkSize({ size }: Query, maze: Maze): void {
  if (maze.height === size.height && maze.width === size.width) return;
  const asked = `${size.height}×${size.width}`;
  const found = `${maze.height}×${maze.width}`;
  refuse(
    `the query is for ${asked} cells but the map has ${found}`,
    `la requête porte sur ${asked} cases, mais la carte en a ${found}`,
  );
}

/** Whether a path that is proved the best has another length than the file gives. */
function contradicts({ optimal, cost, length }: QueryResult, query: Query): boolean {
  return optimal && Math.abs((cost ?? length!) - query.octile) > PUBLISHED_PRECISION;
}

function searchAfresh(maze: Maze, { from, to }: Query, options: MazeOptions): QueryResult {
  const result = solveMaze(maze, { ...options, from, to });
  return { ...result, kind: "query", cost: options.diagonal ? result.cost : undefined };
}

function askPrepared(prepared: PreparedMaze, query: Query, options: MazeOptions): QueryResult {
  const { from, to } = query;
  const started = performance.now();
  const { length, cost, nearest, expanded } = prepared.distance(from, to, {
    nearest: options.nearest,
  });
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
