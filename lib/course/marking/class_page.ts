/**
 * The class at a glance, for the teacher.
 *
 * @module
 */
import { escape, tag } from "../../draw/svg.ts";
import { counted } from "../../draw/words.ts";
import { say, type Text } from "../../language.ts";
import { answerLink, classTable, studentLink } from "./class_table.ts";
import { type AlikeGroup, type Circle, likenessIn, likenessRule } from "./likeness.ts";
import { type MarkedClass, pointsEarned, sumOf } from "./marks.ts";
import { type CommonMistake, type Trouble, troublesOf } from "./mistakes.ts";
import {
  codeAndEvidence,
  decimal,
  FILM_LOADER,
  foldedFilmFrame,
  headline,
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

function folded(summary: string, content: string): string {
  return tag("details", {}, tag("summary", {}, summary) + content);
}

function summary({ students, exercises, points, seed }: MarkedClass, spreadsheet: string): string {
  const sizes = [studentCount(students.length), counted(exercises.length, "exercise", "exercice")];
  const sentences = [`${sizes.join(", ")}.`];
  const totals = students.map((student) => sumOf(pointsEarned(student, points)));
  if (totals.length > 0) {
    const mean = decimal(Number((sumOf(totals) / totals.length).toFixed(1)));
    const [lowest, highest] = [Math.min(...totals), Math.max(...totals)].map(decimal);
    const outOf = decimal(sumOf(points));
    sentences.push(words(
      `Mean: ${mean} / ${outOf}, from ${lowest} to ${highest}.`,
      `Moyenne : ${mean} / ${outOf}, de ${lowest} à ${highest}.`,
    ));
  }
  if (seed !== undefined) {
    sentences.push(
      words(`Seed of the unseen cases: ${seed}.`, `Graine des cas inédits : ${seed}.`),
    );
  }
  sentences.push(tag("a", { href: spreadsheet }, spreadsheet));
  return tag("p", {}, sentences.join(" "));
}

function mistakeLine({ members, example }: CommonMistake): string {
  return `${tag("b", {}, studentCount(members.length))} · ${headline(example.answer.message)}`;
}

function topMistakes(troubles: readonly Trouble[]): string {
  const top = troubles.flatMap(({ mistakes }) => mistakes)
    .filter(({ members }) => members.length > 1)
    .sort((a, b) => b.members.length - a.members.length)
    .slice(0, TOP_MISTAKES);
  return list(top.map((mistake) => {
    const { name } = mistake.example.answer.exercise;
    return `${tag("a", { href: `#${name}` }, escape(name))} · ${mistakeLine(mistake)}`;
  }));
}

function mistakePart(mistake: CommonMistake): string {
  const { members, example } = mistake;
  const { diagnosis, film } = example.answer;
  const name = diagnosis === null ? "" : ` ${tag("code", {}, `[${escape(diagnosis)}]`)}`;
  const parts = [
    members.length > 1 ? tag("p", {}, members.map(answerLink).join(", ")) : "",
    tag("p", {}, `${words("Example:", "Exemple :")} ${answerLink(example)}`),
    codeAndEvidence(example.answer),
    film === undefined ? "" : foldedFilmFrame(film),
  ];
  return folded(mistakeLine(mistake) + name, parts.join(""));
}

function troublePart({ exercise, failures, mistakes }: Trouble): string {
  const count = counted(failures, "failure", "échec");
  const detail = tag("small", {}, `· ${escape(exercise.name)} · ${count}`);
  const heading = tag("h3", {}, `${words(...exercise.title)} ${detail}`);
  const parts = mistakes.map(mistakePart);
  const rest = parts.splice(TOP_MISTAKES);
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
  return students.map((student) => {
    const lines = student.answers.filter(({ passedOver }) => passedOver.length > 0)
      .map((answer) => `${escape(answer.exercise.name)} · ${originOf(answer)}`);
    const count = counted(lines.length, "exercise", "exercice");
    return lines.length === 0 ? "" : folded(`${studentLink(student)} · ${count}`, list(lines));
  }).join("");
}

/** The page of the whole class. It lies in the report's folder, beside the `spreadsheet`. */
export function classPage(marked: MarkedClass, spreadsheet = "marks.csv"): string {
  const troubles = troublesOf(marked);
  // An exercise's name is the id of its mistakes, so these ids begin with a sign that it lacks.
  const sections: [id: string, heading: Text, content: string][] = [
    ["_marks", ["Students by exercises", "Étudiants et exercices"], classTable(marked)],
    [
      "_mistakes",
      ["The commonest mistakes", "Les erreurs les plus fréquentes"],
      troubles.map(troublePart).join(""),
    ],
    ["_alike", ["Answers that are alike", "Réponses semblables"], alikePart(marked)],
    ["_files", ["Files that were not marked", "Fichiers non corrigés"], leftOutPart(marked)],
    [
      "_several",
      ["Several answers to one exercise", "Plusieurs réponses à un exercice"],
      passedOverPart(marked),
    ],
  ];
  const links = sections.filter(([, , content]) => content !== "")
    .map(([id, heading]) => tag("a", { href: `#${id}` }, words(...heading)));
  return page(say("The class at a glance", "La classe en un coup d’œil"), [
    FILM_LOADER,
    summary(marked, spreadsheet),
    topMistakes(troubles),
    tag("nav", {}, links.join("")),
    ...sections.map((parts) => section(...parts)),
  ]);
}
