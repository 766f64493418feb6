/**
 * What a report remembers: its settings, and a file of results for each student. Every page and
 * table is made from these, so students can be marked at different times.
 *
 * @module
 */
import { basename, dirname } from "node:path";
import type { Exercise } from "../../lib/course/exercise.ts";
import type { LeftOut, MarkedAnswer, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { refuse } from "../../lib/errors.ts";
import { type Language, say } from "../../lib/language.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import type { ReportFolder } from "./report_folder.ts";

/** What holds for the whole report, until the teacher gives another option. */
export interface Settings {
  readonly seed?: string;
  readonly language?: Language;
  /** The names of the exercises that count, and whether `--only` gave them. */
  readonly exercises?: readonly string[];
  readonly isOnly?: boolean;
  /** The file of `--points`, from the report's folder. */
  readonly points?: string;
  /** The text of the file of `--gradebook`, and its `--column`. */
  readonly gradebook?: string;
  readonly column?: string;
  readonly leftOut?: readonly LeftOut[];
}

/** One student's results, with an answer under the name of each exercise that was checked. */
export interface Results extends Omit<MarkedStudent, "answers"> {
  readonly answers: Readonly<Record<string, Omit<MarkedAnswer, "exercise">>>;
}

const SETTINGS = ".dedale-settings.json";
const RESULTS = "results";
const FORMAT = 1;

function load<T>(report: ReportFolder, file: string): T {
  const place = `${report.name}/${file}`;
  try {
    const { format, ...content } = JSON.parse(report.read(file)!);
    if (format === FORMAT) return content;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
  refuse(
    `${place} is damaged, or from a newer Dédale: move it away, and mark again`,
    `${place} est abîmé, ou vient d’un Dédale plus récent : déplacez-le, et relancez la correction`,
  );
}

function save(report: ReportFolder, file: string, content: Settings | Results): void {
  Deno.mkdirSync(dirname(report.pathOf(file)), { recursive: true });
  writeAtomically(report.pathOf(file), JSON.stringify({ format: FORMAT, ...content }, null, 1));
}

/** The settings of a report, if it has any. */
export function loadSettings(report: ReportFolder): Settings | undefined {
  return statOf(report.pathOf(SETTINGS)) ? load(report, SETTINGS) : undefined;
}

/** The results of every student of a report. */
export function loadResults(report: ReportFolder): Results[] {
  if (!statOf(report.pathOf(RESULTS))?.isDirectory) return [];
  const names = [...Deno.readDirSync(report.pathOf(RESULTS))].map(({ name }) => name);
  const files = names.filter((name) => /^\w.*\.json$/.test(name));
  return files.map((name) => load(report, `${RESULTS}/${name}`));
}

/** Stores the settings, and the results of these students. The others' stay. */
export function store(report: ReportFolder, settings: Settings, results: readonly Results[]): void {
  for (const one of results) save(report, `${RESULTS}/${basename(dirname(one.page))}.json`, one);
  save(report, SETTINGS, settings);
}

/** What is stored of a student who has just been marked. */
export function resultsOf(student: MarkedStudent, seed: string): Results {
  const answers = student.answers.map(({ exercise, ...answer }) => [exercise.name, answer]);
  return { ...student, seed, answers: Object.fromEntries(answers) };
}

/** A student's results on these exercises. One that was not checked is no zero. */
export function studentOf(results: Results, exercises: readonly Exercise[]): MarkedStudent {
  const message = say(
    "This exercise did not count when this work was marked: mark it again.",
    "Cet exercice ne comptait pas quand ce rendu a été noté : notez-le de nouveau.",
  );
  const unchecked = { status: "undecided", score: 0, diagnosis: null, message } as const;
  const answers = exercises.map((exercise) => {
    const answer = results.answers[exercise.name] ?? { ...unchecked, passedOver: [] };
    return { ...answer, exercise };
  });
  return { ...results, answers };
}

function isSameStudent(earlier: Results, { name, id }: Results): boolean {
  if (earlier.id !== undefined && id !== undefined) return earlier.id === id;
  return earlier.name === name || earlier.name === `${name} (${id})`;
}

/**
 * Puts new results among the earlier ones. A student who was there keeps their name and their page,
 * which the corrections and the links rely on; a newcomer takes nobody else's.
 */
export function merged(
  earlier: readonly Results[],
  latest: readonly Results[],
): { kept: Results[]; added: Results[] } {
  const kept = new Set(earlier);
  const added: Results[] = [];
  for (const results of latest) {
    const same = [...kept].find((one) => isSameStudent(one, results));
    if (same) {
      kept.delete(same);
      const { id, isFromCanvas } = results.id === undefined ? same : results;
      added.push({ ...results, name: same.name, page: same.page, id, isFromCanvas });
      continue;
    }
    const others = [...earlier, ...added];
    let { name, page } = results;
    if (others.some((one) => one.name === name)) name += ` (${results.id})`;
    for (let rank = 2; others.some((one) => one.page === page); rank++) {
      page = `${dirname(results.page)}_${rank}/${basename(page)}`;
    }
    added.push({ ...results, name, page });
  }
  return { kept: [...kept], added };
}
