/**
 * The table of students by exercises, and the links from the class's page to the students'.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { answersTo, type Given } from "./given.ts";
import {
  decimal,
  finalMark,
  type MarkedAnswer,
  type MarkedClass,
  type MarkedStudent,
  pointsEarned,
  sumOf,
  totalOf,
} from "./marks.ts";
import { hrefOf, sign, STATUSES, words } from "./page_parts.ts";

function hrefOfAnswer({ student, answer }: Given): string {
  return `${hrefOf(student.page)}#${answer.exercise.name}`;
}

/** A student's name, which leads to their page. */
export function studentLink({ name, page }: MarkedStudent): string {
  return tag("a", { href: hrefOf(page), title: name }, tag("bdi", {}, escape(name)));
}

/** A student's name, which leads to one answer on their page. */
export function answerLink(given: Given): string {
  return tag("a", { href: hrefOfAnswer(given) }, tag("bdi", {}, escape(given.student.name)));
}

/** A teacher's points bear a star. */
function starred(points: number, { ruling }: MarkedAnswer | MarkedStudent): string {
  return decimal(points) + (ruling?.points === undefined ? "" : "*");
}

function cell(given: Given, earned: number): string {
  const { exercise, status, diagnosis, score, ruling } = given.answer;
  const { sign, name } = STATUSES[status];
  const facts = [exercise.name, say(...name), diagnosis, ruling?.comment];
  const title = facts.filter((fact) => fact).join(" · ");
  const showsPoints = ruling?.points !== undefined || (score > 0 && score < 1);
  const face = showsPoints ? starred(earned, given.answer) : sign;
  return tag("td", { class: status }, tag("a", { href: hrefOfAnswer(given), title }, face));
}

function row(student: MarkedStudent, points: readonly number[]): string {
  const name = tag("th", { scope: "row" }, studentLink(student));
  const awaited = finalMark(student, points) === undefined ? "+?" : "";
  const total = tag("td", {}, starred(totalOf(student, points), student) + awaited);
  const earned = pointsEarned(student, points);
  const cells = student.answers.map((answer, i) => cell({ student, answer }, earned[i]));
  return tag("tr", {}, name + total + cells.join(""));
}

function namesRow(marked: MarkedClass): string {
  const names = marked.exercises.map((exercise, i) => {
    const isFailed = answersTo(marked, i).some(({ answer }) => answer.status === "failed");
    const name = escape(exercise.name);
    const label = isFailed
      ? tag("a", { class: "upright", href: `#${exercise.name}` }, name)
      : tag("span", { class: "upright" }, name);
    return tag("th", { scope: "col", title: say(...exercise.title) }, label);
  });
  const student = tag("th", { scope: "col" }, words("Student", "Étudiant"));
  const total = tag("th", { scope: "col" }, "Total");
  return tag("tr", {}, student + total + names.join(""));
}

function passRate(marked: MarkedClass, index: number): string {
  const passed = answersTo(marked, index).filter(({ answer }) => answer.status === "passed");
  return `${Math.round(100 * passed.length / marked.students.length)}`;
}

function figuresRow(label: string, figures: readonly string[]): string {
  const cells = figures.map((figure) => tag("td", {}, figure));
  return tag("tr", {}, tag("th", { scope: "row" }, label) + cells.join(""));
}

function legend(): string {
  const statuses = Object.keys(STATUSES) as MarkedAnswer["status"][];
  const keys = statuses.map((status) => `${sign(status)} ${words(...STATUSES[status].name)}`);
  keys.push(words("0.5 part of the points", "0,5 une partie des points"));
  keys.push(words("* set by you", "* fixé par vous"));
  return tag("p", { class: "keys" }, keys.map((key) => tag("span", {}, key)).join(""));
}

/** A row for each student and a column for each exercise, under its points and its pass rate. */
export function classTable(marked: MarkedClass): string {
  const { exercises, students, points } = marked;
  if (students.length === 0) return "";
  const rates = exercises.map((_, i) => passRate(marked, i));
  const headRows = [
    namesRow(marked),
    figuresRow("Points", [sumOf(points), ...points].map(decimal)),
    figuresRow(words("Passed, %", "Réussite, %"), ["", ...rates]),
  ];
  const bodyRows = students.map((student) => row(student, points));
  const head = tag("thead", {}, headRows.join(""));
  const body = tag("tbody", {}, bodyRows.join("\n"));
  const table = tag("table", {}, head + body);
  return legend() + tag("div", { class: "grid" }, table);
}
