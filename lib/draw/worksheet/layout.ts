/**
 * Where puzzles go on a printed page. Lengths are in millimetres.
 *
 * @module
 */

/** A width and a height. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

/** Drawings of one size that make a puzzle: a board, or the levels of a maze. */
export interface Group extends Box {
  readonly count: number;
}

/** What A4 and Letter both have within their margins. */
export const PAGE: Box = { width: 186, height: 252 };
/** The part of a page under its heading. */
export const BODY: Box = { width: PAGE.width, height: 210 };
/** The space between two puzzles, and between two drawings of one. */
export const GAP = 6;
export const INNER_GAP = 2;
/** The height of a puzzle's number, and of a drawing's title. */
export const CAPTION = 5;

/** One of `count` equal parts of `box`, in `columns`. */
function partOf(
  box: Box,
  { count, columns, gap }: Record<"count" | "columns" | "gap", number>,
): Box {
  const rows = Math.ceil(count / columns);
  return { width: (box.width + gap) / columns - gap, height: (box.height + gap) / rows - gap };
}

/** The number of columns, up to `count`, for which `scaleIn` is largest. */
function bestColumns(count: number, scaleIn: (columns: number) => number): number {
  const scales = Array.from({ length: count }, (_, i) => scaleIn(i + 1));
  return scales.indexOf(Math.max(...scales)) + 1;
}

/** How the drawings of a puzzle best fill its place, under its number. */
export function fitGroup(group: Group, place: Box): { columns: number; scale: number } {
  const { count, width, height } = group;
  const room = { width: place.width, height: place.height - CAPTION };
  const title = count > 1 ? CAPTION : 0;
  const scaleIn = (columns: number): number => {
    const part = partOf(room, { count, columns, gap: INNER_GAP });
    return Math.min(part.width / width, (part.height - title) / height);
  };
  const columns = bestColumns(count, scaleIn);
  return { columns, scale: scaleIn(columns) };
}

/** The columns, and the place of each puzzle, that draw the smallest of `groups` largest. */
export function fitPage(groups: readonly Group[], count: number): { columns: number; place: Box } {
  const placeIn = (columns: number): Box => partOf(BODY, { count, columns, gap: GAP });
  const smallestScaleIn = (columns: number): number => {
    const scales = groups.map((group) => fitGroup(group, placeIn(columns)).scale);
    return Math.min(...scales);
  };
  const columns = bestColumns(count, smallestScaleIn);
  return { columns, place: placeIn(columns) };
}
