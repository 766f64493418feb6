/**
 * From one student's files to their results.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import { bestOf, type Checked, unmarked } from "../../lib/course/marking/best_answer.ts";
import type { MarkedAnswer, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { type Candidate, handInUrl, Placing } from "../../lib/course/marking/placing.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import { HandIn } from "./hand_in.ts";
import type { ReportFolder } from "./report_folder.ts";
import type { Student } from "./roster.ts";
import { Supervisor } from "./supervisor.ts";

/** What is the same for every student. */
export interface Marking {
  readonly exercises: readonly Exercise[];
  readonly seed?: string;
  /** Where films go. Without it, none is made. */
  readonly report?: ReportFolder;
}

/** The most versions of one answer that are checked. */
const MAX_VERSIONS = 50;

/** The versions of an answer; or nothing, if they are too many, or too deeply nested to compare. */
function versionsOf(exercise: Exercise, placing: Placing): Candidate[] | undefined {
  try {
    const candidates = placing.candidates(exercise);
    return candidates.length <= MAX_VERSIONS ? candidates : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Reads a student's files, and checks each exercise. */
export async function markStudent(
  student: Student,
  { exercises, seed, report }: Marking,
): Promise<MarkedStudent> {
  const handIn = new HandIn(student);
  const placing = new Placing(handIn.files, handIn.records);
  const modules = handIn.files.filter(({ isNotebook }) => !isNotebook);
  const files = Object.fromEntries(
    modules.map(({ path, cells }) => [handInUrl(path), cells[0].text]),
  );
  const language = currentLanguage();
  const supervisor = new Supervisor({ language, seed, files, wantsFilms: report !== undefined });
  const imported = new Set<string>();

  const mark = async (exercise: Exercise): Promise<MarkedAnswer> => {
    const candidates = versionsOf(exercise, placing);
    if (candidates === undefined) {
      const message = say(
        `This answer has more than ${MAX_VERSIONS} versions, or code that is nested too deeply to be read.`,
        `Cette réponse a plus de ${MAX_VERSIONS} versions, ou du code trop imbriqué pour être lu.`,
      );
      return unmarked(exercise, "undecided", message);
    }
    const versions: Checked[] = [];
    for (const candidate of candidates) {
      const { text, name: address, restarts } = candidate.source;
      const result = await supervisor.check({ exercise: exercise.name, text, address, restarts });
      for (const address of result.imported) imported.add(address);
      versions.push({ ...result, ...candidate });
    }
    return { ...bestOf(versions, exercise), words: placing.words(exercise) || undefined };
  };

  const answers: MarkedAnswer[] = [];
  for (const exercise of exercises) answers.push(await mark(exercise));
  const leftOut = [...handIn.leftOut, ...placing.leftOut(imported)];
  const exercisesSet = handIn.exercisesSet.size > 0 ? [...handIn.exercisesSet] : undefined;
  const { name, id, isFromCanvas, slug } = student;
  const page = `students/${slug}/index.html`;
  return { name, id, isFromCanvas, exercisesSet, page, answers, leftOut };
}
