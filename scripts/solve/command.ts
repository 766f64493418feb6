/**
 * `solve`. Everything flows one way: the arguments become options, which name sources; a source is
 * read into puzzles; a puzzle is solved; its solution is printed, and perhaps drawn.
 *
 * Loading modules is most of a short run. So what only some runs need is imported when they do:
 * drawing, the readers of texts and of pictures, and the engines of boards and of scenarios.
 *
 * @module
 */
import { refuse } from "../../lib/errors.ts";
import { inEnglish, say } from "../../lib/language.ts";
import type { Puzzle, ReadOptions } from "../../lib/read/puzzle.ts";
import { readScenario } from "../../lib/read/scenario.ts";
import { linesOf } from "../../lib/read/text.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { EXIT, print, quitWhenUnread, showStatus, warn } from "../support/terminal.ts";
import { parseOptions } from "./arguments.ts";
import { Endings } from "./endings.ts";
import { HELP } from "./help.ts";
import type { Illustrator } from "./illustrator.ts";
import type { OutputOptions, PictureOptions, SearchOptions } from "./options.ts";
import { printSolution } from "./print_solution.ts";
import { Solver } from "./solver.ts";
import { type Source, sourcesOf, typedFile } from "./sources.ts";

/** The parts of one run, which all of its sources go through. */
interface Pipeline {
  readonly reader: ReadOptions;
  readonly search: SearchOptions;
  readonly solver: Solver;
  readonly output: OutputOptions;
  readonly illustrator: Illustrator | undefined;
  readonly endings: Endings;
}

/** `solve`: returns the exit status. */
export async function solveCommand(args: readonly string[]): Promise<number> {
  chooseLanguage(args);
  const { help, input, reader, search, output, picture } = await parseOptions(args);
  if (help) {
    print(say(...HELP));
    return EXIT.solved;
  }
  if (!picture) quitWhenUnread();
  const sources = sourcesOf(input);
  const illustrator = picture && await loadIllustrator(picture, sources);
  const solver = new Solver(search, (maze) => illustrator?.playsSearchOf(maze) ?? false);
  const endings = new Endings();
  for (const source of sources) {
    try {
      await solveSource(source, { reader, search, solver, output, illustrator, endings });
    } catch (error) {
      endings.fail(error, source.name);
    }
    if (solver.isInterrupted) break;
  }
  solver.close();
  if (!solver.isInterrupted) return endings.exitStatus;
  warn(say(
    "Stopped by Ctrl-C: the last solution is the best found so far.",
    "Arrêt par Ctrl-C : la dernière solution est la meilleure trouvée jusqu’ici.",
  ));
  return EXIT.interrupted;
}

async function loadIllustrator(options: PictureOptions, sources: Source[]): Promise<Illustrator> {
  const { Illustrator } = await import("./illustrator.ts");
  return new Illustrator(options, sources);
}

async function readSource(source: Source, options: ReadOptions): Promise<Puzzle[]> {
  const content = source.read();
  const isOtherAsked = options.format || options.weights || options.kind === "taquin";
  const queries = source.name.endsWith(".scen") && !isOtherAsked
    ? readScenario(linesOf(content))
    : undefined;
  if (queries) return queries;
  const { isPlain, readPlain } = await import("../../lib/read/plain.ts");
  if (isPlain(content)) return readPlain(content, options);
  const { readPuzzles } = await import("../../lib/read/read.ts");
  return readPuzzles(content, options);
}

async function solveSource(source: Source, pipeline: Pipeline): Promise<void> {
  const puzzles = await readSource(source, pipeline.reader);
  pipeline.illustrator?.refuseList(puzzles);
  if (puzzles.some(({ kind }) => kind === "query")) await solveScenario(source, puzzles, pipeline);
  else await solvePuzzles(source, puzzles, pipeline);
}

async function solvePuzzles(source: Source, puzzles: Puzzle[], pipeline: Pipeline): Promise<void> {
  const { solver, output, illustrator, endings } = pipeline;
  solver.expect(puzzles);
  for (const puzzle of puzzles) {
    try {
      const solution = await inOutputLanguage(output, () => solver.solve(puzzle));
      showStatus("");
      if (!output.json && !endings.isEmpty) print();
      endings.add(solution.learners?.status ?? solution.result.status);
      const { line } = puzzle;
      const name = puzzles.length > 1 ? `${source.name}:${line}` : source.name;
      const origin = { name, file: typedFile(source), line, notes: solver.notesOn(puzzle) };
      const animate = output.animate && !solver.isInterrupted;
      await printSolution(solution, origin, { ...output, animate });
      if (!solver.isInterrupted) solver.advise(solution);
      await illustrator?.draw(solution);
    } catch (error) {
      endings.fail(error, source.name, puzzle.line);
    }
    if (solver.isInterrupted) return;
  }
}

async function solveScenario(source: Source, puzzles: Puzzle[], pipeline: Pipeline): Promise<void> {
  const { search, output, endings } = pipeline;
  if (search.mine) {
    refuse(
      "--mine takes a board or a maze, not a scenario",
      "--mine prend un taquin ou un labyrinthe, et non un scénario",
    );
  }
  const { Scenario } = await import("./scenario.ts");
  const { printQueries } = await import("./print_queries.ts");
  const scenario = new Scenario(source, puzzles, search.maze);
  await inOutputLanguage(output, () => printQueries(scenario, output, endings));
  scenario.conclude();
}

/** A result's reason is part of its JSON, which is the same in every language. */
function inOutputLanguage<T>({ json }: OutputOptions, action: () => Promise<T>): Promise<T> {
  return json ? inEnglish(action) : action();
}
