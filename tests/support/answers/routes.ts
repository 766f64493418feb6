import type { WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ...["dijkstra", "astar"].flatMap((name): WrongAnswer[] => [
    [name, "goal-too-early", [
      "const known",
      "if (problem.isGoal(to)) return { cost, path: [...route.path, to] };\nconst known",
    ]],
    [name, "plain-queue", [/^/, 'import { Queue } from "../../lib/course/kit.ts";\n'], [
      "new PriorityQueue",
      "new Queue",
    ]],
    [name, "explored-again", ["known.cost <= cost", "known.cost < cost"]],
    [name, "array-as-key", [/problem\.key\((.*?)\)/g, "$1"]],
    [name, "wrong-priority", ["add(to, cost", "add(to, route.cost"]],
    [name, "path-reversed", ["[...route.path, to]", "[to, ...route.path]"]],
    [name, "end-missing", ["path: [problem.start]", "path: []"]],
  ]),
  ["dijkstra", "zero-taken-for-missing", [
    "known !== undefined && known.cost <= cost",
    "(known?.cost || Infinity) <= cost",
  ]],
  ["dijkstra", "compared-with-undefined", [
    "known !== undefined && known.cost <= cost",
    "!(cost < new Map([...best].map(([k, r]) => [k, r.cost])).get(problem.key(to))!)",
  ]],
];
