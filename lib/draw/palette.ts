/**
 * One colour means one thing throughout. The hues are from Okabe and Ito's set for colour-blind
 * readers, and the marks also differ in lightness.
 *
 * @module
 */

/** Each colour in the light theme, then in the dark. */
export const COLOURS = {
  paper: ["#fbfaf7", "#16191f"],
  ink: ["#22262e", "#e8eaee"],
  wall: ["#343b48", "#4f596b"],
  faint: ["#d9dce2", "#333a46"],
  tile: ["#e9e2d0", "#414b5c"],
  marked: ["#8fcdf2", "#1c7cc0"],
  dead: ["#dcc3d3", "#5e3350"],
  path: ["#e69f00", "#f5c542"],
  start: ["#007a5a", "#2fd3a2"],
  goal: ["#c43f00", "#ff8f5a"],
  line: ["#0072b2", "#56b4e9"],
} as const;

/** The name of a colour. It is also a class that fills; `stroke-NAME` is a class that strokes. */
export type Colour = keyof typeof COLOURS;

/** The colour of each code of a maze's cell. The odd codes are the free cells. */
export const MARK_COLOURS: ReadonlyMap<number, Colour> = new Map([
  [0, "wall"],
  [3, "marked"],
  [5, "dead"],
  [7, "path"],
]);

/** From near to far, ever lighter, so that it reads in grey too. */
const RAMP = [[125, 110, 235], [45, 170, 215], [120, 215, 140], [253, 235, 90]];

/** The colour of a distance, given as a share of the greatest. */
export function rampColour(share: number): string {
  const position = share * (RAMP.length - 1), low = Math.min(Math.floor(position), RAMP.length - 2);
  const mixed = RAMP[low].map((value, i) => value + (RAMP[low + 1][i] - value) * (position - low));
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** The style rules for the colours that `markup` uses, each with the value that `pick` gives it. */
export function colourRules(
  markup: string,
  scope: string,
  pick: (pair: readonly string[]) => string,
): string {
  return Object.entries(COLOURS).filter(([name]) => markup.includes(name)).map(([name, pair]) =>
    `${scope}.${name}{fill:${pick(pair)}}${scope}.stroke-${name}{stroke:${pick(pair)}}`
  ).join("");
}
