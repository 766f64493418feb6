/**
 * The case that catches a search whose time is exponential.
 *
 * @module
 */
import { thousands } from "../../draw/text.ts";
import { say } from "../../language.ts";
import { CODES, type Maze, sizeText, WALL } from "../../maze/maze.ts";
import { unlessRunaway } from "../evidence.ts";
import { type Case, Mistake, type Reason } from "../exercise.ts";
import { closedHall } from "./shared/mazes.ts";
import { MANY_VISITS, searched, type Searching } from "./shared/trial.ts";
import { WatchedMaze } from "./shared/watched.ts";

function mostWrites({ writes }: WatchedMaze): number {
  return writes.reduce((most, count) => Math.max(most, count), 0);
}

function freeCellCount(maze: Maze): number {
  return maze.cells.filter((code) => code !== CODES[WALL]).length;
}

/** Why a search that is right takes time that grows so fast. */
function whyExponential(watched: WatchedMaze): Reason {
  if (watched.erasures > freeCellCount(watched)) {
    return ["marks-rubbed-out", [
      "It rubs its marks out as it backs up, so each cell is tried again by every other route: it lists all the paths.",
      "Elle efface ses marques en reculant : chaque case est donc réessayée par tous les autres trajets, et tous les chemins sont énumérés.",
    ]];
  }
  if (mostWrites(watched) > MANY_VISITS) {
    return ["marks-too-late", [
      "A cell is marked only when its turn comes, so until then every route adds it again. Mark it as you add it, or skip it if it is marked by then.",
      "Une case n’est marquée que quand vient son tour : d’ici là, chaque trajet l’ajoute de nouveau. Marquez-la en l’ajoutant, ou passez-la si elle est déjà marquée.",
    ]];
  }
  return ["exponential", [
    "It comes back to the same cells by every route. Each cell needs to be dealt with only once.",
    "Elle revient aux mêmes cases par tous les trajets. Il suffit de traiter chaque case une fois.",
  ]];
}

/** In rooms. The small halls show the work growing; no exponential search can finish the last. */
const HALL_SIDES = [2, 3, 4, 14];
/** The digits of the number of free cells in the largest. */
const COUNT_WIDTH = 3;

/** A line of the table that shows the work growing. */
function tableLine(hall: Maze, steps: string): string {
  const cells = `${freeCellCount(hall)}`.padStart(COUNT_WIDTH);
  return say(`${cells} free cells: ${steps} steps`, `${cells} cases libres : ${steps} étapes`);
}

/** The mistake of a search that was stopped for its work, with the table as evidence. */
function exponential(watched: WatchedMaze, lines: readonly string[]): Mistake {
  const [diagnosis, [en, fr]] = whyExponential(watched);
  return new Mistake(diagnosis, [
    `Right in small mazes, but where there are loops the search takes exponential time. ${en}`,
    `Juste dans les petits labyrinthes, mais dès qu’il y a des boucles la recherche prend un temps exponentiel. ${fr}`,
  ], lines.join("\n"));
}

/** A case that runs a search in ever larger halls. One that lists every path runs out of steps. */
export function workCase<Functions>(searching: Searching<Functions>): Case<Functions> {
  const halls = HALL_SIDES.map(closedHall);
  const size = sizeText(halls.at(-1)!);
  return {
    get given(): string {
      return say(
        `halls of pillars, of up to ${size} cells, whose exit is walled in`,
        `des halles à piliers, jusqu’à ${size} cases, dont la sortie est murée`,
      );
    },
    run(answer, meter): void {
      const table: string[] = [];
      for (const hall of halls) {
        const watched = new WatchedMaze(hall, meter);
        const stepsBefore = meter.steps;
        const taken = (): string => thousands(meter.steps - stepsBefore);
        const explain = (): Mistake | undefined => {
          if (meter.fault === undefined) return undefined;
          const stopped = say(`stopped after ${taken()}`, `arrêtée après ${taken()}`);
          return exponential(watched, [...table, tableLine(hall, stopped)]);
        };
        const start = hall.entrance;
        const got = unlessRunaway(() => searched(searching, answer, watched, start), explain);
        table.push(tableLine(hall, taken()));
        const again = (other: Maze): WatchedMaze => new WatchedMaze(other, meter);
        searching.judge({ got, before: hall, start, after: watched.plain(), watched, again });
      }
    },
  };
}
