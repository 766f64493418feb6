/**
 * Answers in words, to the questions for which the sheet asks no code. They are written in a comment
 * inside the exercise's function: so they go wherever it goes, and no check can see them.
 *
 * @module
 */
import { type Language, LANGUAGES, type Text } from "../language.ts";
import { roughTokens, type Token } from "../typescript/tokens.ts";
import type { Exercise } from "./exercise.ts";

/** The maze sheet's two lists of "questions sans code à écrire". */
const QUESTIONS = [1, 2, 3, 4, 5, 9, 10, 11].map((number) => `maze.${number}`);

/** Saved answers hold these sentences, and are read by them. */
const PROMPT: Text = [
  "In your own words, for your teacher:",
  "Avec vos mots, pour votre enseignant :",
];
const FROM_PROMPT = new RegExp(`(${PROMPT.join("|")})[^]*`);

/** The signs that open or close a comment, or that an editor puts at the start of its lines. */
const COMMENT_SIGNS = /^[ \t]*(\/\/+|\/\*+|\*(?=\s))|\*+\/[ \t]*$/gm;

/** The function that holds an exercise's words, if it takes any. */
export function holderOfWords({ question, reference }: Exercise): string | undefined {
  return QUESTIONS.includes(question) ? Object.keys(reference)[0] : undefined;
}

/** The comment to write in: in `language`, or else in each. */
export function roomForWords(language?: Language): string {
  const prompts = language ? [PROMPT[LANGUAGES.indexOf(language)]] : PROMPT;
  return `  /* ${prompts.join(" / ")}\n\n  */\n`;
}

/** The tokens of the body of the function `name`, with its braces. It need not be closed. */
function bodyOf(name: string, tokens: readonly Token[]): Token[] {
  const start = tokens.findLastIndex(({ text }, i) =>
    text === name && ["function", "const", "let"].includes(tokens[i - 1]?.text)
  );
  const body: Token[] = [];
  let depth = 0;
  for (const token of start < 0 ? [] : tokens.slice(start)) {
    if (token.text === "{") depth++;
    if (depth > 0) body.push(token);
    if (token.text === "}") depth--;
    if (depth === 0 && body.length > 0) break;
  }
  return body;
}

function withoutSigns(comments: string): string {
  let text = comments.replaceAll("\r\n", "\n").replace(COMMENT_SIGNS, "");
  for (const prompt of [PROMPT.join(" / "), ...PROMPT]) text = text.replace(prompt, "");
  return text.split("\n").map((line) => line.trim()).join("\n").trim();
}

/**
 * The words in the `source` of an answer, be it a file or a cell, or `""`. The code is not run, and
 * may have a syntax error. They are in the comments that open the function, or that have the prompt.
 */
export function wordsIn(source: string, exercise: Exercise): string {
  const name = holderOfWords(exercise);
  if (name === undefined) return "";
  const body = bodyOf(name, roughTokens(source));
  const gaps = body.slice(1).map(({ start }, i) => source.slice(body[i].end, start));
  const [opening = "", ...others] = gaps;
  const prompted = others.flatMap((gap) => gap.match(FROM_PROMPT)?.[0] ?? []);
  return [opening, ...prompted].map(withoutSigns).join("\n").trim();
}
