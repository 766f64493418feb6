/**
 * What the class's page and the students' pages are both made of. All that a student wrote or named
 * is escaped here.
 *
 * @module
 */
import { escape, tag, withCode } from "../../draw/svg.ts";
import { unbroken } from "../../draw/text.ts";
import { currentLanguage, say, type Text } from "../../language.ts";
import { tokenAt } from "../../typescript/tokens.ts";
import type { Exercise } from "../exercise.ts";
import type { LeftOut, MarkedAnswer } from "./marks.ts";
import { PAGE_STYLE } from "./page_style.ts";

type Status = MarkedAnswer["status"];

/** Each status has a sign, so that colour is never alone to tell it, and a name. */
export const STATUSES: Readonly<Record<Status, { sign: string; name: Text }>> = {
  passed: { sign: "✓", name: ["passed", "réussi"] },
  failed: { sign: "✗", name: ["failed", "échoué"] },
  todo: { sign: "○", name: ["not finished", "non terminé"] },
  missing: { sign: "–", name: ["not handed in", "non rendu"] },
  undecided: { sign: "?", name: ["left to the teacher", "laissé à l’enseignant"] },
};

/** A listing stops after this many lines, and a line after this many characters. */
const MAX_LINES = 300;
const MAX_COLUMNS = 500;
const LINE_BREAK = /\r\n?|\n/;
/** An import, up to the end of its address, as in `import { todo } from "./kit.ts";`. */
const IMPORT = /^import\b[^;"'()]*["'][^"'\n]*["'];?/;
/** What the lines of a message start with, after the first. */
const EVIDENCE_INDENT = /^ {4}/;
/** Where a message quotes the code, as in `    line 12: return move;`. */
const QUOTED_LINE = /^ +(?:line|ligne) (\d+)\s?:/m;

/** A text in the current language, as markup. */
export function words(...text: Text): string {
  return escape(unbroken(say(...text)));
}

/** The sign of a status, on its colour. */
export function sign(status: Status): string {
  const { sign, name } = STATUSES[status];
  return tag("span", { class: `sign ${status}`, title: say(...name) }, sign);
}

/** The relative address of a file, from its path. */
export function hrefOf(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** A list of some pieces of markup; nothing if there are none. */
export function list(items: readonly string[]): string {
  if (items.length === 0) return "";
  const entries = items.map((item) => tag("li", {}, item));
  return tag("ul", {}, entries.join(""));
}

/** Some markup that stays out of sight until its summary is clicked. */
export function folded(summary: string, content: string): string {
  return tag("details", {}, tag("summary", {}, summary) + content);
}

/** The names of some files. */
function fileNames(...files: readonly string[]): string {
  return files.map((file) => tag("code", {}, escape(file))).join(", ");
}

/** A file that was not marked, and why. */
export function leftOutLine({ file, reason }: LeftOut): string {
  return `${fileNames(file)} — ${escape(reason)}`;
}

/** Which file was marked, which others were not, and the notes on how it was found. */
export function originOf({ file, passedOver, notes = [] }: MarkedAnswer): string {
  const sentences: string[] = [];
  if (file !== undefined) {
    sentences.push(`${words("Marked:", "Fichier noté :")} ${fileNames(file)}.`);
  }
  if (passedOver.length > 0) {
    sentences.push(`${words("Passed over:", "Écarté :")} ${fileNames(...passedOver)}.`);
  }
  return [...sentences, ...notes.map(withCode)].join(" ");
}

/** What a student or a teacher wrote, with its line breaks, after a label that is markup. */
export function quoted(label: string, text: string | undefined): string {
  return text ? tag("blockquote", {}, `${label} ${escape(text.replaceAll("\r\n", "\n"))}`) : "";
}

/** An exercise's question. Of a multiple choice, without its options. */
export function questionOf({ quiz, statement }: Exercise): string {
  return tag("p", { class: "question" }, withCode(say(...quiz?.question ?? statement)));
}

/** The option that an answer to a multiple choice picks, if it picks one. */
export function choiceOf({ exercise, status, diagnosis }: MarkedAnswer): string {
  if (exercise.quiz === undefined) return "";
  const [right] = Object.values(exercise.reference) as (() => string)[];
  const letter = status === "passed" ? right() : diagnosis?.replace("choice-", "") ?? "";
  const option = exercise.quiz.options.get(letter);
  if (option === undefined) return "";
  const label = tag("b", {}, words("Option chosen:", "Réponse choisie :"));
  return tag("p", {}, `${label} ${letter}. ${withCode(say(...option))}`);
}

/** The number of the first line after the question and the imports that a learner's file opens with. */
function firstAnswerLine(code: string): number {
  let end = 0;
  while (true) {
    const { start } = tokenAt(code, end);
    const found = IMPORT.exec(code.slice(start));
    if (found === null) break;
    end = start + found[0].length;
  }
  const spaces = Math.max(0, code.slice(end).search(/\S/));
  return code.slice(0, end + spaces).split(LINE_BREAK).length;
}

function numberedLine(line: string, number: number, isAtFault: boolean): string {
  const cut = line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS)}…` : line;
  const text = escape(cut.replaceAll("\t", "  "));
  const attributes: Record<string, string | number> = { "data-line": number };
  if (isAtFault) attributes.class = "fault";
  return tag("span", attributes, `${text}\n`);
}

/** The student's own lines, numbered as in their file. The one that the message quotes stands out. */
export function listing({ code, message }: MarkedAnswer): string {
  if (code === undefined) return "";
  const atFault = Number(QUOTED_LINE.exec(message)?.[1] ?? Infinity);
  // The listing starts earlier if the fault is among the imports.
  const first = Math.max(1, Math.min(firstAnswerLine(code), atFault));
  const lines = code.trimEnd().split(LINE_BREAK).slice(first - 1);
  const shown = lines.slice(0, MAX_LINES)
    .map((line, i) => numberedLine(line, first + i, first + i === atFault));
  if (lines.length > MAX_LINES) shown.push("…");
  return tag("pre", { class: "code" }, shown.join(""));
}

/** The code of a failed answer, beside what its message shows under the first line. */
export function codeAndEvidence(answer: MarkedAnswer): string {
  const [, ...indented] = answer.message.split("\n");
  const lines = indented.map((line) => line.replace(EVIDENCE_INDENT, ""));
  const evidence = escape(lines.join("\n"));
  const shown = evidence === "" ? "" : tag("pre", { class: "evidence" }, evidence);
  return tag("div", { class: "beside" }, listing(answer) + shown);
}

/** A part of a page under its heading; nothing if it is empty. */
export function section(id: string, heading: Text, content: string): string {
  return content === "" ? "" : tag("section", { id }, tag("h2", {}, words(...heading)) + content);
}

/** A whole page, which needs no network. */
export function page(title: string, parts: readonly string[]): string {
  return `<!doctype html>
<html lang="${currentLanguage()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escape(title)}</title>
<style>${PAGE_STYLE}</style>
<body>
<h1>${escape(title)}</h1>
${parts.join("\n")}
</body>
</html>
`;
}
