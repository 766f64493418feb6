/**
 * A shortest path never turns where it could have cut across, so the way in to a corner rules out
 * most of the ways on. The eight moves are numbered clockwise from up. An edge has one of sixteen
 * headings: twice its move, or the odd number between the two moves that it mixes in any order.
 *
 * @module
 */

const MOVES = 8;
/** How many headings there are. */
export const HEADINGS = 16;
/** The set of all headings. A set has one bit for each. */
export const ANY_HEADING = (1 << HEADINGS) - 1;
/** The sets of a cell's four diagonal neighbours, clockwise from the upper right. */
const TIP_SETS = 16;

const EIGHTH_TURN = HEADINGS / 8;
const QUARTER_TURN = HEADINGS / 4;
const HALF_TURN = HEADINGS / 2;
/** The cell inside a quarter turn is behind and to that side: this many moves round from ahead. */
const MOVES_TO_INSIDE = 3;

/** The heading of an edge that goes `down` rows and `right` columns. */
export function headingOf(down: number, right: number): number {
  const fromVertical = angleOf(Math.abs(down), Math.abs(right));
  const fromUp = down > 0 ? HALF_TURN - fromVertical : fromVertical;
  return right < 0 ? HEADINGS - fromUp : fromUp;
}

/** The heading of an edge that goes up and to the right. */
function angleOf(height: number, width: number): number {
  if (width === 0) return 0;
  if (height === 0) return QUARTER_TURN;
  return EIGHTH_TURN + Math.sign(width - height);
}

/** At `HEADINGS * tips + heading`: the headings that may follow, where `tips` are walls. */
export function onwardTable(diagonal: boolean): Uint16Array {
  const table = new Uint16Array(TIP_SETS * HEADINGS);
  for (let tips = 0; tips < TIP_SETS; tips++) {
    const after = Array.from({ length: MOVES }, (_, move) => headingsAfter(move, tips, diagonal));
    for (let heading = 0; heading < HEADINGS; heading++) {
      const first = Math.floor(heading / 2);
      const second = Math.ceil(heading / 2) % MOVES;
      table[HEADINGS * tips + heading] = after[first] & after[second];
    }
  }
  return table;
}

/**
 * The headings that may follow a move. An eighth of a turn is always allowed; a quarter only after
 * a straight move, and if no diagonal could have cut across it.
 */
function headingsAfter(move: number, tips: number, diagonal: boolean): number {
  const isStraight = move % 2 === 0;
  let headings = 0;
  for (const side of [-1, 1]) {
    const inside = (move + MOVES + MOVES_TO_INSIDE * side) % MOVES;
    const insideTip = 1 << Math.floor(inside / 2);
    const canCutAcross = diagonal && (tips & insideTip) === 0;
    const widest = isStraight && !canCutAcross ? QUARTER_TURN : EIGHTH_TURN;
    for (let turn = 0; turn <= widest; turn++) {
      const heading = (2 * move + HEADINGS + side * turn) % HEADINGS;
      headings |= 1 << heading;
    }
  }
  return headings;
}
