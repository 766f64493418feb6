import { square } from "./square.ts";
import { polygon, type Tiling } from "./tiling.ts";

const GAP = 0.32;

/** Squares that stand apart, so that a passage can be seen to go under one. */
export const weave: Tiling = {
  ...square,
  gap: GAP,
  outline: (row, col) => polygon([col, row], { sides: 4, facing: 0, width: 1 - GAP }),
};
