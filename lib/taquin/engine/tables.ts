/**
 * The large tables, and the file that holds them: a header, then the words of the tables as a
 * search reads them, so that loading copies nothing.
 *
 * @module
 */
import { checkOptionNames, InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { finishAsync, type WorkOptions } from "../../work.ts";
import type { Shape } from "../board.ts";
import { goalBoard, type TaquinGoal } from "../goal.ts";
import { type Geometry, isSameGeometry } from "../problem.ts";
import { sharedWords } from "../shared_memory.ts";
import type { SearchTables } from "./optimal/search_tables.ts";
import { canonical } from "./symmetry.ts";
import { Layout } from "./up_to_16/layout.ts";
import { buildTables16, fitsTables16, Tables16 } from "./up_to_16/tables.ts";
import { buildTables25, MAX_LARGE_TABLE_CELLS, Tables25 } from "./up_to_25/tables.ts";

/** Raise it whenever the layout or the partition changes: older files are then rebuilt. */
const VERSION = 1;
/** "DEDL", as a little-endian word. */
const MAGIC = 0x4c444544;

/** The header: a checksum, then the magic number, the version, rows, columns and home. */
const HEADER_WORDS = 7;
const CHECKSUM_WORDS = 2;
/** The checksum mixes each word in: it multiplies by this odd number, then rotates the bits. */
const MULTIPLIER = 0x9e3779b1;
const ROTATION = 13;
const BYTES_PER_WORD = Int32Array.BYTES_PER_ELEMENT;

/** The tiles in a pattern, for up to 16 cells: 4×4 has a pattern of 8 and one of 7. */
const LARGE_PATTERN_SIZE = 8;

/** The options of {@link TaquinTables.build}. */
export interface TaquinTablesOptions extends Shape, WorkOptions {
  /** By default, `"blank-last"`. */
  goal?: TaquinGoal;
}

/** What each `TaquinTables` holds, kept out of its public interface. */
const contents = new WeakMap<TaquinTables, SearchTables>();

/**
 * Large pattern tables, for the hardest boards of up to 25 cells. They serve one shape, either way
 * up, and every goal whose blank is in the same cell or a mirror image of it.
 *
 * For n cells and patterns of k tiles (8 for up to 16 cells, 6 above), they hold S = O(nᵏ) states.
 *
 * | Method      | Time | Memory                                | For 4×4 and 5×5           |
 * | ----------- | ---- | ------------------------------------- | ------------------------- |
 * | build()     | O(S) | O(S): a bit a state, three meanwhile  | 196 and 235 MB, once built |
 * | load(bytes) | O(S) | reads `bytes` in place, if aligned    |                           |
 * | bytes       | O(1) | no copy                               |                           |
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
    checkOptionNames(options, ["rows", "cols", "goal", "onProgress", "signal"]);
    const geometry = geometryOf(options, options.goal);
    const building = fitsTables16(geometry)
      ? buildTables16(geometry, { allocate, patternSize: LARGE_PATTERN_SIZE })
      : buildTables25(geometry, allocate);
    const inside = await finishAsync<SearchTables>(building, options);
    const words = new Int32Array(inside.words.buffer);
    words.set([MAGIC, VERSION, geometry.rows, geometry.cols, geometry.home], CHECKSUM_WORDS);
    words.set(checksum(words));
    return new TaquinTables(words, inside);
  }

  /** Reads saved bytes. Throws an `InputError` if they are damaged or from another version. */
  static load(saved: Uint8Array | ArrayBuffer): TaquinTables {
    const bytes = saved instanceof Uint8Array ? saved : new Uint8Array(saved);
    const words = wordsOf(bytes);
    const { magic, version } = headerOf(words);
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
      const length = BYTES_PER_WORD * (HEADER_WORDS + inside.wordCount);
      if (bytes.length === length) return new TaquinTables(words, inside);
    }
    throw new InputError(
      say(
        "the tables are cut short or altered: build them again",
        "les tables sont tronquées ou altérées : recalculez-les",
      ),
    );
  }
}

/** Opens the `bytes` of tables that another thread has built or loaded, with no second check. */
export function openTables(bytes: Uint8Array): SearchTables {
  return openWords(wordsOf(bytes));
}

function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % BYTES_PER_WORD === 0 ? bytes : new Uint8Array(bytes);
  const length = Math.floor(aligned.length / BYTES_PER_WORD);
  return new Int32Array(aligned.buffer, aligned.byteOffset, length);
}

function headerOf(words: Int32Array): { magic: number; version: number; geometry: Geometry } {
  const [magic, version, rows, cols, home] = words.subarray(CHECKSUM_WORDS, HEADER_WORDS);
  return { magic, version, geometry: { rows, cols, home } };
}

function openWords(words: Int32Array): SearchTables {
  const { geometry } = headerOf(words);
  const body = words.subarray(HEADER_WORDS);
  if (fitsTables16(geometry)) return new Tables16(new Layout(geometry, LARGE_PATTERN_SIZE), body);
  return new Tables25(geometry, body);
}

/** The body of a new file: that many words, with room for the header before them. */
function allocate(words: number): Int32Array {
  return sharedWords(HEADER_WORDS + words).subarray(HEADER_WORDS);
}

/** A name that two shapes and goals share exactly when the same tables serve them. */
export function tablesName(shape: Shape, goal?: TaquinGoal): string {
  const { rows, cols, home } = geometryOf(shape, goal);
  return `taquin-${rows}x${cols}-${home}.v${VERSION}.tables`;
}

/** What `tables` holds. Throws unless it was made for the canonical `geometry`. */
export function tablesFor(tables: TaquinTables, geometry: Geometry): SearchTables {
  const inside = contents.get(tables)!;
  if (isSameGeometry(inside.geometry, geometry)) return inside;
  throw new InputError(
    say(
      "these tables are for another shape or goal: build them for this board",
      "ces tables servent à une autre forme ou à un autre but : calculez celles de ce taquin",
    ),
  );
}

function geometryOf({ rows, cols }: Shape, goal?: TaquinGoal): Geometry {
  const home = goalBoard({ rows, cols }, goal).tiles.indexOf(0);
  if (rows * cols <= MAX_LARGE_TABLE_CELLS) return canonical({ rows, cols, home });
  throw new InputError(
    say(
      `tables serve boards of up to ${MAX_LARGE_TABLE_CELLS} cells, not ${rows}×${cols}: solve it without them`,
      `les tables servent jusqu’à ${MAX_LARGE_TABLE_CELLS} cases, et non pour ${rows}×${cols} : résolvez-le sans elles`,
    ),
  );
}

/** Two sums of the words that follow them. Each step is one to one: no single change can hide. */
function checksum(words: Int32Array): [number, number] {
  let hash = words.length;
  let sum = 0;
  for (let i = CHECKSUM_WORDS; i < words.length; i++) {
    const product = Math.imul(hash ^ words[i], MULTIPLIER);
    hash = (product << ROTATION) | (product >>> (32 - ROTATION));
    sum = (sum + hash) | 0;
  }
  return [hash, sum];
}
