/**
 * The case that catches a search whose time is exponential.
 *
 * @module
 */
import { thousands } from "../../draw/text.ts";
import { say, type Text } from "../../language.ts";
import type { Maze } from "../../maze/maze.ts";
import { unlessRunaway } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { closedHall } from "./mazes.ts";
import { MANY_WRITES, searched, type Searching } from "./trial.ts";
import { WatchedMaze } from "./watched.ts";

function mostWritten({ writes }: WatchedMaze): number {
  return writes.reduce((most, count) => Math.max(most, count), 0);
}

function freeCells(maze: Maze): number {
  return maze.cells.filter((code) => code !== 0).length;
}

/** Why a search that is right takes time that grows so fast. */
function wasteful(watched: WatchedMaze): [diagnosis: string, cause: Text] {
  if (watched.erasures > freeCells(watched)) {
    return ["marks-rubbed-out", [
      "It rubs its marks out as it backs up, so each cell is tried again by every other route: it lists all the paths.",
      "Elle efface ses marques en reculant : chaque case est donc réessayée par tous les autres trajets, et tous les chemins sont énumérés.",
    ]];
  }
  if (mostWritten(watched) > MANY_WRITES) {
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

const HALL_SIDES = [2, 3, 4, 14];

/** A case that runs a search in ever larger halls. One that lists every path runs out of steps. */
export function workCase<Functions>(searching: Searching<Functions>): Case<Functions> {
  const halls = HALL_SIDES.map(closedHall);
  const side = HALL_SIDES.at(-1);
  return {
    get given(): string {
      return say(
        `halls of pillars, of up to ${side}×${side} rooms, whose exit is walled in`,
        `des halles à piliers, jusqu’à ${side}×${side} salles, dont la sortie est murée`,
      );
    },
    run(answer, meter): void {
      const table: string[] = [];
      for (const hall of halls) {
        const watched = new WatchedMaze(hall, meter);
        const stepsBefore = meter.steps;
        const row = (steps: string): string => {
          const cells = `${freeCells(hall)}`.padStart(3);
          return say(
            `${cells} free cells: ${steps} steps`,
            `${cells} cases libres : ${steps} étapes`,
          );
        };
        const taken = (): string => thousands(meter.steps - stepsBefore);
        const got = unlessRunaway(() => searched(searching, answer, watched, hall.entrance), () => {
          if (meter.fault === undefined) return undefined;
          const [diagnosis, [en, fr]] = wasteful(watched);
          const last = row(say(`stopped after ${taken()}`, `arrêtée après ${taken()}`));
          return new Mistake(diagnosis, [
            `Right in small mazes, but where there are loops the search takes exponential time. ${en}`,
            `Juste dans les petits labyrinthes, mais dès qu’il y a des boucles la recherche prend un temps exponentiel. ${fr}`,
          ], [...table, last].join("\n"));
        });
        table.push(row(taken()));
        const again = (other: Maze): WatchedMaze => new WatchedMaze(other, meter);
        searching.judge({
          got,
          before: hall,
          start: hall.entrance,
          after: watched.plain(),
          watched,
          again,
        });
      }
    },
  };
}
