/**
 * The class at a glance, for the teacher.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { counted } from "../../draw/words.ts";
import { say, type Text } from "../../language.ts";
import { headlineMarkup } from "../workspace/wording.ts";
import { answerLink, classTable, studentLink } from "./class_table.ts";
import { type AlikeGroup, type Circle, likenessIn, likenessRule } from "./likeness.ts";
import { decimal, type MarkedClass, sumOf, totalOf } from "./marks.ts";
import { type CommonMistake, type Trouble, troublesOf } from "./mistakes.ts";
import {
  codeAndEvidence,
  folded,
  leftOutLine,
  list,
  listing,
  originOf,
  page,
  section,
  words,
} from "./page_parts.ts";

/** How many mistakes the summary names, and how many an exercise shows before "more". */
const TOP_MISTAKES = 3;
/** How many alike answers are shown side by side. */
const COMPARED = 2;

function studentCount(count: number): string {
  return counted(count, "student", "étudiant");
}

function meanAndRange({ students, points }: MarkedClass): string {
  const totals = students.map((student) => totalOf(student, points));
  const exactMean = sumOf(totals) / totals.length;
  const mean = decimal(Number(exactMean.toFixed(1)));
  const lowest = decimal(Math.min(...totals));
  const highest = decimal(Math.max(...totals));
  const outOf = decimal(sumOf(points));
  return words(
    `Mean: ${mean} / ${outOf}, from ${lowest} to ${highest}.`,
    `Moyenne : ${mean} / ${outOf}, de ${lowest} à ${highest}.`,
  );
}

function summary(marked: MarkedClass, spreadsheet: string): string {
  const { students, exercises, seed } = marked;
  const exerciseCount = counted(exercises.length, "exercise", "exercice");
  const sentences = [`${studentCount(students.length)}, ${exerciseCount}.`];
  if (students.length > 0) sentences.push(meanAndRange(marked));
  if (seed !== undefined) {
    sentences.push(
      words(`Seed of the unseen cases: ${seed}.`, `Graine des cas inédits : ${seed}.`),
    );
  }
  sentences.push(tag("a", { href: spreadsheet }, spreadsheet));
  return tag("p", {}, sentences.join(" "));
}

function mistakeLine({ members, example }: CommonMistake): string {
  const count = tag("b", {}, studentCount(members.length));
  return `${count} · ${headlineMarkup(example.answer.message)}`;
}

function topMistakes(troubles: readonly Trouble[]): string {
  const all = troubles.flatMap(({ mistakes }) => mistakes);
  const shared = all.filter(({ members }) => members.length > 1);
  shared.sort((a, b) => b.members.length - a.members.length);
  const lines = shared.slice(0, TOP_MISTAKES).map((mistake) => {
    const { name } = mistake.example.answer.exercise;
    const link = tag("a", { href: `#${name}` }, escape(name));
    return `${link} · ${mistakeLine(mistake)}`;
  });
  return list(lines);
}

function mistakePart(mistake: CommonMistake): string {
  const { members, example } = mistake;
  const { diagnosis } = example.answer;
  let title = mistakeLine(mistake);
  if (diagnosis !== null) title += " " + tag("code", {}, `[${escape(diagnosis)}]`);
  const parts: string[] = [];
  if (members.length > 1) parts.push(tag("p", {}, members.map(answerLink).join(", ")));
  parts.push(tag("p", {}, `${words("Example:", "Exemple :")} ${answerLink(example)}`));
  parts.push(codeAndEvidence(example.answer));
  return folded(title, parts.join(""));
}

function troublePart({ exercise, failures, mistakes }: Trouble): string {
  const count = counted(failures, "failure", "échec");
  const detail = tag("small", {}, `· ${escape(exercise.name)} · ${count}`);
  const heading = tag("h3", {}, `${words(...exercise.title)} ${detail}`);
  const parts = mistakes.slice(0, TOP_MISTAKES).map(mistakePart);
  const rest = mistakes.slice(TOP_MISTAKES).map(mistakePart);
  const label = words(`Other mistakes: ${rest.length}`, `Autres erreurs : ${rest.length}`);
  const more = rest.length === 0 ? "" : folded(label, rest.join(""));
  return tag("article", { id: exercise.name }, heading + parts.join("") + more);
}

function circlePart({ students, shared }: Circle): string {
  const count = words(`${shared.length} answers alike`, `${shared.length} réponses semblables`);
  const names = shared.map(({ exercise }) => escape(exercise.name)).join(", ");
  return `${students.map(studentLink).join(", ")} · ${tag("b", {}, count)} · ${names}`;
}

function groupPart({ exercise, members, isWrong }: AlikeGroup): string {
  const kind = isWrong
    ? words("the same wrong answer", "la même réponse fausse")
    : words("the same right answer", "la même réponse juste");
  const listings = members.slice(0, COMPARED).map((given) =>
    tag("div", {}, answerLink(given) + listing(given.answer))
  );
  const names = members.map(({ student }) => tag("bdi", {}, escape(student.name))).join(", ");
  const line = `${tag("b", {}, escape(exercise.name))} · ${kind} · ${names}`;
  return folded(line, tag("div", { class: "beside" }, listings.join("")));
}

function widespreadPart({ exercise, members }: AlikeGroup): string {
  const line = words(
    `${members.length} students have one right answer: it may come from a class or from the course.`,
    `${members.length} étudiants ont une même réponse juste : elle peut venir d’une séance ou du cours.`,
  );
  const content = tag("p", {}, members.map(answerLink).join(", ")) + listing(members[0].answer);
  return folded(`${tag("b", {}, escape(exercise.name))} · ${line}`, content);
}

function alikePart(marked: MarkedClass): string {
  const { circles, groups, widespread } = likenessIn(marked);
  const found = [
    list(circles.map(circlePart)),
    ...groups.map(groupPart),
    ...widespread.map(widespreadPart),
  ].join("");
  const none = tag("p", {}, words("None was found.", "Aucune n’a été trouvée."));
  return tag("p", {}, escape(likenessRule())) + (found || none);
}

function leftOutPart({ students, leftOut }: MarkedClass): string {
  const ofStudents = students.flatMap((student) =>
    student.leftOut.map((file) => `${studentLink(student)} · ${leftOutLine(file)}`)
  );
  return list([...leftOut.map(leftOutLine), ...ofStudents]);
}

function passedOverPart({ students }: MarkedClass): string {
  const parts: string[] = [];
  for (const student of students) {
    const doubtful = student.answers.filter(({ passedOver }) => passedOver.length > 0);
    if (doubtful.length === 0) continue;
    const lines = doubtful.map((answer) => `${escape(answer.exercise.name)} · ${originOf(answer)}`);
    const count = counted(doubtful.length, "exercise", "exercice");
    parts.push(folded(`${studentLink(student)} · ${count}`, list(lines)));
  }
  return parts.join("");
}

/** The page of the whole class. It lies in the report's folder, beside the `spreadsheet`. */
export function classPage(marked: MarkedClass, spreadsheet = "marks.csv"): string {
  const troubles = troublesOf(marked);
  // An exercise's name is the id of its mistakes, so these ids begin with a sign that it lacks.
  const sections: { id: string; heading: Text; content: string }[] = [{
    id: "_marks",
    heading: ["Students by exercises", "Étudiants et exercices"],
    content: classTable(marked),
  }, {
    id: "_mistakes",
    heading: ["The commonest mistakes", "Les erreurs les plus fréquentes"],
    content: troubles.map(troublePart).join(""),
  }, {
    id: "_alike",
    heading: ["Answers that are alike", "Réponses semblables"],
    content: alikePart(marked),
  }, {
    id: "_files",
    heading: ["Files that were not marked", "Fichiers non corrigés"],
    content: leftOutPart(marked),
  }, {
    id: "_several",
    heading: ["Several answers to one exercise", "Plusieurs réponses à un exercice"],
    content: passedOverPart(marked),
  }];
  const filled = sections.filter(({ content }) => content !== "");
  const links = filled.map(({ id, heading }) => tag("a", { href: `#${id}` }, words(...heading)));
  return page(say("The class at a glance", "La classe en un coup d’œil"), [
    summary(marked, spreadsheet),
    topMistakes(troubles),
    tag("nav", {}, links.join("")),
    ...sections.map(({ id, heading, content }) => section(id, heading, content)),
  ]);
}
