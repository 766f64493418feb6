/**
 * Makes an exercise of a question with choices.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { expectReturn, shown } from "../../evidence.ts";
import { type Exercise, exercise, Mistake, withHelp } from "../../exercise.ts";

interface Choice {
  readonly text: Text;
  /** Why it is wrong. The right choice has none. */
  readonly whyNot?: Text;
}

/** The choices of a question, by letter. */
type Choices = Readonly<Record<string, Choice>>;

/** A question whose answer is a function that returns a letter. */
export interface Quiz
  extends Pick<Exercise, "name" | "question" | "title" | "statement" | "inEditor" | "hints"> {
  readonly answer: () => string;
  readonly choices: Choices;
}

const HOW_TO_ANSWER: Text = [
  'Return the letter of your choice, such as `return "a";`.',
  'Renvoyez la lettre de votre choix, par exemple `return "a";`.',
];

function withChoices(statement: Text, choices: Choices): Text {
  const [en, fr] = statement.map((question, language) => {
    const items = Object.entries(choices).map(([letter, { text }]) =>
      `- ${letter}. ${text[language]}`
    );
    return `${question}\n\n${items.join("\n")}`;
  });
  return withHelp(HOW_TO_ANSWER, [en, fr]);
}

function expectChoice(got: unknown, right: string, choices: Choices): void {
  expectReturn(got);
  const letter = `${got}`.trim().toLowerCase();
  if (letter === right) return;
  if (Object.hasOwn(choices, letter)) {
    throw new Mistake(`choice-${letter}`, choices[letter].whyNot!);
  }
  const letters = Object.keys(choices).map(shown).join(", ");
  throw new Mistake("not-a-choice", [
    `${shown(got)} is not one of ${letters}.`,
    `${shown(got)} n’est pas l’un des choix ${letters}.`,
  ]);
}

/** The exercise that asks a quiz. It has one case. */
export function quiz({ answer, choices, statement, ...rest }: Quiz): Exercise {
  const options = new Map(Object.entries(choices).map(([letter, { text }]) => [letter, text]));
  return exercise({
    ...rest,
    quiz: { question: statement, options },
    statement: withChoices(statement, choices),
    source: "course/walls/shared/choices.ts",
    reference: { [answer.name]: answer },
    cases: () => [{
      given: "",
      run: (functions) => expectChoice(functions[answer.name](), answer(), choices),
    }],
  });
}
