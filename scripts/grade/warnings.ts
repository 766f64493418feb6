/**
 * What the teacher should know before trusting the marks. It goes to standard error.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { attemptedBy, listOf } from "../../lib/course/marking/counting.ts";
import { type Gradebook, workOf } from "../../lib/course/marking/gradebook.ts";
import {
  awaitsRuling,
  finalMark,
  type MarkedClass,
  type MarkedStudent,
} from "../../lib/course/marking/marks.ts";
import { say, type Text } from "../../lib/language.ts";
import { warn } from "../support/terminal.ts";
import type { ReportFolder } from "./report_folder.ts";
import { CORRECTIONS } from "./sheets.ts";
import type { Results } from "./store.ts";

/** Lists some things after a sentence, if there are any. */
function warnOfAll(things: readonly { name: string; id?: string }[], ...sentence: Text): void {
  const names = things.map(({ name, id }) => id === undefined ? name : `${name} (${id})`);
  if (names.length > 0) warn(`${say(...sentence)} ${names.join(", ")}`);
}

/** Says which exercises do not count, and whose hand-in disagrees. */
export function warnOfUncounted(
  students: readonly MarkedStudent[],
  exercises: readonly Exercise[],
): void {
  if (students.length === 0) return;
  const uncounted = COURSE.filter((exercise) => !exercises.includes(exercise));
  warnOfAll(
    uncounted,
    "Left out, as they do not seem to have been set (--only chooses):",
    "Laissés de côté, car ils ne semblent pas avoir été donnés (--only choisit) :",
  );
  for (const { name } of uncounted) {
    warnOfAll(
      students.filter((student) => attemptedBy(student).includes(name)),
      `${name} does not count, but was answered by`,
      `${name} ne compte pas, mais a une réponse de`,
    );
  }
  const counted = exercises.map(({ name }) => name).sort().join();
  warnOfAll(
    students.filter((student) => !["", counted].includes(listOf(student).toSorted().join())),
    "These hand-ins say that other exercises were set:",
    "Ces rendus disent que d’autres exercices ont été donnés :",
  );
}

/** Says which files were not marked, which of several answers was, and which edits were kept. */
export function warnOfDoubts({ students, leftOut }: MarkedClass, report?: ReportFolder): void {
  const notMarked = say("is not marked:", "n’est pas noté :");
  for (const { file, reason } of leftOut) warn(`${file} ${notMarked} ${reason}`);
  for (const { name, answers, leftOut } of students) {
    for (const { file, reason } of leftOut) warn(`${name} · ${file} ${notMarked} ${reason}`);
    for (const { exercise, file, passedOver } of answers) {
      if (passedOver.length === 0) continue;
      const others = passedOver.join(", ");
      warn(say(
        `${name} · ${exercise.name} has several answers: ${file} is marked, not ${others}`,
        `${name} · ${exercise.name} a plusieurs réponses : ${file} est noté, et non ${others}`,
      ));
    }
  }
  if (report) warnOfEdits(report);
}

function warnOfEdits({ name, diverted }: ReportFolder): void {
  for (const [kept, written] of diverted) {
    warn(say(
      `${name}/${kept} was edited, and is left as it is: the new one is ${written}`,
      `${name}/${kept} a été modifié, et reste tel quel : le nouveau est ${written}`,
    ));
  }
}

/** Says who has no mark yet, and what is left of an earlier marking. */
export function warnOfEarlier(
  { students, points }: MarkedClass,
  { earlier, added }: { earlier: readonly Results[]; added: readonly Results[] },
): void {
  const resultsIn = (all: readonly Results[], { page }: MarkedStudent): Results | undefined =>
    all.find((results) => results.page === page);
  const kept = students.filter((student) => !resultsIn(added, student)).length;
  if (added.length > 0 && kept > 0) {
    warn(say(
      `Students kept from an earlier marking: ${kept}. For another class, give another --out`,
      `Étudiants gardés d’une correction précédente : ${kept}. Pour une autre classe, changez --out`,
    ));
  }
  for (const student of students) {
    const before = resultsIn(earlier, student)?.answers;
    const changed = student.answers.filter(({ exercise, ruling, code, words }) => {
      const old = before?.[exercise.name];
      return (ruling ?? student.ruling) && old && (old.code !== code || old.words !== words);
    });
    warnOfAll(
      changed.map(({ exercise }) => exercise),
      `${student.name} · ${CORRECTIONS} still applies, though these answers have changed:`,
      `${student.name} · ${CORRECTIONS} s’applique toujours, bien que ces réponses aient changé :`,
    );
    if (finalMark(student, points) !== undefined) continue;
    warnOfAll(
      student.answers.filter(awaitsRuling).map(({ exercise }) => exercise),
      `${student.name} has no mark until you give points, in ${CORRECTIONS}, to`,
      `${student.name} n’a pas de note tant que ${CORRECTIONS} ne donne pas de points à`,
    );
  }
  warnOfAll(
    students.filter(({ isPageKept, ruling, answers }) =>
      isPageKept && (ruling || answers.some((answer) => answer.ruling))
    ),
    "An older Dédale wrote these pages. To show your corrections on them, mark again:",
    "Un ancien Dédale a écrit ces pages. Pour y voir vos corrections, notez de nouveau :",
  );
}

/** Names whoever is in the gradebook or in the report, and not in both. */
export function warnOfStrangers(gradebook: Gradebook, { students }: MarkedClass): void {
  const work = workOf(gradebook, students);
  warnOfAll(
    gradebook.participants.filter((participant) => !work.has(participant)),
    "In the gradebook, but handed nothing in, so left without a grade:",
    "Dans le carnet de notes, mais sans rendu, donc laissés sans note :",
  );
  const graded = new Set(work.values());
  warnOfAll(
    students.filter((student) => !graded.has(student)),
    "Marked, but not in the gradebook:",
    "Notés, mais absents du carnet de notes :",
  );
}
