import { SeededRandom } from "../../lib/random.ts";
import { MOVES, neighbour } from "../../lib/taquin/board.ts";
import { Candidates } from "../../lib/taquin/engine/beam/candidates.ts";
import { Evaluation } from "../../lib/taquin/engine/beam/evaluation.ts";
import { searchBackwards, searchForwards } from "../../lib/taquin/engine/beam/widening.ts";
import { construct } from "../../lib/taquin/engine/lines/construct.ts";
import { Heuristic } from "../../lib/taquin/heuristic.ts";
import { problemOf } from "../../lib/taquin/problem.ts";
import { newRecord, offerSolution, type SearchRecord } from "../../lib/taquin/record.ts";
import { finish } from "../../lib/work.ts";
import { type Board, solveTaquin } from "../../mod.ts";
import { boardDistances, boardOf, range } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/assert.ts";
import { randomGoal, randomWalk } from "./taquin_samples.ts";

/** A random goal, and a board so many random moves from it. */
function puzzle(rows: number, cols: number, steps: number, random: SeededRandom) {
  const goal = randomGoal({ rows, cols }, random);
  return { board: randomWalk(goal, steps, random), goal };
}

/** The length left by a beam each way, whose solutions are both replayed to the goal. */
function beamLength(board: Board, goal: Board, width: number): number {
  const problem = problemOf(board, goal);
  const moves = construct(problem);
  const record: SearchRecord = { ...newRecord(), moves };
  for (const search of [searchForwards, searchBackwards]) {
    const found = finish(search(problem, record, width));
    assertEquals(board.play(found).tiles, goal.tiles);
    offerSolution(record, found);
  }
  return record.moves!.length;
}

Deno.test("a score kept move by move is that of the whole board, and 0 at the goal alone", () => {
  const random = new SeededRandom("ranking");
  for (const [rows, cols] of [[2, 2], [2, 7], [6, 3], [5, 5]]) {
    const { goal } = puzzle(rows, cols, 0, random);
    const problem = problemOf(goal, goal);
    const { tiles, home } = problem;
    const evaluation = new Evaluation(problem);
    let score = 0;
    for (let step = 0; step < 2000; step++) {
      const blank = tiles.indexOf(home);
      const from = neighbour(problem, blank, random.int(MOVES.length));
      if (from < 0) continue;
      score += evaluation.change(tiles, 0, from, blank);
      tiles[blank] = tiles[from];
      tiles[from] = home;
      assertEquals(score, evaluation.score(tiles));
      assertEquals(score > 0, tiles.some((tile, cell) => tile !== cell));
    }
  }
});

Deno.test("the children kept are those that a sort puts first", () => {
  const random = new SeededRandom("children");
  for (let round = 0; round < 200; round++) {
    const scores = range(1 + random.int(60)).map(() => 5000 + random.int(20));
    const width = 1 + random.int(60);
    const children = new Candidates(scores.length);
    scores.forEach((score, id) => children.add(id, score));
    children.keepBest(width);
    const sorted = range(scores.length).sort((a, b) => scores[a] - scores[b]);
    const expected = sorted.slice(0, width).sort((a, b) => a - b);
    assertEquals([...children.ids.subarray(0, children.size)], expected);
  }
});

Deno.test("a beam with room for every board finds a shortest solution", () => {
  const goal = boardOf([1, 2, 3, 4, 0, 5, 6, 7], 4);
  const distances = [...boardDistances(goal.tiles, goal.cols)];
  for (const [key, distance] of distances.filter((_, i) => i % 499 === 0)) {
    const board = boardOf(key.split(",").map(Number), goal.cols);
    assertEquals(beamLength(board, goal, distances.length), distance, key);
  }
});

Deno.test("a narrow beam comes near the proved length, and never below", () => {
  const random = new SeededRandom("near");
  let found = 0;
  let shortest = 0;
  for (let round = 0; round < 12; round++) {
    const { board, goal } = puzzle(5, 5, 90, random);
    const proof = solveTaquin(board, { goal, algorithm: "idastar", timeLimit: 600 });
    const length = beamLength(board, goal, 500);
    assert(proof.optimal && length >= proof.length!);
    found += length;
    shortest += proof.length!;
  }
  assert(found <= 1.04 * shortest, `${found} moves for ${shortest}`);
});

Deno.test("random 5×5 boards are solved within 1.4 times their estimate", () => {
  const random = new SeededRandom("far");
  let found = 0;
  let estimated = 0;
  for (let round = 0; round < 10; round++) {
    const { board, goal } = puzzle(5, 5, 20_000, random);
    const problem = problemOf(board, goal);
    found += beamLength(board, goal, 2000);
    estimated += new Heuristic(problem).estimate(problem.tiles);
  }
  assert(found <= 1.4 * estimated, `${found} moves for an estimate of ${estimated}`);
});

Deno.test("beams that stall, or whose tiles outgrow a byte, still lead to the goal", () => {
  const random = new SeededRandom("shapes");
  for (const [rows, cols] of [[2, 2], [2, 13], [9, 3], [4, 6], [7, 7], [16, 16], [17, 16]]) {
    for (const steps of [0, 1, 200, 5000]) {
      const { board, goal } = puzzle(rows, cols, steps, random);
      for (const width of [1, 40]) beamLength(board, goal, width);
    }
  }
});
