/**
 * What the signs mean, in the pictures of a failure's message.
 *
 * @module
 */
import type { Text } from "../language.ts";

/** A line that goes under any message whose pictures hold `sign`. */
export interface Legend {
  readonly sign: string;
  readonly text: Text;
}

export const QUEUE_LEGEND: Legend = {
  sign: "→ [",
  text: ["[a] a cell that holds a   → points at", "[a] une cellule qui contient a   → pointe vers"],
};

export const BOARD_LEGEND: Legend = { sign: "·", text: ["· the blank", "· la case vide"] };

const MARKS = "# WALL   ? MARKED   @ DEAD_END   O PATH";
export const MAZE_LEGEND: Legend = { sign: "#", text: [MARKS, MARKS] };

export const HEAP_LEGEND: Legend = {
  sign: "\n ",
  text: [
    "each number is a priority, drawn above its two children",
    "chaque nombre est une priorité, dessinée au-dessus de ses deux enfants",
  ],
};

export const ROUTE_LEGEND: Legend = {
  sign: "\n",
  text: [
    "a number is the price of its road, or of entering its cell   # a wall",
    "un nombre est le prix de sa route, ou de l’entrée dans sa case   # un mur",
  ],
};
