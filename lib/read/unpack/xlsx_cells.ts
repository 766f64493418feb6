/**
 * Reads the cells of a sheet, such as `<c r="B2" s="1" t="s"><v>0</v></c>`: a place, a style, a
 * type and a value.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { badData } from "./faults.ts";
import { LAST_COLUMN, LAST_ROW, MAX_CELLS, type Place, sheetTooLarge } from "./xlsx_grid.ts";
import type { XmlReader } from "./xml.ts";

/** The most characters that a spreadsheet lets a cell have. */
const LONGEST_CELL = 32_767;
/** `AB12`: the letters of a column, and the number of a row. */
const REFERENCE = /^([A-Z]{1,3})(\d+)$/;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Some types of cell: a number, the index of a shared text, and the text that a formula gave. */
const NUMBER = "n";
const SHARED_TEXT = "s";
const FORMULA_TEXT = "str";

/** A cell that the file mentions. Its text may be empty. */
export interface SheetCell extends Place {
  readonly text: string;
  readonly style: number;
}

/** The texts that the cells of a workbook give by their numbers. */
export function sharedTexts(xml: XmlReader): string[] {
  const texts: string[] = [];
  while (xml.seek("si")) {
    if (texts.length === MAX_CELLS) throw sheetTooLarge();
    texts.push(richText(xml));
  }
  return texts;
}

/** The cells of a sheet. A row or a cell that does not give its place follows the one before. */
export function* cellsOf(xml: XmlReader, shared: readonly string[]): Generator<SheetCell> {
  let place: Place = { row: 0, column: 0 };
  while (xml.next() && xml.name !== "/sheetData") {
    if (xml.name === "row") {
      place = { row: Number(xml.attribute("r") ?? place.row + 1), column: 0 };
    } else if (xml.name === "c") {
      place = placeOfCell(xml, place);
      const style = Number(xml.attribute("s") ?? 0);
      yield { row: place.row, column: place.column, style, text: cellText(xml, shared) };
    }
  }
}

/** The place of the cell that has just opened. Throws if it is off the sheet. */
function placeOfCell(xml: XmlReader, before: Place): Place {
  const reference = xml.attribute("r");
  const place = reference === undefined
    ? { row: before.row, column: before.column + 1 }
    : placeNamed(reference);
  const isSoundRow = Number.isInteger(place.row) && place.row >= 1 && place.row <= LAST_ROW;
  if (!isSoundRow || place.column > LAST_COLUMN) throw badData("xlsx");
  return place;
}

/** The place of a reference such as `AB12`. */
function placeNamed(reference: string): Place {
  const match = REFERENCE.exec(reference);
  if (!match) throw badData("xlsx");
  const [, letters, digits] = match;
  let column = 0;
  for (const letter of letters) column = ALPHABET.length * column + ALPHABET.indexOf(letter) + 1;
  return { row: Number(digits), column };
}

function cellText(xml: XmlReader, shared: readonly string[]): string {
  if (xml.isEmpty()) return "";
  const type = xml.attribute("t") ?? NUMBER;
  let value = "";
  let hasFormula = false;
  while (xml.next() && xml.name !== "/c") {
    if (xml.name === "v") value = xml.text();
    else if (xml.name === "is") value = richText(xml);
    else if (xml.name === "f") hasFormula = true;
  }
  if (value === "" && hasFormula && type !== FORMULA_TEXT) throw notComputed();
  if (value === "") return "";
  // Some programs write 7 as 7.0.
  if (type === NUMBER && Number.isFinite(Number(value))) return String(Number(value));
  if (type !== SHARED_TEXT) return value;
  const text = shared[Number(value)];
  if (text === undefined) throw badData("xlsx");
  return text;
}

/** The text of the element that has just opened. It comes in pieces if its font changes. */
function richText(xml: XmlReader): string {
  if (xml.isEmpty()) return "";
  const closing = `/${xml.name}`;
  let text = "";
  while (xml.next() && xml.name !== closing) {
    if (xml.name === "t") text += xml.text();
    // A guide to pronunciation is not part of the text.
    else if (xml.name === "rPh" && !xml.isEmpty()) xml.seek("/rPh");
    if (text.length > LONGEST_CELL) throw badData("xlsx");
  }
  // Excel writes a carriage return in this way.
  return text.replaceAll("_x000D_", "\r");
}

function notComputed(): InputError {
  return new InputError(
    say(
      "this workbook has formulas that were never computed: open it in a spreadsheet, and save it",
      "ce classeur a des formules jamais calculées : ouvrez-le dans un tableur, et enregistrez-le",
    ),
  );
}
