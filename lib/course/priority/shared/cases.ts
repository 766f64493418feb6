/**
 * The cases of `dijkstra` and `aStar`: roads, mazes with prices, and taquins. No estimate falls by
 * more than the price of a move, so a search that never reopens a state is right too.
 *
 * @module
 */
import { routeMapText } from "../../../draw/route_map.ts";
import { say, type Text } from "../../../language.ts";
import { EMPTY, Maze, WALL } from "../../../maze/maze.ts";
import type { Random } from "../../../random.ts";
import { Board } from "../../../taquin/board.ts";
import type { Case, Definition } from "../../exercise.ts";
import { pick } from "../../unseen.ts";
import { judge, type Truth, truthOf } from "./judge.ts";
import { type Charted, mazeProblem, roadProblem, taquinProblem } from "./problems.ts";
import type { RouteSearch } from "./watched.ts";

type Name = "dijkstra" | "aStar";
type Searches = Record<string, RouteSearch>;
type Estimates = Record<string, number>;

const ON_ROADS: Text = ["on roads", "sur des routes"];
const ON_GRIDS: Text = ["on mazes and taquins", "sur des labyrinthes et des taquins"];

/** Maps from S to G, plainest first. They avoid ties, so that one idea gives one behaviour. */
const ROADS: readonly (readonly [roads: string, estimates: Estimates])[] = [
  ["S-G:3", { S: 2 }],
  ["S-A:2 A-G:5", { S: 6, A: 4 }],
  ["S-A:2", { S: 3, A: 4 }],
  ["S-G:7 S-A:2 A-G:3", { S: 4, A: 2 }],
  ["S-A:1 S-B:4 B-G:3", { S: 7, A: 8, B: 3 }],
  ["S-A:5 S-B:8 A-C:6 B-G:2", { S: 5, A: 3, B: 1, C: 2 }],
  ["S-A:2 S-G:5 A-G:4", { S: 4, A: 2 }],
  ["S-B:7 S-A:2 A-B:3 B-G:9", { S: 8, A: 7, B: 5 }],
  ["S-A:3 A-B:4 B-G:2 S-G:8", { S: 5, A: 3, B: 1 }],
  ["S-A:1 A-B:2 B-S:4", { S: 1, A: 2, B: 3 }],
  ["S-A:0 A-B:0 B-G:2", { S: 1, A: 1, B: 1 }],
  ["S-B:9 S-A:1 A-B:2 B-G:3 S-G:8", { S: 3, A: 2, B: 1 }],
  ["S-A:10 S-B:9 A-G:90 B-G:100", { S: 50, A: 51, B: 45 }],
  ["S-A:2 S-B:9 S-C:16 A-B:4 B-C:7 B-D:12 A-G:30 C-G:6 D-G:8", { S: 9, A: 8, B: 6, C: 3, D: 4 }],
];
/** Each has one cheapest route, or none. */
const MAZES = ["7", "512", "12# 3#1", "591 121", "5191 1#11 1291", "51119 19#19 19919 19911 12991"];
/** The second has no solution. */
const BOARDS = [[[1, 2], [0, 3]], [[2, 1], [3, 0]], [[4, 1, 3], [0, 2, 5]]];

function pictureOf<T>(problem: Charted<T>, isGuided: boolean): string {
  const { routeMap, start } = problem;
  if (routeMap === undefined) return `${say("the taquin", "le taquin")} ${start}`;
  if ("maze" in routeMap || !isGuided) return routeMapText(routeMap);
  const estimates = routeMap.towns.map((town) => `${town} ${problem.estimate(town as T)}`);
  return `${routeMapText(routeMap)}\n${say("estimates:", "estimations :")} ${estimates.join(", ")}`;
}

function routeCase<T>(
  name: Name,
  given: Charted<T>,
  smaller?: () => Case<Searches>[],
): Case<Searches> {
  const isGuided = name === "aStar";
  const problem = isGuided ? given : { ...given, estimate: (): number => 0 };
  let truth: Truth<T> | undefined;
  return {
    part: given.start === "S" ? ON_ROADS : ON_GRIDS,
    get given(): string {
      return `${name}(problem)\n${pictureOf(problem, isGuided)}`;
    },
    run(answer, meter): void {
      truth ??= truthOf(problem);
      judge(answer[name], { problem, truth, isGuided }, meter);
    },
    smaller,
  };
}

function roadsCase(name: Name, roads: readonly string[], estimates: Estimates): Case<Searches> {
  const smaller = (): Case<Searches>[] =>
    roads.map((_, i) => roadsCase(name, roads.toSpliced(i, 1), estimates));
  return routeCase(name, roadProblem(roads.join(" "), estimates), smaller);
}

/** A maze from rows of prices and walls, from corner to corner. Neither end is ever a wall. */
function pricedMaze(rows: readonly string[]): Maze {
  const maze = new Maze({ height: rows.length, width: rows[0].length });
  const signs = rows.join("").replace(/^#|#$/g, "1");
  maze.prices = Uint8Array.from(signs, Number);
  for (const [index, sign] of [...signs].entries()) {
    if (sign !== WALL) maze.set(maze.cellAt(index), EMPTY);
  }
  maze.entrance = [0, 0];
  maze.exits = [maze.cellAt(signs.length - 1)];
  return maze;
}

function mazeCase(name: Name, rows: readonly string[]): Case<Searches> {
  const smaller = (): Case<Searches>[] => {
    const withoutColumn = rows.map((row) => row.slice(1));
    const cropped = [rows.slice(1), withoutColumn].filter((grid) => grid[0]?.length > 0);
    return cropped.map((grid) => mazeCase(name, grid));
  };
  return routeCase(name, mazeProblem(pricedMaze(rows)), smaller);
}

function smallCases(name: Name): Case<Searches>[] {
  const twoExits = pricedMaze(["119", "2#1", "111"]);
  twoExits.exits = [[0, 2], [2, 2]];
  return [
    ...ROADS.map(([roads, estimates]) => routeCase(name, roadProblem(roads, estimates))),
    ...MAZES.map((rows) => routeCase(name, mazeProblem(pricedMaze(rows.split(" "))))),
    routeCase(name, mazeProblem(twoExits)),
    ...BOARDS.map((grid) => routeCase(name, taquinProblem(new Board(grid)))),
    // No move leaves these starts.
    routeCase(name, roadProblem("A-G:1")),
    routeCase(name, mazeProblem(pricedMaze(["1#", "#1"]))),
  ];
}

const TOWNS = [..."SGABCDEFHIJK"];
const TOWN_COUNTS = [4, 5, 5, 6, 6, 7, 8, 9, 10, 12];
const PRICE_BOUND = 25;

/** A road between two pairs of towns in three. Each estimate is half the true cost. */
function randomRoadsCase(name: Name, count: number, random: Random): Case<Searches> {
  const towns = TOWNS.slice(0, count);
  const pairs = towns.flatMap((from, i) => towns.slice(i + 1).map((to) => `${from}-${to}`));
  const kept = pairs.filter((pair) => pair !== "S-G" && random.int(3) > 0);
  const roads = kept.map((pair) => `${pair}:${random.int(PRICE_BOUND)}`);
  // Roads go both ways, so the cost from G is also the cost to G.
  const { states } = truthOf({ ...roadProblem(roads.join(" ")), start: "G" });
  const halves = [...states].map(([town, { cost }]) => [town, Math.floor(cost / 2)]);
  return roadsCase(name, roads, Object.fromEntries(halves));
}

const MAZE_SIZES = [[3, 3], [3, 4], [4, 4], [1, 20], [20, 1], [5, 6], [2, 16], [12, 13]];
/** What a cell is drawn from: mostly cheap, sometimes dear enough to go round, rarely a wall. */
const MAZE_CELLS = [..."1111223599", WALL];

function randomMazeCase(name: Name, [height, width]: number[], random: Random): Case<Searches> {
  const isCorridor = height === 1 || width === 1;
  const signs = MAZE_CELLS.filter((sign) => !isCorridor || sign !== WALL);
  const row = (): string => Array.from({ length: width }, () => pick(signs, random)).join("");
  return mazeCase(name, Array.from({ length: height }, row));
}

/** The cases of the search that has this name. */
export function routeCases(name: Name): Pick<Definition<Searches>, "cases" | "drawn"> {
  return {
    cases: () => smallCases(name),
    drawn: (random) => [
      ...TOWN_COUNTS.map((count) => randomRoadsCase(name, count, random)),
      ...MAZE_SIZES.map((size) => randomMazeCase(name, size, random)),
    ],
  };
}
