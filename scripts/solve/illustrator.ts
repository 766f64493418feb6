/**
 * `solve --out`: the picture or the player of a solution.
 *
 * @module
 */
import { basename } from "node:path";
import { isPlayable } from "../../lib/draw/maze_player.ts";
import { type Figure, tooLargeToPlay } from "../../lib/draw/picture.ts";
import { resultPicture, tracePlayer } from "../../lib/draw/results.ts";
import { refuse } from "../../lib/errors.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import type { MazeResult } from "../../lib/maze/result.ts";
import { type Overlay, overlay } from "../../lib/read/pictures/overlay.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { statOf } from "../support/files.ts";
import { PictureFile } from "../support/out.ts";
import type { PictureOptions } from "./options.ts";
import { puzzleName } from "./report.ts";
import type { Solution } from "./results.ts";
import type { Source } from "./sources.ts";

/** Draws the one puzzle of a run in a file. */
export class Illustrator {
  readonly #options: PictureOptions;
  readonly #source: Source;
  readonly #file: PictureFile;

  /** Refuses at once, before any long work, several sources or a file that cannot be written. */
  constructor(options: PictureOptions, sources: readonly Source[]) {
    if (sources.length > 1) {
      refuse(
        "--out draws one puzzle: name one file or board, or say taquin or maze",
        "--out ne dessine qu’un problème : donnez un seul fichier ou taquin, ou précisez taquin ou maze",
      );
    }
    this.#options = options;
    this.#source = sources[0];
    this.#file = new PictureFile(options.name, [this.#source.path, options.goalFile]);
  }

  /** Refuses a batch or a scenario. */
  refuseList(puzzles: readonly Puzzle[]): void {
    if (puzzles.length === 1 && puzzles[0].kind !== "query") return;
    refuse(
      "--out draws one puzzle, and this is a list: give the one to draw alone",
      "--out ne dessine qu’un problème, et ceci est une liste : donnez seul celui à dessiner",
    );
  }

  /** Whether the file will play the search of `maze`, so that its solution needs a trace. */
  playsSearchOf(maze: Maze): boolean {
    return this.#file.isPage && isPlayable(maze);
  }

  /** Writes the file. It makes no search: the path that it shows is the one that was printed. */
  async draw(solution: Solution): Promise<void> {
    const { result } = solution;
    const overlaid = result.kind === "maze" ? this.#overInput(result) : undefined;
    if (overlaid) return await this.#file.saveStill(overlaid);
    const { path } = this.#source;
    const name = puzzleName(result);
    const title = path === undefined ? name : `${name}, ${basename(path)}`;
    const film = this.#file.isPage ? await solution.learners?.film?.() : undefined;
    await this.#file.save(film ?? this.#figureOf(solution), title);
  }

  /** The path over the picture that the maze was read from, if it was and if that is wanted. */
  #overInput(result: MazeResult): Overlay | undefined {
    const wanted = this.#options.overlay && !result.maze.grid;
    const { path } = this.#source;
    // A file can be read again, where a pipe cannot.
    const isFile = path !== undefined && statOf(path)?.isFile;
    if (!wanted || !isFile || this.#file.isPage) return undefined;
    const content = this.#source.read();
    return typeof content === "string" ? undefined : overlay(content, result);
  }

  #figureOf({ result, trace, learners }: Solution): Figure {
    const { style } = this.#options;
    if (trace) return tracePlayer(trace, style);
    const lacksPlayer = result.kind === "maze" && this.#file.isPage && !learners;
    return resultPicture(result, lacksPlayer ? { ...style, notice: tooLargeToPlay() } : style);
  }
}
