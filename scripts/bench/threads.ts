import type { Benchmark, Sample, Setting } from "./benchmark.ts";
import { LARGE_TABLES, provedShare, seededBoards, solveFile } from "./taquin.ts";

/** Two threads should be 1.6 times as fast as one: this is the ratio of their times. */
const TARGET = 0.625;

/** Two threads against one, on the same boards. */
export function threadBenchmarks(setting: Setting): Benchmark[] {
  async function solve(file: string, options: string[], threads: number): Promise<Sample> {
    const run = await solveFile(setting, file, ["--threads", `${threads}`, ...options]);
    return { ...run, remark: provedShare(run) };
  }

  function row(name: string, file: () => string, options: string[]): Benchmark {
    async function seconds(): Promise<number> {
      // One board first, so that building the tables is not counted.
      await solve(seededBoards(setting, [4, 4], 1), options, 1);
      return (await solve(file(), options, 1)).seconds;
    }
    return {
      name: `two threads, ${name}`,
      yardstick: { unit: "× one thread", seconds },
      once: true,
      measure: () => solve(file(), options, 2),
    };
  }

  const batch = row("1,000 15-puzzles", () => seededBoards(setting, [4, 4], 1000), []);
  const { hardest } = setting;
  if (hardest === undefined) return [batch];
  return [batch, { ...row("hardest boards", () => hardest, LARGE_TABLES), target: TARGET }];
}
