/**
 * A maze may be painted in a spreadsheet: its walls are cells with a colour and no value.
 *
 * @module
 */
import { lightness, type Rgb, vividness } from "./pixels.ts";
import { type Grid, keyOf, MAX_CELLS, type Place, placeOf, sheetTooLarge } from "./xlsx_grid.ts";

/** Below this lightness, a colour is dark. */
const DARK = 150;
/** Above this one, it is as good as white. */
const WHITE = 245;
/** A colour whose levels differ by more than this is not a grey. */
const VIVID = 48;

/** The cells of a sheet that have a colour and no value. */
export class Paint {
  /** The keys of the cells of each colour. */
  readonly #cells = new Map<Rgb, number[]>();
  #count = 0;

  /** Records a cell. White is no paint. */
  add(place: Place, colour: Rgb): void {
    if (lightness(colour) > WHITE) return;
    this.#count++;
    if (this.#count > MAX_CELLS) throw sheetTooLarge();
    if (!this.#cells.has(colour)) this.#cells.set(colour, []);
    this.#cells.get(colour)!.push(keyOf(place));
  }

  /**
   * Writes `#` for the dark colours, or for all if none is dark, and `S` and `E` for vivid colours
   * that stand once. Where the values outnumber the walls, paint is only decoration.
   */
  writeOn(grid: Grid): void {
    const colours = [...this.#cells.keys()];
    const marks = new Set(colours.filter((colour) => this.#isMark(colour)));
    const others = colours.filter((colour) => !marks.has(colour));
    const dark = others.filter((colour) => lightness(colour) < DARK);
    const wallColours = dark.length > 0 ? dark : others;
    const walls = wallColours.flatMap((colour) => this.#cells.get(colour)!);
    if (walls.length <= grid.size) return;
    for (const key of walls) grid.add(placeOf(key), "#");

    const greenestFirst = [...marks].sort((a, b) => greenness(b) - greenness(a));
    greenestFirst.forEach((colour, rank) => {
      const isStart = rank === 0 && (marks.size > 1 || greenness(colour) > 0);
      const [key] = this.#cells.get(colour)!;
      grid.add(placeOf(key), isStart ? "S" : "E");
    });
  }

  #isMark(colour: Rgb): boolean {
    const isVivid = vividness(colour) > VIVID;
    return isVivid && this.#cells.get(colour)!.length === 1;
  }
}

function greenness([red, green]: Rgb): number {
  return green - red;
}
