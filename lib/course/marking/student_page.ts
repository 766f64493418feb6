/**
 * One student's feedback. It is sent to them, so it holds nothing of the rest of the class.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { headlineMarkup } from "../workspace/wording.ts";
import { isQuiz } from "../exercise.ts";
import {
  awaitsRuling,
  decimal,
  finalMark,
  type MarkedAnswer,
  type MarkedClass,
  type MarkedStudent,
  pointsEarned,
  sumOf,
  totalOf,
} from "./marks.ts";
import { PageFilms } from "./page_films.ts";
import {
  choiceOf,
  codeAndEvidence,
  folded,
  leftOutLine,
  list,
  originOf,
  page,
  questionOf,
  quoted,
  section,
  sign,
  words,
} from "./page_parts.ts";

function commentOf({ ruling }: MarkedAnswer | MarkedStudent): string {
  return quoted(tag("b", {}, words("Your teacher:", "Votre enseignant :")), ruling?.comment);
}

function total(student: MarkedStudent, { points, seed }: MarkedClass): string {
  const mark = `${decimal(totalOf(student, points))} / ${decimal(sumOf(points))}`;
  const label = finalMark(student, points) === undefined
    ? words("Total so far:", "Total provisoire :")
    : words("Total:", "Total :");
  const sentences = [tag("b", {}, `${label} ${mark}.`)];
  if (student.ruling?.points !== undefined) {
    sentences.push(words("Your teacher set this total.", "Votre enseignant a fixé ce total."));
  }
  const done = student.answers.filter(({ status }) => status === "passed").length;
  sentences.push(words(
    `Exercises passed: ${done} of ${points.length}.`,
    `Exercices réussis : ${done} sur ${points.length}.`,
  ));
  if (seed !== undefined) {
    sentences.push(words(
      "Your answers were also tried on cases that the course does not have.",
      "Vos réponses ont aussi été essayées sur des cas absents du cours.",
    ));
  }
  return tag("p", {}, sentences.join(" ")) + commentOf(student);
}

/** The points of each answer, as in `0.5/2`. */
function marksOf(student: MarkedStudent, { points }: MarkedClass): Map<MarkedAnswer, string> {
  const earned = pointsEarned(student, points);
  return new Map(student.answers.map((answer, i) => {
    const mark = `${awaitsRuling(answer) ? "?" : decimal(earned[i])}/${decimal(points[i])}`;
    if (answer.ruling?.points === undefined) return [answer, mark];
    return [answer, `${mark} ${words("(set by your teacher)", "(note de votre enseignant)")}`];
  }));
}

function result([{ exercise, status }, mark]: [MarkedAnswer, string]): string {
  const link = tag("a", { href: `#${exercise.name}` }, words(...exercise.title));
  return tag("li", {}, `${sign(status)} ${link} · ${mark}`);
}

/** What the check found. The code of a failure is in sight, and any other is folded. */
function findings(answer: MarkedAnswer): string {
  const { exercise, status, message, code } = answer;
  if (status === "missing") return tag("p", {}, originOf(answer));
  const choice = choiceOf(answer);
  const question = isQuiz(exercise) ? questionOf(exercise) + choice : "";
  const explanation = `${headlineMarkup(message)} ${originOf(answer)}`;
  if (code === undefined || choice !== "") return question + tag("p", {}, explanation);
  const shown = codeAndEvidence(answer);
  if (status === "failed") return question + tag("p", {}, explanation) + shown;
  return question + folded(explanation, shown);
}

/** The page of one student's feedback, with their failures first. It is one file. */
export function studentPage(student: MarkedStudent, marked: MarkedClass): string {
  const marks = marksOf(student, marked);
  const films = new PageFilms();
  const article = (answer: MarkedAnswer): string => {
    const { exercise, status, film } = answer;
    const detail = tag("small", {}, `· ${escape(exercise.name)} · ${marks.get(answer)}`);
    const parts = [
      tag("h3", {}, `${sign(status)} ${words(...exercise.title)} ${detail}`),
      commentOf(answer),
      findings(answer),
      quoted(tag("b", {}, words("In your own words:", "Avec vos mots :")), answer.words),
      film === undefined ? "" : films.frame(film),
    ];
    return tag("article", { id: exercise.name }, parts.join(""));
  };
  const having = (status: MarkedAnswer["status"]): string =>
    student.answers.filter((answer) => answer.status === status).map(article).join("");
  const leftOut = list(student.leftOut.map(leftOutLine));
  return page(`${student.name} · ${say("feedback", "correction")}`, [
    total(student, marked),
    tag("ul", { class: "results" }, [...marks].map(result).join("")),
    section("_failed", ["To look at again", "À revoir"], having("failed")),
    section(
      "_undecided",
      ["Left to your teacher", "Laissés à votre enseignant"],
      having("undecided"),
    ),
    section("_files", ["Files that were not marked", "Fichiers non corrigés"], leftOut),
    section("_todo", ["Not finished", "Non terminés"], having("todo")),
    section("_missing", ["Not handed in", "Non rendus"], having("missing")),
    section("_passed", ["Passed", "Réussis"], having("passed")),
    films.script(),
  ]);
}
