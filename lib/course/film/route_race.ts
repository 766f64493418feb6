/**
 * Searches for a cheapest route, side by side on one slider. Each explores one state at each step.
 *
 * @module
 */
import { debuggerFigure, type SceneDrawings } from "../../draw/debugger.ts";
import { packStep, type Recording } from "../../draw/page/steps.ts";
import type { Figure } from "../../draw/picture.ts";
import type { RouteMap } from "../../draw/route_map.ts";
import type { Panel } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import type { Meter } from "../../runner/meter.ts";
import type { Notes } from "../priority/shared/watched.ts";
import { Frontier } from "./frontier.ts";
import { RouteScene } from "./route_scene.ts";
import type { Overlay } from "./scene.ts";

/** A search at one step: how many states it has explored, and the markup that shows it. */
interface Still {
  readonly explored: number;
  readonly markup: string;
}

/** Follows one search of a race. */
export class Lane {
  readonly scene: RouteScene;
  readonly #meter: Meter;
  readonly #notes: Notes;
  readonly #frontier: Frontier;
  readonly #looks: { explored: number; overlays: Overlay[]; sighting: number }[] = [];
  #sighting = -1;

  constructor(readonly name: string, problem: { routeMap: RouteMap; notes: Notes }, meter: Meter) {
    this.scene = new RouteScene(problem.routeMap, problem.notes);
    this.#meter = meter;
    this.#notes = problem.notes;
    this.#frontier = new Frontier(this.scene);
  }

  /** Runs the search, whose code reports to the meter. */
  follow<T>(search: () => T): T {
    this.#meter.observer = {
      call(): void {},
      return(): void {},
      read: (object, key) => this.#frontier.read(object, key),
      line: (frame) => {
        this.#sighting = this.#frontier.follow(frame);
      },
    };
    this.scene.onChange = () => this.#look();
    this.#look();
    const result = search();
    this.#look();
    return result;
  }

  #look(): void {
    const { collections } = this.#meter;
    const moment = { step: this.#looks.length, variables: new Map(), calls: [], collections };
    const overlays = this.scene.look(moment);
    this.#looks.push({ explored: this.#notes.explored.size, overlays, sighting: this.#sighting });
  }

  /** Its steps, once the search has ended. */
  stills(): Still[] {
    const waiting = this.#frontier.waiting();
    return this.#looks.map(({ explored, overlays, sighting }) => {
      const all = [...overlays, ...this.scene.frontier(waiting[sighting] ?? [])];
      return { explored, markup: all.map(([, markup]) => markup).join("") };
    });
  }
}

/** A longer race plays several states at each step, so that its page stays small. */
const MAX_STEPS = 100;

/** The film of searches that have ended. One that ends first waits for the others. */
export function raceFilm(lanes: readonly Lane[], captions: readonly string[]): Figure {
  const films = lanes.map((lane) => lane.stills());
  const last = Math.max(...films.map((stills) => stills.length - 1));
  const count = Math.min(last, MAX_STEPS);
  const recording: Recording = { texts: [""], listings: [], calls: [], steps: [] };
  const numberOf = (text: string): number => recording.texts.push(text) - 1;
  for (let step = 0; step <= count; step++) {
    const moment = Math.round(step * last / count);
    const stills = films.map((film) => film[moment] ?? film.at(-1));
    const scores = stills.map(({ explored }, i) => `${lanes[i].name} ${explored}`);
    const note = numberOf(`${say("explored:", "explorés :")} ${scores.join(", ")}`);
    const overlays = stills.flatMap(({ markup }, panel) => [panel, numberOf(markup)]);
    const noCode = { listing: -1, row: 0, call: -1, printed: 0, variables: [] };
    recording.steps.push(packStep({ ...noCode, changes: step, note, overlays }));
  }
  const drawings = lanes.map(({ scene }) => scene.drawings());
  const titled = (panels: readonly Panel[], i: number): Panel[] =>
    panels.map((panel) => ({ ...panel, title: lanes[i].name }));
  const scene: SceneDrawings = {
    panels: drawings.flatMap(({ panels }, i) => titled(panels, i)),
    legend: drawings.map(({ legend }) => legend).toSorted((a, b) => b.length - a.length)[0],
    still: {
      ...drawings[0].still,
      panels: (medium) => drawings.flatMap(({ still }, i) => titled(still.panels(medium), i)),
    },
  };
  return debuggerFigure(recording, { scene, captions, opening: 0, deepest: undefined });
}
