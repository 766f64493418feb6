import { generateBoard } from "../../mod.ts";
import { type Benchmark, type Sample, save, type Setting } from "./benchmark.ts";
import { runScript, total } from "./measure.ts";

/** Two threads should be 1.6 times as fast as one: this is the ratio of their times. */
const TARGET = 0.625;
const LARGE = ["--tables", "large", "--time-limit", "300"];

/** Two threads against one, on the same boards. */
export function threadBenchmarks(setting: Setting): Benchmark[] {
  async function solve(file: string, options: string[], threads: number): Promise<Sample> {
    const args = ["--json", "--goal", "blank-first", "--threads", `${threads}`, ...options];
    const env = { DEDALE_CACHE: `${setting.folder}/cache` };
    const run = await runScript(["solve.ts", file, ...args], { env });
    return { ...run, remark: `${total(run, "optimal")} of ${run.lines.length} proved` };
  }

  function row(name: string, file: () => string, options: string[]): Benchmark {
    async function seconds(): Promise<number> {
      // One board first, so that building the tables is not counted.
      await solve(seededBoards(setting, 1), options, 1);
      return (await solve(file(), options, 1)).seconds;
    }
    return {
      name: `two threads, ${name}`,
      yardstick: { unit: "× one thread", seconds },
      once: true,
      measure: () => solve(file(), options, 2),
    };
  }

  const batch = row("1,000 15-puzzles", () => seededBoards(setting, 1000), []);
  const { hardest } = setting;
  if (hardest === undefined) return [batch];
  return [batch, { ...row("hardest boards", () => hardest, LARGE), target: TARGET }];
}

function seededBoards(setting: Setting, count: number): string {
  const boards = Array.from(
    { length: count },
    (_, seed) => generateBoard({ rows: 4, cols: 4, seed, goal: "blank-first" }),
  );
  return save(setting, `threads-${count}.txt`, boards.join("\n"));
}
