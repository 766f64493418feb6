/**
 * The cases of `dijkstra` and `aStar`: roads, mazes with prices, and taquins. No estimate falls by
 * more than the price of a move, so a search that never reopens a state is right too.
 *
 * @module
 */
import { routeMapText } from "../../draw/route_map.ts";
import { say } from "../../language.ts";
import { type Maze, WALL } from "../../maze/maze.ts";
import { type Random, SeededRandom } from "../../random.ts";
import { Board } from "../../taquin/board.ts";
import type { Case } from "../exercise.ts";
import { drawnMaze } from "../maze/shared/mazes.ts";
import { pick, unseen } from "../unseen.ts";
import { type Charted, mazeProblem, roadProblem, taquinProblem } from "./shared/problems.ts";
import { judge, type Truth, truthOf } from "./route_judge.ts";
import type { RouteSearch } from "./shared/watched.ts";

type Name = "dijkstra" | "aStar";
type RouteCase = Case<Record<string, RouteSearch>>;

/** Maps from S to G, plainest first. */
const ROADS: readonly (readonly [roads: string, estimates: Record<string, number>])[] = [
  ["S-G:3", { S: 2 }],
  ["S-A:2 A-G:3", { S: 4, A: 2 }],
  ["S-A:2", {}],
  ["S-G:5 S-A:1 A-G:1", { S: 2, A: 1 }],
  ["S-A:1 S-G:3 A-G:5", { S: 2, A: 2 }],
  ["S-A:1 S-G:3 A-G:1", { S: 1, A: 1 }],
  ["S-A:1 S-B:2 B-G:2", { S: 4, A: 5, B: 2 }],
  ["S-B:5 S-A:1 A-B:1 B-G:1", { S: 1, A: 1 }],
  ["S-A:2 A-B:2 B-G:2 S-G:5", { S: 2, A: 1 }],
  ["S-A:1 A-B:1 B-S:1", {}],
  ["S-A:0 A-B:0 B-G:2", { S: 1, A: 1, B: 1 }],
  ["S-B:9 S-A:1 A-B:1 B-G:1 S-G:6", { S: 2, A: 1, B: 1 }],
  ["S-A:1 A-B:1 B-C:1 C-G:1 S-G:5", { S: 4, A: 3, B: 2, C: 1 }],
  ["S-A:10 S-B:9 A-G:90 B-G:100", { S: 50, A: 50, B: 45 }],
];

const GRID_SIZES = [[2, 3], [3, 3], [3, 4], [4, 4], [4, 5], [5, 6]];
const UNSEEN_GRID_SIZES = [[3, 4], [4, 4], [4, 5], [5, 6]];
/** What a cell is drawn from: mostly cheap, sometimes dear enough to go round, rarely a wall. */
const GRID_CELLS = [..."1111223599", WALL];
/** The second has no solution. */
const BOARDS = [[[1, 2], [0, 3]], [[2, 1], [3, 0]], [[4, 1, 3], [0, 2, 5]], [[0, 5, 4], [3, 2, 1]]];

/** A maze from rows of digits and walls, to be crossed from corner to corner. */
function pricedMaze(rows: string[]): Maze {
  const maze = drawnMaze(...rows);
  maze.prices = Uint8Array.from(rows.join(""), Number);
  return maze;
}

function randomMaze([height, width]: number[], random: Random): Maze {
  const row = (): string[] => Array.from({ length: width }, () => pick(GRID_CELLS, random));
  const grid = Array.from({ length: height }, row);
  // Neither end is a wall. The start has a price, which a right search does not pay.
  grid[0][0] = "5";
  grid[height - 1][width - 1] = "1";
  return pricedMaze(grid.map((cells) => cells.join("")));
}

/** The towns that a road joins on a random map. */
const PAIRS = "S-A S-B S-C A-B A-C B-C B-D C-D A-G C-G D-G".split(" ");
const MAX_PRICE = 20;
const RANDOM_MAPS = 4;

/** Roads at random prices, where the estimate is half the true cost. */
function randomRoads(random: Random): Charted<string> {
  const randomPrice = (): number => 1 + random.int(MAX_PRICE);
  const roads = PAIRS.map((pair) => `${pair}:${randomPrice()}`).join(" ");
  // Roads go both ways, so the cost from G is also the cost to G.
  const { states } = truthOf({ ...roadProblem(roads), start: "G" });
  const halves = [...states].map(([town, { cost }]) => [town, Math.floor(cost / 2)]);
  return roadProblem(roads, Object.fromEntries(halves));
}

function drawn<T>(problem: Charted<T>, isGuided: boolean): string {
  const { routeMap, start } = problem;
  if (routeMap === undefined) return `${say("the taquin", "le taquin")} ${start}`;
  if ("maze" in routeMap || !isGuided) return routeMapText(routeMap);
  const estimates = routeMap.towns.map((town) => `${town} ${problem.estimate(town as T)}`);
  return `${routeMapText(routeMap)}\n${say("estimates:", "estimations :")} ${estimates.join(", ")}`;
}

function routeCase<T>(name: Name, given: Charted<T>): RouteCase {
  const isGuided = name === "aStar";
  const problem = isGuided ? given : { ...given, estimate: (): number => 0 };
  let truth: Truth<T> | undefined;
  return {
    get given(): string {
      return `${name}(problem)\n${drawn(problem, isGuided)}`;
    },
    run(answer): void {
      truth ??= truthOf(problem);
      judge(answer[name], { problem, truth, isGuided });
    },
  };
}

/** The cases of the search that has this name. */
export function routeCases(name: Name, seed?: string): RouteCase[] {
  const random = new SeededRandom("routes");
  const onMaze = (maze: Maze): RouteCase => routeCase(name, mazeProblem(maze));
  const onRoads = (chance: Random): RouteCase => routeCase(name, randomRoads(chance));
  const twoExits = pricedMaze(["119", "1#1", "111"]);
  twoExits.exits = [[0, 2], [2, 2]];
  const unseenCases = unseen(seed, UNSEEN_GRID_SIZES, (size, chance) => [
    onRoads(chance),
    onMaze(randomMaze(size, chance)),
  ]);
  return [
    onMaze(pricedMaze(["7"])),
    ...ROADS.map(([roads, estimates]) => routeCase(name, roadProblem(roads, estimates))),
    ...Array.from({ length: RANDOM_MAPS }, () => onRoads(random)),
    onMaze(pricedMaze(["12#", "3#1"])),
    onMaze(twoExits),
    ...GRID_SIZES.map((size) => onMaze(randomMaze(size, random))),
    ...BOARDS.map((grid) => routeCase(name, taquinProblem(new Board(grid)))),
    ...unseenCases.flat(),
  ];
}
