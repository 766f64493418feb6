import type { Cells } from "./cut_into_cells.ts";
import type { Marks } from "./marks.ts";

/** A grid in a picture, and what lies beside it. */
export interface Framing {
  readonly cells: Cells;
  readonly hasCaption?: boolean;
  /** Whether another drawing is nearly as large. */
  readonly hasRival?: boolean;
  /** Whether it leaves more blank on one side than on another. */
  readonly isOffCentre?: boolean;
  /** Whether most of the drawing lies outside it. */
  readonly isFragment?: boolean;
  /** The grid without its repeated lines, if these may come from scaling. */
  readonly unscaled?: Cells;
}

/** A maze that a picture may show. */
export interface Finding extends Framing {
  readonly marks: Marks;
  readonly walls: "dark" | "light";
  /** Whether the picture has a darker colour than its walls. */
  readonly hasDarkerColour: boolean;
  readonly hasRareColour: boolean;
  /** Whether its cells are only the pixels of a picture that was scaled and smoothed. */
  readonly isBlurred: boolean;
}
