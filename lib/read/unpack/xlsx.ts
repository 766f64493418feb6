/**
 * An xlsx workbook is a zip archive of XML files: a list of sheets, the sheets, texts and styles.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { hasMark } from "./cursor.ts";
import { damaged } from "./faults.ts";
import { cellsOf, sharedTexts } from "./xlsx_cells.ts";
import { fillsOf } from "./xlsx_fills.ts";
import { Grid } from "./xlsx_grid.ts";
import { Paint } from "./xlsx_paint.ts";
import { XmlReader } from "./xml.ts";
import { Zip } from "./zip.ts";
import { isZip } from "./zip_entries.ts";

const WORKBOOK = "xl/workbook.xml";
const LINKS = "xl/_rels/workbook.xml.rels";
/** The most bytes in a part that holds no cells, and in the shared texts. */
const MAX_LIST_BYTES = 4_000_000;
const MAX_TEXT_BYTES = 8_000_000;

/** How the old files of Office start, and the new ones if they have a password. */
const OLD_OFFICE = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
/** An OpenDocument file starts with a file of this name, which says what kind it is. */
const ODS_MARK = "mimetypeapplication/vnd.oasis.opendocument.spreadsheet";
const FIRST_NAME_AT = 30;

/** What the workbook says of one of its parts. */
interface Link {
  /** The last word of its type, such as `styles`. */
  readonly kind: string;
  readonly path: string;
}

/**
 * The cells of a file as CSV, if it is a workbook: those of its first visible sheet that is not
 * empty. Throws for other spreadsheets and archives.
 */
export function workbookText(bytes: Uint8Array): string | undefined {
  if (hasMark(bytes, OLD_OFFICE)) throw oldOffice();
  if (!isZip(bytes)) return undefined;
  if (hasMark(bytes, ODS_MARK, FIRST_NAME_AT)) throw openDocument();
  const zip = new Zip(bytes);
  if (!zip.has(WORKBOOK)) throw otherArchive();
  const links = linksOf(zip);
  const part = (kind: string, limit: number): XmlReader => {
    const link = [...links.values()].find((link) => link.kind === kind);
    return new XmlReader(link && zip.read(link.path, limit));
  };
  const shared = sharedTexts(part("sharedStrings", MAX_TEXT_BYTES));
  const fills = fillsOf(part("styles", MAX_LIST_BYTES), part("theme", MAX_LIST_BYTES));
  for (const sheet of sheetsOf(zip, links)) {
    const grid = new Grid();
    const paint = new Paint();
    for (const cell of cellsOf(sheet, shared)) {
      const fill = fills[cell.style];
      if (cell.text !== "") grid.add(cell, cell.text);
      else if (fill) paint.add(cell, fill);
    }
    paint.writeOn(grid);
    if (grid.size > 0) return grid.toCsv();
  }
  throw emptyWorkbook();
}

/** The parts of the workbook, by their identifiers. */
function linksOf(zip: Zip): Map<string, Link> {
  const xml = new XmlReader(zip.read(LINKS, MAX_LIST_BYTES));
  const links = new Map<string, Link>();
  while (xml.seek("Relationship")) {
    const type = xml.attribute("Type") ?? "";
    const target = xml.attribute("Target") ?? "";
    links.set(xml.attribute("Id") ?? "", {
      kind: type.slice(type.lastIndexOf("/") + 1),
      path: target.startsWith("/") ? target.slice(1) : `xl/${target}`,
    });
  }
  return links;
}

/** The visible sheets, in the order of their tabs. Each is unpacked when its turn comes. */
function* sheetsOf(zip: Zip, links: ReadonlyMap<string, Link>): Generator<XmlReader> {
  const xml = new XmlReader(zip.read(WORKBOOK, MAX_LIST_BYTES));
  while (xml.seek("sheet")) {
    if ((xml.attribute("state") ?? "visible") !== "visible") continue;
    const link = links.get(xml.attribute("id") ?? "");
    const sheet = link && zip.read(link.path);
    if (!sheet) throw damaged("xlsx", ["a sheet is missing", "il manque une feuille"]);
    yield new XmlReader(sheet);
  }
}

function oldOffice(): InputError {
  return new InputError(
    say(
      "this is an old Office file such as .xls, or one with a password: " +
        "save it as xlsx or CSV, with no password",
      "c’est un ancien fichier Office, comme .xls, ou un fichier à mot de passe : " +
        "enregistrez-le en xlsx ou en CSV, sans mot de passe",
    ),
  );
}

function openDocument(): InputError {
  return new InputError(
    say(
      ".ods spreadsheets are not read: save it as xlsx or CSV",
      "les classeurs .ods ne sont pas lus : enregistrez-le en xlsx ou en CSV",
    ),
  );
}

function otherArchive(): InputError {
  return new InputError(
    say(
      "this is a zip archive or a document, not an xlsx workbook: " +
        "take the puzzle out of it, as text, CSV or PNG",
      "c’est une archive zip ou un document, et non un classeur xlsx : " +
        "sortez-en la grille, en texte, en CSV ou en PNG",
    ),
  );
}

function emptyWorkbook(): InputError {
  return new InputError(
    say(
      "this workbook has no cell with a value or a colour: " +
        "type the puzzle or paint its walls, as borders and drawings are not read",
      "ce classeur n’a aucune case remplie ou colorée : " +
        "tapez la grille ou coloriez ses murs, car les bordures et les dessins ne sont pas lus",
    ),
  );
}
