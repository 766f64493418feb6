/**
 * One student's feedback. It is sent to them, so it holds nothing of the rest of the class.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import {
  type MarkedAnswer,
  type MarkedClass,
  type MarkedStudent,
  pointsEarned,
  sumOf,
} from "./marks.ts";
import {
  codeAndEvidence,
  decimal,
  filmFrame,
  headline,
  leftOutLine,
  list,
  listing,
  originOf,
  page,
  section,
  sign,
  STATUSES,
  words,
} from "./page_parts.ts";

function total(student: MarkedStudent, { points, seed }: MarkedClass): string {
  const mark = `${decimal(sumOf(pointsEarned(student, points)))} / ${decimal(sumOf(points))}`;
  const done = student.answers.filter(({ status }) => status === "passed").length;
  const count = words(
    `Exercises passed: ${done} of ${points.length}.`,
    `Exercices réussis : ${done} sur ${points.length}.`,
  );
  const unseen = seed === undefined ? "" : words(
    "Your answers were also tried on cases that the course does not have.",
    "Vos réponses ont aussi été essayées sur des cas absents du cours.",
  );
  return tag(
    "p",
    {},
    `${tag("b", {}, words(`Total: ${mark}.`, `Total : ${mark}.`))} ${count} ${unseen}`,
  );
}

function results(student: MarkedStudent, { points }: MarkedClass): string {
  const earned = pointsEarned(student, points);
  const items = student.answers.map(({ exercise, status }, i) => {
    const link = tag("a", { href: `#${exercise.name}` }, words(...exercise.title));
    return tag("li", {}, `${sign(status)} ${link} · ${decimal(earned[i])}/${decimal(points[i])}`);
  });
  return tag("ul", { class: "results" }, items.join(""));
}

function article({ exercise, status }: MarkedAnswer, content: string): string {
  const detail = tag(
    "small",
    {},
    `· ${escape(exercise.name)} · ${words(...STATUSES[status].name)}`,
  );
  const heading = tag("h3", {}, `${sign(status)} ${words(...exercise.title)} ${detail}`);
  return tag("article", { id: exercise.name }, heading + content);
}

function failure(answer: MarkedAnswer): string {
  // A student's folder is sent alone: their films are beside their page.
  const film = answer.film === undefined ? "" : filmFrame(answer.film.split("/").at(-1)!);
  const explanation = tag("p", {}, headline(answer.message)) + tag("p", {}, originOf(answer));
  return article(answer, explanation + codeAndEvidence(answer) + film);
}

function otherAnswer(answer: MarkedAnswer): string {
  if (answer.status === "missing") return article(answer, "");
  const explanation = `${headline(answer.message)} ${originOf(answer)}`;
  if (answer.code === undefined) return article(answer, tag("p", {}, explanation));
  return article(answer, tag("details", {}, tag("summary", {}, explanation) + listing(answer)));
}

/** The page of one student's feedback, with their failures first. */
export function studentPage(student: MarkedStudent, marked: MarkedClass): string {
  const having = (...statuses: MarkedAnswer["status"][]): MarkedAnswer[] =>
    student.answers.filter(({ status }) => statuses.includes(status));
  const failures = having("failed").map(failure).join("");
  const leftOut = list(student.leftOut.map(leftOutLine));
  const undone = having("todo", "missing").map(otherAnswer).join("");
  const passed = having("passed").map(otherAnswer).join("");
  return page(`${student.name} · ${say("feedback", "correction")}`, [
    total(student, marked),
    results(student, marked),
    section("_failed", ["To look at again", "À revoir"], failures),
    section("_files", ["Files that were not marked", "Fichiers non corrigés"], leftOut),
    section("_undone", ["Not done", "Non faits"], undone),
    section("_passed", ["Passed", "Réussis"], passed),
  ]);
}
