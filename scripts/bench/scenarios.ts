import { SeededRandom } from "../../lib/random.ts";
import { generateMaze, InputError, readPuzzles } from "../../mod.ts";
import { type Benchmark, mazeBaseline, type Sample, save, type Setting } from "./benchmark.ts";
import { runScript } from "./measure.ts";

function seededScenario(setting: Setting): string {
  const maze = generateMaze({ rows: 256, cols: 256, seed: 1, algorithm: "backtracker" }),
    random = new SeededRandom(1);
  const rows = `${maze}`.replaceAll("#", "@").replaceAll(" ", ".");
  save(setting, "own.map", `type octile\nheight 513\nwidth 513\nmap\n${rows}`);
  const query = (): string =>
    `0 own.map 513 513 ${[0, 0, 0, 0].map(() => 2 * random.int(256) + 1).join(" ")} 0`;
  return save(
    setting,
    "own.map.scen",
    ["version 1", ...Array.from({ length: 12_000 }, query)].join("\n"),
  );
}

/** Many queries on one map. */
export function scenarioBenchmark(setting: Setting): Benchmark {
  const file = setting.scenario ?? seededScenario(setting);
  const queries = readPuzzles(Deno.readFileSync(file)).filter((puzzle) => puzzle.kind === "query");
  if (queries.length === 0) throw new InputError(`${file} is not a scenario`);
  const map = file.replace(/[^/\\]*$/, () => queries[0].map.replace(/^.*\//, ""));
  return {
    name: `${queries.length} queries, whole process`,
    yardstick: mazeBaseline(
      setting,
      () => ({
        map,
        queries: queries.map(({ from, to }) => [...from, ...to].join(" ")).join("\n"),
      }),
    ),
    target: 0.3,
    async measure(): Promise<Sample> {
      const run = await runScript(["solve.ts", "--json", file]);
      const same =
        run.lines.filter((line, i) => JSON.parse(line).length === queries[i].octile).length;
      return { ...run, remark: setting.scenario && `${same} lengths as published` };
    },
  };
}
