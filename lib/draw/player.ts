/**
 * The one player of pages and notebooks: its markup, and the script that brings it to life.
 *
 * @module
 */
import { hashOf } from "../hash.ts";
import { say } from "../language.ts";
import { type Meaning, swatch } from "./legend.ts";
import * as film from "./page/film.ts";
import * as fit from "./page/fit.ts";
import * as follow from "./page/follow.ts";
import * as game from "./page/game.ts";
import * as mounting from "./page/mount.ts";
import type { PageModule, Setup, View } from "./page/view.ts";
import { COLOURS } from "./palette.ts";
import { button, controlBar, filmControls, gameControls } from "./player_controls.ts";
import { playerStyle } from "./player_style.ts";
import {
  type Attributes,
  type Drawing,
  escape,
  type Panel,
  READABLE,
  svgElement,
  tag,
  withCode,
} from "./svg.ts";
import { unbroken } from "./text.ts";

/** Drawings that a script brings to life. */
export interface Player {
  readonly panels: readonly Panel[];
  /** The last step; null if it is played by hand. */
  readonly steps: number | null;
  /** A function of `page/`, and the data to call it with. With none, nothing moves. */
  readonly view?: View<never>;
  readonly data: unknown;
  /** The module of the view, and those that it imports: their functions are sent to the page. */
  readonly modules?: readonly PageModule[];
  /** Markup, with its style, to show beside the drawings. Its player also steps by change. */
  readonly aside?: string;
}

/** How a player stands in its page. */
export interface InPage {
  /** The title of the page that the player fills; undefined if it is only a part of one. */
  readonly title: string | undefined;
  /** What shows until the script runs. */
  readonly still: string;
  /** If the page has another player: the name of the button that shows that one instead. */
  readonly swap?: string;
  readonly isHidden?: boolean;
}

/** What is shown around the drawings. */
export interface Surroundings extends InPage {
  readonly alt: string;
  readonly heading: string | undefined;
  readonly legend: readonly Meaning[];
  readonly captions: readonly string[];
}

function controlsOf({ steps, view, aside }: Player): string {
  if (view === undefined) return controlBar();
  if (steps === null) return gameControls();
  return filmControls(steps, { byChange: aside !== undefined });
}

/** The scale under which a drawing cannot be read. */
function leastScaleOf({ smallestText, leastScale = 0 }: Drawing): number {
  if (!smallestText) return leastScale;
  const percent = Math.ceil(100 * READABLE / smallestText);
  return percent / 100;
}

async function panelMarkup({ title, drawing }: Panel, alt: string): Promise<string> {
  const caption = title ? tag("figcaption", {}, escape(unbroken(title))) : "";
  const svg = await svgElement(drawing, title || alt);
  return tag("figure", { "data-least": leastScaleOf(drawing) }, caption + svg);
}

async function meaningMarkup(meaning: Meaning): Promise<string> {
  const image = await svgElement(swatch(meaning), "");
  const icon = image.replace('role="img"', 'aria-hidden="true"');
  return tag("span", meaning.isLive ? { class: "live" } : {}, `${icon} ${escape(meaning.text)}`);
}

function headerOf({ title, heading, swap }: Surroundings): string {
  let content = "";
  if (title) content += tag("h1", {}, escape(title));
  if (heading) content += tag("span", {}, escape(heading));
  if (swap) content += button(["swap", swap, "P"]);
  return content === "" ? "" : tag("header", {}, content);
}

async function markupOf(player: Player, around: Surroundings): Promise<string> {
  const { alt, legend, captions } = around;
  const figures = await Promise.all(player.panels.map((panel) => panelMarkup(panel, alt)));
  const meanings = await Promise.all(legend.map(meaningMarkup));
  const lines = captions.map((line) => tag("div", {}, withCode(line)));
  const stage = tag("div", { class: "stage" }, figures.join(""));
  const usesShades = legend.some(({ colour }) => !(colour in COLOURS));
  return [
    tag("style", {}, playerStyle(usesShades)),
    headerOf(around),
    tag("main", { role: "none" }, stage + (player.aside ?? "")),
    tag("div", { class: "legend" }, meanings.join("")),
    tag("div", { class: "captions" }, lines.join("")),
    controlsOf(player),
  ].join("");
}

/** The function that ties a player's controls to its view, with the modules that it needs. */
function driverOf({ view, steps }: Player): { name?: string; modules: PageModule[] } {
  if (view === undefined) return { modules: [] };
  if (steps === null) return { name: game.runGame.name, modules: [game] };
  return { name: film.runFilm.name, modules: [film] };
}

const INDENTATION = /^ +/gm;

/** The source of all the functions that a player needs, then the call that mounts it. */
function scriptOf(player: Player, id: string, setup: string): string {
  const driver = driverOf(player);
  const modules = new Set([mounting, fit, follow, ...driver.modules, ...(player.modules ?? [])]);
  const functions = [...modules].flatMap((module) => Object.values(module));
  const source = functions.join("\n").replace(INDENTATION, "");
  const hosts = `document.querySelectorAll("#${id}")`;
  const call = `${mounting.mount.name}(${hosts}, ${setup}, ${player.view?.name}, ${driver.name});`;
  return `(() => {${source}\n${call}})();`;
}

/** The static image, and the script that swaps in the player. Its id comes from its content. */
export async function playerHtml(player: Player, around: Surroundings): Promise<string> {
  const { steps, data } = player;
  const words = {
    alt: around.alt,
    play: say("Play", "Lecture"),
    pause: "Pause",
    step: say("Step", "Étape"),
  };
  const setup: Setup = {
    markup: await markupOf(player, around),
    isWhole: around.title !== undefined,
    steps,
    words,
    data,
  };
  // With no "<" left in it, no text can end the script.
  const json = JSON.stringify(setup).replaceAll("<", "\\u003c");
  const id = `dedale-${hashOf(json)}`;
  const host: Attributes = around.isHidden ? { id, hidden: "" } : { id };
  return tag("div", host, around.still) + tag("script", {}, scriptOf(player, id, json));
}
