import type { Field } from "./field.ts";

/** A number for each place. */
export type Measure = (place: number) => number;

/**
 * The length of a path from a place to the box around the goals, if there were no wall. It never
 * overestimates, and a step changes it by no more than the step's length.
 */
export function estimator(
  { stride, layer }: Field,
  goals: readonly number[],
  { hasDiagonals = false } = {},
): Measure {
  const along = (coordinate: Measure): Measure => {
    const low = goals.reduce((least, goal) => Math.min(least, coordinate(goal)), Infinity);
    const high = goals.reduce((most, goal) => Math.max(most, coordinate(goal)), 0);
    return (place) => Math.max(0, low - coordinate(place), coordinate(place) - high);
  };
  const cols = along((place) => place % stride);
  const rows = along((place) => Math.floor(place % layer / stride));
  const levels = along((place) => Math.floor(place / layer));
  if (hasDiagonals) return (place) => octile(rows(place), cols(place));
  return (place) => cols(place) + rows(place) + levels(place);
}

/** As many diagonals as fit, then straight on. */
function octile(rows: number, cols: number): number {
  return Math.SQRT2 * Math.min(rows, cols) + Math.abs(rows - cols);
}
