/**
 * The one player of pages and notebooks: its markup, and the script that brings it to life.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Meaning, swatch } from "./legend.ts";
import type { View } from "./page/dom.ts";
import { fitPanels, fitPaper, gridSize, measurePanels } from "./page/fit.ts";
import { runFilm } from "./page/film.ts";
import { runGame } from "./page/game.ts";
import { mount } from "./page/mount.ts";
import { playerStyle } from "./player_style.ts";
import { escape, type Panel, READABLE, svgElement, tag, withCode } from "./svg.ts";
import { unbroken } from "./text.ts";

/** Drawings that a script brings to life. */
export interface Player {
  readonly panels: readonly Panel[];
  /** The last step; null if it is played by hand. */
  readonly steps: number | null;
  /** A function of `page/`, and the data to call it with. With none, nothing moves. */
  readonly view?: View<never>;
  readonly data: unknown;
  /** Other functions of `page/` that the view calls. */
  readonly helpers?: readonly ((...parameters: never[]) => unknown)[];
  /** Markup, with its style, to stand beside the drawings. Its player also steps by change. */
  readonly aside?: string;
}

/** What stands around the drawings. */
export interface Setting {
  readonly alt: string;
  /** The title of the page that the player fills; false if it is only a part of one. */
  readonly title: string | false;
  readonly heading: string | undefined;
  readonly legend: readonly Meaning[];
  readonly captions: readonly string[];
  /** What shows until the script runs. */
  readonly still: string;
}

const ICONS = {
  first: "M4 4h3v16H4zM20 4v16L8 12z",
  earlier: "M12 5v14l-10-7zM22 5v14l-10-7z",
  back: "M16 3l2 2-7 7 7 7-2 2-9-9z",
  play: "M6 3l15 9-15 9z",
  forward: "M8 3L6 5l7 7-7 7 2 2 9-9z",
  later: "M12 5v14l10-7zM2 5v14l10-7z",
  last: "M17 4h3v16h-3zM4 4v16l12-8z",
  full: "M3 3h7v3H6v4H3zM21 3v7h-3V6h-4V3zM3 21v-7h3v4h4v3zM21 21h-7v-3h4v-4h3z",
} as const;
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A control: what it does, its name, and the key that does the same. */
type Control = readonly [action: string, name: string, key: string];

function filmControls(byChange: boolean): Control[] {
  const shift = say("Shift", "Maj");
  const earlier: Control = [
    "earlier",
    say("Previous change", "Changement précédent"),
    `${shift}+←`,
  ];
  const later: Control = ["later", say("Next change", "Changement suivant"), `${shift}+→`];
  return [
    ["first", say("Start", "Début"), say("Home", "Début")],
    ...byChange ? [earlier] : [],
    ["back", say("Step back", "Reculer"), "←"],
    ["play", say("Play", "Lecture"), say("Space", "Espace")],
    ["forward", say("Step forward", "Avancer"), "→"],
    ...byChange ? [later] : [],
    ["last", say("End", "Fin"), say("End", "Fin")],
  ];
}

function gameControls(): Control[] {
  return [
    ["undo", say("Undo", "Annuler"), "U"],
    ["hint", say("Hint", "Indice"), "H"],
    ["finish", say("Finish it for me", "Finir pour moi"), "S"],
    ["restart", say("Start again", "Recommencer"), "R"],
  ];
}

function button([action, name, key]: Control): string {
  const icon = ICONS[action as keyof typeof ICONS];
  const face = icon
    ? tag("svg", { "viewBox": "0 0 24 24", "aria-hidden": "true" }, tag("path", { d: icon }))
    : escape(name);
  return tag("button", {
    "type": "button",
    "data-do": action,
    "aria-label": name,
    "title": `${name} (${key})`,
  }, face);
}

function controlsOf({ steps, view, aside }: Player): string {
  const full: Control = ["full", say("Full screen", "Plein écran"), "F"];
  if (view === undefined) return tag("div", { class: "bar" }, button(full));
  const controls = steps === null ? gameControls() : filmControls(aside !== undefined);
  const speed = say("Speed", "Vitesse");
  const options = SPEEDS.map((value) =>
    tag("option", { value, ...value === 1 && { selected: "" } }, `×${value}`)
  );
  const sliders = steps === null
    ? ""
    : `<input type="range" min="0" max="${steps}" aria-label="${say("Step", "Étape")}">` +
      tag("select", { "aria-label": speed, "title": `${speed} (+ −)` }, options.join(""));
  const more: Control = steps === null
    ? ["", say("Move", "Déplacer"), "← ↑ ↓ →"]
    : ["", speed, "+ −"];
  const listed = [
    ...controls.filter(([action]) => action !== "first" && action !== "last"),
    more,
    full,
  ];
  const ends = steps === null
    ? []
    : [`<kbd>${say("Home", "Début")}</kbd> <kbd>${say("End", "Fin")}</kbd>`];
  const keys = [
    say("Keyboard:", "Au clavier :"),
    ...listed.map(([, name, key]) => `<kbd>${key}</kbd> ${name}`),
    ...ends,
  ];
  return tag("div", { class: "bar" }, controls.map(button).join("") + sliders + button(full)) +
    tag("div", { role: "status" }) +
    tag("div", { class: "keys" }, keys.map((key) => tag("span", {}, key)).join(""));
}

async function markupOf(player: Player, setting: Setting): Promise<string> {
  const { alt, title, heading, legend, captions } = setting;
  const figures = player.panels.map(async ({ title = "", drawing }) => {
    const { smallestText, leastScale = 0 } = drawing;
    const least = smallestText ? Math.ceil(100 * READABLE / smallestText) / 100 : leastScale;
    const caption = title && tag("figcaption", {}, escape(unbroken(title)));
    return tag(
      "figure",
      { "data-least": least },
      caption + await svgElement(drawing, title || alt),
    );
  });
  const keys = legend.map(async (meaning) => {
    const icon = (await svgElement(swatch(meaning), "")).replace(
      'role="img"',
      'aria-hidden="true"',
    );
    return tag("span", meaning.isLive ? { class: "live" } : {}, `${icon} ${escape(meaning.text)}`);
  });
  const header = (title ? tag("h1", {}, escape(title)) : "") +
    (heading ? tag("span", {}, escape(heading)) : "");
  const stage = tag("div", { class: "stage" }, (await Promise.all(figures)).join(""));
  return [
    tag("style", {}, playerStyle(legend.some(({ colour }) => /^(shade|price)/.test(colour)))),
    header && tag("header", {}, header),
    tag("main", { role: "none" }, stage + (player.aside ?? "")),
    tag("div", { class: "legend" }, (await Promise.all(keys)).join("")),
    tag(
      "div",
      { class: "captions" },
      captions.map((line) => tag("div", {}, withCode(line))).join(""),
    ),
    controlsOf(player),
  ].join("");
}

/** Fowler, Noll and Vo's hash. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The still, and the script that replaces it by the player. Its id comes from its content. */
export async function playerHtml(player: Player, setting: Setting): Promise<string> {
  const { steps, view, data, helpers = [] } = player;
  const words = {
    alt: setting.alt,
    play: say("Play", "Lecture"),
    pause: "Pause",
    step: say("Step", "Étape"),
  };
  const setup = {
    markup: await markupOf(player, setting),
    isWhole: setting.title !== false,
    steps,
    words,
    data,
  };
  // With no "<" left in it, no text can end the script.
  const json = JSON.stringify(setup).replaceAll("<", "\\u003c");
  const id = `dedale-${hashOf(json)}`;
  const driver = view && (steps === null ? runGame : runFilm);
  const functions = [measurePanels, gridSize, fitPanels, fitPaper, ...helpers].join("\n");
  const call = `(${mount})(document.querySelectorAll("#${id}"), ${json}, ${view}, ${driver});`;
  const code = `${functions}\n${call}`.replace(/^ +/gm, "");
  return `${tag("div", { id }, setting.still)}<script>(() => {${code}})();</script>`;
}
