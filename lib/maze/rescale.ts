/**
 * A figure on a finer or a coarser grid.
 *
 * @module
 */
import { type Figure, INSIDE, OUTSIDE, piecesOf } from "./pieces.ts";

type Size = Pick<Figure, "rows" | "cols">;

/** A new square is inside when the figure covers this share of it. */
const LEAST_SHARE = 0.5;

/** A figure at another size. It keeps every piece, and still touches the sides that it touched. */
export function rescaled(figure: Figure, size: Size): Figure {
  const { rows, cols } = size;
  const shares = new Float32Array(rows * cols).map((_, square) => shareOf(figure, size, square));
  const valueOf = (square: number): number => shares[square] >= LEAST_SHARE ? INSIDE : OUTSIDE;
  const inside = new Uint8Array(shares.length).map((_, square) => valueOf(square));
  const result = { rows, cols, inside };
  keepThinPieces(figure, result);
  for (const side of sidesOf(size)) {
    if (side.some((square) => inside[square] === INSIDE)) continue;
    const fullest = side.reduce((best, square) => shares[square] > shares[best] ? square : best);
    inside[fullest] = INSIDE;
  }
  return result;
}

/** The squares along the top, the left, the right and the bottom of a grid. */
export function sidesOf({ rows, cols }: Size): number[][] {
  const top = Array.from({ length: cols }, (_, col) => col);
  const left = Array.from({ length: rows }, (_, row) => row * cols);
  const right = left.map((square) => square + cols - 1);
  const bottom = top.map((square) => square + (rows - 1) * cols);
  return [top, left, right, bottom];
}

/** The old rows that a new row covers, as the first and one past the last. Columns go the same. */
function linesUnder(line: number, oldCount: number, newCount: number): [number, number] {
  if (newCount > oldCount) {
    const under = lineAtMiddleOf(line, newCount, oldCount);
    return [under, under + 1];
  }
  return [Math.round(line * oldCount / newCount), Math.round((line + 1) * oldCount / newCount)];
}

/** Of `otherCount` lines, the one at the middle of `line`, which is one of `count` lines. */
function lineAtMiddleOf(line: number, count: number, otherCount: number): number {
  return Math.floor((line + 0.5) * otherCount / count);
}

/** How much of a new square the figure covers, from 0 to 1. */
function shareOf(figure: Figure, { rows, cols }: Size, square: number): number {
  const [top, bottom] = linesUnder(Math.floor(square / cols), figure.rows, rows);
  const [left, right] = linesUnder(square % cols, figure.cols, cols);
  let covered = 0;
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) covered += figure.inside[row * figure.cols + col];
  }
  return covered / ((bottom - top) * (right - left));
}

/**
 * Puts back the pieces that `result` has mostly lost, such as dots and thin lines: each gets every
 * new square that one of its old squares falls in.
 */
function keepThinPieces(figure: Figure, result: Figure): void {
  const { groups } = piecesOf(figure);
  const eachSquare = (visit: (piece: number, newSquare: number) => void): void => {
    for (let square = 0; square < figure.inside.length; square++) {
      if (figure.inside[square] !== INSIDE) continue;
      const row = lineAtMiddleOf(Math.floor(square / figure.cols), figure.rows, result.rows);
      const col = lineAtMiddleOf(square % figure.cols, figure.cols, result.cols);
      visit(groups.leader(square), row * result.cols + col);
    }
  };
  // For each piece, its squares that the result keeps, less those that it loses.
  const keptLessLost = new Int32Array(figure.inside.length);
  eachSquare((piece, newSquare) => {
    keptLessLost[piece] += result.inside[newSquare] === INSIDE ? 1 : -1;
  });
  eachSquare((piece, newSquare) => {
    if (keptLessLost[piece] < 0) result.inside[newSquare] = INSIDE;
  });
}
