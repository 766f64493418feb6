/**
 * What a benchmark is, and the yardsticks that several of them share.
 *
 * @module
 */
import { runProgram } from "./measure.ts";

/** The programs and files that were given, and a folder for the rest. */
export interface Setting {
  readonly folder: string;
  readonly taquinBaseline?: string;
  readonly mazeBaseline?: string;
  readonly dijkstraBaseline?: string;
  readonly boards?: string;
  readonly hardest?: string;
  readonly boards24?: string;
  readonly easy24?: string;
  readonly peer24?: string;
  readonly warthog?: string;
  /** A scenario, or a folder of them. */
  readonly scenario?: string;
}

/** One measurement. */
export interface Sample {
  readonly seconds: number;
  readonly peakBytes: number;
  readonly remark?: string;
}

/** Something to compare a time with. It gives nothing if its program was not given. */
export interface Yardstick {
  readonly unit: string;
  seconds(): Promise<number | undefined>;
}

/** A line of the report. */
export interface Benchmark {
  readonly name: string;
  readonly yardstick: Yardstick;
  /** The ratio to stay under. */
  readonly target?: number;
  /** Whether one run is all that there is time for. */
  readonly once?: boolean;
  measure(): Promise<Sample>;
}

/** The first of Korf's hundred boards (1985), which defines the unit T. */
const FIRST_OF_KORF = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

/** Writes an input in the folder, and returns its path. */
export function save({ folder }: Setting, name: string, text: string): string {
  Deno.writeTextFileSync(`${folder}/${name}`, `${text}\n`);
  return `${folder}/${name}`;
}

/** Whether a figure stays under its target, in a word. */
export function verdictOn(figure: number, target: number): string {
  return figure <= target ? "met" : "MISSED";
}

/** The unit T: the time that IDA* in C++ takes on the first of Korf's boards. */
export function unitT({ taquinBaseline }: Setting): Yardstick {
  return {
    unit: "T",
    async seconds(): Promise<number | undefined> {
      if (taquinBaseline === undefined) return undefined;
      const { lines } = await runProgram([taquinBaseline], { input: FIRST_OF_KORF });
      const [_length, _nodes, seconds] = lines[0].split(" ");
      return Number(seconds);
    },
  };
}

/** Runs the C++ search, which prints a length a query and then its seconds. */
export function mazeBaseline(
  { mazeBaseline }: Setting,
  prepare: () => { map: string; queries: string },
): Yardstick {
  return {
    unit: "× C++ search",
    async seconds(): Promise<number | undefined> {
      if (mazeBaseline === undefined) return undefined;
      const { map, queries } = prepare();
      const { lines } = await runProgram([mazeBaseline, map], { input: queries });
      return Number(lines.at(-1));
    },
  };
}
