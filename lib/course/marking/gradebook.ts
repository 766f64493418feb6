/**
 * Moodle's grading worksheet and Canvas's gradebook, filled in. Their headers may be in any
 * language, so the columns are found by what they hold.
 *
 * @module
 */
import { escape } from "../../draw/svg.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { csvOf, numberIn, readCsv, type Sheet } from "./csv.ts";
import { decimal, finalMark, type MarkedClass, type MarkedStudent, sumOf } from "./marks.ts";

/** A student's row. */
export interface Participant {
  readonly id: string;
  readonly name: string;
  /** The cells among which Moodle names their group, if the work is a group's. */
  readonly groups: readonly string[];
  readonly cells: readonly string[];
}

/** A platform's file, and where the grades go in it. */
export interface Gradebook {
  readonly platform: "moodle" | "canvas";
  readonly sheet: Sheet;
  readonly participants: readonly Participant[];
  /** As it is written, `20.00` or `20,00`. */
  readonly maximum: string;
  readonly gradeAt: number;
  readonly commentAt?: number;
}

/** Moodle's first cell, as in `Participant 1201` or `Teilnehmer/in1201`. */
const PARTICIPANT = /^\D+(\d+)\s*$/;
/** The end of `Last modified (grade)`, after which Moodle has only its columns of feedback. */
const LAST_MODIFIED = /[)）]\s*$/;
/** What Moodle drops from a name when it makes it a folder's. */
const NOT_IN_FILE_NAMES = /[&<>"`|':\\/]/g;
/** The number at the end of Canvas's header for an assignment, as in `Mazes (4711)`. */
const ASSIGNMENT_NUMBER = /\s*\(\d+\)$/;
/** What our comment starts with. What the teacher has written before it is kept. */
const SIGNATURE = "Dédale:";
/** Both platforms show no more. */
const DECIMALS = 2;

function notAGradebook(): InputError {
  return new InputError(say(
    "no students with a maximum grade were found: give Moodle's grading worksheet or Canvas's gradebook as it was downloaded, for an assignment marked in points",
    "aucun étudiant avec une note maximale n’a été trouvé : donnez le formulaire d’évaluation de Moodle ou le carnet de notes de Canvas tel qu’il a été téléchargé, pour un devoir noté en points",
  ));
}

function moodleGradebook(sheet: Sheet): Gradebook {
  const table = sheet.rows.map(({ cells }) => cells);
  const rows = table.filter((cells) => cells.length > 1 && PARTICIPANT.test(cells[0]));
  const header = table[table.indexOf(rows[0]) - 1] ?? [];
  const modifiedAt = header.findLastIndex((cell) => LAST_MODIFIED.test(cell));
  // The maximum is the last number that every row has, and it follows the grade.
  const maximumAt = header.slice(0, modifiedAt).findLastIndex((_, i) =>
    rows.every((cells) => numberIn(cells[i]) && numberIn(cells[i]) === numberIn(rows[0][i]))
  );
  if (modifiedAt === -1 || maximumAt < 2) throw notAGradebook();
  const gradeAt = maximumAt - 1;
  const participants = rows.map((cells) => {
    const [, id] = PARTICIPANT.exec(cells[0])!;
    return { id, name: cells[1], groups: cells.slice(2, gradeAt).map(asDownloaded), cells };
  });
  return {
    platform: "moodle",
    // Moodle expects commas, whatever a spreadsheet has put in their place.
    sheet: { rows: sheet.rows.slice(table.indexOf(header)), separator: "," },
    participants,
    maximum: rows[0][maximumAt],
    gradeAt,
    commentAt: modifiedAt + 1 < header.length ? modifiedAt + 1 : undefined,
  };
}

function canvasGradebook(sheet: Sheet, maxima: readonly string[], column?: string): Gradebook {
  const rows = sheet.rows.map(({ cells }) => cells);
  const trimmed = rows.map((cells) => cells.map((cell) => cell.trim()));
  const header = trimmed.find((cells) => cells.includes("ID")) ?? [];
  const idAt = header.indexOf("ID");
  const participants = rows.filter((cells) => /^\s*\d+\s*$/.test(cells[idAt])).map((cells) => {
    return { id: cells[idAt].trim(), name: cells.slice(0, idAt).join(", "), groups: [], cells };
  });
  const assignments = header.filter((cell, i) =>
    ASSIGNMENT_NUMBER.test(cell) && numberIn(maxima[i])
  );
  if (participants.length === 0 || assignments.length === 0) throw notAGradebook();
  const isMeant = (cell: string): boolean =>
    [undefined, cell, cell.replace(ASSIGNMENT_NUMBER, "")].includes(column);
  const meant = assignments.filter(isMeant);
  if (meant.length !== 1) {
    throw new InputError(say(
      `name the assignment with --column: ${assignments.join(", ")}`,
      `nommez le devoir avec --column : ${assignments.join(", ")}`,
    ));
  }
  const gradeAt = header.indexOf(meant[0]);
  return { platform: "canvas", sheet, participants, maximum: maxima[gradeAt], gradeAt };
}

/** Reads either platform's file. `column` names the assignment, where Canvas has several. */
export function readGradebook(text: string, column?: string): Gradebook {
  const sheet = readCsv(text);
  const maxima = sheet.rows.find(({ cells }) => cells[0].trim() === "Points Possible");
  return maxima ? canvasGradebook(sheet, maxima.cells, column) : moodleGradebook(sheet);
}

/** A name as Moodle writes it in a download. */
function asDownloaded(name: string): string {
  return name.normalize().replaceAll("_", " ").replace(NOT_IN_FILE_NAMES, "").trim();
}

function wordsOf(name: string): Set<string> {
  return new Set(asDownloaded(name).toLowerCase().match(/[\p{L}\p{N}]+/gu));
}

/** Whether work bears a participant's name, whole or in part; or, if anonymous, their first cell's. */
function bearsName(work: MarkedStudent, { name, cells }: Participant): boolean {
  const given = wordsOf(work.name);
  const known = [name, cells[0].replace(/\d+/, "")].map(wordsOf);
  return known.some((words) => words.isSubsetOf(given) || words.isSupersetOf(given));
}

/** Whose work each participant is graded on: their own, or else their group's. */
export function workOf(
  { platform, participants }: Gradebook,
  students: readonly MarkedStudent[],
): Map<Participant, MarkedStudent> {
  const groupNames = new Set(participants.flatMap(({ groups }) => groups));
  const people = students.filter(({ name }) => !groupNames.has(asDownloaded(name)));
  const work = new Map<Participant, MarkedStudent>();
  for (const participant of participants) {
    const { id, name, groups } = participant;
    const hasNamesake = participants.some((other) => other.name === name && other.id !== id);
    // Moodle numbers groups and participants apart, so a number alone may be a group's.
    const isTheirs = (one: MarkedStudent): boolean =>
      one.id === id && (platform === "canvas" || bearsName(one, participant));
    const student = people.find(isTheirs) ??
      people.find((one) => one.id === undefined && one.name === name && !hasNamesake) ??
      students.find((one) => groups.includes(asDownloaded(one.name)));
    if (student) work.set(participant, student);
  }
  return work;
}

/** The file with each grade scaled to its maximum. A row with no mark stays as it was. */
export function gradebookCsv(gradebook: Gradebook, { students, points }: MarkedClass): string {
  const { sheet, maximum, gradeAt, commentAt } = gradebook;
  const outOf = sumOf(points);
  const filled = new Map<readonly string[], string[]>();
  for (const [{ cells }, student] of workOf(gradebook, students)) {
    const mark = finalMark(student, points);
    if (mark === undefined || outOf === 0) continue;
    const grade = (numberIn(maximum)! * mark / outOf).toFixed(DECIMALS);
    const row = [...cells];
    row[gradeAt] = maximum.includes(",") ? grade.replace(".", ",") : grade;
    if (commentAt !== undefined) {
      const [earlier] = (row[commentAt] ?? "").split(SIGNATURE);
      // Moodle takes a comment as HTML.
      const comment = escape(student.ruling?.comment ?? "");
      const ours = `${SIGNATURE} ${decimal(mark)} / ${decimal(outOf)}. ${comment}`;
      row[commentAt] = `${earlier.trim()} ${ours}`.trim();
    }
    filled.set(cells, row);
  }
  return csvOf(sheet.rows.map(({ cells }) => filled.get(cells) ?? cells), sheet.separator);
}
