/**
 * Many queries on one map, as whole processes. Each yardstick is the time allowed, so its target is 1.
 *
 * @module
 */
import { SeededRandom } from "../../lib/random.ts";
import { generateMaze, InputError, Maze, type Puzzle, readPuzzles } from "../../mod.ts";
import {
  type Benchmark,
  mazeBaseline,
  type Sample,
  save,
  type Setting,
  unitT,
  type Yardstick,
} from "./benchmark.ts";
import { runProgram, runScript } from "./measure.ts";

/** What a process may take to start, in T. */
const START_UP = 0.15;
const TIMES_WARTHOG = 2;
const TIMES_FLOOD = 0.3;
const TOGETHER = 0.5;
const PUBLISHED_PRECISION = 0.01;
const SIDE = 512;
const ROOM = 16;

interface Scenario {
  readonly name: string;
  readonly file: string;
  readonly map: string;
  readonly queries: (Puzzle & { kind: "query" })[];
}

function mapOf(isWall: (row: number, col: number) => boolean): Maze {
  const maze = new Maze({ height: SIDE, width: SIDE });
  for (const cell of maze.allCells()) maze.set(cell, isWall(cell[0], cell[1]) ? "#" : " ");
  return maze;
}

function rooms(random: SeededRandom): Maze {
  const maze = mapOf((row, col) => row % ROOM === 0 || col % ROOM === 0);
  for (let row = 0; row < SIDE; row += ROOM) {
    for (let col = 0; col < SIDE; col += ROOM) {
      maze.set([row, col + 1 + random.int(ROOM - 1)], " ");
      maze.set([row + 1 + random.int(ROOM - 1), col], " ");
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
  const free = [...maze.cells.keys()].filter((index) => maze.cells[index] !== 0);
  const end = (): string => maze.cellAt(free[random.int(free.length)]).toReversed().join(" ");
  const query = (): string => `0 ${name}.map ${width} ${height} ${end()} ${end()} 0`;
  const lines = ["version 1", ...Array.from({ length: queries }, query)];
  return save(setting, `${name}.map.scen`, lines.join("\n"));
}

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
  const name = queries[0].map.replace(/^.*\//, "");
  return { name, file, map: file.replace(/[^/\\]*$/, () => name), queries };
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

function allowance(setting: Setting, factor: number, peer: Yardstick): Yardstick {
  return {
    unit: "× allowed",
    async seconds(): Promise<number | undefined> {
      const theirs = await peer.seconds();
      const T = await unitT(setting).seconds();
      if (theirs === undefined || T === undefined) return undefined;
      return factor * theirs + START_UP * T;
    },
  };
}

async function solve({ file, queries }: Scenario, diagonal: boolean): Promise<Sample> {
  const args = ["solve.ts", "--json", file, ...diagonal ? ["--diagonal"] : []];
  // A query with no path gives a status of 1.
  const run = await runScript(args, { mayFail: true });
  if (run.lines.length !== queries.length) throw new InputError(`${file}: some queries failed`);
  if (!diagonal || queries.every(({ octile }) => octile === 0)) return run;
  const same = run.lines.filter((line, i) =>
    Math.abs(JSON.parse(line).cost - queries[i].octile) <= PUBLISHED_PRECISION
  );
  return { ...run, remark: `${same.length} of ${queries.length} costs as published` };
}

function rowsOf(setting: Setting, scenario: Scenario): Benchmark[] {
  const { name, map, queries } = scenario;
  const flood = mazeBaseline(setting, () => ({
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
    yardstick: allowance(setting, TIMES_FLOOD, flood),
    target: 1,
    measure: () => solve(scenario, false),
  }];
}

/** Each scenario with diagonals and without, then all of them together. */
export function scenarioBenchmarks(setting: Setting): Benchmark[] {
  const scenarios = scenarioFiles(setting).map(readScenario);
  const rows = scenarios.flatMap((scenario) => rowsOf(setting, scenario));
  if (scenarios.length === 1) return rows;
  return [...rows, {
    name: "queries, diagonal, all together",
    yardstick: warthog(setting, scenarios),
    target: TOGETHER,
    async measure(): Promise<Sample> {
      let seconds = 0;
      let megabytes = 0;
      for (const scenario of scenarios) {
        const sample = await solve(scenario, true);
        seconds += sample.seconds;
        megabytes = Math.max(megabytes, sample.megabytes);
      }
      return { seconds, megabytes };
    },
  }];
}
