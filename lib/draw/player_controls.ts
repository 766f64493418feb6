/**
 * The markup of a player's buttons and slider, and of the list of its keys.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Attributes, escape, tag } from "./svg.ts";

/** The path of each button's icon, in a square of 24 units. A button with none shows its name. */
const ICONS: Readonly<Record<string, string>> = {
  first: "M4 4h3v16H4zM20 4v16L8 12z",
  earlier: "M12 5v14l-10-7zM22 5v14l-10-7z",
  back: "M16 3l2 2-7 7 7 7-2 2-9-9z",
  play: "M6 3l15 9-15 9z",
  forward: "M8 3L6 5l7 7-7 7 2 2 9-9z",
  later: "M12 5v14l10-7zM2 5v14l10-7z",
  last: "M17 4h3v16h-3zM4 4v16l12-8z",
  full: "M3 3h7v3H6v4H3zM21 3v7h-3V6h-4V3zM3 21v-7h3v4h4v3zM21 21h-7v-3h4v-4h3z",
};
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A control: what it does, its name, and the key that does the same. */
type Control = readonly [action: string, name: string, key: string];

function fullScreen(): Control {
  return ["full", say("Full screen", "Plein écran"), "F"];
}

/** The button of a control. */
export function button([action, name, key]: Control): string {
  const icon = ICONS[action];
  const face = icon
    ? tag("svg", { "viewBox": "0 0 24 24", "aria-hidden": "true" }, tag("path", { d: icon }))
    : escape(name);
  const attributes = {
    "type": "button",
    "data-do": action,
    "aria-label": name,
    "title": `${name} (${key})`,
  };
  return tag("button", attributes, face);
}

function speedMenu(name: string): string {
  const options = SPEEDS.map((value) => {
    const attributes: Attributes = value === 1 ? { value, selected: "" } : { value };
    return tag("option", attributes, `×${value}`);
  });
  return tag("select", { "aria-label": name, "title": `${name} (+ −)` }, options.join(""));
}

function keyHelp([, name, key]: Control): string {
  return `<kbd>${key}</kbd> ${name}`;
}

/** A bar that holds `controls`, then the button of the full screen. */
export function controlBar(controls = ""): string {
  return tag("div", { class: "bar" }, controls + button(fullScreen()));
}

/** The bar, over the status line and the list of keys. */
function withStatusAndKeys(controls: string, keys: readonly string[]): string {
  const items = [say("Keyboard:", "Au clavier :"), ...keys].map((key) => tag("span", {}, key));
  const status = tag("div", { role: "status" });
  return controlBar(controls) + status + tag("div", { class: "keys" }, items.join(""));
}

/** The controls of a film whose last step is `steps`. It may also step from one change to the next. */
export function filmControls(steps: number, { byChange }: { byChange: boolean }): string {
  const shift = say("Shift", "Maj");
  const home = say("Home", "Début");
  const end = say("End", "Fin");
  const speed = say("Speed", "Vitesse");
  const stepping: Control[] = [
    ["back", say("Step back", "Reculer"), "←"],
    ["play", say("Play", "Lecture"), say("Space", "Espace")],
    ["forward", say("Step forward", "Avancer"), "→"],
  ];
  if (byChange) {
    stepping.unshift(["earlier", say("Previous change", "Changement précédent"), `${shift}+←`]);
    stepping.push(["later", say("Next change", "Changement suivant"), `${shift}+→`]);
  }
  const first: Control = ["first", say("Start", "Début"), home];
  const last: Control = ["last", end, end];
  const buttons = [first, ...stepping, last].map(button).join("");
  const slider = `<input type="range" min="0" max="${steps}" aria-label="${say("Step", "Étape")}">`;
  return withStatusAndKeys(buttons + slider + speedMenu(speed), [
    ...stepping.map(keyHelp),
    `<kbd>+ −</kbd> ${speed}`,
    keyHelp(fullScreen()),
    `<kbd>${home}</kbd> <kbd>${end}</kbd>`,
  ]);
}

/** The controls of a puzzle that is played by hand. */
export function gameControls(): string {
  const buttons: Control[] = [
    ["undo", say("Undo", "Annuler"), "U"],
    ["hint", say("Hint", "Indice"), "H"],
    ["finish", say("Finish it for me", "Finir pour moi"), "S"],
    ["restart", say("Start again", "Recommencer"), "R"],
  ];
  return withStatusAndKeys(buttons.map(button).join(""), [
    ...buttons.map(keyHelp),
    `<kbd>← ↑ ↓ →</kbd> ${say("Move", "Déplacer")}`,
    keyHelp(fullScreen()),
  ]);
}
