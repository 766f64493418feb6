/**
 * The class at a glance, for the teacher.
 *
 * @module
 */
import { escape, tag, withCode } from "../../draw/svg.ts";
import { counted } from "../../draw/words.ts";
import { say, type Text } from "../../language.ts";
import type { Exercise } from "../exercise.ts";
import { headlineMarkup } from "../workspace/wording.ts";
import { answerLink, classTable, studentLink } from "./class_table.ts";
import { answersTo, type Given } from "./given.ts";
import { type Borrowed, type Circle, type Likeness, likenessIn, type Match } from "./likeness.ts";
import { awaitsRuling, decimal, finalMark, type MarkedClass, sumOf } from "./marks.ts";
import { type CommonMistake, type Trouble, troublesOf } from "./mistakes.ts";
import {
  choiceOf,
  codeAndEvidence,
  folded,
  leftOutLine,
  list,
  listing,
  originOf,
  page,
  questionOf,
  quoted,
  section,
  sign,
  words,
} from "./page_parts.ts";

/** How many mistakes the summary names, and how many an exercise shows before "more". */
const TOP_MISTAKES = 3;

function studentCount(count: number): string {
  return counted(count, "student", "étudiant");
}

/** Of the marks that are final. */
function meanAndRange({ students, points }: MarkedClass): string {
  const totals = students.flatMap((student) => finalMark(student, points) ?? []);
  if (totals.length === 0) return "";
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
  const { students, exercises, points, seed } = marked;
  const exerciseCount = counted(exercises.length, "exercise", "exercice");
  const sentences = [`${studentCount(students.length)}, ${exerciseCount}.`];
  sentences.push(meanAndRange(marked));
  const waiting = students.filter((student) => finalMark(student, points) === undefined).length;
  if (waiting > 0) {
    sentences.push(tag(
      "b",
      {},
      words(
        `Marks that wait for you, and are not in the mean: ${waiting}.`,
        `Notes qui vous attendent, hors moyenne : ${waiting}.`,
      ),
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

function mistakeLine({ members, headline }: CommonMistake): string {
  const count = tag("b", {}, studentCount(members.length));
  return `${count} · ${headlineMarkup(headline)}`;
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
  parts.push(choiceOf(example.answer) || codeAndEvidence(example.answer));
  return folded(title, parts.join(""));
}

function exerciseHeading({ title, name }: Exercise, count: string): string {
  return tag("h3", {}, `${words(...title)} ${tag("small", {}, `· ${escape(name)} · ${count}`)}`);
}

/** Some mistakes under a label that counts their students; nothing if there are none. */
function foldedMistakes(label: string, mistakes: readonly CommonMistake[]): string {
  if (mistakes.length === 0) return "";
  const count = tag("b", {}, studentCount(mistakes.flatMap(({ members }) => members).length));
  return folded(`${count} · ${label}`, mistakes.map(mistakePart).join(""));
}

function troublePart({ exercise, failures, mistakes, unexplained }: Trouble): string {
  const parts = [
    exerciseHeading(exercise, counted(failures, "failure", "échec")),
    ...mistakes.slice(0, TOP_MISTAKES).map(mistakePart),
    foldedMistakes(words("Other mistakes", "Autres erreurs"), mistakes.slice(TOP_MISTAKES)),
    foldedMistakes(words("No cause found", "Aucune cause trouvée"), unexplained),
  ];
  return tag("article", { id: exercise.name }, parts.join(""));
}

function howToMark(): string {
  return tag(
    "p",
    {},
    withCode(say(
      "To mark one, write its points and a comment on its row of `corrections.csv`, then run `grade` again. Your points replace those of the check, for the whole exercise.",
      "Pour en noter une, écrivez ses points et un commentaire sur sa ligne de `corrections.csv`, puis relancez `grade`. Vos points remplacent ceux de la vérification, pour tout l’exercice.",
    )),
  );
}

function undecidedPart(marked: MarkedClass): string {
  const all = marked.exercises.flatMap((_, i) => answersTo(marked, i));
  const parts = all.filter(({ answer }) => awaitsRuling(answer)).map((given) => {
    const { answer } = given;
    const line = [answerLink(given), escape(answer.exercise.name), headlineMarkup(answer.message)];
    return folded(`${line.join(" · ")} ${originOf(answer)}`, codeAndEvidence(answer));
  });
  return parts.length === 0 ? "" : howToMark() + parts.join("");
}

function wordsPart(marked: MarkedClass): string {
  const parts = marked.exercises.flatMap((exercise, i) => {
    const written = answersTo(marked, i).filter(({ answer }) => answer.words);
    if (written.length === 0) return [];
    const quotes = written.map((given) => {
      const { status, ruling } = given.answer;
      const label = [sign(status), answerLink(given)];
      if (ruling?.points !== undefined) {
        label.push(tag("b", {}, `${decimal(ruling.points)}/${decimal(marked.points[i])}*`));
      }
      return quoted(`${label.join(" ")} ·`, given.answer.words);
    });
    const heading = exerciseHeading(exercise, counted(written.length, "answer", "réponse"));
    return heading + questionOf(exercise) + quotes.join("");
  });
  return parts.length === 0 ? "" : howToMark() + parts.join("");
}

function shownAnswer(given: Given): string {
  return tag(
    "div",
    {},
    `${sign(given.answer.status)} ${answerLink(given)}${listing(given.answer)}`,
  );
}

function matchPart({ pair }: Match): string {
  const names = pair.map(answerLink).join(", ");
  const line = `${escape(pair[0].answer.exercise.name)} · ${names}`;
  return folded(line, tag("div", { class: "beside" }, pair.map(shownAnswer).join("")));
}

function circlePart({ students, matches }: Circle): string {
  const count = counted(matches.length, "exercise", "exercice");
  const finding = students.length === 2
    ? words(`alike in ${count}`, `semblables dans ${count}`)
    : words(
      `each like another of them, in ${count}`,
      `chacun semblable à un autre, dans ${count}`,
    );
  const line = `${students.map(studentLink).join(", ")} · ${tag("b", {}, finding)}`;
  return folded(line, matches.map(matchPart).join(""));
}

/** One student's answers that are like the reference. */
function borrowedPart(borrowed: readonly Borrowed[]): string {
  const parts = borrowed.map(({ answer, hasComment }) => {
    const finding = hasComment
      ? words(
        "has the solution’s code, and its comment word for word",
        "a le code du corrigé, et son commentaire mot pour mot",
      )
      : words(
        "has the solution’s code: it may be pasted, or put back in order from the last hint",
        "a le code du corrigé : il peut être collé, ou remis en ordre à partir du dernier indice",
      );
    return folded(`${escape(answer.exercise.name)} · ${finding}`, listing(answer));
  });
  const count = counted(borrowed.length, "exercise", "exercice");
  const finding = words(`like the solution in ${count}`, `proche du corrigé dans ${count}`);
  return folded(`${studentLink(borrowed[0].student)} · ${tag("b", {}, finding)}`, parts.join(""));
}

function alikePart({ circles, borrowed }: Likeness): string {
  const rule = words(
    "Answers are compared with each other and with the solution, whatever their names, layout and order. The starter code and a few lines in common do not count, nor, between classmates, what half the class wrote. This is a reason to read the code, not a proof of copying.",
    "Les réponses sont comparées entre elles et au corrigé, quels que soient les noms, la mise en page et l’ordre. Le code fourni et quelques lignes communes ne comptent pas, ni, entre étudiants, ce qu’a écrit la moitié de la classe. C’est une raison de lire le code, pas une preuve de copie.",
  );
  const byStudent = [...Map.groupBy(borrowed, ({ student }) => student).values()];
  byStudent.sort((a, b) => b.length - a.length);
  const found = [...circles.map(circlePart), ...byStudent.map(borrowedPart)].join("");
  const none = tag("p", {}, words("None was found.", "Aucune n’a été trouvée."));
  return tag("p", {}, rule) + (found || none);
}

function leftOutPart({ students, leftOut }: MarkedClass): string {
  const ofStudents = students.flatMap((student) =>
    student.leftOut.map((file) => `${studentLink(student)} · ${leftOutLine(file)}`)
  );
  return list([...leftOut.map(leftOutLine), ...ofStudents]);
}

function notesPart({ students }: MarkedClass): string {
  const parts: string[] = [];
  for (const student of students) {
    const doubtful = student.answers.filter(({ passedOver, notes }) =>
      passedOver.length > 0 || notes?.length
    );
    if (doubtful.length === 0) continue;
    const lines = doubtful.map((answer) => `${escape(answer.exercise.name)} · ${originOf(answer)}`);
    const count = counted(doubtful.length, "exercise", "exercice");
    parts.push(folded(`${studentLink(student)} · ${count}`, list(lines)));
  }
  return parts.join("");
}

/** What the class's page needs besides the marks. */
export interface Around {
  /** The name of the file of marks, which lies beside the page. */
  readonly spreadsheet?: string;
  /** Reads the file of an exercise's reference answer. */
  readonly sourceOf: (exercise: Exercise) => string;
}

/** The page of the whole class. */
export function classPage(
  marked: MarkedClass,
  { spreadsheet = "marks.csv", sourceOf }: Around,
): string {
  const troubles = troublesOf(marked);
  // An exercise's name is the id of its mistakes, so these ids begin with a sign that it lacks.
  const sections: { id: string; heading: Text; content: string }[] = [{
    id: "_undecided",
    heading: ["Answers that wait for your mark", "Réponses qui attendent votre note"],
    content: undecidedPart(marked),
  }, {
    id: "_marks",
    heading: ["Students by exercises", "Étudiants et exercices"],
    content: classTable(marked),
  }, {
    id: "_mistakes",
    heading: ["The commonest mistakes", "Les erreurs les plus fréquentes"],
    content: troubles.map(troublePart).join(""),
  }, {
    id: "_words",
    heading: ["Answers in words", "Réponses rédigées"],
    content: wordsPart(marked),
  }, {
    id: "_alike",
    heading: ["Answers that are alike", "Réponses semblables"],
    content: alikePart(likenessIn(marked, sourceOf)),
  }, {
    id: "_files",
    heading: ["Files that were not marked", "Fichiers non corrigés"],
    content: leftOutPart(marked),
  }, {
    id: "_notes",
    heading: ["How answers were found", "Origine des réponses"],
    content: notesPart(marked),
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
