/**
 * Runs a function that closes doors, and judges the doors and their count.
 *
 * @module
 */
import { withoutMarks } from "../../../draw/text.ts";
import { closeWalls } from "../../../maze/close.ts";
import { generateMaze } from "../../../maze/generate.ts";
import { type Cell, type Maze, WALL } from "../../../maze/maze.ts";
import { pillarMaze } from "../../../maze/rooms.ts";
import * as sheet from "../../../maze/sheet/close.ts";
import type { Random } from "../../../random.ts";
import type { Meter } from "../../../runner/meter.ts";
import { contrast, expectReturn, shown } from "../../evidence.ts";
import { type Case, type Definition, Mistake } from "../../exercise.ts";
import { noteBreach, type TradeRule } from "../../trade.ts";
import { drawSeed } from "../../unseen.ts";
import { closeTools, hasWayOut } from "./close_tools.ts";
import { LoggedMaze } from "./logged.ts";

type Name = keyof typeof sheet;
type Closers = Record<string, typeof sheet.closeUntilCut>;

/** What a search of a small maze costs, in steps. */
const STEPS_PER_SEARCH = 400;

const IN_ORDER: TradeRule = {
  diagnosis: "doors-out-of-order",
  explanation: [
    "A cell is closed that is not the next door. Take the doors one by one, in the order of `tools.doors`, from the first.",
    "Une case est fermée alors que ce n’est pas la porte suivante. Prenez les portes une à une, dans l’ordre de `tools.doors`, depuis la première.",
  ],
};

const STAYS_CLOSED: TradeRule = {
  diagnosis: "cut-reopened",
  explanation: [
    "A door is opened again. Here every door stays closed and counts, even the one that cuts the path.",
    "Une porte est rouverte. Ici, toute porte fermée le reste et compte, même celle qui coupe le chemin.",
  ],
};

/** Notes the first change that breaks a rule of the trade. */
function review(name: Name, { changes }: LoggedMaze, doors: readonly Cell[], meter: Meter): void {
  const closed = new Set<string>();
  for (const { cell, mark, line } of changes) {
    if (mark === WALL && !closed.has(`${cell}`)) {
      if (`${cell}` !== `${doors[closed.size]}`) noteBreach(meter, IN_ORDER, line);
      closed.add(`${cell}`);
    } else if (name === "closeUntilCut" && closed.has(`${cell}`)) {
      noteBreach(meter, STAYS_CLOSED, line);
    }
  }
}

/** A maze to draw: its rooms, whether it has loops, and whether it is already cut in two. */
interface Plan {
  readonly rows: number;
  readonly cols: number;
  readonly kind: "perfect" | "hall" | "cut";
  readonly seed: number;
}

function mazeOf({ rows, cols, kind, seed }: Plan): Maze {
  if (kind === "perfect") return generateMaze({ rows, cols, seed });
  const hall = pillarMaze({ rows, cols });
  return kind === "hall" ? hall : closeWalls(hall, { seed }).maze;
}

function closingCase(name: Name, plan: Plan): Case<Closers> {
  const before = mazeOf(plan);
  const expected = before.clone();
  const tools = closeTools(expected, plan.seed);
  const { doors } = tools;
  const count = sheet[name](expected, tools);
  return {
    given: `${name}(maze, tools), doors = ${shown(doors)}\n${before}`,
    run(answer, meter): void {
      const maze = new LoggedMaze(before, meter);
      const isOpen = (): boolean => {
        meter.spend(STEPS_PER_SEARCH);
        return hasWayOut(maze.plain());
      };
      const got = answer[name](maze, { doors: doors.map((door) => [...door]), isOpen });
      review(name, maze, doors, meter);
      const after = withoutMarks(maze.plain());
      const wrong = [...after.allCells()].filter((cell) => after.at(cell) !== expected.at(cell));
      if (wrong.length > 0) {
        throw new Mistake(null, [
          "The closed doors are not the expected ones.",
          "Les portes fermées ne sont pas celles attendues.",
        ], contrast(`${expected}`, `${after}`)).in(wrong);
      }
      if (got === count) return;
      expectReturn(got);
      throw new Mistake("wrong-count", [
        `The right doors are closed, but the result should be their number, ${count}, and it is ${
          shown(got)
        }.`,
        `Les bonnes portes sont fermées, mais le résultat devrait être leur nombre, ${count}, et il vaut ${
          shown(got)
        }.`,
      ], contrast(`${count}`, shown(got)));
    },
  };
}

const SMALL_SIZES = [[1, 1], [1, 2], [2, 2], [2, 3], [3, 2], [3, 3], [3, 4]];
const DRAWN_SIZES = [[1, 9], [3, 4], [7, 2], [4, 5], [6, 7]];

/** The cases of the function that has this name, in mazes of these kinds. */
export function closingCases(
  name: Name,
  kinds: readonly Plan["kind"][],
): Pick<Definition<Closers>, "cases" | "drawn" | "behaviour"> {
  const plans = (sizes: number[][], seedFor: (index: number) => number): Plan[] =>
    sizes.flatMap(([rows, cols], i) =>
      kinds.map((kind) => ({ rows, cols, kind, seed: seedFor(i) }))
    );
  const drawnCase = (plan: Plan): Case<Closers> => {
    const cropped = [{ ...plan, rows: plan.rows - 1 }, { ...plan, cols: plan.cols - 1 }];
    const smaller = (): Case<Closers>[] =>
      cropped.filter(({ rows, cols }) => rows * cols > 0).map(drawnCase);
    return { ...closingCase(name, plan), smaller };
  };
  return {
    cases: () => plans(SMALL_SIZES, (index) => index).map((plan) => closingCase(name, plan)),
    drawn: (random: Random) => plans(DRAWN_SIZES, () => drawSeed(random)).map(drawnCase),
    behaviour: (result, [maze]) =>
      `${shown(result)}\n${withoutMarks((maze as LoggedMaze).plain())}`,
  };
}
