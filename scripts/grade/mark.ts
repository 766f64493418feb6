/**
 * From one student's files to their results.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import type { MarkedAnswer, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { type Candidate, handInUrl, Placing } from "../../lib/course/marking/placing.ts";
import { looksBlank } from "../../lib/course/notebook/saved.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import { HandIn } from "./hand_in.ts";
import type { ReportFolder } from "./report_folder.ts";
import type { Student } from "./roster.ts";
import { type Result, Supervisor } from "./supervisor.ts";

/** What is the same for every student. */
export interface Marking {
  readonly exercises: readonly Exercise[];
  readonly seed?: string;
  /** Where films go. Without it, none is made. */
  readonly report?: ReportFolder;
}

/** An answer that has been checked. */
interface Checked {
  readonly candidate: Candidate;
  readonly result: Result;
}

/** The result of the answer that counts, which is the first that is not blank. */
async function firstWritten(
  exercise: Exercise,
  candidates: readonly Candidate[],
  supervisor: Supervisor,
): Promise<Checked | undefined> {
  let firstBlank: Checked | undefined;
  for (const candidate of candidates) {
    const { text, name: address, restarts } = candidate.source;
    const result = await supervisor.check({ exercise: exercise.name, text, address, restarts });
    if (result.status !== "todo") return { candidate, result };
    firstBlank ??= { candidate, result };
  }
  return firstBlank;
}

function missing(exercise: Exercise): MarkedAnswer {
  const message = say("Nothing was handed in.", "Rien n’a été rendu.");
  return { exercise, status: "missing", score: 0, diagnosis: null, message, passedOver: [] };
}

/** Reads a student's files, and checks each exercise. */
export async function markStudent(
  student: Student,
  { exercises, seed, report }: Marking,
): Promise<MarkedStudent> {
  const handIn = new HandIn(student);
  const placing = new Placing(handIn.files, handIn.records);
  const modules = handIn.files.filter(({ isNotebook }) => !isNotebook);
  const files = Object.fromEntries(modules.map(({ path, code }) => [handInUrl(path), code[0]]));
  const language = currentLanguage();
  const supervisor = new Supervisor({ language, seed, files, wantsFilms: report !== undefined });
  const folder = `students/${student.slug}`;
  const imported = new Set<string>();

  const mark = async (exercise: Exercise): Promise<MarkedAnswer> => {
    const candidates = placing.candidates(exercise);
    const counted = await firstWritten(exercise, candidates, supervisor);
    if (counted === undefined) return missing(exercise);
    const { candidate, result } = counted;
    const later = candidates.slice(candidates.indexOf(candidate) + 1);
    const passedOver = later.filter(({ source }) => !looksBlank(source.text));
    for (const address of result.imported) imported.add(address);
    return {
      exercise,
      status: result.status,
      score: result.score,
      diagnosis: result.diagnosis,
      message: result.message,
      file: candidate.file,
      code: candidate.source.text,
      passedOver: [...new Set(candidate.older), ...passedOver.map(({ file }) => file)],
      film: result.film,
    };
  };

  const answers: MarkedAnswer[] = [];
  try {
    for (const exercise of exercises) answers.push(await mark(exercise));
  } finally {
    await supervisor.close();
  }
  const leftOut = [...handIn.leftOut, ...placing.leftOut(imported)];
  return { name: student.name, id: student.id, page: `${folder}/index.html`, answers, leftOut };
}
