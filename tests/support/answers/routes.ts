import type { WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ...["dijkstra", "astar"].flatMap((name): WrongAnswer[] => [
    [name, "goal-too-early", [
      "const known",
      "if (problem.isGoal(to)) return { cost, path: [...route.path, to] };\nconst known",
    ]],
    [name, "first-offer-kept", [" && known.cost <= cost", ""]],
    [name, "path-not-updated", [
      "path: [...route.path, to]",
      "path: known?.path ?? [...route.path, to]",
    ]],
    [name, "start-paid", ["cost: 0", "cost: 1"]],
    [name, "price-for-cost", ["add(to, cost", "add(to, price"]],
    [name, "dearest-first", [/add\(to, .*/, "add(to, -cost);"]],
    [name, "plain-queue", [/^/, 'import { Queue } from "../../lib/course/kit.ts";\n'], [
      "new PriorityQueue",
      "new Queue",
    ]],
    [name, "explored-again", ["known.cost <= cost", "known.cost < cost"]],
    [name, "path-reversed", ["[...route.path, to]", "[to, ...route.path]"]],
    [name, "end-missing", ["path: [problem.start]", "path: []"]],
  ]),
  ["astar", "estimate-ignored", [" + problem.estimate(to)", ""]],
  ["astar", "estimate-alone", ["cost + problem.estimate(to)", "problem.estimate(to)"]],
  ["astar", "estimate-accumulated", [" + problem.estimate(to)", ""], [
    "+ price",
    "+ price + problem.estimate(to)",
  ]],
  ["astar", "estimate-of-current", ["estimate(to)", "estimate(state)"]],
  ["dijkstra", "zero-taken-for-missing", [
    "known !== undefined && known.cost <= cost",
    "(known?.cost || Infinity) <= cost",
  ]],
  ["dijkstra", "compared-with-undefined", [
    "known !== undefined && known.cost <= cost",
    "!(cost < new Map([...best].map(([k, r]) => [k, r.cost])).get(problem.key(to))!)",
  ]],
  // What can go wrong in any file.
];
