import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { finishAsync, type Work, type WorkOptions } from "../../work.ts";
import type { Shape } from "../board.ts";
import { goalBoard, type TaquinGoal } from "../goal.ts";
import { fillTables } from "./fill.ts";
import { type Frame, MAX_TABLE_CELLS, MAX_WIDE_CELLS, turn } from "./frame.ts";
import { Layout } from "./layout.ts";
import { PatternTables } from "./patterns.ts";
import { buildWide, WideTables } from "./wide/tables.ts";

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

/** What a search looks things up in, on a narrow board or on a wide one. */
export type SearchTables = PatternTables | WideTables;

const contents = new WeakMap<TaquinTables, SearchTables>();

/**
 * Large pattern tables, for the hardest boards of up to 25 cells. They serve one shape, either way
 * up, and every goal whose blank is in the same cell or a mirror image of it.
 */
export class TaquinTables {
  /** The tables as a file, for {@link TaquinTables.load}. Do not change these bytes. */
  readonly bytes: Uint8Array;

  private constructor(words: Int32Array, inside: SearchTables) {
    this.bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
    contents.set(this, inside);
  }

  /** Builds them: hundreds of megabytes, in seconds for 16 cells and in under a minute for 25. */
  static async build(options: TaquinTablesOptions): Promise<TaquinTables> {
    const frame = frameOf(options, options.goal);
    const building = isWide(frame) ? buildWide(frame, allocate) : buildNarrow(frame);
    const inside = await finishAsync<SearchTables>(building, options);
    const words = new Int32Array(inside.bits.buffer);
    words.set([MAGIC, VERSION, frame.rows, frame.cols, frame.home], 2);
    words.set(checksum(words));
    return new TaquinTables(words, inside);
  }

  /** Reads saved bytes. Throws an `InputError` if they are damaged or from another version. */
  static load(saved: Uint8Array | ArrayBuffer): TaquinTables {
    const bytes = saved instanceof Uint8Array ? saved : new Uint8Array(saved);
    const words = wordsOf(bytes);
    const [, , magic, version] = words;
    if (magic !== MAGIC || version !== VERSION) {
      throw new InputError(
        say(
          "these are not tables of this version: build them again",
          "ces tables ne sont pas de cette version : recalculez-les",
        ),
      );
    }
    if (checksum(words).every((sum, i) => sum === words[i])) {
      const inside = openWords(words);
      const length = inside instanceof WideTables ? inside.length : inside.layout.words;
      if (bytes.length === 4 * (HEADER + length)) return new TaquinTables(words, inside);
    }
    throw new InputError(
      say(
        "the tables are cut short or altered: build them again",
        "les tables sont tronquées ou altérées : recalculez-les",
      ),
    );
  }
}

/** Zeroed bytes that workers can share without a copy, where the platform has such memory. */
export function sharedBytes(length: number): Uint8Array {
  const canShare = typeof SharedArrayBuffer !== "undefined";
  return new Uint8Array(canShare ? new SharedArrayBuffer(length) : new ArrayBuffer(length));
}

/** Opens the `bytes` of tables that another thread has built or loaded, with no second check. */
export function openTables(bytes: Uint8Array): SearchTables {
  return openWords(wordsOf(bytes));
}

function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
}

function openWords(words: Int32Array): SearchTables {
  const [, , , , rows, cols, home] = words;
  const frame = { rows, cols, home };
  const body = words.subarray(HEADER);
  if (isWide(frame)) return new WideTables(frame, body);
  return new PatternTables(new Layout(frame, PATTERN_SIZE), body);
}

/** The body of a new file: that many words, with room for the header before them. */
function allocate(words: number): Int32Array {
  return wordsOf(sharedBytes(4 * (HEADER + words))).subarray(HEADER);
}

function* buildNarrow(frame: Frame): Work<PatternTables> {
  const layout = new Layout(frame, PATTERN_SIZE);
  const bits = allocate(layout.words);
  yield* fillTables(layout, bits);
  return new PatternTables(layout, bits);
}

function isWide({ rows, cols }: Shape): boolean {
  return rows * cols > MAX_TABLE_CELLS;
}

/** A name that two shapes and goals share exactly when the same tables serve them. */
export function tablesName(shape: Shape, goal?: TaquinGoal): string {
  const { rows, cols, home } = frameOf(shape, goal);
  return `taquin-${rows}x${cols}-${home}.v${VERSION}.tables`;
}

/** What `tables` holds. Throws unless it was made for the upright `frame`. */
export function tablesFor(tables: TaquinTables, { rows, cols, home }: Frame): SearchTables {
  const inside = contents.get(tables)!;
  const { frame } = inside;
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
  if (rows * cols <= MAX_WIDE_CELLS) return turn({ rows, cols, home });
  throw new InputError(
    say(
      `tables serve boards of up to ${MAX_WIDE_CELLS} cells, not ${rows}×${cols}: solve it without them`,
      `les tables servent jusqu’à ${MAX_WIDE_CELLS} cases, et non pour ${rows}×${cols} : résolvez-le sans elles`,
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
