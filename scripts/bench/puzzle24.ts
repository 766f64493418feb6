import { type Benchmark, save, type Setting, unitT, type Yardstick } from "./benchmark.ts";
import { type Run, runProgram } from "./measure.ts";
import { numbersIn, publishedLengths, quality, solveFile } from "./taquin.ts";

const SIDE = 5;
const GOAL = Array.from({ length: SIDE * SIDE }, (_, tile) => tile);
const OPTIONS = ["--tables", "large", "--threads", "1", "--time-limit", "600"];

/** The time of the proofs to stay under: in T, or as a share of the peer's. */
const TARGET_IN_T = 14;
const TARGET_AGAINST_PEER = 0.5;

/** The benchmarks of the large tables of 5×5: building them, then the proofs if boards are given. */
export function puzzle24Benchmarks(setting: Setting): Benchmark[] {
  const solve = (file: string): Promise<Run> => solveFile(setting, file, OPTIONS);
  let building: Promise<Run> | undefined;
  /** The first run builds the tables, even for a board that is at its goal. */
  function build(): Promise<Run> {
    building ??= solve(save(setting, "goal24.txt", GOAL.join(" ")));
    return building;
  }

  const proof = (name: string, file: () => string): Benchmark => ({
    name: `24-puzzle tables, ${name}`,
    yardstick: setting.peer24 === undefined ? unitT(setting) : peer(setting.peer24, file),
    target: setting.peer24 === undefined ? TARGET_IN_T : TARGET_AGAINST_PEER,
    once: true,
    async measure() {
      await build();
      const run = await solve(file());
      return { ...run, remark: quality(run, file()) };
    },
  });
  const rows: Benchmark[] = [
    {
      name: "24-puzzle tables, building",
      yardstick: unitT(setting),
      target: 40,
      once: true,
      measure: build,
    },
  ];
  const { easy24 } = setting;
  if (easy24 === undefined) return rows;
  rows.push(proof("proofs, whole process", () => easy24));
  rows.push(proof("proofs, transposed", () => saveTransposed(setting, easy24)));
  return rows;
}

function peer(program: string, file: () => string): Yardstick {
  return {
    unit: "× the peer",
    async seconds(): Promise<number> {
      const input = boardsOf(file()).map((tiles) => `${tiles.join(",")}\n`).join("");
      return (await runProgram([program], { input })).seconds;
    },
  };
}

function boardsOf(file: string): number[][] {
  const lines = Deno.readTextFileSync(file).trim().split("\n");
  return lines.map(numbersIn);
}

/** The boards mirrored in the diagonal, with their tiles renamed to match: the lengths stay. */
function saveTransposed(setting: Setting, file: string): string {
  const mirror = (cell: number): number => (cell % SIDE) * SIDE + Math.floor(cell / SIDE);
  const boards = boardsOf(file).map((tiles) => GOAL.map((cell) => mirror(tiles[mirror(cell)])));
  const lengths = publishedLengths(file);
  if (lengths !== undefined) save(setting, "transposed.lengths", lengths);
  return save(setting, "transposed.txt", boards.map((tiles) => tiles.join(" ")).join("\n"));
}
