import { InputError } from "../../lib/errors.ts";
import { inEnglish, say } from "../../lib/language.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { canReach, goalBoard } from "../../lib/taquin/goal.ts";
import { solveInTeam, type TaquinAlgorithm, type Team } from "../../lib/taquin/solve.ts";
import { Crew } from "../../lib/taquin/threads/crew.ts";
import { type Entry, Lookahead } from "../../lib/taquin/threads/lookahead.ts";
import { type Colours, loadColours } from "../support/colours.ts";
import { statOf } from "../support/files.ts";
import { chooseLanguage } from "../support/language_option.ts";
import type { PictureFile } from "../support/out.ts";
import { complain, EXIT, print, showStatus, warn } from "../support/terminal.ts";
import { animate } from "./animate.ts";
import { LineBuffer } from "./line_buffer.ts";
import { HELP, notForBoards, type Options, parseOptions, searchOptions } from "./options.ts";
import { asResult, comparison, ownNotes, type OwnResult } from "./own_result.ts";
import { readWithHint } from "./prices_hint.ts";
import { showProgress } from "./progress.ts";
import { proofHint } from "./proof_hint.ts";
import {
  type Answer,
  type Context,
  figure,
  heading,
  jsonLine,
  movesText,
  outcome,
  puzzleName,
  type QueryResult,
} from "./report.ts";
import { MissingMap, Scenario } from "./scenario.ts";
import { type Source, sourcesOf } from "./sources.ts";
import { largeTables } from "./table_cache.ts";

/** When puzzles end in different ways, the exit status is that of the first of these. */
const GRAVEST_FIRST = ["error", "wrong", "gave-up", "unsolvable"] as const;

/** One run of the command. */
interface Run {
  readonly options: Options;
  readonly colours: Colours;
  readonly out: PictureFile | undefined;
  /** The ways in which puzzles have ended so far. */
  readonly endings: Set<keyof typeof EXIT>;
  readonly crew: Crew;
  /** The advice given so far, which is not repeated. */
  readonly hints: Set<string>;
}

/** `solve`: returns the exit status. */
export async function solveCommand(args: readonly string[]): Promise<number> {
  chooseLanguage(args);
  const options = parseOptions(args);
  if (options.help) {
    print(say(...HELP));
    return 0;
  }
  const sources = sourcesOf(options);
  if (options.out && sources.length > 1) {
    throw new InputError(
      say(
        "--out draws one puzzle: name one file or board, or say taquin or maze",
        "--out ne dessine qu’un problème : donnez un seul fichier ou taquin, ou précisez taquin ou maze",
      ),
    );
  }
  const out = options.out === undefined
    ? undefined
    : new (await import("../support/out.ts")).PictureFile(
      options.out,
      [...sources.flatMap(({ path }) => path ?? []), ...options.goalFile ? [options.goalFile] : []],
    );
  const colours = await loadColours(!options.json);
  const crew = new Crew(options.threads);
  const run: Run = { options, out, colours, crew, endings: new Set(), hints: new Set() };
  for (const source of sources) {
    try {
      await solveSource(source, run);
    } catch (error) {
      fail(error, source, run);
    }
  }
  crew.dismiss();
  return EXIT[GRAVEST_FIRST.find((ending) => run.endings.has(ending)) ?? "solved"];
}

function fail(error: unknown, source: Source, { endings }: Run, line?: number): void {
  if (!(error instanceof InputError)) throw error;
  complain(new InputError(error.message, error.line ?? line), source.name);
  endings.add("error");
}

async function solveSource(source: Source, run: Run): Promise<void> {
  const { options, out, colours, endings } = run;
  const { kind, from, to, walls, weights, nearest, goal, letters } = options;
  const puzzles = readWithHint(source.read(), {
    kind,
    from,
    to,
    walls,
    weights,
    nearest,
    shape: typeof goal === "object" ? goal : undefined,
  });
  if (out && (puzzles.length > 1 || puzzles[0].kind === "query")) {
    throw new InputError(
      say(
        "--out draws one puzzle, and this is a list: give the one to draw alone",
        "--out ne dessine qu’un problème, et ceci est une liste : donnez seul celui à dessiner",
      ),
    );
  }
  const scenario = new Scenario(source, puzzles);
  if (!options.mine && puzzles.some((puzzle) => puzzle.kind === "query")) {
    const answering = (): Promise<void> =>
      Promise.resolve(answerAll(puzzles, scenario, source, run));
    await (options.json ? inEnglish(answering) : answering());
    return scenario.conclude();
  }
  const team = { crew: run.crew, lookahead: new Lookahead(run.crew, boardsOf(puzzles, options)) };
  for (const puzzle of puzzles) {
    try {
      // A result's reason is part of its JSON, which is the same in every language.
      const solving = (): Promise<Answer> => solvePuzzle(puzzle, options, scenario, team);
      const inLanguage = <T>(action: () => Promise<T>): Promise<T> =>
        options.json ? inEnglish(action) : action();
      const truth = await inLanguage(solving);
      const own = options.mine ? await inLanguage(() => solveOwn(truth, options)) : undefined;
      const answer = own ? asResult(own) : truth;
      showStatus("");
      const name = puzzles.length > 1 ? `${source.name}:${puzzle.line}` : source.name;
      const notes = [...notesOn(puzzle, options), ...own ? ownNotes(own) : []];
      if (!options.json && endings.size > 0 && answer.kind !== "query") print();
      endings.add((own ?? answer).status);
      await show(answer, {
        name,
        file: source.path && source.name,
        line: puzzle.line,
        notes,
        letters,
        colours,
        own,
      }, options);
      if (!own) advise(truth, run);
      if (out) await save(answer, source, run);
    } catch (error) {
      if (error instanceof MissingMap) throw error;
      fail(error, source, run, puzzle.line);
    }
  }
  scenario.conclude();
}

function boardsOf(puzzles: readonly Puzzle[], options: Options): Entry[] {
  return puzzles
    .filter((puzzle) => puzzle.kind === "taquin")
    .map(({ board, goal }) => ({ board, goal: options.goal ?? goal }));
}

function advise(answer: Answer, { options, hints }: Run): void {
  const hint = answer.kind === "taquin" ? proofHint(answer, options) : undefined;
  if (hint === undefined || hints.has(hint)) return;
  hints.add(hint);
  warn(hint);
}

/** A scenario has thousands of quick queries: a wait or a write for each would double their time. */
function answerAll(puzzles: Puzzle[], scenario: Scenario, source: Source, run: Run): void {
  const { options, colours, endings } = run;
  const { letters } = options;
  const search = searchOptions(options);
  const { name } = source;
  const file = source.path && name;
  const lines = new LineBuffer();
  for (const puzzle of puzzles) {
    const { line } = puzzle;
    try {
      if (puzzle.kind === "error") throw puzzle.error;
      if (puzzle.kind !== "query") continue;
      const answer = scenario.answer(puzzle, search);
      const context = { name, file, line, notes: [], letters, colours };
      endings.add(answer.status);
      lines.print(options.json ? jsonLine(answer, context) : queryLine(answer, context));
    } catch (error) {
      lines.flush();
      if (error instanceof MissingMap) throw error;
      fail(error, source, run, line);
    }
  }
  lines.flush();
}

function queryLine(answer: QueryResult, context: Context): string {
  const ends = say(`${answer.from} to ${answer.to}:`, `${answer.from} vers ${answer.to} :`);
  return `${ends} ${outcome(answer, context)}`;
}

/** What the reader took a puzzle to be, and the goal that came with it. */
function notesOn(puzzle: Puzzle, { goal }: Options): string[] {
  if (!("notes" in puzzle)) return [];
  if (puzzle.kind === "maze" || puzzle.goal !== "snail" || goal !== undefined) {
    return puzzle.notes;
  }
  const snail = say(
    "the first line marks 42's n-puzzle, so the goal is the snail: --goal can say otherwise",
    "la première ligne signale le n-puzzle de 42 : le but est donc la spirale, sauf avec --goal",
  );
  return [...puzzle.notes, snail];
}

async function solvePuzzle(
  puzzle: Puzzle,
  options: Options,
  scenario: Scenario,
  team: Team,
): Promise<Answer> {
  const { algorithm, timeLimit, from, to } = options;
  if (puzzle.kind === "error") throw puzzle.error;
  if (puzzle.kind === "query") return scenario.answer(puzzle, searchOptions(options));
  if (puzzle.kind === "maze") return solveMaze(puzzle.maze, searchOptions(options));
  if (options.diagonal) throw notForBoards("diagonal");
  if (options.nearest) throw notForBoards("nearest");
  if ((from || to) && options.inputs.length > 0) {
    throw new InputError(
      say(
        "this is a taquin, and --from and --to are for mazes: use --goal",
        "ceci est un taquin, et --from et --to servent aux labyrinthes : utilisez --goal",
      ),
    );
  }
  const { board } = puzzle;
  const goal = options.goal ?? puzzle.goal;
  const needsTables = options.largeTables && (algorithm ?? "auto") === "auto" &&
    canReach(board, goalBoard(board, goal));
  const tables = needsTables ? await largeTables(board, goal) : undefined;
  return solveInTeam(board, {
    goal,
    timeLimit,
    tables,
    algorithm: algorithm as TaquinAlgorithm,
    onProgress: showProgress,
  }, team);
}

/** The course is not in the package, so it is looked for only when it is asked for. */
async function solveOwn(truth: Answer, { timeLimit }: Options): Promise<OwnResult> {
  if (truth.kind === "query") {
    throw new InputError(
      say(
        "--mine takes a board or a maze, not a scenario",
        "--mine prend un taquin ou un labyrinthe, et non un scénario",
      ),
    );
  }
  const address = new URL("./mine.ts", import.meta.url);
  if (address.protocol !== "file:" || !statOf(`${import.meta.dirname}/mine.ts`)) {
    throw new InputError(
      say(
        "--mine needs your answers: run it in your clone of the course",
        "--mine a besoin de vos réponses : lancez-le dans votre clone du cours",
      ),
    );
  }
  const { solveWithMine } = await import(address.href);
  return await solveWithMine(truth, timeLimit);
}

async function show(answer: Answer, context: Context, options: Options): Promise<void> {
  if (options.json) {
    if (context.notes.length > 0) warn(`${context.name}: ${context.notes.join("; ")}`);
    return print(jsonLine(answer, context));
  }
  if (answer.kind === "query") return print(queryLine(answer, context));
  print(heading(answer, context));
  if (!options.animate || !await animate(answer, context.colours)) print(figure(answer, context));
  const ending = context.own ? comparison(context.own, context.colours) : outcome(answer, context);
  print(movesText(answer, context) + ending);
}

async function save(answer: Answer, source: Source, { out, options }: Run): Promise<void> {
  if (!out || answer.kind === "query") return;
  // A file can be read again, where a pipe cannot. A style asks for a drawing of our own.
  const isFile = source.path !== undefined && statOf(source.path)?.isFile;
  if (answer.kind === "maze" && isFile && !out.isPage && !options.style && !options.weights) {
    const { overlay } = await import("../../lib/read/pictures/overlay.ts");
    const file = source.read();
    const own = typeof file === "string" ? undefined : overlay(file, answer, options.walls);
    if (own) return await out.saveStill(own);
  }
  const { resultPicture, searchPlayer } = await import("../../lib/draw/results.ts");
  const style = { walls: options.style, letters: options.letters };
  const picture = answer.kind === "maze" && out.isPage && !options.mine
    ? searchPlayer(answer.maze, searchOptions(options), style)
    : resultPicture(answer, style);
  const name = puzzleName(answer);
  await out.save(picture, source.path ? `${name}, ${source.name}` : name);
}
