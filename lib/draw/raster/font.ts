/**
 * Letters as pen strokes, since a PNG can count on no font. A stroke is a run of points, and a point
 * is two digits: x from 0 to 4, then y from 0 at the top. Capitals stand from 1 to 7, small letters
 * from 3 to 7.
 *
 * @module
 */
import type { Point } from "./canvas.ts";

const STROKES: Readonly<Record<string, string>> = {
  "0": "113142463717060211",
  "1": "122127 1737",
  "2": "02113142430747",
  "3": "02113142433424 344546371706",
  "4": "37310545",
  "5": "410104344546371706",
  "6": "31110206173746453404",
  "7": "014117",
  "8": "14030211314243341405061737464534",
  "9": "17374642311102031444",
  "A": "072147 1535",
  "B": "070131424334043445463707",
  "C": "4231110206173746",
  "D": "01314246370701",
  "E": "41010747 0434",
  "F": "410107 0434",
  "G": "42311102061737464424",
  "H": "0107 4147 0444",
  "I": "1131 2127 1737",
  "J": "4146371706",
  "K": "0107 410447",
  "L": "010747",
  "M": "0701244147",
  "N": "07014741",
  "O": "113142463717060211",
  "P": "07013142433404",
  "Q": "113142463717060211 2548",
  "R": "07013142433404 2447",
  "S": "423111020314344546371706",
  "T": "0141 2127",
  "U": "010617374641",
  "V": "012741",
  "W": "0117243741",
  "X": "0147 4107",
  "Y": "012441 2427",
  "Z": "01410747",
  "a": "13334447 451506173746",
  "b": "0107 0413334446371706",
  "c": "431304061747",
  "d": "4147 4433130406173746",
  "e": "054544331304061747",
  "f": "41312227 1343",
  "g": "43483919 4433130406173746",
  "h": "0107 0413334447",
  "i": "132327 1737 2121",
  "j": "2333382919 3131",
  "k": "0107 330547",
  "l": "11212637",
  "m": "0307 04132427 24334447",
  "n": "0307 0413334447",
  "o": "133344463717060413",
  "p": "0309 0413334446371706",
  "q": "4349 4433130406173746",
  "r": "1317 15243343",
  "s": "4313041535463707",
  "t": "21263747 1343",
  "u": "0306173746 4347",
  "v": "032743",
  "w": "0317253743",
  "x": "0347 4307",
  "y": "0327 432719",
  "z": "03430747",
  ".": "2727",
  ",": "2718",
  ":": "2323 2727",
  ";": "2323 2718",
  "·": "2525",
  "…": "0707 2727 4747",
  "!": "2125 2727",
  "?": "02113142432425 2727",
  "'": "2122",
  "’": "2112",
  '"': "1112 3132",
  "(": "30222638",
  ")": "10222618",
  "[": "30101838",
  "]": "10303818",
  "-": "1535",
  "+": "0545 2327",
  "=": "0444 0646",
  "*": "2125 0244 4204",
  "×": "0347 4307",
  "/": "4107",
  "%": "4107 0202 4646",
  "<": "430547",
  ">": "034507",
  "_": "0848",
  "→": "0545 234527",
  "∅": "133344463717060413 4208",
};

/** The accents, by the marks that Unicode splits them into. */
const ACCENTS: Readonly<Record<string, string>> = {
  "\u0300": "1122",
  "\u0301": "3122",
  "\u0302": "122132",
  "\u0308": "1111 3131",
  "\u0327": "272819",
};
/** A box, for a letter that the font lacks. */
const UNKNOWN = "0242470702";

/** The width of a letter with the space after it, and the height of the font, in its own units. */
const ADVANCE = 5.6;
const EM = 9.5;
/** The space before a letter: half of the gap between two letters. */
const BEARING = 0.8;
/** The y of the middle of a line of text. */
const MIDDLE = 4.3;

/** The width of a letter, in font sizes. */
export const LETTER_WIDTH: number = ADVANCE / EM;

/** The strokes of a letter and of its accents, as they are written above. */
function strokesOfLetter(letter: string): string[] {
  if (/\s/.test(letter)) return [];
  const [base, ...accents] = letter.normalize("NFD");
  const written = [STROKES[base] ?? UNKNOWN, ...accents.flatMap((accent) => ACCENTS[accent] ?? [])];
  return written.flatMap((strokes) => strokes.split(" "));
}

/** The points of a stroke, for the letter at that position in a text of size 1. */
function pointsOf(stroke: string, position: number): Point[] {
  const pairs = stroke.match(/\d\d/g)!;
  return pairs.map(([x, y]) => [
    (position * ADVANCE + Number(x) + BEARING) / EM,
    (Number(y) - MIDDLE) / EM,
  ]);
}

/** The strokes of a text of size 1, whose left end is centred on the origin. */
export function strokesOf(text: string): Point[][] {
  return [...text].flatMap((letter, position) =>
    strokesOfLetter(letter).map((stroke) => pointsOf(stroke, position))
  );
}
