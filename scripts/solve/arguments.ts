/**
 * Reads the command line of `solve`.
 *
 * @module
 */
import { oneOf, quote, refuse, wholeNumber } from "../../lib/errors.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm } from "../../lib/maze/solve.ts";
import type { ReadOptions } from "../../lib/read/puzzle.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import { MAX_THREADS, TAQUIN_ALGORITHMS, type TaquinAlgorithm } from "../../lib/taquin/choices.ts";
import {
  type Args,
  cellOption,
  lettersOption,
  numberOption,
  parseArgs,
  styleOption,
} from "../support/args.ts";
import { refuseForBoards } from "./maze_only.ts";
import type { BoardOptions, Kind, Options, PictureOptions, SearchOptions } from "./options.ts";

const VALUES = [
  "algorithm",
  "goal",
  "time-limit",
  "tables",
  "threads",
  "from",
  "to",
  "walls",
  "cell-width",
  "format",
  "grid",
  "letters",
  "out",
  "style",
  "lang",
] as const;
/** The options that only the engine's maze searches know. */
const MAP_FLAGS = ["diagonal", "weights", "nearest"] as const;
const FLAGS = ["json", "animate", "mine", ...MAP_FLAGS] as const;

const KINDS: readonly Kind[] = ["taquin", "maze"];
const ALGORITHMS: Record<Kind, readonly string[]> = {
  taquin: TAQUIN_ALGORITHMS,
  maze: MAZE_ALGORITHMS,
};

/** The command line, with the word `taquin` or `maze` taken out of its words. */
interface CommandLine extends Args<typeof VALUES[number], typeof FLAGS[number]> {
  readonly kind?: Kind;
}

/** Reads the command line, and refuses at once whatever is absurd. */
export async function parseOptions(args: readonly string[]): Promise<Options> {
  const line = commandLine(args);
  refuseConflicts(line);
  const { words, values, flags } = line;
  const { goal, goalFile } = await readGoal(values.goal);
  return {
    help: flags.has("help"),
    input: { words, demonstrated: demonstratedKinds(line) },
    reader: readerOptions(line, goal),
    search: searchOptions(line, goal),
    output: {
      json: flags.has("json"),
      animate: flags.has("animate"),
      letters: lettersOption(values.letters),
    },
    picture: pictureOptions(line, goalFile),
  };
}

/** What `--goal` gives. It may be any file, so it takes every reader, loaded only then. */
async function readGoal(text?: string): Promise<{ goal?: TaquinGoal; goalFile?: string }> {
  if (text === undefined) return {};
  const { goalFile, goalOption } = await import("../support/goal_option.ts");
  return { goal: goalOption(text), goalFile: goalFile(text) };
}

function commandLine(args: readonly string[]): CommandLine {
  const { words, values, flags } = parseArgs(args, { values: VALUES, flags: FLAGS });
  const kind = KINDS.find((name) => name === words[0]);
  return { kind, words: kind ? words.slice(1) : words, values, flags };
}

function refuseConflicts({ kind, words, values, flags }: CommandLine): void {
  if (flags.has("json") && flags.has("animate")) {
    refuse(
      "--json and --animate both write to standard output: choose one",
      "--json et --animate écrivent tous deux sur la sortie standard : choisissez",
    );
  }
  if (flags.has("mine") && values.algorithm !== undefined) {
    refuse(
      "--mine runs your own search: leave --algorithm out",
      "--mine lance votre propre recherche : retirez --algorithm",
    );
  }
  const mapFlag = MAP_FLAGS.find((flag) => flags.has(flag));
  if (mapFlag && flags.has("mine")) {
    refuse(
      `--mine runs your answers to the sheet, which has no --${mapFlag}: leave one out`,
      `--mine lance vos réponses au sujet, qui ne connaît pas --${mapFlag} : retirez l’un des deux`,
    );
  }
  if (mapFlag && kind === "taquin") refuseForBoards(mapFlag);
  if (flags.has("weights") && words.length === 0 && !flags.has("help")) {
    refuse(
      "--weights needs a table of prices: name its file, or - for standard input",
      "--weights demande un tableau de prix : donnez son fichier, ou - pour l’entrée standard",
    );
  }
}

function demonstratedKinds({ kind, values, flags }: CommandLine): Kind[] {
  if (flags.has("diagonal") || flags.has("nearest")) return ["maze"];
  if (kind !== undefined) return [kind];
  return KINDS.filter((name) => ALGORITHMS[name].includes(values.algorithm ?? "auto"));
}

function readerOptions({ kind, values, flags }: CommandLine, goal?: TaquinGoal): ReadOptions {
  return {
    kind,
    from: cellOption("from", values.from),
    to: cellOption("to", values.to),
    walls: values.walls,
    cellWidth: numberOption(values, "cell-width"),
    format: values.format,
    grid: values.grid,
    weights: flags.has("weights"),
    nearest: flags.has("nearest"),
    shape: typeof goal === "object" ? goal : undefined,
  };
}

function searchOptions(line: CommandLine, goal?: TaquinGoal): SearchOptions {
  const { values, flags } = line;
  // The name is that of either kind: an engine refuses one that is not its own.
  const algorithm = algorithmOption(values.algorithm);
  const tables = oneOf("size of tables", values.tables ?? "small", ["small", "large"]);
  return {
    maze: {
      algorithm: algorithm as MazeAlgorithm | undefined,
      diagonal: flags.has("diagonal"),
      nearest: flags.has("nearest"),
    },
    board: {
      algorithm: algorithm as TaquinAlgorithm | undefined,
      goal,
      timeLimit: timeLimitOption(numberOption(values, "time-limit")),
      largeTables: tables === "large",
      mazeOption: mazeOptionIn(line),
    },
    threads: threadsOption(numberOption(values, "threads")),
    mine: flags.has("mine"),
  };
}

function mazeOptionIn({ words, values, flags }: CommandLine): BoardOptions["mazeOption"] {
  if (flags.has("diagonal")) return "diagonal";
  if (flags.has("nearest")) return "nearest";
  // The demonstration has both kinds, and gives the ends to its maze.
  const hasEnds = values.from !== undefined || values.to !== undefined;
  return hasEnds && words.length > 0 ? "ends" : undefined;
}

function pictureOptions(
  { values, flags }: CommandLine,
  goalFile?: string,
): PictureOptions | undefined {
  const style = { walls: styleOption(values.style), letters: lettersOption(values.letters) };
  if (values.out === undefined) return undefined;
  const needsRedrawing = style.walls !== undefined || flags.has("weights");
  return {
    name: values.out,
    style,
    overlay: !needsRedrawing,
    goalFile,
  };
}

function timeLimitOption(seconds: number | undefined): number | undefined {
  if (seconds === undefined || seconds > 0) return seconds;
  refuse(
    `--time-limit needs a number of seconds above 0, not ${seconds}`,
    `--time-limit demande un nombre de secondes supérieur à 0, et non ${seconds}`,
  );
}

function threadsOption(threads: number | undefined): number {
  if (threads !== undefined) return wholeNumber("--threads", threads, [1, MAX_THREADS]);
  // A worker reads its modules from files: without that right, Deno would ask or complain.
  const mayRead = Deno.permissions.querySync({ name: "read" }).state === "granted";
  return mayRead ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;
}

/** The algorithm of that name. One written as in a book, such as `A*`, is told its name here. */
function algorithmOption(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const algorithms = [...new Set([...TAQUIN_ALGORITHMS, ...MAZE_ALGORITHMS])];
  const meant = algorithms.find((known) => lettersOnly(known) === lettersOnly(name));
  if (meant === undefined || meant === name) return oneOf("algorithm", name, algorithms);
  refuse(
    `unknown algorithm ${quote(name)}: did you mean ${meant}?`,
    `${quote(name)} est inconnu : vouliez-vous dire ${meant} ?`,
  );
}

/** `IDA*` as `idastar`, and `Wall follower` as `wallfollower`. */
function lettersOnly(name: string): string {
  return name.toLowerCase().replace("*", "star").replace(/[\s_-]/g, "");
}
