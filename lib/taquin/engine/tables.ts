import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { finishAsync, type WorkOptions } from "../../work.ts";
import type { Shape } from "../board.ts";
import { goalBoard, type TaquinGoal } from "../goal.ts";
import { fillTables } from "./fill.ts";
import { type Frame, MAX_TABLE_CELLS, turn } from "./frame.ts";
import { Layout } from "./layout.ts";
import { PatternTables } from "./patterns.ts";

/** Raise it whenever the layout or the partition changes: older files are then rebuilt. */
const VERSION = 1;
const MAGIC = 0x4c444544;
/** In words: two of checksum, then the magic number, the version, rows, columns and home. */
const HEADER = 7;
const PATTERN_SIZE = 8;

/** The options of {@link TaquinTables.build}. */
export interface TaquinTablesOptions extends Shape, WorkOptions {
  /** By default, `"blank-last"`. */
  goal?: TaquinGoal;
}

const contents = new WeakMap<TaquinTables, PatternTables>();

/**
 * Large pattern tables, for the hardest boards of up to 16 cells. They serve one shape, either way
 * up, and every goal whose blank is in the same cell or a mirror image of it.
 */
export class TaquinTables {
  /** The tables as a file, for {@link TaquinTables.load}. Do not change these bytes. */
  readonly bytes: Uint8Array;

  private constructor(layout: Layout, words: Int32Array) {
    this.bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
    contents.set(this, new PatternTables(layout, words.subarray(HEADER)));
  }

  /** Builds them, which takes seconds and hundreds of megabytes for 16 cells. */
  static async build(options: TaquinTablesOptions): Promise<TaquinTables> {
    const frame = frameOf(options, options.goal);
    const layout = new Layout(frame, PATTERN_SIZE);
    const words = new Int32Array(HEADER + layout.words);
    await finishAsync(fillTables(layout, words.subarray(HEADER)), options);
    words.set([MAGIC, VERSION, frame.rows, frame.cols, frame.home], 2);
    words.set(checksum(words));
    return new TaquinTables(layout, words);
  }

  /** Reads saved bytes. Throws an `InputError` if they are damaged or from another version. */
  static load(saved: Uint8Array | ArrayBuffer): TaquinTables {
    const bytes = saved instanceof Uint8Array ? saved : new Uint8Array(saved);
    const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
    const [, , magic, version, rows, cols, home] = words;
    if (magic !== MAGIC || version !== VERSION) {
      throw new InputError(
        say(
          "these are not tables of this version: build them again",
          "ces tables ne sont pas de cette version : recalculez-les",
        ),
      );
    }
    if (checksum(words).every((sum, i) => sum === words[i])) {
      const layout = new Layout({ rows, cols, home }, PATTERN_SIZE);
      if (bytes.length === 4 * (HEADER + layout.words)) return new TaquinTables(layout, words);
    }
    throw new InputError(
      say(
        "the tables are cut short or altered: build them again",
        "les tables sont tronquées ou altérées : recalculez-les",
      ),
    );
  }
}

/** A name that two shapes and goals share exactly when the same tables serve them. */
export function tablesName(shape: Shape, goal?: TaquinGoal): string {
  const { rows, cols, home } = frameOf(shape, goal);
  return `taquin-${rows}x${cols}-${home}.v${VERSION}.tables`;
}

/** What `tables` holds. Throws unless it was made for the upright `frame`. */
export function tablesFor(tables: TaquinTables, { rows, cols, home }: Frame): PatternTables {
  const inside = contents.get(tables)!;
  const { frame } = inside.layout;
  if (frame.rows === rows && frame.cols === cols && frame.home === home) return inside;
  throw new InputError(
    say(
      "these tables are for another shape or goal: build them for this board",
      "ces tables servent à une autre forme ou à un autre but : calculez celles de ce taquin",
    ),
  );
}

function frameOf({ rows, cols }: Shape, goal?: TaquinGoal): Frame {
  const home = goalBoard({ rows, cols }, goal).tiles.indexOf(0);
  if (rows * cols <= MAX_TABLE_CELLS) return turn({ rows, cols, home });
  throw new InputError(
    say(
      `tables serve boards of up to ${MAX_TABLE_CELLS} cells, not ${rows}×${cols}`,
      `les tables servent jusqu’à ${MAX_TABLE_CELLS} cases, et non pour ${rows}×${cols}`,
    ),
  );
}

/** Two sums of all but the first two words. Each step is one to one: no single change can hide. */
function checksum(words: Int32Array): [number, number] {
  let a = words.length, b = 0;
  for (let i = 2; i < words.length; i++) {
    a = Math.imul(a ^ words[i], 0x9e3779b1);
    a = a << 13 | a >>> 19;
    b = (b + a) | 0;
  }
  return [a, b];
}
