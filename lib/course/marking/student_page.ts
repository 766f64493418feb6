/**
 * One student's feedback. It is sent to them, so it holds nothing of the rest of the class.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { headlineMarkup } from "../workspace/wording.ts";
import {
  decimal,
  type MarkedAnswer,
  type MarkedClass,
  type MarkedStudent,
  pointsEarned,
  sumOf,
  totalOf,
} from "./marks.ts";
import { PageFilms } from "./page_films.ts";
import {
  codeAndEvidence,
  folded,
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
  const mark = `${decimal(totalOf(student, points))} / ${decimal(sumOf(points))}`;
  const done = student.answers.filter(({ status }) => status === "passed").length;
  const count = words(
    `Exercises passed: ${done} of ${points.length}.`,
    `Exercices réussis : ${done} sur ${points.length}.`,
  );
  const unseen = seed === undefined ? "" : words(
    "Your answers were also tried on cases that the course does not have.",
    "Vos réponses ont aussi été essayées sur des cas absents du cours.",
  );
  const bold = tag("b", {}, words(`Total: ${mark}.`, `Total : ${mark}.`));
  return tag("p", {}, `${bold} ${count} ${unseen}`);
}

function results(student: MarkedStudent, { points }: MarkedClass): string {
  const earned = pointsEarned(student, points);
  const items = student.answers.map(({ exercise, status }, i) => {
    const link = tag("a", { href: `#${exercise.name}` }, words(...exercise.title));
    const mark = `${decimal(earned[i])}/${decimal(points[i])}`;
    return tag("li", {}, `${sign(status)} ${link} · ${mark}`);
  });
  return tag("ul", { class: "results" }, items.join(""));
}

function article({ exercise, status }: MarkedAnswer, content: string): string {
  const statusName = words(...STATUSES[status].name);
  const detail = tag("small", {}, `· ${escape(exercise.name)} · ${statusName}`);
  const heading = tag("h3", {}, `${sign(status)} ${words(...exercise.title)} ${detail}`);
  return tag("article", { id: exercise.name }, heading + content);
}

function failure(answer: MarkedAnswer, films: PageFilms): string {
  const film = answer.film === undefined ? "" : films.frame(answer.film);
  const explanation = tag("p", {}, headlineMarkup(answer.message)) + tag("p", {}, originOf(answer));
  return article(answer, explanation + codeAndEvidence(answer) + film);
}

function otherAnswer(answer: MarkedAnswer): string {
  if (answer.status === "missing") return article(answer, "");
  const explanation = `${headlineMarkup(answer.message)} ${originOf(answer)}`;
  if (answer.code === undefined) return article(answer, tag("p", {}, explanation));
  return article(answer, folded(explanation, listing(answer)));
}

/** The page of one student's feedback, with their failures first. */
export function studentPage(student: MarkedStudent, marked: MarkedClass): string {
  const having = (...statuses: MarkedAnswer["status"][]): MarkedAnswer[] =>
    student.answers.filter(({ status }) => statuses.includes(status));
  const films = new PageFilms();
  const failures = having("failed").map((answer) => failure(answer, films)).join("");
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
    films.script(),
  ]);
}
