/**
 * Many queries on one map, as whole processes. Each yardstick is the time allowed, so its target is 1.
 *
 * @module
 */
import { dirname, join, win32 } from "node:path";
import { CODES, WALL } from "../../lib/maze/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import { generateMaze, InputError, Maze, type Puzzle, readPuzzles } from "../../mod.ts";
import {
  type Benchmark,
  mazeBaseline,
  type Sample,
  save,
  type Setting,
  type Yardstick,
} from "./benchmark.ts";
import { runProgram, runScript } from "./measure.ts";
import { emptyScript } from "./taquin.ts";

/** What a process may take to start, in empty scripts. */
const START_UP = 2;
/** Besides that, the time allowed: with diagonals, in Warthog's; four-way, in the C++ search's. */
const TIMES_WARTHOG = 1;
const TIMES_BREADTH_FIRST = 0.2;
/** The time allowed for all the scenarios together, in Warthog's. */
const TARGET_TOGETHER = 0.5;
/** How far a cost may be from the one that its scenario gives, which is rounded. */
const PUBLISHED_PRECISION = 0.01;
/** The side of a seeded map, and that of each of its rooms, in cells. */
const MAP_SIDE = 512;
const ROOM_SIDE = 16;

interface Scenario {
  readonly name: string;
  readonly file: string;
  readonly map: string;
  readonly queries: (Puzzle & { kind: "query" })[];
}

function mapOf(isWall: (row: number, col: number) => boolean): Maze {
  const maze = new Maze({ height: MAP_SIDE, width: MAP_SIDE });
  for (const cell of maze.allCells()) maze.set(cell, isWall(cell[0], cell[1]) ? "#" : " ");
  return maze;
}

/** Square rooms, each with a door in its top wall and one in its left. */
function rooms(random: SeededRandom): Maze {
  const maze = mapOf((row, col) => row % ROOM_SIDE === 0 || col % ROOM_SIDE === 0);
  for (let row = 0; row < MAP_SIDE; row += ROOM_SIDE) {
    for (let col = 0; col < MAP_SIDE; col += ROOM_SIDE) {
      maze.set([row, col + 1 + random.int(ROOM_SIDE - 1)], " ");
      maze.set([row + 1 + random.int(ROOM_SIDE - 1), col], " ");
    }
  }
  return maze;
}

/** Writes a map and queries on it. Their lengths are not known, and are written as 0. */
function saveScenario(setting: Setting, name: string, maze: Maze, queries: number): string {
  const { height, width } = maze;
  const random = new SeededRandom(1);
  const rows = `${maze}`.replaceAll("#", "@").replaceAll(" ", ".");
  save(setting, `${name}.map`, `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows}`);
  const free = [...maze.cells.keys()].filter((index) => maze.cells[index] !== CODES[WALL]);
  const end = (): string => {
    const [row, col] = maze.cellAt(free[random.int(free.length)]);
    return `${col} ${row}`;
  };
  const query = (): string => `0 ${name}.map ${width} ${height} ${end()} ${end()} 0`;
  const lines = ["version 1", ...Array.from({ length: queries }, query)];
  return save(setting, `${name}.map.scen`, lines.join("\n"));
}

/** The scenario that was asked for, or those of a folder; by default, three seeded ones. */
function scenarioFiles(setting: Setting): string[] {
  const { scenario } = setting;
  if (scenario === undefined) {
    const random = new SeededRandom(1);
    const maze = generateMaze({ rows: 256, cols: 256, seed: 1, algorithm: "backtracker" });
    return [
      saveScenario(setting, "maze", maze, 12_000),
      saveScenario(setting, "rooms", rooms(random), 1800),
      saveScenario(setting, "random", mapOf(() => random.int(5) === 0), 1800),
    ];
  }
  if (Deno.statSync(scenario).isFile) return [scenario];
  const names = [...Deno.readDirSync(scenario)].map(({ name }) => name);
  const files = names.filter((name) => name.endsWith(".scen")).sort();
  if (files.length === 0) throw new InputError(`${scenario} holds no .scen file`);
  return files.map((name) => `${scenario}/${name}`);
}

function readScenario(file: string): Scenario {
  const queries = readPuzzles(Deno.readFileSync(file)).filter((puzzle) => puzzle.kind === "query");
  if (queries.length === 0) throw new InputError(`${file} is not a scenario`);
  const name = win32.basename(queries[0].map);
  return { name, file, map: join(dirname(file), name), queries };
}

function warthog({ warthog }: Setting, scenarios: Scenario[]): Yardstick {
  return {
    unit: "× Warthog",
    async seconds(): Promise<number | undefined> {
      if (warthog === undefined) return undefined;
      let seconds = 0;
      for (const { file, map } of scenarios) {
        const run = await runProgram([warthog, "--alg", "jps2", "--scen", file, "--map", map]);
        seconds += run.seconds;
      }
      return seconds;
    },
  };
}

/** `factor` times the time of `peer`, and the time to start. */
function allowance(setting: Setting, factor: number, peer: Yardstick): Yardstick {
  return {
    unit: "× allowed",
    async seconds(): Promise<number | undefined> {
      const theirs = await peer.seconds();
      const empty = await emptyScript(setting).seconds();
      if (theirs === undefined || empty === undefined) return undefined;
      return factor * theirs + START_UP * empty;
    },
  };
}

async function solve({ file, queries }: Scenario, diagonal: boolean): Promise<Sample> {
  const args = ["solve.ts", "--json", file];
  if (diagonal) args.push("--diagonal");
  // A query with no path gives a status of 1.
  const run = await runScript(args, { mayFail: true });
  if (run.lines.length !== queries.length) throw new InputError(`${file}: some queries failed`);
  if (!diagonal || queries.every(({ octile }) => octile === 0)) return run;
  const same = run.lines.filter((line, i) =>
    Math.abs(JSON.parse(line).cost - queries[i].octile) <= PUBLISHED_PRECISION
  );
  return { ...run, remark: `${same.length} of ${queries.length} costs as published` };
}

function benchmarksOf(setting: Setting, scenario: Scenario): Benchmark[] {
  const { name, map, queries } = scenario;
  const breadthFirst = mazeBaseline(setting, () => ({
    map,
    queries: queries.map(({ from, to }) => [...from, ...to].join(" ")).join("\n"),
  }));
  return [{
    name: `queries, diagonal, ${name}`,
    yardstick: allowance(setting, TIMES_WARTHOG, warthog(setting, [scenario])),
    target: 1,
    measure: () => solve(scenario, true),
  }, {
    name: `queries, four-way, ${name}`,
    yardstick: allowance(setting, TIMES_BREADTH_FIRST, breadthFirst),
    target: 1,
    measure: () => solve(scenario, false),
  }];
}

/** Each scenario with diagonals and without, then all of them together. */
export function scenarioBenchmarks(setting: Setting): Benchmark[] {
  const scenarios = scenarioFiles(setting).map(readScenario);
  const benchmarks = scenarios.flatMap((scenario) => benchmarksOf(setting, scenario));
  if (scenarios.length === 1) return benchmarks;
  return [...benchmarks, {
    name: "queries, diagonal, all together",
    yardstick: warthog(setting, scenarios),
    target: TARGET_TOGETHER,
    async measure(): Promise<Sample> {
      let seconds = 0;
      let peakBytes = 0;
      for (const scenario of scenarios) {
        const sample = await solve(scenario, true);
        seconds += sample.seconds;
        peakBytes = Math.max(peakBytes, sample.peakBytes);
      }
      return { seconds, peakBytes };
    },
  }];
}
