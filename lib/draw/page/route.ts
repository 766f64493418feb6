/**
 * A path as a line through the middles of its cells, for stills and players alike.
 *
 * @module
 */
import { centre, type Grid, type Reel, reelsFilm } from "./cells.ts";
import type { Element, Film } from "./dom.ts";

/** A reel whose last changes each add a cell to a line. */
export interface RoutedReel extends Reel {
  readonly route?: readonly number[];
}

/** The line through the cells that have these indices. */
export function routeLine(grid: Grid, route: readonly number[]): string {
  return route.map((index, i) => `${i === 0 ? "M" : "L"}${centre(grid, index).join(" ")}`).join("");
}

/** Plays reels, and draws the route of each as far as it has come. */
export function routesFilm(root: Element, reels: readonly RoutedReel[]): Film {
  const film = reelsFilm(root, reels);
  return {
    ...film,
    show(step): string {
      reels.forEach(({ grid, changes, route = [] }, i) => {
        const drawn = Math.max(0, step - (changes.length - route.length));
        for (const line of root.querySelectorAll(`[data-maze="${i}"] [data-route]`)) {
          line.setAttribute("d", routeLine(grid, route.slice(0, drawn)));
        }
      });
      return film.show(step);
    },
  };
}
