/**
 * Benchmarks of boards too large to prove. What counts is the length, in units of the side cubed.
 *
 * @module
 */
import { generateBoard } from "../../mod.ts";
import { type Benchmark, type Sample, save, type Setting, unitT, verdictOn } from "./benchmark.ts";
import { reportedSeconds, runScript, total } from "./measure.ts";

const SIDES = [10, 20, 50, 100];
/** How many seeded boards of each side are solved. */
const BOARDS = 5;
/** The mean length to stay under, in n³. */
const TARGET = 2.4;

/** The mean time and length of the seeded boards of one side. */
async function measureSide(setting: Setting, side: number): Promise<Sample> {
  const boards = Array.from(
    { length: BOARDS },
    (_, seed) => generateBoard({ rows: side, cols: side, seed }),
  );
  const file = save(setting, `side${side}.txt`, boards.join("\n"));
  const run = await runScript(["solve.ts", "--json", "--time-limit", "2", file]);
  const cubes = total(run, "length") / BOARDS / side ** 3;
  const overBound = total(run, "length") / total(run, "lowerBound");
  const length = `${cubes.toFixed(2)} n³ (${TARGET}: ${verdictOn(cubes, TARGET)})`;
  return {
    seconds: reportedSeconds(run) / BOARDS,
    peakBytes: run.peakBytes,
    remark: `${length}, ${overBound.toFixed(2)} × lower bound`,
  };
}

/** The benchmarks of big boards. */
export function bigBoardBenchmarks(setting: Setting): Benchmark[] {
  return SIDES.map((side) => ({
    name: `big boards, ${side}×${side}, search of each`,
    yardstick: unitT(setting),
    once: true,
    measure: () => measureSide(setting, side),
  }));
}
